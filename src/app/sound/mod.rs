//! Effects and music.

mod id;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use id::SoundId;
pub use speaker::Speaker;
