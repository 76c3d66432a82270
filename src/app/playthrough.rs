//! A game in play: the run, its picture, and whoever holds the buttons.

use std::sync::Arc;

use crate::draw::{Lighting, Scene};
use crate::formats::Script;
use crate::sim::data::{Buttons, Field, Tuning};
use crate::sim::players::Autopilot;
use crate::sim::rules::{Phase, Run, World};

/// Is told of each tick of a hunt's first field: the buttons, and the world that they led to.
pub type TickObserver = Box<dyn FnMut(Buttons, &World)>;

pub enum Pilot {
    Player,
    /// For one field, with the number of ticks played.
    Script(Script, u32),
    Autopilot(Box<Autopilot>),
}

pub struct Playthrough {
    pub run: Run,
    pub scene: Scene,
    pub pilot: Pilot,
    pub fields: Arc<[Arc<Field>]>,
    /// Its mark in the high scores. Without one it counts for no score or progress.
    pub game: Option<u32>,
    /// Whether any of it was played below full speed.
    pub slowed: bool,
    pub observer: Option<TickObserver>,
}

impl Pilot {
    pub fn autopilot(seed: u64) -> Pilot {
        Pilot::Autopilot(Box::new(Autopilot::new(seed)))
    }
}

impl Playthrough {
    /// A hunt for the player, which does not count.
    pub fn new(
        fields: Arc<[Arc<Field>]>,
        field_index: usize,
        tuning: Tuning,
        seed: u64,
    ) -> Playthrough {
        let run = Run::new(fields.clone(), field_index, tuning, seed);
        let scene = Scene::with_lighting(&run.world, Lighting::of_field(&fields, field_index));
        Playthrough {
            run,
            scene,
            pilot: Pilot::Player,
            fields,
            game: None,
            slowed: false,
            observer: None,
        }
    }

    /// The light of the field in play.
    pub fn lighting(&self) -> Lighting {
        Lighting::of_field(&self.fields, self.run.field_index)
    }

    pub fn is_players(&self) -> bool {
        matches!(self.pilot, Pilot::Player)
    }

    /// One tick. The `player`'s buttons count only if no one else is the pilot.
    pub fn step(&mut self, player: Buttons) {
        let playing = self.run.phase == Phase::Playing;
        let buttons = match &mut self.pilot {
            _ if !playing => Buttons::default(),
            Pilot::Player => player,
            Pilot::Script(script, played) => {
                *played += 1;
                script.buttons(*played - 1)
            }
            Pilot::Autopilot(autopilot) => autopilot.buttons(&self.run.world),
        };
        self.run.step(buttons);
        if let Some(observer) = self.observer.as_mut().filter(|_| playing) {
            observer(buttons, &self.run.world);
        }
        self.scene.tick(&self.run.world, &self.run.world.events);
    }

    pub fn next_field(&mut self) {
        self.run.next_field();
        self.scene = Scene::with_lighting(&self.run.world, self.lighting());
        self.observer = None;
        if let Pilot::Script(..) = self.pilot {
            self.pilot = Pilot::Player;
        }
    }
}
