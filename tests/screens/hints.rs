//! Advice in play.

use std::sync::Arc;

use macroquad::input::KeyCode::Enter;
use macroquad::math::vec2;
use pounce::formats::save::Hint;
use pounce::sim::data::{Bounds, Field, Kind, Spawn};

use crate::harness::{FOX, Harness, plain_field};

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
    let with = |kind, x| {
        let mut field = plain_field(0);
        field.spawns.push(Spawn::new(9, kind, FOX + vec2(x, 0.0)));
        Field { last_id: 9, ..field }
    };
    let bushes = vec![Bounds::new(FOX + vec2(20.0, -20.0), vec2(40.0, 20.0))];
    let cases = [
        (plain_field(0), 0, None),
        (with(Kind::Rabbit, 130.0), 0, Some(Hint::Sight)),
        (with(Kind::Dog, 130.0), 0, Some(Hint::Dog)),
        (with(Kind::Barrel, 40.0), 0, Some(Hint::Dive)),
        (Field { bushes, ..plain_field(0) }, 0, Some(Hint::Bush)),
        (plain_field(0), 1, Some(Hint::Streak)),
    ];
    for (field, streak, hint) in cases {
        let mut harness = Harness::with(|launch| launch.fields = [Arc::new(field)].into());
        assert_eq!(hints_seen(&mut harness, streak), Vec::from_iter(hint));
        assert_eq!(hints_seen(&mut harness, streak), []);
    }
}
