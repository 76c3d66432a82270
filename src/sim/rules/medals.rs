//! The three medals that each field offers, and which of them a cleared field has won.

use serde::{Deserialize, Serialize};

use super::progress::Outcome;
use super::world::World;
use crate::sim::data::{Field, Kind, ticks};

/// How many pounces make a chain.
pub const CHAIN_LENGTH: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    /// No animal ever noticed the fox.
    Unseen,
    /// Cleared in less than the field's par, or in any time if it has none.
    Swift,
    /// Three scoring pounces without touching the ground.
    Chain,
    /// The fox stunned the hare with a barrel.
    Bowled,
}

impl Medal {
    pub fn offered_by(field: &Field) -> [Medal; 3] {
        let can_bowl = field.has_hare() && field.spawns_of(Kind::Barrel).next().is_some();
        [Medal::Unseen, Medal::Swift, if can_bowl { Medal::Bowled } else { Medal::Chain }]
    }

    /// None, until the world is cleared.
    pub fn won_in(world: &World) -> impl Iterator<Item = Medal> {
        let (field, scoreboard) = (&world.stage.field, &world.progress.scoreboard);
        let is_met = |medal: &Medal| match medal {
            _ if world.progress.outcome != Outcome::Cleared => false,
            Medal::Unseen => scoreboard.noticed == 0,
            Medal::Swift => field.par.is_none_or(|par| scoreboard.cleared_at < ticks(par)),
            Medal::Chain => scoreboard.longest_chain >= CHAIN_LENGTH,
            Medal::Bowled => scoreboard.stuns > 0,
        };
        Medal::offered_by(field).into_iter().filter(is_met)
    }
}
