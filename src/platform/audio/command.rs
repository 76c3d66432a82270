//! What the game asks of the mixer.

/// Samples a second in a clip. Most sound cards have this rate, and the mixer converts for others.
pub const SAMPLE_RATE: u32 = 48_000;

/// Each is sent with the number of the clip that it is for. A clip plays once at a time.
pub enum AudioCommand {
    /// Gives the clip its mono samples.
    Load(Vec<i16>),
    /// Starts it from the top. A `speed` of 2 is an octave up.
    Play {
        volume: f32,
        speed: f32,
        looped: bool,
    },
    SetVolume(f32),
    Stop,
}
