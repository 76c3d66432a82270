//! The autopilot, and the steering that it shares with the bots that measure play.

mod autopilot;
mod steering;

pub use autopilot::{Autopilot, quarries};
pub use steering::{Steering, Tactic};
