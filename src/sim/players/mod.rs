//! Those who play a world: a run of lives and fields, and the autopilot.

mod autopilot;
mod guide;
mod hunter;
mod rehearsal;
mod tactic;

pub use autopilot::Autopilot;
