//! The autopilot.

mod autopilot;
mod steering;

pub use autopilot::Autopilot;
