//! One life played by the autopilot, a tick at a time, so that the caller can stop or do other work.

use std::sync::Arc;

use super::autopilot::{Autopilot, has_caught};
use crate::sim::data::TICKS_PER_SECOND;
use crate::sim::rules::{Outcome, World};
use crate::sim::space::Stage;

/// It has stalled once it has gone this long without a catch.
const STALL_TICKS: u32 = 45 * TICKS_PER_SECOND;
/// On a field with more bodies or more places to stand, one game would take minutes.
const MAX_BODIES: usize = 200;
const MAX_NODES: usize = 20_000;

pub struct Playtest {
    pub world: World,
    pub has_stalled: bool,
    pilot: Autopilot,
    last_catch: u32,
}

impl Playtest {
    /// When a game is stopped. `pounce sim` stops then too, by default.
    pub const MAX_TICKS: u32 = 180 * TICKS_PER_SECOND;

    /// The game of `pounce sim --autopilot --seed SEED`. `None` if the field is too large.
    pub fn new(stage: &Arc<Stage>, seed: u64) -> Option<Self> {
        let is_small = stage.field.spawns.len() <= MAX_BODIES
            && stage.reach().routes.graph.node_count() <= MAX_NODES;
        is_small.then(|| Self {
            world: World::new(stage.clone(), seed),
            has_stalled: false,
            pilot: Autopilot::new(seed),
            last_catch: 0,
        })
    }

    pub fn step(&mut self) {
        self.world.step(self.pilot.buttons(&self.world));
        if has_caught(&self.world) {
            self.last_catch = self.world.tick;
        }
        self.has_stalled |= self.world.tick - self.last_catch >= STALL_TICKS;
    }

    pub fn is_over(&self) -> bool {
        !self.world.progress.is_running() || self.world.tick >= Self::MAX_TICKS
    }

    pub fn is_cleared(&self) -> bool {
        self.world.progress.outcome == Outcome::Cleared
    }
}
