//! One file for each screen. `open.rs` makes them, and the other files are parts that they draw.

mod cast;
mod cleared;
mod controls;
mod demo;
mod field_ratings;
mod fields;
mod fireworks;
mod game_over;
mod initials;
mod jumps;
mod labels;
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
