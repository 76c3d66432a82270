//! The core of the immediate-mode UI.
//!
//! A screen describes its widgets once, in `Screen::ui`. That runs once for each command, when
//! widgets report what was done to them, and once a frame with no command, when they are drawn.
//! So what is drawn and what is hit cannot differ, and input needs no window.

use macroquad::math::{Rect, Vec2};

use crate::app::frame::FrameInfo;
use crate::app::input::Command;
use crate::app::sound::SoundId;
use crate::draw::Art;

/// The mouse or finger: all that the kit remembers between runs.
#[derive(Default)]
pub struct Pointer {
    at: Option<Vec2>,
    /// The id of the widget that is being dragged.
    grabbed: Option<&'static str>,
}

impl Pointer {
    pub fn release(&mut self) {
        self.grabbed = None;
    }
}

pub struct Ui<'a> {
    pub frame: &'a FrameInfo,
    /// `None` while drawing. A dialog takes it, to keep it from the widgets behind.
    pub command: Option<Command>,
    art: Option<&'a Art>,
    pointer: &'a mut Pointer,
    sounds: Vec<SoundId>,
}

impl<'a> Ui<'a> {
    pub fn handling(command: Command, frame: &'a FrameInfo, pointer: &'a mut Pointer) -> Self {
        if let Command::Tap(at) | Command::Drag(at) | Command::Hover(at) = command {
            pointer.at = Some(at);
        }
        if let Command::Tap(_) | Command::Release = command {
            pointer.release();
        }
        Self { frame, command: Some(command), art: None, pointer, sounds: Vec::new() }
    }

    pub fn drawing(art: &'a Art, frame: &'a FrameInfo, pointer: &'a mut Pointer) -> Self {
        Self { frame, command: None, art: Some(art), pointer, sounds: Vec::new() }
    }

    /// Calls `draw` only in the run that draws.
    pub fn paint(&self, draw: impl FnOnce(&Art)) {
        if let Some(art) = self.art {
            draw(art);
        }
    }

    pub fn play(&mut self, sound: SoundId) {
        self.sounds.push(sound);
    }

    pub fn into_sounds(self) -> Vec<SoundId> {
        self.sounds
    }

    pub fn is(&self, command: Command) -> bool {
        self.command == Some(command)
    }

    pub fn is_back(&self) -> bool {
        self.command.is_some_and(Command::is_back)
    }

    pub fn is_any_press(&self) -> bool {
        self.command.is_some_and(Command::is_press)
    }

    pub fn hovered(&self, area: Rect) -> bool {
        self.pointer.at.is_some_and(|at| area.contains(at))
    }

    pub fn tapped(&self, area: Rect) -> bool {
        matches!(self.command, Some(Command::Tap(at)) if area.contains(at))
    }

    /// Where the pointer is: as it lands in `area`, and wherever it moves until it lets go.
    /// `id` tells this widget from the others on the screen.
    pub fn dragged(&mut self, id: &'static str, area: Rect) -> Option<Vec2> {
        if self.tapped(area) {
            self.pointer.grabbed = Some(id);
        }
        match self.command? {
            Command::Tap(at) | Command::Drag(at) if self.grabbed() == Some(id) => Some(at),
            _ => None,
        }
    }

    /// The id of the widget that is being dragged.
    pub fn grabbed(&self) -> Option<&'static str> {
        self.pointer.grabbed
    }
}
