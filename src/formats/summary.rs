//! How a play stands, in one line: what `pounce sim` prints, and what a recording expects.

use crate::sim::rules::World;

pub fn summary(world: &World) -> String {
    let (outcome, scoreboard) = (world.progress.outcome.name(), &world.progress.scoreboard);
    format!(
        "outcome={outcome} ticks={} score={} caught={} checksum={:016x} noticed={}",
        world.tick,
        scoreboard.score,
        scoreboard.caught,
        world.checksum(),
        scoreboard.noticed
    )
}
