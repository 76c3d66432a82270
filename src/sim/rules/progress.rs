//! How a field stands: its score, its outcome, and who is due to come back where.

use macroquad::math::Vec2;

use super::score::Scoreboard;
use crate::sim::data::{Bounds, Id, Spawn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Running,
    Cleared,
    Bitten,
    Fell,
    /// The hare got home.
    Escaped,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Running => "running",
            Self::Cleared => "cleared",
            Self::Bitten => "bitten",
            Self::Fell => "fell",
            Self::Escaped => "escaped",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Absence {
    /// The tick at which it left.
    pub since: u32,
    pub origin: Spawn,
    /// Its id and the warren that it is in, or `None` if it is lost and another will replace it.
    pub shelter: Option<(Id, Vec2)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Checkpoint {
    pub bush: Bounds,
    /// The nearest to its middle that the fox has stood.
    pub feet: Vec2,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub scoreboard: Scoreboard,
    pub outcome: Outcome,
    /// The quarry that is lost or in a warren.
    pub absent: Vec<Absence>,
    /// The last bush that the fox hid in.
    pub checkpoint: Option<Checkpoint>,
    /// The highest id so far.
    pub last_id: Id,
}

impl Progress {
    pub fn is_running(&self) -> bool {
        self.outcome == Outcome::Running
    }

    /// Notes that the fox is standing at `feet` in `bush`.
    pub fn hide_in(&mut self, bush: Bounds, feet: Vec2) {
        let off_centre = |feet: Vec2| (feet.x - bush.centre().x).abs();
        if self
            .checkpoint
            .is_none_or(|last| last.bush != bush || off_centre(feet) < off_centre(last.feet))
        {
            self.checkpoint = Some(Checkpoint { bush, feet });
        }
    }

    /// The first outcome stands. Returns whether this was it.
    pub fn end(&mut self, outcome: Outcome) -> bool {
        let first = self.is_running();
        if first {
            self.outcome = outcome;
        }
        first
    }
}
