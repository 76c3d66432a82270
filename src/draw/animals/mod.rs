//! Bodies on screen: their poses, signs and sight cones.

pub mod animator;
pub mod appearance;
pub mod cones;
pub mod exits;
pub mod pose;
pub mod signs;
