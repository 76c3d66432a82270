//! Feeds the window's and the pads' events to the controls.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, MouseButton, simulate_mouse_with_touch};
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};
use macroquad::time::get_time;

use super::command::Command;
use super::controls::Controls;
use crate::platform::{KeyPositions, Pads};

/// Seconds within which a second full screen key is taken for the first one's repeat.
const REPEAT_WINDOW: f64 = 0.7;

/// Reads raw events, because macroquad's own summary of a frame loses their order and the focus.
pub struct InputReader {
    subscriber: usize,
    pads: Pads,
    keys: KeyPositions,
    full_screen_key_at: f64,
}

impl InputReader {
    /// Needs the window to be open.
    pub fn start() -> InputReader {
        simulate_mouse_with_touch(false);
        let subscriber = register_input_subscriber();
        InputReader {
            subscriber,
            pads: Pads::watch(),
            keys: KeyPositions::open(),
            full_screen_key_at: f64::NEG_INFINITY,
        }
    }

    /// Passes on all that happened since the last frame. `scale` is the canvas's.
    pub fn poll(&mut self, controls: &mut Controls, scale: f32) {
        let (keys, full_screen_key_at) = (&mut self.keys, &mut self.full_screen_key_at);
        repeat_all_miniquad_input(
            &mut Handler { controls, keys, scale, full_screen_key_at },
            self.subscriber,
        );
        while let Some(event) = self.pads.poll() {
            controls.pad(event);
        }
    }
}

struct Handler<'a> {
    controls: &'a mut Controls,
    keys: &'a mut KeyPositions,
    scale: f32,
    full_screen_key_at: &'a mut f64,
}

impl Handler<'_> {
    /// Any press does this too, since miniquad takes moving a window on macOS for losing the focus
    /// and never gives it back. On Android, a call or other music takes it in the same way.
    fn regain_focus(&mut self) {
        self.controls.unfocused = false;
    }
}

impl EventHandler for Handler<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, mods: KeyMods, repeat: bool) {
        let switches_window = matches!(
            key,
            KeyCode::LeftAlt | KeyCode::RightAlt | KeyCode::LeftSuper | KeyCode::RightSuper
        );
        if key == KeyCode::F11 || (key == KeyCode::Enter && mods.alt) {
            // Going full screen can swallow the release, and then a new press looks like a repeat.
            if !repeat || (get_time() - *self.full_screen_key_at).abs() > REPEAT_WINDOW {
                self.controls.send(Command::FullScreen);
            }
            *self.full_screen_key_at = get_time();
        } else if !switches_window {
            self.regain_focus();
            for key in self.keys.pressed(key, mods.ctrl) {
                self.controls.key_down(key, mods);
            }
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        for key in self.keys.released(key) {
            self.controls.key_up(key);
        }
    }

    fn char_event(&mut self, character: char, mods: KeyMods, repeat: bool) {
        if !mods.ctrl {
            self.controls.type_char(character, repeat);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.controls.mouse_moved(vec2(x, y) / self.scale);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.regain_focus();
        self.controls.mouse_down(button, vec2(x, y) / self.scale);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.controls.mouse_up(button);
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Each platform has its own unit, so only the direction counts.
        if y != 0.0 {
            self.controls.send(Command::Scroll(-y.signum() as i32));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        if phase == TouchPhase::Started {
            self.regain_focus();
        }
        self.controls.touch(id, phase, vec2(x, y) / self.scale);
    }

    fn window_minimized_event(&mut self) {
        self.controls.lose_focus();
    }

    fn window_restored_event(&mut self) {
        self.regain_focus();
    }
}
