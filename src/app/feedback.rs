//! What the player hears and feels of the world's events: sounds, and the freeze on a blow.

use super::sound::SoundId;
use crate::sim::data::{Event, EventKind, Kind, RunTuning, ticks};
use crate::sim::rules::World;

/// What happens farther from the fox than this is out of the picture, and silent.
const EARSHOT: f32 = 300.0;
/// A landing slower than this, in px/s, is only a step down.
const SOFTEST_LANDING: f32 = 90.0;
/// The first of each pair would muddle the second, and is left out when they start together.
const GIVE_WAY: [(SoundId, SoundId); 6] = [
    (SoundId::CATCH, SoundId::STREAK),
    (SoundId::LAND, SoundId::THUD),
    (SoundId::STARTLE, SoundId::THUMP),
    (SoundId::HARE_ALARM, SoundId::THUMP),
    (SoundId::STREAK_LOST, SoundId::BITE),
    (SoundId::STREAK_LOST, SoundId::FALL),
];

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
        let fox = world.fox().feet;
        for event in &world.events {
            let heard_anywhere = matches!(
                event.kind,
                EventKind::Ate | EventKind::Escaped | EventKind::Cleared | EventKind::RanOff
            );
            if heard_anywhere || event.at.distance(fox) < EARSHOT {
                self.sounds.extend(sound_for(event, world));
            }
            self.freeze = self.freeze.max(freeze_for(event, &world.stage.tuning.run));
        }
        for (lesser, greater) in GIVE_WAY {
            if self.sounds.iter().any(|id| id.name == greater.name) {
                self.sounds.retain(|&id| id != lesser);
            }
        }
    }
}

fn freeze_for(event: &Event, tuning: &RunTuning) -> u32 {
    match (event.kind, event.body_kind) {
        (EventKind::Pounced, Kind::Fox) => ticks(tuning.pounce_freeze),
        (EventKind::Hit | EventKind::Caught, Kind::Hare) => ticks(2.0 * tuning.pounce_freeze),
        (EventKind::Bitten, _) => ticks(tuning.bite_freeze),
        _ => 0,
    }
}

fn sound_for(event: &Event, world: &World) -> Option<SoundId> {
    let scoreboard = &world.progress.scoreboard;
    let has_grown = |paid_at: u32| scoreboard.multiplier(&world.stage.tuning.score) > paid_at;
    Some(match (event.kind, event.body_kind) {
        (EventKind::Jumped, Kind::Fox) => SoundId::JUMP,
        (EventKind::Landed { speed }, Kind::Fox) if speed > SOFTEST_LANDING => SoundId::LAND,
        (EventKind::Vaulted | EventKind::Climbed, Kind::Fox) => SoundId::SCRAMBLE,
        (EventKind::Rustled, Kind::Fox) => SoundId::RUSTLE,
        (EventKind::Fell, Kind::Fox) => SoundId::FALL,
        (EventKind::Pounced, Kind::Fox) => SoundId::POUNCE.raised(scoreboard.chain),
        (EventKind::Appeared, Kind::Fox) => SoundId::RETURN,
        (EventKind::Dived, _) => SoundId::DIVE,
        (EventKind::Thudded, _) => SoundId::THUD,
        (EventKind::Tripped, _) => SoundId::STUMBLE,
        (EventKind::Bitten, _) => SoundId::BITE,
        (EventKind::Alerted, Kind::Rabbit) | (EventKind::Woke, _) => SoundId::STARTLE,
        (EventKind::Alerted | EventKind::Noticed | EventKind::Ate, Kind::Hare) => {
            SoundId::HARE_ALARM
        }
        (EventKind::Caught, _) => SoundId::CATCH,
        (EventKind::Appeared | EventKind::Taken, _) => SoundId::POP,
        (EventKind::Thumped, _) => SoundId::THUMP,
        (EventKind::Burrowed, _) => SoundId::BURROW,
        (EventKind::Hit, _) => SoundId::HIT,
        (EventKind::Dodged, _) => SoundId::DODGE,
        (EventKind::Scored { multiplier, .. }, _) if has_grown(multiplier) => {
            SoundId::STREAK.raised(scoreboard.streak)
        }
        (EventKind::StreakLost, _) => SoundId::STREAK_LOST,
        (EventKind::Barked, _) => SoundId::BARK,
        (EventKind::Frightened | EventKind::Stunned, _) => SoundId::YELP,
        (EventKind::RanOff, _) => SoundId::DRIVEN_OFF,
        (EventKind::Escaped, _) => SoundId::ESCAPE,
        (EventKind::Knocked, _) => SoundId::BARREL,
        (EventKind::ExtraLife, _) => SoundId::EXTRA_LIFE,
        (EventKind::Cleared, _) => SoundId::CLEAR,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::{Feedback, SoundId};
    use crate::formats::{Settings, built_in_fields};
    use crate::sim::data::{Event, EventKind};
    use crate::sim::rules::World;
    use crate::sim::space::Stage;

    /// The sounds of one tick with these events.
    fn heard(kinds: &[EventKind], streak: u32) -> Vec<SoundId> {
        let stage = Stage::new(built_in_fields()[0].clone(), Settings::default().tuning());
        let (mut world, mut feedback) = (World::new(stage, 0), Feedback::default());
        world.progress.scoreboard.streak = streak;
        world.events = kinds.iter().map(|&kind| Event::new(kind, &world.fox())).collect();
        feedback.react_to(&world);
        feedback.sounds
    }

    #[test]
    fn a_catch_chimes_higher_as_the_streak_grows_and_not_at_all_if_it_did_not_grow() {
        let catch = |multiplier| [EventKind::Scored { points: 100, multiplier }, EventKind::Caught];
        assert_eq!(heard(&catch(1), 1), [SoundId::STREAK]);
        assert_eq!(heard(&catch(3), 3), [SoundId::STREAK.raised(3)]);
        assert_eq!(heard(&catch(1), 0), [SoundId::CATCH]);
    }

    #[test]
    fn a_thump_and_a_bite_are_heard_over_what_they_cause() {
        assert_eq!(heard(&[EventKind::Thumped, EventKind::Woke], 0), [SoundId::THUMP]);
        assert_eq!(heard(&[EventKind::Bitten, EventKind::StreakLost], 0), [SoundId::BITE]);
    }
}
