//! Those who play a world: a run of lives and fields, and the autopilot.

mod run;

pub use run::*;
