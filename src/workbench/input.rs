//! The workbench's keys and mouse. The fox's own keys go through the game's controls.

use std::collections::HashMap;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyMods};

use super::action::{Action, Overlay};
use super::model::Session;
use super::ui_state::UiState;
use crate::app::input::{Controls, Source};

/// Ticks in one long step of time, and steps in one long nudge of a value.
const LONG_STEP: i32 = 30;
const LONG_NUDGE: i32 = 10;
const ROWS_A_NOTCH: i32 = 2;
const LONGEST_NUMBER: usize = 9;

pub struct Input {
    subscriber: usize,
    /// Each key that is down, and whether play was paused when it went down.
    down: HashMap<KeyCode, bool>,
}

impl Input {
    /// Needs the window to be open.
    pub fn start() -> Self {
        Self { subscriber: register_input_subscriber(), down: HashMap::new() }
    }

    /// Acts on all that happened since the last frame. `controls` must have heard it already.
    pub fn poll(
        &mut self,
        state: &mut UiState,
        session: &mut Session,
        controls: &mut Controls,
        scale: f32,
    ) {
        let mut relay =
            Relay { state, session, controls, down: &mut self.down, scale, moved: false };
        repeat_all_miniquad_input(&mut relay, self.subscriber);
        relay.catch_up();
    }
}

struct Relay<'a> {
    state: &'a mut UiState,
    session: &'a mut Session,
    controls: &'a mut Controls,
    down: &'a mut HashMap<KeyCode, bool>,
    scale: f32,
    moved: bool,
}

impl Relay<'_> {
    /// A mouse can report a thousand times a second, and only its last place matters.
    fn catch_up(&mut self) {
        if std::mem::take(&mut self.moved) {
            self.state.drag(self.session);
        }
    }

    fn let_go(&mut self) {
        self.catch_up();
        self.state.held = None;
        self.session.edits.end_gesture();
    }

    fn key_while_typing(&mut self, key: KeyCode) {
        match key {
            KeyCode::Enter | KeyCode::KpEnter | KeyCode::Tab => {
                // The box stays open for another try.
                self.state.typed = (!self.state.finish_typing(self.session)).then(String::new);
            }
            KeyCode::Escape => self.state.typed = None,
            KeyCode::Backspace => _ = self.state.typed.as_mut().map(String::pop),
            _ => {}
        }
    }
}

impl EventHandler for Relay<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, _: bool) {
        let is_repeat = self.down.contains_key(&key);
        // An arrow that was running the fox when play paused must not start to change a value.
        let paused = *self.down.entry(key).or_insert(self.session.is_paused());
        let action = if self.state.asking {
            answer(key, mods.ctrl || mods.logo)
        } else if mods.ctrl || mods.logo {
            self.controls.release(Source::Key(key));
            self.controls.drop_presses();
            shortcut(key, mods.shift).filter(|_| self.state.finish_typing(self.session))
        } else if self.state.typed.is_some() {
            if !is_repeat || key == KeyCode::Backspace {
                self.key_while_typing(key);
            }
            None
        } else if matches!(key, KeyCode::Enter | KeyCode::KpEnter) {
            (!mods.alt).then_some(Action::TypeInto(self.state.chosen))
        } else {
            plain_key(key, mods.shift, paused && self.session.is_paused())
        };
        if let Some(action) = action.filter(|&action| !is_repeat || repeats(action)) {
            self.state.act(action, self.session);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.down.remove(&key);
        if self.state.held.is_none() {
            self.session.edits.end_gesture();
        }
    }

    /// Signs and digits are taken as characters, since each layout has them on other keys.
    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        if let Some(typed) = &mut self.state.typed {
            if matches!(character, '0'..='9' | '.' | ',') && typed.len() < LONGEST_NUMBER {
                typed.push(character);
            }
        } else if let Some(action) = sign(character).filter(|_| !self.state.asking && !mods.ctrl) {
            self.state.act(action, self.session);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.state.pointer = vec2(x, y) / self.scale;
        self.moved = true;
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.state.pointer = vec2(x, y) / self.scale;
            self.state.press(self.session);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        if button == MouseButton::Left {
            self.let_go();
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Each platform has its own unit, so only the direction counts.
        if y != 0.0 {
            self.state.scroll_by(-y.signum() as i32 * ROWS_A_NOTCH);
        }
    }

    fn window_minimized_event(&mut self) {
        self.down.clear();
        self.let_go();
    }
}

fn answer(key: KeyCode, control: bool) -> Option<Action> {
    match key {
        KeyCode::S if control => Some(Action::SaveAndQuit),
        KeyCode::Enter | KeyCode::KpEnter => Some(Action::SaveAndQuit),
        KeyCode::Delete => Some(Action::Discard),
        KeyCode::Escape => Some(Action::Stay),
        _ => None,
    }
}

fn shortcut(key: KeyCode, shift: bool) -> Option<Action> {
    match key {
        KeyCode::S => Some(Action::Save),
        KeyCode::Z if !shift => Some(Action::Undo),
        KeyCode::Z | KeyCode::Y => Some(Action::Redo),
        KeyCode::Q => Some(Action::Quit),
        _ => None,
    }
}

fn plain_key(key: KeyCode, shift: bool, paused: bool) -> Option<Action> {
    let (way, nudge) = if shift { (-1, LONG_NUDGE) } else { (1, 1) };
    Some(match key {
        KeyCode::Tab => Action::Move(way),
        KeyCode::PageUp => Action::MoveGroup(-1),
        KeyCode::PageDown => Action::MoveGroup(1),
        KeyCode::Home => Action::Choose(0),
        KeyCode::End => Action::Choose(usize::MAX),
        KeyCode::Up if paused => Action::Move(-1),
        KeyCode::Down if paused => Action::Move(1),
        KeyCode::Left if paused => Action::Nudge(-nudge),
        KeyCode::Right if paused => Action::Nudge(nudge),
        KeyCode::Space if paused => Action::Pause,
        KeyCode::P | KeyCode::Pause => Action::Pause,
        KeyCode::Backspace => Action::Revert,
        KeyCode::F => Action::Flip,
        KeyCode::R => Action::OpenBy(0),
        KeyCode::N => Action::OpenBy(way),
        KeyCode::O => Action::Autopilot,
        KeyCode::Escape => Action::Quit,
        _ => return None,
    })
}

fn sign(character: char) -> Option<Action> {
    Some(match character {
        '-' => Action::Nudge(-1),
        '+' | '=' => Action::Nudge(1),
        ',' => Action::Step(-1),
        '.' => Action::Step(1),
        '<' => Action::Step(-LONG_STEP),
        '>' => Action::Step(LONG_STEP),
        _ => Action::Toggle(Overlay::ALL.get(character.to_digit(10)?.checked_sub(1)? as usize)?.0),
    })
}

fn repeats(action: Action) -> bool {
    use Action::{Move, MoveGroup, Nudge, Redo, Undo};
    matches!(action, Move(_) | MoveGroup(_) | Nudge(_) | Undo | Redo)
}
