//! The world, and the step that moves it on.

mod check;
mod comings;
mod contact;
mod progress;
mod score;
mod step;
mod world;

pub use check::*;
pub use progress::*;
pub use score::*;
pub use world::*;
