//! Which sound goes with what happens in the world.

use super::id::SoundId;
use crate::sim::data::{Event, EventKind, Kind};
use crate::sim::rules::World;

/// What happens farther from the fox than this is out of the picture, and silent.
const EARSHOT: f32 = 300.0;
/// A landing slower than this, in px/s, is only a step down.
const SOFTEST_LANDING: f32 = 90.0;

/// Adds the sounds of the `world`'s last tick to `sounds`.
pub fn queue_event_sounds(world: &World, sounds: &mut Vec<SoundId>) {
    let first = sounds.len();
    let fox = world.fox().feet;
    for event in &world.events {
        let always = matches!(
            event.kind,
            EventKind::Ate | EventKind::Escaped | EventKind::Cleared | EventKind::Bolted
        );
        if always || event.at.distance(fox) < EARSHOT {
            sounds.extend(sound_for(event, world.progress.scoreboard.chain));
        }
    }
    // On one channel the last wins, and these two should give way.
    sounds[first..].sort_by_key(|id| ![SoundId::LAND, SoundId::RUSTLE].contains(id));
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
