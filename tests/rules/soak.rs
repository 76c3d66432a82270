//! Long random play under random tunings, with every tick checked by the watchdog.
//!
//! The full soak is `cargo test --release --test rules -- --ignored soak`.

use macroquad::math::vec2;
use pounce::formats::{Settings, built_in_fields};
use pounce::sim::data::{Body, Field, Kind, Tuning};
use pounce::sim::rules::{Outcome, World};
use pounce::sim::space::place;

use crate::scene::{GROUND, Random, Scene, WIDTH, pinned};
use crate::watchdog::Watchdog;

/// Plays on through lost lives, and starts afresh when the field is won or lost.
fn soak(scene: Scene, random: Random, length: usize, hare_has_a_way: bool) {
    let mut world = scene.world();
    let mut watchdog = Watchdog::new(&world, hare_has_a_way);
    let luck = Random::new(world.seed);
    for buttons in random.buttons().take(length) {
        if luck.chance(0.002) {
            drop_fox_on_hare(&mut world, &mut watchdog);
        }
        world.step(buttons);
        watchdog.check(&world);
        match world.progress.outcome {
            Outcome::Running => {}
            Outcome::Bitten | Outcome::Fell => {
                world.revive();
                watchdog.forget_respawned(&world);
            }
            Outcome::Cleared | Outcome::Escaped => {
                world = World::new(world.stage.clone(), !world.seed);
                watchdog = Watchdog::new(&world, hare_has_a_way);
            }
        }
    }
}

/// Random buttons seldom land a pounce on a hare, and so would never make one bolt or dodge.
fn drop_fox_on_hare(world: &mut World, watchdog: &mut Watchdog) {
    let Some(hare) = world.bodies().into_iter().find(|body| body.kind == Kind::Hare) else {
        return;
    };
    let mut bodies = world.entities.query_mut::<&mut Body>().into_iter();
    let fox = bodies.find(|body| body.kind == Kind::Fox).unwrap();
    (fox.feet, fox.velocity) = (hare.feet - vec2(0.0, hare.size.y), vec2(0.0, 60.0));
    place(fox, &world.stage.terrain);
    watchdog.forget(fox.id);
}

/// `tuning`, but with all that decides where a hare can go taken from `designed_for`.
fn with_hare_reach_of(designed_for: Tuning, mut tuning: Tuning) -> Tuning {
    tuning.hare.movement = designed_for.hare.movement;
    let Tuning { motion, leaps, terrain, .. } = designed_for;
    Tuning { motion, leaps, terrain, ..tuning }
}

/// Each game is on the next field. In every second round the hare moves as shipped, and so has
/// the way that its designer gave it.
fn soak_built_in_fields(rounds: u64, length: usize) {
    let fields = built_in_fields();
    let games = (0..rounds).flat_map(|round| fields.iter().map(move |field| (round, field)));
    for (seed, (round, field)) in (0..).zip(games) {
        println!("seed {seed} on {}", field.name);
        let (random, hare_has_a_way) = (Random::new(seed), round % 2 == 0);
        let mut tuning = random.tuning();
        if hare_has_a_way {
            tuning = with_hare_reach_of(Settings::default().tuning(), tuning);
        }
        soak(Scene { field: Field::clone(field), tuning, seed }, random, length, hare_has_a_way);
    }
}

/// In rubble a hare may well be walled in.
fn soak_rubble(games: u64, length: usize) {
    for seed in 0..games {
        println!("seed {seed}");
        let random = Random::new(seed);
        let mut scene = random.scene_with_hare(random.tuning());
        // Where the rabbits start, so that some are passed.
        scene.field.warrens =
            scene.field.spawns_of(Kind::Rabbit).map(|it| it.feet).take(2).collect();
        soak(scene, random, length, false);
    }
}

/// No rise in the countryside is as high as the hare's jump, so it can cross, come back for its
/// second meal, and cross again. The fox stays on its perch or drops in, as its buttons take it.
fn soak_countryside(games: u64, length: usize) {
    for seed in 0..games {
        println!("seed {seed}");
        let random = Random::new(seed);
        let mut scene = Scene::empty().with(Kind::Hare, 50.0, GROUND).seed(seed);
        scene.tuning = with_hare_reach_of(pinned(), random.tuning());
        scene.field.spawns[1].paranoia = random.pick(&[0.0, 0.5, 1.0]);
        scene.field.spawns[1].pounces = 3;
        scene.field.pieces.extend(random.countryside(WIDTH, GROUND));
        scene.field.carrots = vec![vec2(WIDTH - 80.0, GROUND), vec2(80.0, GROUND)];
        scene.field.burrow = Some(vec2(WIDTH - 40.0, GROUND));
        soak(scene, random, length, true);
    }
}

#[test]
fn a_slice_of_the_soak_finds_no_fault_on_the_built_in_fields() {
    soak_built_in_fields(2, 3000);
}

#[test]
fn a_slice_of_the_soak_finds_no_fault_in_rubble() {
    soak_rubble(40, 3000);
}

#[test]
fn a_slice_of_the_soak_finds_no_fault_in_the_countryside() {
    soak_countryside(20, 6000);
}

#[test]
#[ignore = "takes minutes"]
fn the_whole_soak_finds_no_fault_on_the_built_in_fields() {
    soak_built_in_fields(84, 10_000);
}

#[test]
#[ignore = "takes minutes"]
fn the_whole_soak_finds_no_fault_in_rubble() {
    soak_rubble(1000, 10_000);
}

#[test]
#[ignore = "takes minutes"]
fn the_whole_soak_finds_no_fault_in_the_countryside() {
    soak_countryside(300, 10_000);
}
