//! How a field stands: its score, its outcome, and the lost rabbits that are due to be replaced.

use std::collections::VecDeque;

use super::score::Scoreboard;
use crate::sim::data::{Id, Spawn};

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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub scoreboard: Scoreboard,
    pub outcome: Outcome,
    /// For each lost rabbit, the tick at which it was lost and where it began. Oldest first.
    pub lost: VecDeque<(u32, Spawn)>,
    /// The highest id so far.
    pub last_id: Id,
}

impl Progress {
    pub fn is_running(&self) -> bool {
        self.outcome == Outcome::Running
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
