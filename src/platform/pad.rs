//! What a gamepad can report, whichever library reads it.

/// A change on the pad numbered `pad`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadEvent {
    pub pad: usize,
    pub change: PadChange,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadChange {
    /// Pressed, or released.
    Button(PadButton, bool),
    /// From -1 (left or up) to 1.
    Axis(PadAxis, f32),
    Unplugged,
}

/// The face buttons go by position, since makers letter them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    Start,
    Select,
}

/// The left stick, and the D-pad on pads that report it as a hat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadAxis {
    StickX,
    StickY,
    HatX,
    HatY,
}
