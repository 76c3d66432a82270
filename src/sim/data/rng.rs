//! Random numbers with no state to copy: each depends only on seed, tick, body and purpose.

use quad_rand::RandGenerator;

use super::body::Id;
use super::time::{TICK, ticks};

/// What a random number is for. It keeps apart those that one body draws in one tick.
#[derive(Clone, Copy, Debug)]
pub enum RngStream {
    Rest,
    RestLength,
    Waypoint,
    Stumble,
    Tactic,
    Facing,
}

#[derive(Clone, Copy, Debug)]
pub struct Rng {
    pub seed: u64,
    pub tick: u32,
}

impl Rng {
    /// At least 0 and less than 1.
    pub fn roll(self, id: Id, stream: RngStream) -> f32 {
        let key = u64::from(self.tick) << 32 | u64::from(id);
        let generator = RandGenerator::new();
        generator.srand(mix(mix(mix(self.seed) ^ key) ^ stream as u64));
        // `gen_range` can return its top; 24 bits fit an f32 exactly, so this cannot.
        (generator.rand() >> 8) as f32 / (1 << 24) as f32
    }

    /// True once in `mean_seconds` on average if asked every tick, and never if that is 0.
    pub fn every(self, mean_seconds: f32, id: Id, stream: RngStream) -> bool {
        mean_seconds > 0.0 && self.roll(id, stream) * mean_seconds < TICK
    }

    /// A number of ticks that lasts between `shortest` and `longest` seconds.
    pub fn duration(self, shortest: f32, longest: f32, id: Id, stream: RngStream) -> u32 {
        let shortest = shortest.min(longest);
        ticks(shortest + (longest - shortest) * self.roll(id, stream))
    }
}

/// The SplitMix64 hash: without it, neighbouring seeds would play alike.
pub fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// Hashes `words`, in order.
pub fn checksum(words: impl IntoIterator<Item = u32>) -> u64 {
    words.into_iter().fold(0, |sum, word| mix(sum ^ u64::from(word)))
}
