//! How hard each field is for an autopilot with a person's reaction time and slips.
//!
//! `cargo bench --bench difficulty -- [SEEDS [FIELD...]]`

#[path = "../tests/common/random.rs"]
mod random;

use std::sync::Arc;

use pounce::formats::{Settings, built_in_fields};
use pounce::sim::data::{Buttons, Field, TICK, ticks};
use pounce::sim::players::Autopilot;
use pounce::sim::rules::{Phase, Run};
use random::Random;

/// Seconds between things going wrong and a new plan.
const REACTION: f32 = 0.25;
/// The share of presses and releases that come late, and by how many ticks at most.
const SLIP_SHARE: f32 = 0.4;
const LONGEST_SLIP: u32 = 5;
const LIVES: u32 = 1000;
const TICK_LIMIT: u32 = 18_000;

fn main() {
    let words = std::env::args().filter_map(|word| word.parse().ok());
    let numbers: Vec<u64> = words.collect();
    let (&seeds, wanted) = numbers.split_first().unwrap_or((&100, &[]));
    println!("field                  lives lost  seconds");
    for (field, number) in built_in_fields().iter().zip(1..) {
        if wanted.is_empty() || wanted.contains(&number) {
            let games = (0..seeds).map(|seed| fumble_through(field, seed));
            let (lives, ticks) = games.fold((0, 0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
            let (lives, seconds) =
                (lives as f32 / seeds as f32, ticks as f32 * TICK / seeds as f32);
            println!("{number:>2} {:<20} {lives:>9.2} {seconds:>8.0}", field.name);
        }
    }
}

/// Returns the lives lost and the ticks taken to clear `field`.
fn fumble_through(field: &Arc<Field>, seed: u64) -> (u32, u32) {
    let mut tuning = Settings::default().tuning();
    (tuning.run.lives, tuning.run.extra_life_every) = (LIVES, 0);
    let mut run = Run::new([field.clone()].into(), 0, tuning, seed);
    let mut pilot = Autopilot::new(seed);
    pilot.reaction = ticks(REACTION) as usize;
    let random = Random::new(seed);

    let (mut meant, mut held, mut late, mut played) =
        (Buttons::default(), Buttons::default(), 0, 0);
    while run.phase == Phase::Playing && played < TICK_LIMIT {
        let before = std::mem::replace(&mut meant, pilot.buttons(&run.world));
        if meant != before && late == 0 && random.chance(SLIP_SHARE) {
            late = 1 + random.below(LONGEST_SLIP);
        }
        if late == 0 {
            held = meant;
        }
        late = late.saturating_sub(1);
        run.step(held);
        played += 1;
    }
    (LIVES - run.lives, played)
}
