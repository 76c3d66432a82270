//! What a menu can be told, by any device.

use macroquad::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    /// A phone's Back, which only ever leads outward.
    Leave,
    /// A click or a touch, in canvas pixels.
    Tap(Vec2),
    /// The mouse moved here.
    Hover(Vec2),
    /// The finger or the mouse that last tapped, still down, moved here.
    Drag(Vec2),
    /// A capital or a digit, while a screen takes typing.
    Type(char),
    Erase,
    FullScreen,
    /// Any other key or button.
    Other,
}

impl Command {
    /// Whether it comes again while its key or button is held.
    pub fn repeats(self) -> bool {
        matches!(self, Command::Up | Command::Down | Command::Left | Command::Right)
    }

    /// Whether it counts as "any key".
    pub fn is_press(self) -> bool {
        !matches!(self, Command::Hover(_) | Command::Drag(_) | Command::FullScreen)
    }
}

/// What the player last used, and so what prompts show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
    Touch,
}
