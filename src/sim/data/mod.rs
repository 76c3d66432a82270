//! Plain values that every other part speaks in.

mod body;
mod bounds;
mod buttons;
mod event;
mod field;
mod rng;
mod time;
mod tuning;

pub use body::{Body, Id, Kind, Mantle, MantleKind, State};
pub use bounds::Bounds;
pub use buttons::Buttons;
pub use event::{Event, EventKind};
pub use field::{Field, Shape, Sky, Spawn, TerrainPiece};
pub use rng::{Rng, RngStream, mix};
pub use time::{TICK, TICKS_PER_SECOND, ticks};
pub use tuning::{
    AnimalsTuning, BarrelTuning, DogTuning, FoxTuning, HareTuning, MotionTuning, Movement,
    RabbitTuning, RunTuning, ScoreTuning, SightTuning, TerrainTuning, Tuning,
};
