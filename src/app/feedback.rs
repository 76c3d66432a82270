//! What the player hears and feels of the world's events: sounds, and the freeze on a blow.

use super::sound::SoundId;
use crate::sim::data::{Event, EventKind, Kind, RunTuning, ticks};
use crate::sim::rules::World;

/// What happens farther from the fox than this is out of the picture, and silent.
const EARSHOT: f32 = 300.0;
/// A landing slower than this, in px/s, is only a step down.
const SOFTEST_LANDING: f32 = 90.0;

/// Screens add to it, and the loop takes from it.
#[derive(Default)]
pub struct Feedback {
    /// Sounds to start.
    pub sounds: Vec<SoundId>,
    /// Ticks for which to hold the picture still ("hit stop").
    pub freeze: u32,
}

impl Feedback {
    /// Adds the feedback for the `world`'s last step.
    pub fn react_to(&mut self, world: &World) {
        let first = self.sounds.len();
        let fox = world.fox().feet;
        for event in &world.events {
            let heard_anywhere = matches!(
                event.kind,
                EventKind::Ate | EventKind::Escaped | EventKind::Cleared | EventKind::Bolted
            );
            if heard_anywhere || event.at.distance(fox) < EARSHOT {
                self.sounds.extend(sound_for(event, world.progress.scoreboard.chain));
            }
            self.freeze = self.freeze.max(freeze_for(event, &world.stage.tuning.run));
        }
        // On one channel the last sound wins, and these two should give way.
        self.sounds[first..].sort_by_key(|id| ![SoundId::LAND, SoundId::RUSTLE].contains(id));
    }
}

fn freeze_for(event: &Event, tuning: &RunTuning) -> u32 {
    match (event.kind, event.body_kind) {
        (EventKind::Pounced, Kind::Fox) => ticks(tuning.pounce_freeze),
        (EventKind::Bitten, _) => ticks(tuning.bite_freeze),
        _ => 0,
    }
}

fn sound_for(event: &Event, chain: u32) -> Option<SoundId> {
    Some(match (event.kind, event.body_kind) {
        (EventKind::Jumped, Kind::Fox) => SoundId::JUMP,
        (EventKind::Landed { speed }, Kind::Fox) if speed > SOFTEST_LANDING => SoundId::LAND,
        (EventKind::Vaulted | EventKind::Climbed, Kind::Fox) => SoundId::SCRAMBLE,
        (EventKind::Rustled, Kind::Fox) => SoundId::RUSTLE,
        (EventKind::Fell, Kind::Fox) => SoundId::FALL,
        (EventKind::Pounced, Kind::Fox) => SoundId::pounce(chain),
        (EventKind::Dived, _) => SoundId::DIVE,
        (EventKind::Thudded, _) => SoundId::THUD,
        (EventKind::Tripped, _) => SoundId::STUMBLE,
        (EventKind::Bitten, _) => SoundId::BITE,
        (EventKind::Alerted, Kind::Rabbit) | (EventKind::Woke, _) => SoundId::STARTLE,
        (EventKind::Alerted | EventKind::Ate, Kind::Hare) => SoundId::HARE_ALARM,
        (EventKind::Caught, _) => SoundId::CATCH,
        (EventKind::Appeared | EventKind::Taken | EventKind::Burrowed, _) => SoundId::POP,
        (EventKind::Barked, _) => SoundId::BARK,
        (EventKind::Frightened | EventKind::Stunned, _) => SoundId::YELP,
        (EventKind::Bolted, _) => SoundId::DRIVEN_OFF,
        (EventKind::Escaped, _) => SoundId::ESCAPE,
        (EventKind::Knocked, _) => SoundId::BARREL,
        (EventKind::ExtraLife, _) => SoundId::EXTRA_LIFE,
        (EventKind::Cleared, _) => SoundId::CLEAR,
        _ => return None,
    })
}
