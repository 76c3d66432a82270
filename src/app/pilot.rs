//! Who presses the fox's buttons: in the game, in the workbench and in `pounce sim`.

use crate::formats::Script;
use crate::sim::data::Buttons;
use crate::sim::players::Autopilot;
use crate::sim::rules::World;

pub enum Pilot {
    Player,
    Script(Script),
    Autopilot(Box<Autopilot>),
}

impl Pilot {
    /// The pilot that `--inputs` or `--autopilot` asks for.
    pub fn new(script: Option<Script>, autopilot: bool, seed: u64) -> Pilot {
        match script {
            Some(script) => Pilot::Script(script),
            None if autopilot => Pilot::autopilot(seed),
            None => Pilot::Player,
        }
    }

    pub fn autopilot(seed: u64) -> Pilot {
        Pilot::Autopilot(Box::new(Autopilot::new(seed)))
    }

    pub fn is_player(&self) -> bool {
        matches!(self, Pilot::Player)
    }

    /// The buttons for the next step of `world`, given those that the `player` holds.
    pub fn buttons(&mut self, world: &World, ticks_played: u32, player: Buttons) -> Buttons {
        match self {
            Pilot::Player => player,
            Pilot::Script(script) => script.buttons(ticks_played),
            Pilot::Autopilot(autopilot) => autopilot.buttons(world),
        }
    }
}
