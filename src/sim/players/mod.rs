//! The autopilot, the steering that it shares with the bots that measure play, and the judge that
//! has it try a field.

mod autopilot;
mod judge;
mod playtest;
mod steering;

pub use autopilot::{Autopilot, quarries};
pub use judge::{Judge, Rating};
pub use playtest::Playtest;
pub use steering::{Steering, Tactic};
