//! The points, the streak and the catch of one field.

use std::collections::BTreeSet;

use crate::sim::data::{Body, Event, EventKind, Id, ScoreTuning, TICKS_PER_SECOND};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    pub score: u32,
    /// Rabbits and hares.
    pub caught: u32,
    /// Pounces made unnoticed since the fox was last noticed, or lost a life.
    pub streak: u32,
    /// How many times an animal has noticed the fox.
    pub noticed: u32,
    /// Scoring pounces since the fox last touched the ground, and the most that there have been.
    pub chain: u32,
    pub longest_chain: u32,
    /// How many times the fox has stunned a hare with a barrel.
    pub stuns: u32,
    /// The tick at which the field was cleared.
    pub cleared_at: u32,
    /// What was paid for time on clearing the field. `score` includes it.
    pub time_bonus: u32,
    /// The dogs that the fox has frightened. Each pays for that only once.
    pub frightened: BTreeSet<Id>,
}

impl Scoreboard {
    /// What the streak multiplies the next points by.
    pub fn multiplier(&self, tuning: &ScoreTuning) -> u32 {
        1 + self.streak * (tuning.unnoticed_multiplier - 1)
    }

    pub fn award(&mut self, points: u32, cause: &Body, tuning: &ScoreTuning) -> Event {
        let multiplier = self.multiplier(tuning);
        let points = points.saturating_mul(multiplier);
        self.score = self.score.saturating_add(points);
        Event::new(EventKind::Scored { points, multiplier }, cause)
    }

    /// Follows the award for a pounce. One that pays nothing does not count, or it could be farmed.
    pub fn count_pounce(&mut self, unnoticed: bool) {
        self.streak += u32::from(unnoticed);
        self.chain += 1;
        self.longest_chain = self.longest_chain.max(self.chain);
    }

    pub fn award_time_bonus(&mut self, tick: u32, tuning: &ScoreTuning) {
        (self.cleared_at, self.time_bonus) = (tick, time_bonus(tick, tuning));
        self.score = self.score.saturating_add(self.time_bonus);
    }
}

/// What clearing a field at `tick` is worth.
pub fn time_bonus(tick: u32, tuning: &ScoreTuning) -> u32 {
    tuning
        .time_bonus
        .saturating_sub((tick / TICKS_PER_SECOND).saturating_mul(tuning.time_bonus_drain))
}
