//! Knows what is held on every device, and hands it out as buttons and commands. Needs no window.

use std::collections::VecDeque;

use macroquad::input::KeyCode;
use macroquad::math::Vec2;
use macroquad::miniquad::TouchPhase;

use super::bindings::{self, Binding, Button};
use super::command::{Command, Device};
use super::latch::Latch;
use super::touch_layout::TouchLayout;
use crate::platform::{PadAxis, PadButton, PadChange, PadEvent};
use crate::sim::data::Buttons;

/// Seconds before a held direction repeats in a menu, and between repeats.
const FIRST_REPEAT: f64 = 0.35;
const NEXT_REPEAT: f64 = 0.09;
/// How far a stick goes before it counts. Down needs more, or running would dive.
const DEAD_ZONE_X: f32 = 0.4;
const DEAD_ZONE_Y: f32 = 0.75;
/// How much of that lean keeps it held, so that it does not chatter at the edge.
const HYSTERESIS: f32 = 0.7;

/// Something that can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    PadButton(usize, PadButton),
    PadStick(usize, PadAxis, PadButton),
    Finger(u64),
}

#[derive(Debug, Default)]
pub struct Controls {
    pub device: Device,
    pub unfocused: bool,
    /// While set, letter keys write and do nothing else.
    pub typing: bool,
    /// While set, a key or button that moves the fox gives no command.
    pub playing: bool,
    pub touch_layout: TouchLayout,
    held: Vec<(Source, Binding)>,
    latches: [Latch; 4],
    commands: VecDeque<Command>,
    until_repeat: f64,
    /// The finger that last tapped.
    dragging: Option<u64>,
    interrupted: bool,
}

impl Controls {
    /// Does nothing if `source` is already held, which is how a key's own repeats are dropped.
    pub fn press(&mut self, source: Source, (button, command): Binding) {
        if self.holds(source) {
            return;
        }
        self.device = match source {
            // A phone's Back is no keyboard.
            Source::Key(KeyCode::Back) => self.device,
            Source::Key(_) => Device::Keyboard,
            Source::PadButton(..) | Source::PadStick(..) => Device::Pad,
            Source::Finger(_) => Device::Touch,
        };
        self.until_repeat = FIRST_REPEAT;
        match button.filter(|_| self.playing) {
            Some(pressed) => {
                self.latches[pressed as usize].press();
                self.held.push((source, (button, Command::Other)));
            }
            None => {
                self.send(command);
                // A direction carries on into play. The key that chose "resume" does not jump.
                let steers = matches!(button, Some(Button::Left | Button::Right));
                self.held.push((source, (button.filter(|_| steers), command)));
            }
        }
    }

    pub fn release(&mut self, source: Source) {
        self.held.retain(|&(held, _)| held != source);
    }

    pub fn send(&mut self, command: Command) {
        self.commands.push_back(command);
    }

    /// Lets go of everything, since releases go to another window from now on.
    pub fn lose_focus(&mut self) {
        self.unfocused = true;
        self.interrupted = true;
        self.held.clear();
        self.drop_presses();
    }

    /// Whether the focus has been away since the last call. A hidden tab or a phone's background
    /// gets no frames, so it may already be back.
    pub fn take_interruption(&mut self) -> bool {
        std::mem::take(&mut self.interrupted) || self.unfocused
    }

    /// In play a finger holds a button, and anywhere else it taps and drags.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        let finger = Source::Finger(id);
        match phase {
            TouchPhase::Started => {
                // Ids are reused, and the last one's end may have gone missing.
                self.release(finger);
                self.dragging = (!self.playing).then_some(id);
                let binding = match self.playing {
                    false => (None, Command::Tap(at)),
                    true if self.touch_layout.pauses(at) => (None, Command::Pause),
                    true => (self.touch_layout.landing(at), Command::Other),
                };
                self.press(finger, binding);
            }
            TouchPhase::Moved if self.playing => self.slide(finger, at),
            TouchPhase::Moved if self.dragging == Some(id) => self.send(Command::Drag(at)),
            TouchPhase::Moved => {}
            TouchPhase::Ended | TouchPhase::Cancelled => self.release(finger),
        }
    }

    /// Pads report to every program, so theirs are ignored while another window has the focus.
    pub fn pad(&mut self, PadEvent { pad, change }: PadEvent) {
        match change {
            _ if self.unfocused => {}
            PadChange::Button(button, down) => {
                self.set(Source::PadButton(pad, button), button, down)
            }
            PadChange::Axis(axis, value) => {
                let (back, forth, threshold) = match axis {
                    PadAxis::StickX | PadAxis::HatX => {
                        (PadButton::Left, PadButton::Right, DEAD_ZONE_X)
                    }
                    PadAxis::StickY | PadAxis::HatY => {
                        (PadButton::Up, PadButton::Down, DEAD_ZONE_Y)
                    }
                };
                for (way, amount) in [(back, -value), (forth, value)] {
                    let source = Source::PadStick(pad, axis, way);
                    let needed =
                        if self.holds(source) { threshold * HYSTERESIS } else { threshold };
                    self.set(source, way, amount > needed);
                }
            }
            PadChange::Unplugged => {
                self.held.retain(|(source, _)| {
                    !matches!(source, Source::PadButton(on, _) | Source::PadStick(on, ..) if *on == pad)
                });
                if self.device == Device::Pad {
                    self.device = Device::Keyboard;
                    self.commands.extend(self.playing.then_some(Command::Pause));
                }
            }
        }
    }

    /// Lets a frame's time pass, in which a held direction may repeat.
    pub fn advance(&mut self, seconds: f64) {
        self.until_repeat -= seconds.max(0.0);
        if let Some(&(_, (_, command))) = self.held.last()
            && command.repeats()
            && self.until_repeat <= 0.0
        {
            self.send(command);
            self.until_repeat = NEXT_REPEAT;
        }
    }

    /// The oldest command that has not been taken.
    pub fn take_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    /// The buttons for one tick.
    pub fn take_buttons(&mut self) -> Buttons {
        let all = [Button::Left, Button::Right, Button::Jump, Button::Dive];
        let [left, right, jump, dive] = all.map(|button| {
            let held = self.is_down(button);
            self.latches[button as usize].take(held)
        });
        Buttons { left, right, jump, dive }
    }

    /// Whether anything holds `button` now.
    pub fn is_down(&self, button: Button) -> bool {
        self.held.iter().any(|&(_, (held, _))| held == Some(button))
    }

    /// Forgets presses that no tick took, so that they do not act later.
    pub fn drop_presses(&mut self) {
        self.latches = Default::default();
    }

    fn slide(&mut self, finger: Source, to: Vec2) {
        let Some(&(_, (held, _))) = self.held.iter().find(|(source, _)| *source == finger) else {
            return;
        };
        let button = self.touch_layout.sliding(held, to);
        if button != held {
            self.release(finger);
            self.press(finger, (button, Command::Other));
        }
    }

    fn holds(&self, source: Source) -> bool {
        self.held.iter().any(|&(held, _)| held == source)
    }

    fn set(&mut self, source: Source, button: PadButton, down: bool) {
        if down { self.press(source, bindings::pad_binding(button)) } else { self.release(source) }
    }
}
