//! What each key and pad button does: in play as the player has bound it, and in menus as here.

use macroquad::input::KeyCode;

use super::command::Command;
use crate::formats::bindings::{Bindings, Button};
use crate::platform::PadButton;

/// What something does in play, and in a menu.
pub type Binding = (Option<Button>, Command);

pub fn key_name(key: KeyCode) -> String {
    format!("{key:?}")
}

pub fn pad_name(button: PadButton) -> String {
    format!("{button:?}")
}

/// `in_play`, a key that was once the fox's and is now unbound does nothing, and does not pause.
pub fn key_binding(key: KeyCode, bindings: &Bindings, in_play: bool) -> Binding {
    let command = match key {
        KeyCode::Left | KeyCode::A | KeyCode::Q => Command::Left,
        KeyCode::Right | KeyCode::D => Command::Right,
        KeyCode::Up | KeyCode::W => Command::Up,
        KeyCode::Down | KeyCode::S => Command::Down,
        KeyCode::Space | KeyCode::Z | KeyCode::Y | KeyCode::X if in_play => Command::Other,
        KeyCode::Space | KeyCode::Z | KeyCode::Y => Command::Confirm,
        KeyCode::Enter | KeyCode::KpEnter => Command::Confirm,
        KeyCode::Escape | KeyCode::X => Command::Back,
        KeyCode::Back => Command::Leave,
        KeyCode::P | KeyCode::Pause => Command::Pause,
        KeyCode::Tab => Command::Panel,
        KeyCode::Backspace | KeyCode::Delete => Command::Erase,
        _ => Command::Other,
    };
    (bindings.keys.button(&key_name(key)), command)
}

pub fn pad_binding(button: PadButton, bindings: &Bindings, in_play: bool) -> Binding {
    let command = match button {
        PadButton::Left => Command::Left,
        PadButton::Right => Command::Right,
        PadButton::Up => Command::Up,
        PadButton::Down => Command::Down,
        PadButton::South | PadButton::East if in_play => Command::Other,
        PadButton::South => Command::Confirm,
        PadButton::East => Command::Back,
        PadButton::West | PadButton::North => Command::Other,
        PadButton::Start => Command::Pause,
        PadButton::Select => Command::Panel,
    };
    (bindings.pad.button(&pad_name(button)), command)
}
