//! Long random play over the built-in fields.
//!
//! The full soak is `cargo test --release --test rules -- --ignored soak`.

use std::cell::OnceCell;
use std::collections::HashMap;

use pounce::formats::built_in_fields;
use pounce::sim::data::{Body, Buttons, EventKind, Field, Id, Kind, State, Tuning, ticks};
use pounce::sim::minds::{Awareness, Choice, Hare};
use pounce::sim::rules::{Finding, Outcome, World, check};
use pounce::sim::space::{Node, Stage};

use crate::scene::*;

/// Time for the slowest legal fall or climb to end, in seconds.
const AGES: f32 = 120.0;

/// The longest that a body may stay in a state that ends by itself, in seconds.
fn longest(state: State, tuning: &Tuning) -> Option<f32> {
    Some(match state {
        State::Twitch => tuning.animals.twitch_time,
        State::Graze => tuning.rabbit.graze_longest,
        State::Sleep => tuning.dog.sleep_longest,
        State::Wake => tuning.dog.wake_time,
        State::Slowed => tuning.barrel.slow_longest,
        State::Rolling => tuning.barrel.dive_roll_time.max(tuning.barrel.hare_roll_time),
        State::Eat => tuning.hare.eat_time.max(tuning.hare.hunted_eat_time),
        State::Stunned => tuning.hare.stun_time,
        State::Cower => tuning.rabbit.cower_time + tuning.animals.calm_time + AGES,
        State::Diving | State::Climbing => AGES,
        _ => return None,
    })
}

/// Remembers when each body began what it is doing, and when it last stood or moved.
#[derive(Default)]
struct Watch {
    began: HashMap<Id, (State, u32)>,
    stirred: HashMap<Id, u32>,
    homeless: OnceCell<bool>,
}

impl Watch {
    /// Under a tuning that the check says leaves the hare no way home, it stays and nibbles.
    fn is_homeless(&self, world: &World) -> bool {
        let no_way = |finding: &Finding| matches!(finding, Finding::BurrowOutOfReach(_));
        *self.homeless.get_or_init(|| check(&world.stage).findings.iter().any(no_way))
    }

    fn check(&mut self, world: &World, solid: &Solid) {
        let (tuning, tick) = (&world.stage.tuning, world.tick);
        for event in &world.events {
            if matches!(event.kind, EventKind::Knocked | EventKind::Stunned | EventKind::Tripped) {
                self.began.remove(&event.id);
            }
        }
        let mut rabbits = world.progress.lost.iter().filter(|it| it.1.kind == Kind::Rabbit).count();
        world.for_each_body(|body| {
            rabbits += usize::from(body.kind == Kind::Rabbit);
            assert!(body.feet.is_finite() && body.velocity.is_finite(), "{body:?}");
            assert!(solid.depth(body) <= SKIN, "inside terrain: {body:?}");
            let began = self.began.entry(body.id).or_insert((body.state, tick));
            if began.0 != body.state {
                *began = (body.state, tick);
            }
            let overdue = |seconds: f32| tick - began.1 > ticks(seconds) + 1;
            let stuck = longest(body.state, tuning).is_some_and(overdue);
            assert!(
                !stuck || body.state == State::Eat && self.is_homeless(world),
                "stuck: {body:?}"
            );
            let stirred = self.stirred.entry(body.id).or_insert(tick);
            if body.grounded || body.feet != body.previous {
                *stirred = tick;
            }
            assert!(tick - *stirred < 60, "hanging in the air: {body:?}");
        });
        if !world.stage.field.has_hare() {
            let cast = world.stage.field.spawns_of(Kind::Rabbit).count();
            assert_eq!(
                rabbits + world.progress.scoreboard.caught as usize,
                cast,
                "a rabbit is missing"
            );
        }

        let run_to_plan = tuning.dog.sight / tuning.dog.movement.run_speed;
        let overdue = ticks(tuning.animals.calm_time + run_to_plan + AGES);
        let mut animals = world.entities.query::<(&Body, Option<&Awareness>)>();
        for (body, mind) in animals.iter() {
            let unseen = mind.and_then(|mind| mind.alert).map_or(0, |alert| alert.unseen);
            assert!(unseen < overdue, "never calms: {body:?}");
        }
    }
}

