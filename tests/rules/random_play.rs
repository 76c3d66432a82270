//! Random buttons on random terrain under random legal tunings.

use std::collections::HashMap;

use macroquad::math::{Vec2, vec2};
use pounce::sim::data::{Body, Bounds, Buttons, Id, Kind, State};
use pounce::sim::rules::World;
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use crate::scene::{
    FOX, GROUND, LEAP_RIGHT, RIGHT, Random, SKIN, Scene, Solid, WIDTH, cases, pinned,
};

fn random_scene(seed: u64) -> (Scene, Random) {
    let random = Random::new(seed);
    let tuning = random.tuning();
    (random.scene_with_hare(tuning), random)
}

fn is_calm(body: &Body) -> bool {
    matches!(body.state, State::Wander | State::Twitch | State::Graze | State::Sleep | State::Wake)
}

/// Plays on through lost lives, and shows `check` each body before and after each tick.
fn play(world: &mut World, random: Random, ticks: usize, mut check: impl FnMut(&Body, &Body)) {
    for buttons in random.buttons().take(ticks) {
        let before = world.bodies();
        world.step(buttons);
        world.for_each_body(|body| {
            check(before.iter().find(|old| old.id == body.id).unwrap_or(body), body);
        });
        if !world.progress.is_running() {
            world.revive();
        }
    }
}

/// None turns four times within a third of a second.
fn assert_no_animal_shivers(seed: u64) {
    let random = Random::new(seed);
    let mut play = random.scene_with_hare(pinned()).play();
    let mut turns: HashMap<Id, Vec<u32>> = HashMap::new();
    for buttons in random.buttons().take(3000) {
        let before = play.world.bodies();
        let tick = play.hold(buttons, 1).world.tick;
        for body in play.world.bodies().iter().filter(|body| body.kind != Kind::Fox) {
            if before.iter().any(|old| old.id == body.id && old.facing != body.facing) {
                let turns = turns.entry(body.id).or_default();
                turns.push(tick);
                let lately = turns.iter().filter(|&&turn| tick - turn < 20).count();
                assert!(lately < 4, "{body:?} {turns:?}");
            }
        }
        if !play.world.progress.is_running() {
            play.world.revive();
            // Being put back at its start is no turn.
            turns.clear();
        }
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_body_ends_up_inside_terrain_and_no_calm_animal_falls(seed: u64) {
        let (scene, random) = random_scene(seed);
        let mut world = scene.world();
        let solid = Solid::of(&world.stage);
        play(&mut world, random, 600, |before, body| {
            assert!(body.feet.is_finite() && body.velocity.is_finite(), "{body:?}");
            assert!(solid.depth(body) <= SKIN, "{before:?} {body:?}");
            assert!(body.grounded || !(is_calm(before) && before.grounded), "{before:?} {body:?}");
        });
    }

    #[test]
    fn no_body_gets_out_of_a_cage_of_thin_walls(seed: u64) {
        let random = Random::new(seed);
        let size = vec2(random.between(40.0, 200.0), random.between(33.0, 100.0));
        let cage = Bounds::new(vec2(500.0, 300.0), size);
        let (Bounds { min, max }, Vec2 { x, y }, thin) = (cage, cage.centre(), 0.5);
        let mut scene = Scene::flat()
            .block(min.x - 5.0, min.y - thin, size.x + 10.0, thin)
            .block(min.x - 5.0, max.y, size.x + 10.0, thin)
            .block(min.x - thin, min.y - 5.0, thin, size.y + 10.0)
            .block(max.x, min.y - 5.0, thin, size.y + 10.0)
            .fox(x, y + 16.0)
            .rabbit(x, y + 16.0)
            .dog(x, y + 16.0);
        scene.tuning = random.tuning();
        let start = Bounds::around(cage.centre(), Vec2::splat(16.0));
        let rubble = random.rubble(cage, 12).into_iter();
        scene.field.pieces.extend(rubble.filter(|piece| !piece.bounds.overlaps(start)));
        play(&mut scene.world(), random, 600, |before, body| {
            assert!(cage.overlaps(Bounds::between(body.centre(), body.centre())), "{before:?} {body:?}");
        });
    }

    #[test]
    fn a_fox_that_pushes_one_way_or_stands_comes_to_rest(seed: u64) {
        let (mut scene, random) = (Random::new(seed).scene(pinned()), Random::new(!seed));
        scene.field.spawns.retain(|spawn| spawn.kind == Kind::Fox);
        let mut play = scene.play();
        for _ in 0..6 {
            let push = Buttons::toward(random.pick(&[-1.0, 0.0, 1.0]));
            play.hold(Buttons { jump: true, ..push }, 20).hold(push, 500);
            let (rest, events) = (play.fox(), play.events.len());
            if !play.world.progress.is_running() {
                break;
            }
            let trace = play.trace(FOX, push, 30);
            prop_assert!(trace.iter().all(|fox| fox.grounded && fox.feet == rest.feet), "{push:?} {:?}", &trace[..6]);
            prop_assert_eq!(play.events.len(), events);
        }
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn no_animal_shivers_from_side_to_side(seed: u64) {
        assert_no_animal_shivers(seed);
    }

    #[test]
    fn a_fox_that_runs_and_jumps_gets_across_any_countryside(seed: u64) {
        let pieces = Random::new(seed).countryside(WIDTH, GROUND);
        let mut play = Scene::empty().edited(|field| field.pieces = pieces).fox(50.0, GROUND).play();
        for _ in 0..40 {
            play.hold(RIGHT, 25).hold(LEAP_RIGHT, 25);
        }
        prop_assert!(play.fox().feet.x > WIDTH - 100.0, "{:?}", play.fox());
    }
}

#[test]
fn neither_a_dog_over_its_planned_jump_nor_a_hare_among_close_waypoints_shivers() {
    [195, 266, 467, 811, 1336].into_iter().for_each(assert_no_animal_shivers);
}
