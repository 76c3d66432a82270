//! A step depends only on field, tuning, seed and buttons, and a copy has the same future.

use std::collections::HashSet;

use pounce::sim::data::{Buttons, EventKind, State};
use pounce::sim::rules::World;
use proptest::prelude::proptest;

use crate::scene::{FIRST, GROUND, JUMP, LEFT, NONE, RIGHT, Random, SECOND, Scene, cases};

#[track_caller]
fn step_both(original: &mut World, other: &mut World, buttons: Buttons) {
    assert_eq!(original.step(buttons), other.step(buttons));
    assert_eq!((original.bodies(), &original.progress), (other.bodies(), &other.progress));
    assert_eq!(original.checksum(), other.checksum());
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_replay_matches_the_original(seed: u64) {
        let random = Random::new(seed);
        let tuning = random.tuning();
        let scene = random.scene(tuning);
        let (mut original, mut replay) = (scene.clone().world(), scene.world());
        random.buttons().take(600).for_each(|buttons| step_both(&mut original, &mut replay, buttons));
    }

    #[test]
    fn a_copy_matches_the_original_whenever_it_is_taken(seed: u64, every in 1..200_usize) {
        let random = Random::new(seed);
        let tuning = random.tuning();
        let mut original = random.scene(tuning).world();
        let mut copy = original.clone();
        for (tick, buttons) in random.buttons().take(900).enumerate() {
            if tick % every == 0 {
                copy = copy.clone();
            }
            step_both(&mut original, &mut copy, buttons);
            if !original.progress.is_running() {
                original.revive();
                copy.revive();
            }
        }
    }
}

#[test]
fn a_copy_matches_the_original_through_despawns_and_respawns() {
    let dogs = Scene::flat().dog(440.0, GROUND).dog(1240.0, GROUND);
    let xs = [500.0, 520.0, 1300.0, 1320.0, 1700.0];
    let scene = xs.into_iter().fold(dogs, |scene, x| scene.rabbit(x, GROUND));
    for copied_at in (0..400).step_by(25) {
        let mut play = scene.clone().play();
        let mut copy = play.wait(copied_at).world.clone();
        for _ in copied_at..1200 {
            step_both(&mut play.world, &mut copy, NONE);
            play.events.extend(&copy.events);
        }
        assert!(play.count(EventKind::Taken) >= 2 && play.count(EventKind::Appeared) >= 2);
    }
}

#[test]
fn neighbouring_seeds_and_neighbouring_rabbits_play_differently() {
    let scene = Scene::flat().rabbit(500.0, GROUND).rabbit(900.0, GROUND);
    let scene = scene.still().tuned(|tuning| tuning.rabbit.graze_every = 4.0);
    let rhythm = |seed: u64, id| {
        let mut play = scene.clone().seed(seed).play();
        play.until_state(id, State::Graze);
        // Lengths alone, so that the same rhythm a tick later counts as the same.
        [State::Wander, State::Graze, State::Wander].map(|state| play.until_state(id, state))
    };
    let rhythms: HashSet<_> =
        (0..50).flat_map(|seed| [rhythm(seed, FIRST), rhythm(seed, SECOND)]).collect();
    assert_eq!(rhythms.len(), 100);
}

#[test]
fn the_checksum_tells_apart_worlds_that_differ() {
    let after = |buttons| Scene::flat().fox(500.0, GROUND).play().hold(buttons, 1).world.checksum();
    assert_eq!(HashSet::from([NONE, LEFT, RIGHT, JUMP].map(after)).len(), 4);
}
