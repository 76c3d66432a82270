//! Which sound goes with what happens in the world.

use super::cue::Cue;
use crate::sim::{Event, Kind, What, World};

/// What happens farther from the fox than this is out of the picture, and silent.
const EARSHOT: f32 = 300.0;
/// A landing slower than this, in px/s, is only a step down.
const SOFTEST_LANDING: f32 = 90.0;

/// Adds the sounds of the `world`'s last tick to `cues`.
pub fn listen(world: &World, cues: &mut Vec<Cue>) {
    let first = cues.len();
    let fox = world.fox().feet;
    for event in &world.events {
        let always = matches!(event.what, What::Ate | What::Escaped | What::Cleared | What::Bolted);
        if always || event.at.distance(fox) < EARSHOT {
            cues.extend(cue_for(event, world.progress.tally.chain));
        }
    }
    // On one channel the last wins, and these two should give way.
    cues[first..].sort_by_key(|cue| ![Cue::LAND, Cue::RUSTLE].contains(cue));
}

fn cue_for(event: &Event, chain: u32) -> Option<Cue> {
    Some(match (event.what, event.kind) {
        (What::Jumped, Kind::Fox) => Cue::JUMP,
        (What::Landed { speed }, Kind::Fox) if speed > SOFTEST_LANDING => Cue::LAND,
        (What::Vaulted | What::Climbed, Kind::Fox) => Cue::SCRAMBLE,
        (What::Rustled, Kind::Fox) => Cue::RUSTLE,
        (What::Fell, Kind::Fox) => Cue::FALL,
        (What::Pounced, Kind::Fox) => Cue::pounce(chain),
        (What::Dived, _) => Cue::DIVE,
        (What::Thudded, _) => Cue::THUD,
        (What::Tripped, _) => Cue::STUMBLE,
        (What::Bitten, _) => Cue::BITE,
        (What::Alerted, Kind::Rabbit) | (What::Woke, _) => Cue::STARTLE,
        (What::Alerted | What::Ate, Kind::Hare) => Cue::HARE_ALARM,
        (What::Caught, _) => Cue::CATCH,
        (What::Appeared | What::Taken | What::Burrowed, _) => Cue::POP,
        (What::Barked, _) => Cue::BARK,
        (What::Frightened | What::Stunned, _) => Cue::YELP,
        (What::Bolted, _) => Cue::DRIVEN_OFF,
        (What::Escaped, _) => Cue::ESCAPE,
        (What::Knocked, _) => Cue::BARREL,
        (What::ExtraLife, _) => Cue::EXTRA_LIFE,
        (What::Cleared, _) => Cue::CLEAR,
        _ => return None,
    })
}
