//! How the hare chooses its way, counted over many seeds.

use std::collections::HashSet;

use pounce::sim::data::{Kind, State};
use pounce::sim::minds::Hare;
use pounce::sim::rules::{Outcome, World, check};
use pounce::sim::space::Stage;

use crate::generated::generated_field;
use crate::scene::{FIRST, GROUND, NONE, Scene, assert_near, pinned};

const SEEDS: u64 = 2000;

/// The burrow is on a shelf above x = 1000, and the only ways up are steps far to either side.
fn two_ways_up() -> Scene {
    let steps = Scene::flat().block(680.0, 555.0, 100.0, 16.0).block(1220.0, 555.0, 100.0, 16.0);
    steps.block(800.0, 505.0, 400.0, 16.0).burrow(1000.0, 505.0)
}

fn share_that_go_left(scene: Scene) -> f32 {
    let stage = Stage::new(scene.field, scene.tuning);
    let goes_left = |&seed: &u64| {
        let mut world = World::new(stage.clone(), seed);
        world.step(NONE);
        let mut hares = world.entities.query::<&Hare>();
        let waypoint = hares.iter().next().unwrap().route.waypoint.unwrap();
        stage.waypoints().graph[waypoint].x < world.bodies()[1].feet.x
    };
    (0..SEEDS).filter(goes_left).count() as f32 / SEEDS as f32
}

#[test]
fn at_paranoia_zero_it_always_takes_the_cheapest_way() {
    assert_eq!(share_that_go_left(two_ways_up().hare(976.0, 0.0)), 1.0);
    assert_eq!(share_that_go_left(two_ways_up().hare(1024.0, 0.0)), 0.0);
}

#[test]
fn cost_is_along_real_routes_and_not_as_the_crow_flies() {
    let one_way_up =
        Scene::flat().block(680.0, 555.0, 100.0, 16.0).block(800.0, 505.0, 400.0, 16.0);
    assert_eq!(share_that_go_left(one_way_up.burrow(1180.0, 505.0).hare(1000.0, 0.0)), 1.0);
}

#[test]
fn paranoia_pulls_the_chances_toward_even() {
    let cheaper = |paranoia: f32| share_that_go_left(two_ways_up().hare(936.0, paranoia));
    let unflattened = cheaper(0.001);
    assert!((0.7..0.99).contains(&unflattened), "{unflattened}");
    for paranoia in [0.25, 0.5, 0.75, 0.999] {
        assert_near(cheaper(paranoia), 0.5 + (unflattened - 0.5) * (1.0 - paranoia), 0.035);
    }
}

#[test]
fn hunted_it_almost_never_picks_the_waypoint_on_which_the_fox_stands() {
    let scene = || two_ways_up().hare(1000.0, 1.0);
    let charges_left = share_that_go_left(scene().fox(912.0, GROUND));
    let charges_right = 1.0 - share_that_go_left(scene().fox(1088.0, GROUND));
    for charges in [charges_left, charges_right] {
        assert!((0.01..=0.05).contains(&charges), "{charges}");
    }
}

#[test]
fn a_fox_beyond_the_threat_range_or_in_a_bush_does_not_sway_it() {
    let scene = || two_ways_up().hare(1000.0, 1.0);
    let alone = share_that_go_left(scene());
    assert_near(alone, 0.5, 0.1);
    assert_eq!(share_that_go_left(scene().fox(755.0, GROUND)), alone);
    assert_eq!(share_that_go_left(scene().bush(912.0).fox(912.0, GROUND)), alone);
    assert!(share_that_go_left(scene().fox(830.0, GROUND)) < alone - 0.15);
}

#[test]
fn it_chooses_before_a_waypoint_and_flows_through() {
    let scene = Scene::flat().block(700.0, 555.0, 200.0, 16.0).hare(400.0, 0.0);
    let mut play = scene.burrow(1200.0, GROUND).play();
    let (mut leads, mut undecided) = (Vec::new(), true);
    play.wait(10);
    while play.wait(1).outcome() == Outcome::Running {
        let body = play.body(FIRST);
        assert!(body.velocity.x >= 84.0);
        let mut hares = play.world.entities.query::<&Hare>();
        let journey = &hares.iter().next().unwrap().route;
        if undecided && journey.next.is_some() {
            leads.push(
                play.world.stage.waypoints().graph[journey.waypoint.unwrap()].x - body.feet.x,
            );
        }
        undecided = journey.next.is_none();
    }
    assert!(leads.len() > 3 && leads.iter().all(|lead| (18.0..=20.0).contains(lead)), "{leads:?}");
}

#[test]
fn unsure_it_dithers_at_a_fork_but_not_on_an_open_road() {
    let dithers = |scene: Scene| {
        let scene = scene.hare(400.0, 0.8).burrow(1200.0, GROUND);
        let mut play = scene.tuned(|tuning| tuning.hare.glance_every = 0.0).play();
        play.trace(FIRST, NONE, 600).iter().any(|hare| hare.state == State::Dither)
    };
    assert!(dithers(Scene::flat().block(700.0, 555.0, 200.0, 16.0)));
    assert!(!dithers(Scene::flat()));
}

#[test]
fn it_never_turns_into_a_dead_end() {
    let road = Scene::flat().block(100.0, 555.0, 100.0, 16.0).burrow(1500.0, GROUND);
    assert_eq!(share_that_go_left(road.hare(1000.0, 0.999)), 0.0);
}

#[test]
fn on_generated_terrain_it_gets_home_without_revisiting_a_waypoint_between_goals() {
    let mut journeys = 0;
    for seed in (3..160).step_by(4) {
        let mut field = generated_field(seed);
        field.spawns.retain(|spawn| spawn.kind != Kind::Dog);
        for paranoia in [0.0, 0.6, 0.95, 1.0] {
            field.spawns[1].paranoia = paranoia;
            let stage = Stage::new(field.clone(), pinned());
            if !check(&stage).winnable {
                break;
            }
            let (mut world, mut visited, mut last) =
                (World::new(stage, seed), HashSet::new(), None);
            while world.progress.is_running() && world.tick < 12_000 {
                world.step(NONE);
                let mut hares = world.entities.query::<&Hare>();
                let hare = hares.iter().next().expect("the hare fell");
                let leg = Some((hare.goal, hare.route.waypoint));
                assert!(leg == last || visited.insert(leg), "field {seed} at {paranoia}");
                last = leg;
            }

            assert_eq!(world.progress.outcome, Outcome::Escaped, "field {seed} at {paranoia}");
            journeys += 1;
        }
    }
    assert!(journeys > 100, "{journeys}");
}
