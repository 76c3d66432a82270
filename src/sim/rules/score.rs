//! The points and the catch of one field.

use std::collections::BTreeSet;

use crate::sim::data::{Body, Event, EventKind, Id, ScoreTuning, TICKS_PER_SECOND};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    pub score: u32,
    /// Rabbits and hares.
    pub caught: u32,
    /// Scoring pounces since the fox last touched the ground.
    pub chain: u32,
    /// What was paid for time on clearing the field. `score` includes it.
    pub time_bonus: u32,
    /// The dogs that the fox has frightened. Each pays for that only once.
    pub frightened: BTreeSet<Id>,
}

impl Scoreboard {
    pub fn award(&mut self, points: u32, cause: &Body) -> Event {
        self.pay(points, 1, cause)
    }

    /// Each pounce of a chain is worth once more than the last.
    pub fn award_pounce(&mut self, points: u32, cause: &Body) -> Event {
        self.chain += 1;
        self.pay(points, self.chain, cause)
    }

    pub fn award_time_bonus(&mut self, tick: u32, tuning: &ScoreTuning) {
        self.time_bonus = time_bonus(tick, tuning);
        self.score = self.score.saturating_add(self.time_bonus);
    }

    fn pay(&mut self, points: u32, multiplier: u32, cause: &Body) -> Event {
        let points = points.saturating_mul(multiplier);
        self.score = self.score.saturating_add(points);
        Event::new(EventKind::Scored { points, multiplier }, cause)
    }
}

/// What clearing a field at `tick` is worth.
pub fn time_bonus(tick: u32, tuning: &ScoreTuning) -> u32 {
    tuning
        .time_bonus
        .saturating_sub((tick / TICKS_PER_SECOND).saturating_mul(tuning.time_bonus_drain))
}
