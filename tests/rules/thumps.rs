//! A rabbit's thump, the dogs that come to look, and going to ground.

use macroquad::math::vec2;
use pounce::sim::data::{EventKind, State};

use crate::scene::{FIRST, FOX, GROUND, NONE, Play, SECOND, Scene, assert_near};

/// A rabbit at x = 500 that is looking at the fox. It can hardly run, so it thumps there.
fn rumbled() -> Scene {
    let scene = Scene::flat().fox(560.0, GROUND).rabbit(500.0, GROUND).still();
    scene.tuned(|tuning| tuning.rabbit.movement.run_speed = 1.0)
}

/// Plays up to the thump, and takes the fox away. No dog sees the rabbit.
fn thumped(scene: Scene) -> Play {
    let mut play = scene.tuned(|tuning| tuning.dog.sight = 0.0).play();
    play.until(NONE, |play| play.count(EventKind::Thumped) == 1);
    play.remove_fox().put(FIRST, 1900.0, GROUND);
    play
}

/// A rabbit at x = 500 that is about to flee left from the fox.
fn with_a_warren_at(x: f32) -> Play {
    let scene = Scene::flat().fox(560.0, GROUND).rabbit(500.0, GROUND).still();
    scene.edited(|field| field.warrens.push(vec2(x, GROUND))).play()
}

#[test]
fn a_rabbit_thumps_once_as_it_notices_the_fox() {
    let mut play = rumbled().play();
    play.until_state(FIRST, State::Flee);
    assert_eq!(play.until(NONE, |play| play.count(EventKind::Thumped) == 1), 12);
    assert_eq!(play.count(EventKind::Noticed), 1);
    assert_eq!(play.wait(300).count(EventKind::Thumped), 1);
    play.remove_fox().until_state(FIRST, State::Wander);
    assert_eq!(play.put(FOX, 440.0, GROUND).wait(30).count(EventKind::Thumped), 2);
}

#[test]
fn it_does_not_thump_at_a_dog_or_under_a_quick_pounce() {
    let mut play = Scene::flat().rabbit(500.0, GROUND).dog(560.0, GROUND).asleep().play();
    assert_eq!(play.wait(60).body(FIRST).state, State::Flee);
    assert_eq!(play.count(EventKind::Thumped), 0);
    assert_eq!(rumbled().play().wait(6).drop_fox_on(FIRST).wait(60).count(EventKind::Thumped), 0);
}

#[test]
fn a_thump_wakes_the_dogs_within_its_ring_and_no_others() {
    let state_at = |x: f32| thumped(rumbled().dog(x, GROUND).asleep()).body(SECOND).state;
    assert_eq!([285.0, 715.0].map(state_at), [State::Wake; 2]);
    assert_eq!([275.0, 725.0].map(state_at), [State::Sleep; 2]);
}

#[test]
fn a_dog_trots_to_the_thump_looks_both_ways_and_goes_back_to_its_post() {
    let mut play = thumped(rumbled().dog(700.0, GROUND));
    let dog = play.wait(30).body(SECOND);
    assert_eq!((dog.state, dog.velocity.x), (State::Investigate, -90.0));
    play.until_state(SECOND, State::Search);
    assert_near(play.body(SECOND).feet.x, 500.0, 10.0);
    assert_eq!(play.body(SECOND).facing, -1.0);
    assert_eq!(play.until(NONE, |play| play.body(SECOND).facing == 1.0), 24);
    assert_eq!(play.until_state(SECOND, State::Investigate), 24);
    play.until_state(SECOND, State::Wander);
    assert_near(play.body(SECOND).feet.x, 700.0, 10.0);
}

#[test]
fn a_dog_that_comes_to_look_stops_at_a_pit() {
    let banks = Scene::empty().ground(0.0, 600.0).ground(650.0, 2000.0).still();
    let mut play = thumped(banks.fox(560.0, GROUND).rabbit(500.0, GROUND).dog(690.0, GROUND));
    play.until_state(SECOND, State::Search);
    assert_near(play.body(SECOND).feet.x, 655.0, 10.0);
    play.until_state(SECOND, State::Wander);
    assert_eq!(play.count(EventKind::Fell), 0);
}

#[test]
fn a_fleeing_rabbit_goes_to_ground_in_a_warren_on_its_way_and_comes_out_later() {
    let mut play = with_a_warren_at(400.0);
    play.until(NONE, |play| play.find(FIRST).is_none());
    assert_eq!(play.count(EventKind::Burrowed), 1);
    assert_eq!(play.remove_fox().until(NONE, |play| play.find(FIRST).is_some()), 210);
    assert_eq!(play.body(FIRST).feet, vec2(400.0, GROUND));
}

#[test]
fn it_does_not_turn_back_for_a_warren_and_a_calm_one_walks_past() {
    assert_eq!(with_a_warren_at(530.0).wait(300).count(EventKind::Burrowed), 0);
    let scene = Scene::flat().rabbit(500.0, GROUND);
    let mut play = scene.edited(|field| field.warrens.push(vec2(530.0, GROUND))).play();
    assert!(play.wait(180).body(FIRST).feet.x > 560.0);
}

#[test]
fn one_that_has_just_come_out_cannot_duck_straight_back_in() {
    let mut play = with_a_warren_at(400.0);
    play.until(NONE, |play| play.find(FIRST).is_none());
    play.remove_fox().until(NONE, |play| play.find(FIRST).is_some());
    let in_front = 400.0 + 40.0 * play.body(FIRST).facing;
    assert_eq!(play.put(FOX, in_front, GROUND).wait(60).body(FIRST).state, State::Flee);
}
