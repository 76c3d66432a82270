//! What a screen's UI can be told, by any device.

use macroquad::input::KeyCode;
use macroquad::math::Vec2;

use crate::platform::PadButton;

/// Positions are in canvas pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    /// Opens or closes the jump panel.
    Panel,
    /// A phone's Back, which only ever leads outward.
    Leave,
    Erase,
    /// Any other key or button.
    Other,
    /// A click or a touch.
    Tap(Vec2),
    /// The finger or the mouse that last tapped, still down, moved here.
    Drag(Vec2),
    /// That finger or mouse let go.
    Release,
    /// The mouse moved here.
    Hover(Vec2),
    /// The wheel turned one notch: down for 1, and up for -1.
    Scroll(i32),
    /// A character, on a screen that takes typing.
    Type(char),
    /// A key as it is, in place of its usual command: for a tool, or while one is being bound.
    Key(KeyPress),
    KeyUp,
    /// A pad button as it is, while one is being bound.
    Pad(PadButton),
    FullScreen,
    /// The window is without the focus, or has been since the last frame.
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    pub key: KeyCode,
    pub shift: bool,
    /// Or the Command key of a Mac.
    pub ctrl: bool,
    /// Whether it comes from a key that is being held.
    pub repeat: bool,
}

impl Command {
    /// Whether it comes again while its key or button is held.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    pub fn is_back(self) -> bool {
        matches!(self, Self::Back | Self::Leave)
    }

    /// Whether it counts as "any key".
    pub fn is_press(self) -> bool {
        let is_motion = matches!(self, Self::Hover(_) | Self::Drag(_) | Self::Scroll(_));
        let is_ending = matches!(self, Self::Release | Self::KeyUp | Self::FocusLost);
        !is_motion && !is_ending && self != Self::FullScreen
    }
}
