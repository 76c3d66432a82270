//! Holds the view still while time is scrubbed, and lets the user drag it about.

use macroquad::math::{Vec2, vec2};

use crate::sim::data::{Bounds, TICKS_PER_SECOND};
use crate::workbench::model::Session;

/// The share of the way to its mark that the view goes in a second, were it not to slow.
const EASE: f32 = 12.0;
/// Where in the view a paused fox may be, if its trail leads to the right.
const FRAME: Bounds = Bounds { min: vec2(0.12, 0.5), max: vec2(0.3, 0.8) };
const EDGE: f32 = 24.0;

#[derive(Default)]
pub struct EditorCamera {
    /// The view's corner, while play is paused.
    held: Option<Vec2>,
    pan: Vec2,
    /// How far the user has dragged the field since the last frame.
    pub dragged: Vec2,
    /// The user has put the view where it is.
    placed: bool,
}

impl EditorCamera {
    pub fn seek_fox(&mut self) {
        self.placed = false;
    }

    /// Puts the view's corner there, if play is paused.
    pub fn place(&mut self, corner: Vec2) {
        (self.held, self.placed) = (Some(corner), true);
    }

    /// How far to move the view from `usual`, where the game's own camera has it.
    pub fn aim(&mut self, session: &Session, usual: Bounds, seconds: f32) -> Vec2 {
        let dragged = std::mem::take(&mut self.dragged);
        let (ease, view) = ((seconds * EASE).clamp(0.0, 1.0), usual.size());
        if !session.is_paused() {
            self.held = None;
            self.pan *= 1.0 - ease;
            return self.pan.round();
        }
        let mut corner = self.held.unwrap_or(usual.min + self.pan) - dragged;
        self.placed |= dragged != Vec2::ZERO;
        if !self.placed {
            let (fox, frame) = (session.world().fox().feet, frame(session));
            corner =
                corner.lerp(corner.clamp(fox - frame.max * view, fox - frame.min * view), ease);
            corner = corner.max(fox - view + EDGE).min(fox - EDGE);
        }
        // The game's camera goes above the field, and centres one that is narrow.
        let slack = session.world().stage.field.size - view;
        let highest = vec2(0.0, -view.y).min(usual.min);
        corner = corner.min(slack.max(usual.min)).max(highest);
        self.held = Some(corner);
        self.pan = corner - usual.min;
        corner.round() - usual.min
    }
}

/// Leaves room on the side to which the buttons are about to take the fox.
fn frame(session: &Session) -> Bounds {
    let soon = session.timeline().future.iter().take(2 * TICKS_PER_SECOND as usize);
    let (left, right) = match soon.map(|buttons| buttons.heading()).sum::<f32>() {
        0.0 => (FRAME.min.x, 1.0 - FRAME.min.x),
        0.0.. => (FRAME.min.x, FRAME.max.x),
        _ => (1.0 - FRAME.max.x, 1.0 - FRAME.min.x),
    };
    Bounds { min: vec2(left, FRAME.min.y), max: vec2(right, FRAME.max.y) }
}
