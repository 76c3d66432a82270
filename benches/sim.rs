//! How fast the rules run, and how their cost grows with the number of animals.
//!
//! `cargo bench --bench sim`. Each figure is the best of several rounds, in thread CPU time.

#[path = "../tests/common/platforms.rs"]
mod platforms;

use std::hint::black_box;
use std::sync::Arc;

use cpu_time::ThreadTime;
use platforms::{ANIMALS_A_PLATFORM, platform_field};
use pounce::formats::{Settings, built_in_fields};
use pounce::sim::data::{Buttons, Field, TICK};
use pounce::sim::players::Autopilot;
use pounce::sim::rules::{World, check};
use pounce::sim::space::Stage;

const ROUNDS: usize = 7;
const LONGEST_GAME: u32 = 10_800;
const CROWDS: [usize; 4] = [10, 100, 1_000, 10_000];
const CROWD_TICKS: u32 = 600;
/// About as much ground as a built-in field has.
const PLATFORMS_IN_ONE_FIELD: usize = 12;

fn main() {
    println!("field                     times real time  routes and check");
    built_in_fields().iter().for_each(time_field);
    println!("\nanimals                   µs a tick  growth");
    time_crowds("on a field that grows", |animals| animals / ANIMALS_A_PLATFORM);
    time_crowds("on one field", |_| PLATFORMS_IN_ONE_FIELD);
}

/// Replays the autopilot's game, so that the animals are chased and the autopilot is not timed.
fn time_field(field: &Arc<Field>) {
    let tuning = Settings::default().tuning();
    let stage = Stage::new(field.clone(), tuning.clone());
    let (mut world, mut pilot, mut game) =
        (World::new(stage.clone(), 0), Autopilot::new(0), Vec::new());
    while world.progress.is_running() && world.tick < LONGEST_GAME {
        let buttons = pilot.buttons(&world);
        world.step(buttons);
        game.push(buttons);
    }
    let playing = best(|| {
        let mut world = World::new(stage.clone(), 0);
        game.iter().for_each(|&buttons| _ = black_box(world.step(buttons)));
    });
    let checking = best(|| {
        let stage = Stage::new(field.clone(), tuning.clone());
        stage.prepare();
        black_box(check(&stage));
    });
    let speed = game.len() as f32 * TICK / playing;
    println!("{:<25} {speed:>15.0}  {:>13.1} ms", field.name, checking * 1e3);
}

fn time_crowds(label: &str, platforms: fn(usize) -> usize) {
    println!("{label}");
    let worlds = CROWDS.map(|animals| {
        let field = platform_field(platforms(animals), animals);
        let stage = Stage::new(field, Settings::default().tuning());
        stage.prepare();
        World::new(stage, 0)
    });
    // The sizes take turns, so that a noisy moment cannot fall on one alone.
    let mut costs = [f32::INFINITY; CROWDS.len()];
    for _ in 0..ROUNDS {
        for (world, cost) in worlds.iter().zip(&mut costs) {
            let mut world = world.clone();
            // Dogs take rabbits, so only those who are there in each tick count.
            let mut moved = 0;
            let spent = seconds(|| {
                for _ in 0..CROWD_TICKS {
                    moved += world.entities.len();
                    black_box(world.step(Buttons::default()));
                }
            });
            *cost = cost.min(spent / moved as f32 * world.stage.field.spawns.len() as f32);
        }
    }
    for (index, (animals, cost)) in CROWDS.iter().zip(costs).enumerate() {
        let growth = index.checked_sub(1).map(|fewer| format!("{:.1}", cost / costs[fewer]));
        println!("{animals:>7} {:>27.1}  {:>6}", cost * 1e6, growth.unwrap_or_default());
    }
}

fn best(mut work: impl FnMut()) -> f32 {
    (0..ROUNDS).map(|_| seconds(&mut work)).fold(f32::INFINITY, f32::min)
}

fn seconds(work: impl FnOnce()) -> f32 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f32()
}
