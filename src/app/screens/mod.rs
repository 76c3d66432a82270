//! One file for each screen.

mod cast;
mod cleared;
mod controls;
mod demo;
mod field_ratings;
mod fields;
mod game_over;
mod initials;
mod jumps;
mod meadow;
mod medals;
mod open;
mod options;
mod pause;
mod play;
mod scores;
mod sunrise;
mod title;
mod trophy;

pub use open::open;
