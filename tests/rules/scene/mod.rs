//! Small fields built in code, and ways to play and inspect them.

mod build;
mod play;
mod random;
mod solid;
mod tunings;

pub use build::*;
pub use play::*;
pub use random::*;
pub use solid::*;
pub use tunings::*;
