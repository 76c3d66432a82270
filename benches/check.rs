//! Holds `pounce check` against the autopilot, on generated fields under random tunings.
//!
//! `cargo bench --bench check -- [CASES [FIRST]]`. It prints each disagreement as it is found.

#[path = "../tests/common/generated.rs"]
mod generated;
#[path = "../tests/common/random.rs"]
mod random;

use std::sync::Arc;

use pounce::formats::{Setting, Settings};
use pounce::sim::players::{Judge, Playtest, Rating};
use pounce::sim::space::Stage;
use random::Random;

/// The check itself plays none of these seeds.
const FIRST_SEED: u64 = 100;
/// Games that a field gets to be cleared in, if it was called winnable, and if it was called lost.
const GAMES_IF_WINNABLE: u64 = 10;
const GAMES_IF_LOST: u64 = 3;

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse::<u64>().ok());
    let (count, first) = (numbers.next().unwrap_or(1000), numbers.next().unwrap_or(1000));
    let mut results: Vec<(Rating, bool)> = Vec::new();
    for case in first..first + count {
        let settings = random_settings(case);
        let stage = Stage::new(generated::generated_field(case), settings.tuning());
        let rating = Judge::new(&stage).finish().rating;
        let is_lost = rating == Rating::Unwinnable;
        let games = if is_lost { GAMES_IF_LOST } else { GAMES_IF_WINNABLE };
        let is_cleared = (FIRST_SEED..FIRST_SEED + games).any(|seed| clears(&stage, seed));
        if is_cleared == is_lost {
            let sets: Vec<_> =
                settings.changed().map(|(it, to)| format!("{}={to}", it.key)).collect();
            println!("case {case}: {rating:?}, cleared: {is_cleared}, {}", sets.join(" "));
        }
        results.push((rating, is_cleared));
    }
    for rating in [Rating::Winnable, Rating::NeedsLuck, Rating::Unwinnable] {
        let count =
            |is_cleared: bool| results.iter().filter(|it| **it == (rating, is_cleared)).count();
        println!(
            "{rating:?}: the autopilot cleared {} of {}",
            count(true),
            count(true) + count(false)
        );
    }
}

/// Half of the jump's values, and a tenth of the rest, go to between half and twice their default.
fn random_settings(case: u64) -> Settings {
    let (random, mut settings) = (Random::new(!case), Settings::default());
    for setting in Setting::all() {
        let share = if Setting::of_the_jump().contains(setting) { 0.5 } else { 0.1 };
        let value = match setting.default {
            0.0 => random.between(0.0, setting.max / 2.0),
            usual => usual * random.between(-1.0, 1.0).exp2(),
        };
        if random.chance(share) {
            settings.set(setting, setting.rounded(value));
        }
    }
    settings
}

fn clears(stage: &Arc<Stage>, seed: u64) -> bool {
    let mut game = Playtest::new(stage, seed).expect("a generated field is small");
    while !game.is_over() {
        game.step();
    }
    game.is_cleared()
}
