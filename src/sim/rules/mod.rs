//! The world, and the step that moves it on.

mod check;
mod contact;
mod jump_arc;
mod medals;
mod progress;
mod registry;
mod run;
mod score;
mod spawning;
mod step;
mod world;

pub use check::{Finding, Verdict, check};
pub use jump_arc::{JumpArc, Takeoff};
pub use medals::{CHAIN_LENGTH, Medal};
pub use progress::{Absence, Checkpoint, Outcome, Progress};
pub use run::{Phase, Run, RunMode, RunState};
pub use score::{Scoreboard, time_bonus};
pub use world::World;
