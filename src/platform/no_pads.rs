//! Gamepads where none are read. Android sends a pad's D-pad as arrow keys.

use super::pad::PadEvent;

pub struct Pads;

impl Pads {
    pub fn watch() -> Pads {
        Pads
    }

    pub fn poll(&mut self) -> Option<PadEvent> {
        None
    }
}
