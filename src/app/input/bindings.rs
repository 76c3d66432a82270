//! What each key and pad button does.

use macroquad::input::KeyCode;

use super::command::Command;
use crate::platform::PadButton;

/// One of the fox's four buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Jump,
    Dive,
}

impl Button {
    pub const ALL: [Button; 4] = [Button::Left, Button::Right, Button::Jump, Button::Dive];

    pub fn is_direction(self) -> bool {
        matches!(self, Button::Left | Button::Right)
    }
}

/// What something does in play, and in a menu.
pub type Binding = (Option<Button>, Command);

/// Linux reports keys by layout: Q completes ZQSD on AZERTY, and Y is where QWERTZ puts Z.
pub fn key_binding(key: KeyCode) -> Binding {
    match key {
        KeyCode::Left | KeyCode::A | KeyCode::Q => (Some(Button::Left), Command::Left),
        KeyCode::Right | KeyCode::D => (Some(Button::Right), Command::Right),
        KeyCode::Up | KeyCode::W => (Some(Button::Jump), Command::Up),
        KeyCode::Down | KeyCode::S => (Some(Button::Dive), Command::Down),
        KeyCode::Space | KeyCode::Z | KeyCode::Y => (Some(Button::Jump), Command::Confirm),
        KeyCode::X => (Some(Button::Dive), Command::Back),
        KeyCode::Enter | KeyCode::KpEnter => (None, Command::Confirm),
        KeyCode::Escape => (None, Command::Back),
        KeyCode::Back => (None, Command::Leave),
        KeyCode::P | KeyCode::Pause => (None, Command::Pause),
        KeyCode::Backspace | KeyCode::Delete => (None, Command::Erase),
        _ => (None, Command::Other),
    }
}

/// Up does not jump on a pad, where a thumb brushes it while running.
pub fn pad_binding(button: PadButton) -> Binding {
    match button {
        PadButton::Left => (Some(Button::Left), Command::Left),
        PadButton::Right => (Some(Button::Right), Command::Right),
        PadButton::Up => (None, Command::Up),
        PadButton::Down => (Some(Button::Dive), Command::Down),
        PadButton::South => (Some(Button::Jump), Command::Confirm),
        PadButton::East => (Some(Button::Dive), Command::Back),
        PadButton::West | PadButton::North => (Some(Button::Dive), Command::Other),
        PadButton::Start | PadButton::Select => (None, Command::Pause),
    }
}
