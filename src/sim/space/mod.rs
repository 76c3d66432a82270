//! Terrain, motion, sight and routes: where things are and can go.

mod batch;
mod census;
mod grid;
mod leap;
mod motion;
mod paths;
mod placing;
mod reach;
mod routes;
mod sight;
mod slab;
mod spatial_hash;
mod stage;
mod terrain;
mod trial;
mod waypoints;

pub use census::*;
pub use grid::*;
pub use leap::*;
pub use motion::*;
pub use paths::*;
pub use placing::*;
pub use reach::*;
pub use routes::*;
pub use sight::*;
pub use slab::*;
pub use spatial_hash::*;
pub use stage::*;
pub use terrain::*;
pub use trial::*;
pub use waypoints::*;
