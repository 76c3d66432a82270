//! Small fields built in code, and ways to play and inspect them.

mod build;
mod chance;
mod play;
mod solid;
mod tunings;

pub use build::{FIRST, FOX, GROUND, HEIGHT, SECOND, Scene, THIRD, WIDTH};
pub use chance::{Random, cases};
pub use play::{
    DIVE, JUMP, LEAP_RIGHT, LEFT, NONE, Play, RIGHT, assert_near, rise, spells, take_offs, turns,
};
pub use solid::{SKIN, Solid};
pub use tunings::pinned;
