//! Those who play a world: a run of lives and fields, and the autopilot.

mod autopilot;
mod guide;
mod hunter;
mod jump_arc;
mod rehearsal;
mod run;
mod tactic;

pub use autopilot::*;
pub use jump_arc::*;
pub use run::*;
