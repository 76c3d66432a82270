//! Keys as miniquad reports them: by position on Windows, macOS and the web.

use macroquad::input::KeyCode;

pub struct KeyPositions;

impl KeyPositions {
    pub fn open() -> KeyPositions {
        KeyPositions
    }

    pub fn pressed(&mut self, key: KeyCode, _ctrl: bool) -> [KeyCode; 1] {
        [key]
    }

    pub fn released(&mut self, key: KeyCode) -> [KeyCode; 1] {
        [key]
    }
}
