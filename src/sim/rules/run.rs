//! A whole game: lives and a total score, carried from field to field and night to night.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::progress::Outcome;
use super::world::World;
use crate::sim::data::{Buttons, Event, EventKind, Field, Tuning, ticks};
use crate::sim::space::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    /// Waiting for `next_field`.
    Cleared,
    /// No lives are left.
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunMode {
    Arcade,
    /// No life is lost or earned.
    Practice,
    /// As practice, and a cleared field starts again.
    Endless,
}

/// A game at the start of a field: all that it needs to go on from there. The save holds one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunState {
    pub field_index: usize,
    pub sunrises: u32,
    pub score: u32,
    pub lives: u32,
    pub extra_lives_given: u32,
}

#[derive(Clone)]
pub struct Run {
    pub world: World,
    pub phase: Phase,
    pub mode: RunMode,
    /// Counts the one in play.
    pub lives: u32,
    /// Which of the fields is in play, from 0.
    pub field_index: usize,
    /// How many nights have been played through.
    pub sunrises: u32,
    fields: Arc<[Arc<Field>]>,
    tuning: Tuning,
    /// The score from earlier fields.
    banked: u32,
    extra_lives_given: u32,
    /// Ticks since the world's outcome.
    lingered: u32,
}

impl Run {
    /// The first world takes `seed` as it is, so that it plays just as a lone world would.
    pub fn new(fields: Arc<[Arc<Field>]>, field_index: usize, tuning: Tuning, seed: u64) -> Self {
        let world = prepared(Stage::new(fields[field_index].clone(), tuning), seed);
        Self::starting_in(world, fields, field_index)
    }

    /// Goes on from `state`, or from the last field if the night has since grown shorter.
    pub fn resume(fields: Arc<[Arc<Field>]>, state: RunState, tuning: Tuning, seed: u64) -> Self {
        let RunState { sunrises, score, lives, extra_lives_given, .. } = state;
        let field_index = state.field_index.min(fields.len() - 1);
        let run = Self::new(fields, field_index, tuning.after_nights(sunrises), seed);
        Self { tuning, sunrises, banked: score, lives: lives.max(1), extra_lives_given, ..run }
    }

    /// Play on one field that never ends. It leaves the routes to be found when they are needed.
    pub fn endless(stage: Arc<Stage>, seed: u64) -> Self {
        let fields = [stage.field.clone()].into();
        Self { mode: RunMode::Endless, ..Self::starting_in(World::new(stage, seed), fields, 0) }
    }

    fn starting_in(world: World, fields: Arc<[Arc<Field>]>, field_index: usize) -> Self {
        let tuning = world.stage.tuning.clone();
        Self {
            world,
            phase: Phase::Playing,
            lives: tuning.run.lives,
            field_index,
            sunrises: 0,
            fields,
            tuning,
            banked: 0,
            extra_lives_given: 0,
            lingered: 0,
            mode: RunMode::Arcade,
        }
    }

    pub fn score(&self) -> u32 {
        self.banked.saturating_add(self.world.progress.scoreboard.score)
    }

    /// Where the game would go on from: the start of this field, or of the next if this is cleared.
    /// Lost lives stay lost and extra lives stay given, so that starting again gains nothing.
    pub fn state(&self) -> RunState {
        let cleared = self.is_cleared();
        RunState {
            field_index: (self.field_index + usize::from(cleared)) % self.fields.len(),
            sunrises: self.sunrises.saturating_add((cleared && self.is_last_field()).into()),
            score: if cleared { self.score() } else { self.banked },
            lives: self.lives,
            extra_lives_given: self.extra_lives_given,
        }
    }

    pub fn is_cleared(&self) -> bool {
        self.world.progress.outcome == Outcome::Cleared
    }

    /// Whether clearing this field brings the sunrise.
    pub fn is_last_field(&self) -> bool {
        self.field_index + 1 == self.fields.len()
    }

    /// When the hare has got home, this replaces `world` with a fresh one at tick 0.
    pub fn step(&mut self, buttons: Buttons) -> &[Event] {
        self.world.step(buttons);
        self.give_extra_lives();
        if self.phase == Phase::Playing && !self.world.progress.is_running() {
            self.linger();
        }
        &self.world.events
    }

    /// After the last field, the night starts again.
    pub fn next_field(&mut self) {
        self.banked = self.score();
        self.sunrises += u32::from(self.is_last_field());
        self.field_index = (self.field_index + 1) % self.fields.len();
        self.start(self.stage());
    }

    /// The field's points go with it, or its dogs could be farmed.
    pub fn restart_field(&mut self) {
        if self.lives > 0 {
            self.start(self.world.stage.clone());
        }
    }

    /// Carries on from the same place under another tuning.
    pub fn retune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
        self.world.restage(self.stage());
    }

    fn stage(&self) -> Arc<Stage> {
        Stage::new(self.fields[self.field_index].clone(), self.tuning.after_nights(self.sunrises))
    }

    fn start(&mut self, stage: Arc<Stage>) {
        self.world = prepared(stage, self.world.seed.wrapping_add(1));
        (self.phase, self.lingered) = (Phase::Playing, 0);
    }

    /// Lets the player see what happened before play moves on.
    fn linger(&mut self) {
        let outcome = self.world.progress.outcome;
        if self.lingered == 0 && outcome != Outcome::Cleared && self.mode == RunMode::Arcade {
            self.lives -= 1;
        }
        self.lingered += 1;
        // At least the tick that ended play shows its outcome.
        if self.lingered <= ticks(self.world.stage.tuning.run.linger_time).max(1) {
            return;
        }
        self.lingered = 0;
        match outcome {
            Outcome::Cleared | Outcome::Escaped if self.mode == RunMode::Endless => {
                self.world = World::new(self.world.stage.clone(), self.world.seed);
            }
            Outcome::Cleared => self.phase = Phase::Cleared,
            _ if self.lives == 0 => self.phase = Phase::Over,
            Outcome::Escaped => self.restart_field(),
            _ => self.world.revive(),
        }
    }

    fn give_extra_lives(&mut self) {
        let earned = self.score().checked_div(self.tuning.run.extra_life_every).unwrap_or(0);
        if earned > self.extra_lives_given && self.mode == RunMode::Arcade {
            self.lives = self.lives.saturating_add(earned - self.extra_lives_given);
            self.extra_lives_given = earned;
            self.world.events.push(Event::new(EventKind::ExtraLife, &self.world.fox()));
        }
    }
}

/// A world whose routes are ready, so that play never hitches to work them out.
fn prepared(stage: Arc<Stage>, seed: u64) -> World {
    stage.prepare();
    World::new(stage, seed)
}
