//! Effects and music.

mod cue;
mod events;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use cue::Cue;
pub use events::listen;
pub use speaker::Speaker;
