//! Which sound goes with what happens in the world.

use super::cue::Cue;
use crate::sim::data::{Event, EventKind, Kind};
use crate::sim::rules::World;

/// What happens farther from the fox than this is out of the picture, and silent.
const EARSHOT: f32 = 300.0;
/// A landing slower than this, in px/s, is only a step down.
const SOFTEST_LANDING: f32 = 90.0;

/// Adds the sounds of the `world`'s last tick to `cues`.
pub fn listen(world: &World, cues: &mut Vec<Cue>) {
    let first = cues.len();
    let fox = world.fox().feet;
    for event in &world.events {
        let always = matches!(
            event.kind,
            EventKind::Ate | EventKind::Escaped | EventKind::Cleared | EventKind::Bolted
        );
        if always || event.at.distance(fox) < EARSHOT {
            cues.extend(cue_for(event, world.progress.scoreboard.chain));
        }
    }
    // On one channel the last wins, and these two should give way.
    cues[first..].sort_by_key(|cue| ![Cue::LAND, Cue::RUSTLE].contains(cue));
}

fn cue_for(event: &Event, chain: u32) -> Option<Cue> {
    Some(match (event.kind, event.body_kind) {
        (EventKind::Jumped, Kind::Fox) => Cue::JUMP,
        (EventKind::Landed { speed }, Kind::Fox) if speed > SOFTEST_LANDING => Cue::LAND,
        (EventKind::Vaulted | EventKind::Climbed, Kind::Fox) => Cue::SCRAMBLE,
        (EventKind::Rustled, Kind::Fox) => Cue::RUSTLE,
        (EventKind::Fell, Kind::Fox) => Cue::FALL,
        (EventKind::Pounced, Kind::Fox) => Cue::pounce(chain),
        (EventKind::Dived, _) => Cue::DIVE,
        (EventKind::Thudded, _) => Cue::THUD,
        (EventKind::Tripped, _) => Cue::STUMBLE,
        (EventKind::Bitten, _) => Cue::BITE,
        (EventKind::Alerted, Kind::Rabbit) | (EventKind::Woke, _) => Cue::STARTLE,
        (EventKind::Alerted | EventKind::Ate, Kind::Hare) => Cue::HARE_ALARM,
        (EventKind::Caught, _) => Cue::CATCH,
        (EventKind::Appeared | EventKind::Taken | EventKind::Burrowed, _) => Cue::POP,
        (EventKind::Barked, _) => Cue::BARK,
        (EventKind::Frightened | EventKind::Stunned, _) => Cue::YELP,
        (EventKind::Bolted, _) => Cue::DRIVEN_OFF,
        (EventKind::Escaped, _) => Cue::ESCAPE,
        (EventKind::Knocked, _) => Cue::BARREL,
        (EventKind::ExtraLife, _) => Cue::EXTRA_LIFE,
        (EventKind::Cleared, _) => Cue::CLEAR,
        _ => return None,
    })
}
