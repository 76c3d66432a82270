//! How often the autopilot clears a field with one life, and how fast it plays.
//!
//! `cargo bench --bench autopilot -- [SEEDS [FIELD...]]`, where a field is a number or `generated`.

#[path = "../tests/common/generated.rs"]
mod generated;
#[path = "../tests/common/random.rs"]
mod random;

use std::sync::Arc;
use std::time::Duration;

use pounce::formats::{Settings, built_in_fields};
use pounce::sim::data::{Field, TICK};
use pounce::sim::players::Autopilot;
use pounce::sim::rules::{Outcome, World, check};
use pounce::sim::space::Stage;

const TICK_LIMIT: u32 = 10_800;
/// Generated fields below this number were used in writing the autopilot, so they do not count.
const FIRST_UNSEEN_FIELD: u64 = 1_000;

#[derive(Default)]
struct Record {
    played: u32,
    failures: Vec<String>,
    ticks: u32,
    spent: Duration,
    worst_tick: Duration,
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let seeds: u64 =
        arguments.first().map_or(100, |count| count.parse().expect("a count of seeds"));
    let wanted = |name: &str| arguments.len() < 2 || arguments[1..].iter().any(|word| word == name);
    println!("field      jump  cleared  mean play  times real time  worst tick");
    for jump in [1.0, 0.85, 1.15] {
        let mut tuning = Settings::default().tuning();
        tuning.fox.movement.jump_height *= jump;
        let winnable = |field: Arc<Field>| {
            Some(Stage::new(field, tuning.clone())).filter(|stage| check(stage).winnable)
        };
        for (field, number) in built_in_fields().iter().zip(1..) {
            let name = format!("{number}");
            match wanted(&name).then(|| winnable(field.clone())) {
                Some(Some(stage)) => {
                    report(&name, jump, (0..seeds).map(|seed| (stage.clone(), seed)))
                }
                Some(None) => println!("{name:<10} {jump:.2}  not winnable"),
                None => {}
            }
        }
        if wanted("generated") {
            let stage =
                |seed: u64| Some((winnable(generated::generated_field(seed).into())?, seed));
            report(
                "generated",
                jump,
                (FIRST_UNSEEN_FIELD..).filter_map(stage).take(seeds as usize),
            );
        }
    }
}

fn report(name: &str, jump: f32, games: impl Iterator<Item = (Arc<Stage>, u64)>) {
    let mut record = Record::default();
    games.for_each(|(stage, seed)| score(&stage, seed, &mut record));
    let Record { played, failures, ticks, spent, worst_tick } = record;
    let seconds = ticks as f32 * TICK;
    println!(
        "{name:<10} {jump:.2}  {:>3}/{played:<3}  {:>7.1} s  {:>15.0}  {:>7.2} ms  {}",
        played - failures.len() as u32,
        seconds / played as f32,
        seconds / spent.as_secs_f32(),
        worst_tick.as_secs_f32() * 1000.0,
        failures.join(" "),
    );
}

fn score(stage: &Arc<Stage>, seed: u64, record: &mut Record) {
    let (outcome, times) = play(stage, seed);
    record.played += 1;
    record.ticks += times.len() as u32;
    record.spent += times.iter().sum::<Duration>();
    if outcome != Outcome::Cleared {
        record.failures.push(format!("{seed}:{}", outcome.name()));
    }
    // A game repeats exactly, so a tick that is slow only once was the machine's doing.
    if times.iter().any(|&time| time > record.worst_tick) {
        let lesser = times.into_iter().zip(play(stage, seed).1).map(|(a, b)| a.min(b));
        record.worst_tick = lesser.fold(record.worst_tick, Duration::max);
    }
}

/// Returns the processor time of each tick.
fn play(stage: &Arc<Stage>, seed: u64) -> (Outcome, Vec<Duration>) {
    let (mut world, mut pilot) = (World::new(stage.clone(), seed), Autopilot::new(seed));
    let mut times = Vec::new();
    while world.progress.is_running() && world.tick < TICK_LIMIT {
        let start = cpu_time::ThreadTime::now();
        world.step(pilot.buttons(&world));
        times.push(start.elapsed());
    }
    (world.progress.outcome, times)
}
