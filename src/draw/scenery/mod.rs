//! The field itself: its sky, ground, pits and props.

pub mod backdrop;
mod bush;
pub mod ground;
pub mod noise;
pub mod pits;
pub mod props;
mod soil;
