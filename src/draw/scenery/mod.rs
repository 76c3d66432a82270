//! The field itself: its sky, ground, pits and props.

pub mod ambience;
pub mod backdrop;
pub mod bush;
pub mod ground;
pub mod landmarks;
pub mod noise;
pub mod pennant;
pub mod pits;
pub mod platforms;
pub mod props;
mod soil;
pub mod theme;
