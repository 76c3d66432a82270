//! Small fields built in code, and ways to play and inspect them.

mod build;
mod chance;
mod play;
mod solid;
mod tunings;

pub use build::*;
pub use chance::*;
pub use play::*;
pub use solid::*;
pub use tunings::*;
