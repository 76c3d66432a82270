//! Whether a field can be won. The routes answer where they can, and otherwise the autopilot tries.

use std::sync::Arc;

use super::playtest::Playtest;
use crate::sim::rules::{Finding, Verdict, check};
use crate::sim::space::Stage;

/// Clearing so many games in a row is not luck.
const GAMES_TO_BE_SURE: u64 = 3;
/// It gives a field up after losing so many.
const GAMES_TO_GIVE_UP: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    Winnable,
    /// The autopilot clears it only at times, or only after a long wait.
    NeedsLuck,
    /// The routes show no way, and the autopilot is still trying.
    InDoubt,
    Unwinnable,
}

/// Its work comes in steps of one tick, so that it fits between frames and can be dropped.
pub struct Judge {
    pub rating: Rating,
    /// What the routes show. What stands in the way comes first.
    pub findings: Vec<Finding>,
    /// While it is in doubt.
    game: Option<Playtest>,
    /// Whether the autopilot was needed, and has cleared it.
    pub has_cleared: bool,
    has_slipped: bool,
}

impl Judge {
    pub fn new(stage: &Arc<Stage>) -> Self {
        let Verdict { winnable, findings } = check(stage);
        let game = if winnable { None } else { Playtest::new(stage, 0) };
        let rating = match game {
            Some(_) => Rating::InDoubt,
            None if winnable => Rating::Winnable,
            None => Rating::Unwinnable,
        };
        Self { rating, findings, game, has_cleared: false, has_slipped: false }
    }

    pub fn finish(mut self) -> Self {
        while self.rating == Rating::InDoubt {
            self.step();
        }
        self
    }

    /// Whether it has ruled out `Winnable`, which it knows long before it can tell luck from loss.
    pub fn is_unsafe(&self) -> bool {
        self.has_slipped || self.rating == Rating::Unwinnable
    }

    pub fn step(&mut self) {
        let Some(game) = &mut self.game else { return };
        game.step();
        let seed = game.world.seed;
        self.has_slipped |= game.has_stalled;
        // Seed 0 is played out, since it is the game that `pounce sim --autopilot` shows.
        if !game.is_over() && (seed == 0 || !game.has_stalled) {
            return;
        }
        self.has_cleared |= game.is_cleared();
        self.has_slipped |= !game.is_cleared();
        self.rating = match (self.has_cleared, self.has_slipped, seed + 1) {
            (true, true, _) => Rating::NeedsLuck,
            (true, false, GAMES_TO_BE_SURE) => Rating::Winnable,
            (.., GAMES_TO_GIVE_UP) => Rating::Unwinnable,
            _ => Rating::InDoubt,
        };
        let stage = game.world.stage.clone();
        self.game = Playtest::new(&stage, seed + 1).filter(|_| self.rating == Rating::InDoubt);
    }
}