/// Plays on through lost lives, and starts afresh when the field is won or lost.
fn soak(scene: Scene, random: Random, length: usize) {
    let mut world = scene.world();
    let (solid, mut watch) = (Solid::of(&world.stage), Watch::default());
    for buttons in random.buttons().take(length) {
        world.step(buttons);
        watch.check(&world, &solid);
        match world.progress.outcome {
            Outcome::Running => {}
            Outcome::Bitten | Outcome::Fell => {
                world.revive();
                for event in world.events.iter().filter(|event| event.kind == EventKind::Appeared) {
                    watch.began.remove(&event.id);
                    watch.stirred.remove(&event.id);
                }
            }
            Outcome::Cleared | Outcome::Escaped => {
                (world, watch) = (World::new(world.stage.clone(), !world.seed), Watch::default());
            }
        }
    }
}

/// Each game is on the next built-in field, under a tuning of its own.
fn soak_built_in_fields(games: usize, length: usize) {
    for (seed, field) in (0..).zip(built_in_fields().iter().cycle().take(games)) {
        println!("seed {seed} on {}", field.name);
        let random = Random::new(seed);
        soak(Scene { field: Field::clone(field), tuning: random.tuning(), seed }, random, length);
    }
}

#[test]
fn a_slice_of_the_soak_finds_no_fault() {
    soak_built_in_fields(24, 3000);
}

#[test]
#[ignore = "takes minutes"]
fn a_soak_of_ten_million_ticks_finds_no_fault() {
    soak_built_in_fields(1000, 10_000);
}

#[test]
#[ignore = "takes minutes"]
fn a_soak_on_random_terrain_finds_no_fault() {
    for seed in 0..1000 {
        println!("seed {seed}");
        let random = Random::new(seed);
        let tuning = random.tuning();
        soak(random.scene(tuning), random, 10_000);
    }
}

/// Where each hare is going, and where it has chosen to go from there.
fn hare_routes(world: &World) -> Vec<(Option<Node>, Option<Choice>)> {
    world
        .entities
        .query::<&Hare>()
        .iter()
        .map(|hare| (hare.route.waypoint, hare.route.next))
        .collect()
}

/// How many of the next `length` ticks allocate, besides those in which a hare searches for a path.
fn allocating_ticks(world: &mut World, length: usize) -> usize {
    let allocates = |&buttons: &Buttons| {
        if matches!(world.progress.outcome, Outcome::Bitten | Outcome::Fell) {
            world.revive();
        }
        let routes = hare_routes(world);
        allocation_counter::measure(|| _ = world.step(buttons)).count_total > 0
            && hare_routes(world) == routes
    };
    Random::new(0).buttons().take(length).filter(allocates).count()
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let pens = Scene::flat().wall(300.0, 20.0, 200.0).wall(500.0, 20.0, 200.0);
    let pens = pens.fox(125.0, GROUND - 30.0);
    let pens = pens.rabbit(400.0, GROUND).dog(800.0, GROUND).with(Kind::Barrel, 100.0, GROUND);
    let mut play = Scene { tuning: pinned(), ..pens }.play();
    // Random play is slow to come upon two noises at once, which need a buffer too.
    play.until(DIVE, |play| play.count(EventKind::Knocked) > 0);
    let mut world = play.world;
    assert!(allocating_ticks(&mut world, 3000) > 0, "the first ticks fill the buffers");
    assert_eq!(allocating_ticks(&mut world, 6000), 0);
}

#[test]
fn on_a_built_in_field_only_the_rare_tick_that_outgrows_a_buffer_allocates() {
    for field in built_in_fields().iter() {
        let stage = Stage::new(field.clone(), pinned());
        stage.prepare();
        let count = allocating_ticks(&mut World::new(stage, 0), 6000);
        assert!(count <= 20, "{count} on {}", field.name);
    }
}
