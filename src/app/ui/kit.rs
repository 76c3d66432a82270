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
    /// From the pointer to the middle of the handle that it took hold of.
    grip: Vec2,
}

impl Pointer {
    pub fn release(&mut self) {
        (self.grabbed, self.grip) = (None, Vec2::ZERO);
    }

    pub fn has_grab(&self) -> bool {
        self.grabbed.is_some()
    }
}

/// What a run of a screen's widgets leaves for the loop.
#[derive(Default)]
pub struct UiOutput {
    pub sounds: Vec<SoundId>,
    /// Whether the same press would now mean something else.
    pub press_spent: bool,
    /// Each button's label and face, unless the run drew them.
    pub buttons: Vec<(String, Rect)>,
}

pub struct Ui<'a> {
    pub frame: &'a FrameInfo,
    /// `None` while drawing. A dialog takes it, to keep it from the widgets behind.
    pub command: Option<Command>,
    art: Option<&'a Art>,
    pointer: &'a mut Pointer,
    output: UiOutput,
}

impl<'a> Ui<'a> {
    pub fn handling(command: Command, frame: &'a FrameInfo, pointer: &'a mut Pointer) -> Self {
        if let Command::Tap(at) | Command::Drag(at) | Command::Hover(at) = command {
            pointer.at = Some(at);
        }
        if let Command::Tap(_) | Command::Release = command {
            pointer.release();
        }
        Self { command: Some(command), ..Self::idle(frame, pointer) }
    }

    pub fn drawing(art: &'a Art, frame: &'a FrameInfo, pointer: &'a mut Pointer) -> Self {
        Self { art: Some(art), ..Self::idle(frame, pointer) }
    }

    /// For a run that only lays the widgets out.
    pub fn idle(frame: &'a FrameInfo, pointer: &'a mut Pointer) -> Self {
        Self { frame, command: None, art: None, pointer, output: UiOutput::default() }
    }

    /// Calls `draw` only in the run that draws.
    pub fn paint(&self, draw: impl FnOnce(&Art)) {
        if let Some(art) = self.art {
            draw(art);
        }
    }

    pub fn play(&mut self, sound: SoundId) {
        self.output.sounds.push(sound);
    }

    /// For a press that changes what is on offer with no change of screen: its double is dropped.
    pub fn spend_press(&mut self) {
        self.output.press_spent = true;
    }

    /// So that tests can find it by name and check that it fits.
    pub fn register_button(&mut self, label: &str, face: Rect) {
        if self.art.is_none() {
            self.output.buttons.push((label.to_owned(), face));
        }
    }

    pub fn finish(self) -> UiOutput {
        self.output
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

    /// As `dragged`, for where the middle of a `handle` should go. Taking hold does not move it.
    pub fn dragged_by(&mut self, id: &'static str, area: Rect, handle: Rect) -> Option<Vec2> {
        let at = self.dragged(id, area)?;
        if self.tapped(handle) {
            self.pointer.grip = handle.center() - at;
            return None;
        }
        Some(at + self.pointer.grip)
    }

    /// The id of the widget that is being dragged.
    pub fn grabbed(&self) -> Option<&'static str> {
        self.pointer.grabbed
    }
}
