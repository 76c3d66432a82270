//! What the user can ask of the workbench, by key or by mouse.

use macroquad::math::{Rect, Vec2};

use crate::draw::Slider;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// A row of the panel.
    Choose(usize),
    /// So many rows on.
    Move(i32),
    /// To the first row of the next group, or of the one before.
    MoveGroup(i32),
    /// The chosen value, by so many of its steps.
    Nudge(i32),
    /// The chosen value, back to the file's.
    Revert,
    /// Start typing the value of a row.
    TypeInto(usize),
    Undo,
    Redo,
    Flip,
    Save,
    Pause,
    /// By so many ticks.
    Step(i32),
    Open(usize),
    /// So many fields on. By 0 restarts this one.
    OpenBy(i32),
    Autopilot,
    Toggle(Overlay),
    /// Asks first if that would lose a value.
    Quit,
    SaveAndQuit,
    Discard,
    Stay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Arcs,
    Reach,
    Cells,
    Bodies,
    Sight,
    Homes,
    JumpSpots,
    Waypoints,
}

impl Overlay {
    /// Each with its name, in the order of the keys from 1.
    pub const ALL: [(Self, &str); 8] = [
        (Self::Arcs, "Arcs"),
        (Self::Reach, "Reach"),
        (Self::Cells, "Hash cells"),
        (Self::Bodies, "Bodies"),
        (Self::Sight, "Sight"),
        (Self::Homes, "Homes"),
        (Self::JumpSpots, "Jump spots"),
        (Self::Waypoints, "Waypoints"),
    ];
}

/// What a press of the mouse takes hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handle {
    Button(Action),
    /// For a row of the panel.
    Slider(usize, Slider),
    /// Its length stands for the panel's rows.
    Scrollbar(Rect),
    /// Its width stands for the ticks from the first to the second.
    Timeline(Rect, [u32; 2]),
    /// The picture of the field, last held at this point.
    Field(Vec2),
}
