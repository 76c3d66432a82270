//! Plain values that every other part uses.

mod body;
mod bounds;
mod buttons;
mod event;
mod field;
mod rng;
mod species;
mod state;
mod time;
mod tuning;

pub use body::{Body, Id, Mantle, MantleKind};
pub use bounds::Bounds;
pub use buttons::Buttons;
pub use event::{Event, EventKind};
pub use field::{Field, Landmark, LandmarkKind, Origin, Place, Shape, Sky, Spawn, TerrainPiece};
pub use rng::{Rng, RngStream, checksum, mix};
pub use species::{Kind, Species};
pub use state::State;
pub use time::{TICK, TICKS_PER_SECOND, ticks};
pub use tuning::{
    AnimalsTuning, BarrelTuning, DogTuning, FoxTuning, HareTuning, LeapTuning, MotionTuning,
    Movement, RabbitTuning, RunTuning, ScoreTuning, SightTuning, TerrainTuning, Tuning,
};
