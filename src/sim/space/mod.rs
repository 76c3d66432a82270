//! Terrain, motion, sight and routes: where things are and can go.

mod census;
mod grid;
mod motion;
mod placing;
mod sight;
mod slab;
mod spatial_hash;
mod stage;
mod terrain;

pub use census::*;
pub use grid::*;
pub use motion::*;
pub use placing::*;
pub use sight::*;
pub use slab::*;
pub use spatial_hash::*;
pub use stage::*;
pub use terrain::*;
