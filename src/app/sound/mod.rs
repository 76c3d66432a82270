//! Effects and music.

mod events;
mod id;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use events::queue_event_sounds;
pub use id::SoundId;
pub use speaker::Speaker;
