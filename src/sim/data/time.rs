//! The rules count time in ticks.

pub const TICKS_PER_SECOND: u32 = 60;

/// One tick, in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The whole number of ticks nearest to `seconds`.
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}
