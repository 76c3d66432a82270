//! All that a player, a script or the autopilot can tell the game.

/// The buttons held during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub jump: bool,
    pub dive: bool,
}

impl Buttons {
    /// Left for a negative `heading`, right for a positive one.
    pub fn toward(heading: f32) -> Self {
        Self { left: heading < 0.0, right: heading > 0.0, ..Self::default() }
    }

    /// -1, 0 or 1.
    pub fn heading(self) -> f32 {
        f32::from(i8::from(self.right) - i8::from(self.left))
    }
}
