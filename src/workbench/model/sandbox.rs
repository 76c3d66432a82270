//! Play on one field that never ends: the fox always comes back, and a finished field restarts.

use std::sync::Arc;

use crate::sim::data::{Body, Buttons, ticks};
use crate::sim::rules::{Outcome, World};
use crate::sim::space::Stage;

#[derive(Clone)]
pub struct Sandbox {
    pub world: World,
    /// The fox when it last stood, which is where its arcs start while it is in the air.
    pub grounded_fox: Body,
    /// Ticks since the world's outcome.
    lingered: u32,
}

impl Sandbox {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        let world = World::new(stage, seed);
        Self { grounded_fox: world.fox(), world, lingered: 0 }
    }

    pub fn step(&mut self, buttons: Buttons) {
        self.world.step(buttons);
        self.lingered += u32::from(!self.world.progress.is_running());
        if self.lingered > ticks(self.world.stage.tuning.run.linger_time) {
            self.lingered = 0;
            match self.world.progress.outcome {
                Outcome::Bitten | Outcome::Fell => self.world.revive(),
                _ => *self = Self::new(self.world.stage.clone(), self.world.seed),
            }
        }
        self.remember_grounded_fox();
    }

    /// Carries on from the same place under an edited tuning or field.
    pub fn restage(&mut self, stage: Arc<Stage>) {
        self.grounded_fox.size = stage.tuning.size(self.grounded_fox.kind);
        self.world.restage(stage);
        self.remember_grounded_fox();
    }

    fn remember_grounded_fox(&mut self) {
        let fox = self.world.fox();
        if fox.grounded {
            self.grounded_fox = fox;
        }
    }
}
