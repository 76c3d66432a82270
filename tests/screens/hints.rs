//! Advice in play.

use std::sync::Arc;

use macroquad::input::KeyCode::{Enter, Right};
use macroquad::math::vec2;
use pounce::formats::save::Hint;
use pounce::sim::data::{Bounds, Field, Kind, Spawn};

use crate::harness::{FOX, Harness, plain_field};

fn with(kind: Kind, x: f32) -> Field {
    let mut field = plain_field(0);
    field.spawns.push(Spawn::new(9, kind, FOX + vec2(x, 0.0)));
    Field { last_id: 9, ..field }
}

fn with_bush(field: Field) -> Field {
    Field { bushes: vec![Bounds::new(FOX + vec2(20.0, -20.0), vec2(40.0, 20.0))], ..field }
}

fn harness_on(field: Field) -> Harness {
    Harness::with(|launch| launch.fields = [Arc::new(field)].into())
}

/// The hints that ten seconds of standing still bring, in a new game.
fn hints_seen(harness: &mut Harness, streak: u32) -> Vec<Hint> {
    harness.relaunch();
    harness.keys(&[Enter]);
    harness.scoreboard().streak = streak;
    let each_frame = (0..600).filter_map(|_| {
        harness.wait(1);
        harness.game.app.hints.showing()
    });
    let mut seen: Vec<Hint> = each_frame.collect();
    seen.dedup();
    seen
}

#[test]
fn each_hint_comes_when_its_thing_is_near_and_never_again() {
    let cases = [
        (plain_field(0), 0, None),
        (with(Kind::Rabbit, 130.0), 0, Some(Hint::Sight)),
        (with(Kind::Dog, 130.0), 0, Some(Hint::Dog)),
        (with(Kind::Barrel, 40.0), 0, Some(Hint::Dive)),
        (with_bush(plain_field(0)), 0, None),
        (plain_field(0), 1, Some(Hint::Streak)),
    ];
    for (field, streak, hint) in cases {
        let mut harness = harness_on(field);
        assert_eq!(hints_seen(&mut harness, streak), Vec::from_iter(hint));
        assert_eq!(hints_seen(&mut harness, streak), []);
    }
}

#[test]
fn the_bush_is_explained_after_sight() {
    let mut harness = harness_on(with_bush(with(Kind::Rabbit, 130.0)));
    assert_eq!(hints_seen(&mut harness, 0), [Hint::Sight, Hint::Bush]);
}

#[test]
fn a_lesser_hint_waits_for_the_fields_name_and_gives_way_to_a_dog() {
    let mut field = with(Kind::Dog, 300.0);
    field.spawns[2].asleep = true;
    let mut harness = harness_on(field);
    harness.keys(&[Enter]);
    harness.scoreboard().streak = 1;
    let mut wait = |frames| {
        harness.wait(frames);
        harness.game.app.hints.showing()
    };
    assert_eq!([wait(90), wait(90)], [None, Some(Hint::Streak)]);
    harness.hold(Right);
    harness.wait(120);
    assert_eq!(harness.game.app.hints.showing(), Some(Hint::Dog));
}
