//! What an animal can see: its polygons, terrain, darkness and bushes.

use macroquad::math::vec2;
use pounce::sim::data::{EventKind, Kind, Sky, State};

use crate::scene::{DIVE, FIRST, FOX, GROUND, NONE, RIGHT, Scene, turns};

const WATCHERS: [(Kind, f32); 2] = [(Kind::Rabbit, 80.0), (Kind::Dog, 100.0)];

/// An animal at x = 500 looks to the right.
fn watched_by(kind: Kind) -> Scene {
    Scene::flat().with(kind, 500.0, GROUND).still()
}

fn sees_fox_at(scene: &Scene, x: f32, y: f32) -> bool {
    scene.clone().fox(x, y).play().wait(1).count(EventKind::Alerted) == 1
}

#[test]
fn a_calm_animal_sees_ahead_as_far_as_its_sight_and_not_behind() {
    for ((kind, reach), facing) in WATCHERS.into_iter().flat_map(|it| [(it, 1.0), (it, -1.0)]) {
        let scene = watched_by(kind).facing(facing);
        let sees = |ahead: f32| sees_fox_at(&scene, 500.0 + facing * ahead, GROUND);
        assert!(sees(reach - 0.5) && !sees(reach + 0.5) && !sees(-20.0));
    }
}

#[test]
fn sight_can_be_tuned_from_blind_to_a_thousand_pixels() {
    for (kind, _) in WATCHERS {
        let with = |reach: f32| {
            watched_by(kind)
                .tuned(|tuning| (tuning.rabbit.sight, tuning.dog.sight) = (reach, reach))
        };
        assert!(!sees_fox_at(&with(0.0), 520.0, GROUND));
        assert!(sees_fox_at(&with(1000.0), 1499.0, GROUND));
        assert!(!sees_fox_at(&with(1000.0), 1501.0, GROUND));
    }
}

#[test]
fn the_polygon_widens_with_distance() {
    // The rabbit's eye is 7 px up and the fox's middle 6.
    for (distance, half_height) in [(20.0, 13.0), (60.0, 27.0)] {
        let edge = GROUND - 1.0 - half_height;
        let sees = |y: f32| sees_fox_at(&watched_by(Kind::Rabbit), 500.0 + distance, y);
        assert!(sees(edge + 0.5) && !sees(edge - 0.5));
    }
}

#[test]
fn a_fleeing_rabbit_and_a_frightened_dog_also_look_behind() {
    for (kind, reach) in WATCHERS {
        let stays_alarmed = |behind: f32| {
            let mut play = watched_by(kind).play();
            match kind {
                Kind::Rabbit => play.put(FOX, 490.0, GROUND).wait(1),
                _ => play.drop_fox_on(FIRST),
            };
            for _ in 0..200 {
                play.put(FOX, play.body(FIRST).feet.x - behind, GROUND).wait(1);
            }
            play.count(EventKind::Calmed) == 0
        };
        assert!(stays_alarmed(reach - 4.0) && !stays_alarmed(reach + 1.0));
    }
}

#[test]
fn a_chasing_dog_does_not_look_behind() {
    let mut play = watched_by(Kind::Dog).fox(595.0, GROUND).play();
    play.wait(5).put(FOX, 470.0, GROUND);
    assert!(play.trace(FIRST, NONE, 30).iter().all(|dog| dog.facing == 1.0));
}

#[test]
fn a_sleeping_dog_sees_nothing() {
    for x in [470.0, 530.0] {
        let mut play = watched_by(Kind::Dog).asleep().fox(x, GROUND).play();
        assert!(play.trace(FIRST, NONE, 290).iter().all(|dog| dog.state == State::Sleep));
    }
}

#[test]
fn terrain_blocks_sight_only_where_it_is_in_the_way() {
    for (kind, _) in WATCHERS {
        let sees_over =
            |height| sees_fox_at(&watched_by(kind).wall(530.0, 2.0, height), 560.0, GROUND);
        assert!(sees_over(5.0) && !sees_over(10.0));
    }
}

#[test]
fn at_night_an_animal_sees_less_far_unless_it_stands_in_lantern_light() {
    for (kind, reach) in WATCHERS {
        let under = |sky: Sky, lantern: f32| {
            let lanterns = vec![vec2(lantern, GROUND)];
            watched_by(kind).edited(|field| (field.sky, field.lanterns) = (sky, lanterns))
        };
        let sees_to = |scene: Scene, reach: f32| {
            sees_fox_at(&scene, 499.5 + reach, GROUND)
                && !sees_fox_at(&scene, 500.5 + reach, GROUND)
        };
        assert!(sees_to(under(Sky::Night, 500.0 - 73.0), reach * 0.65));
        assert!(sees_to(under(Sky::Night, 500.0 - 71.0), reach));
        for sky in [Sky::Dusk, Sky::Dawn, Sky::Day] {
            assert!(sees_to(under(sky, 0.0), reach));
        }
    }
}

#[test]
fn a_bush_hides_a_fox_that_stands_in_it_but_not_beside_or_above_it() {
    for (kind, _) in WATCHERS {
        let scene = watched_by(kind).bush(550.0);
        assert!(!sees_fox_at(&scene, 531.0, GROUND) && !sees_fox_at(&scene, 569.0, GROUND));
        assert!(sees_fox_at(&scene, 529.0, GROUND) && sees_fox_at(&scene, 571.0, GROUND));
        assert!(sees_fox_at(&scene, 560.0, GROUND - 22.0));
    }
}

#[test]
fn a_rabbit_wanders_right_through_a_hidden_fox() {
    let mut play = Scene::flat().bush(550.0).fox(550.0, GROUND).rabbit(500.0, GROUND).play();
    let trace = play.trace(FIRST, NONE, 250);
    assert!(trace.iter().all(|rabbit| rabbit.state == State::Wander) && turns(&trace).is_empty());
    assert!(play.body(FIRST).feet.x > 590.0 && play.fox().state == State::Hidden);
}

#[test]
fn a_dive_into_a_bush_turns_no_head() {
    let scene = Scene::flat().bush(450.0).fox(450.0, GROUND - 40.0).rabbit(500.0, GROUND);
    assert!(turns(&scene.play().trace(FIRST, DIVE, 60)).is_empty());
}

#[test]
fn a_bush_hides_a_rabbit_from_a_dog() {
    let scene = watched_by(Kind::Dog).rabbit(560.0, GROUND);
    assert_eq!(scene.clone().play().wait(1).body(FIRST).state, State::Crouch);
    assert_eq!(scene.bush(560.0).play().wait(1).body(FIRST).state, State::Wander);
}

#[test]
fn a_dog_that_saw_the_fox_go_into_a_bush_still_runs_there_and_bites() {
    let mut play = watched_by(Kind::Dog).bush(610.0).fox(585.0, GROUND).play();
    play.until(RIGHT, |play| play.fox().hidden);
    assert_eq!(play.wait(90).outcome(), pounce::sim::rules::Outcome::Bitten);
}
