//! The autopilot, the steering that it shares with the bots that measure play, and the judge that
//! has it try a field.

mod autopilot;
mod judge;
mod path_follower;
mod playtest;
mod steering;
mod tactic;

pub use autopilot::{Autopilot, quarries};
pub use judge::{Judge, Rating};
pub use playtest::Playtest;
pub use steering::Steering;
pub use tactic::Tactic;
