//! Bodies on screen: their poses, signs and sight cones, and the hare's route.

pub mod animator;
pub mod appearance;
pub mod cones;
pub mod exits;
pub mod pose;
pub mod route;
pub mod signs;
