//! The fox's own fall, hang, air control, braking and turning.

use pounce::sim::data::{Buttons, Kind, Tuning};
use pounce::sim::players::Autopilot;
use pounce::sim::rules::{JumpArc, Outcome, check};
use pounce::sim::space::Stage;

use crate::scene::{GROUND, JUMP, LEAP_RIGHT, LEFT, NONE, RIGHT, Scene, assert_near, pinned};

type Change = fn(&mut Tuning);

fn arcs(kind: Kind, change: Change) -> Vec<JumpArc> {
    let mut tuning = pinned();
    change(&mut tuning);
    JumpArc::on_level_ground(kind, &tuning)
}

/// The fox's speed after `first` for half a second, and `then` for two ticks.
fn speed_after(first: Buttons, then: Buttons, change: Change) -> f32 {
    let mut play = Scene::flat().fox(700.0, GROUND).tuned(change).play();
    play.hold(first, 30).hold(then, 2).fox().velocity.x
}

#[test]
fn a_floaty_fox_rises_exactly_as_high_and_leaves_the_hare_alone() {
    let floaty: Change = |tuning| (tuning.fox.fall_gravity, tuning.fox.apex_hang) = (0.25, 0.2);
    let (usual, slow) = (&arcs(Kind::Fox, |_| {})[0], &arcs(Kind::Fox, floaty)[0]);
    assert_near(slow.height(), 44.0, 0.001);
    // A quarter of the gravity doubles a fall of 0.33 s.
    assert_near(slow.air_time() - usual.air_time(), 0.33 + 0.2, 0.02);
    assert_eq!(arcs(Kind::Hare, floaty), arcs(Kind::Hare, |_| {}));
}

#[test]
fn the_hang_adds_its_time_to_a_held_jump_and_nothing_to_a_tap() {
    let (usual, hung) = (arcs(Kind::Fox, |_| {}), arcs(Kind::Fox, |it| it.fox.apex_hang = 0.25));
    assert_eq!(hung[0].points.len(), usual[0].points.len() + 15);
    assert_eq!(hung[1], usual[1]);
}

#[test]
fn a_fox_does_not_hang_from_a_ceiling() {
    let air_time = |hang: f32| {
        let scene = Scene::flat().block(600.0, GROUND - 80.0, 300.0, 50.0).fox(700.0, GROUND);
        let mut play = scene.tuned(|tuning| tuning.fox.apex_hang = hang).play();
        play.until(JUMP, |play| play.fox().grounded)
    };
    assert_eq!(air_time(0.5), air_time(0.0));
}

#[test]
fn air_control_braking_and_turning_each_scale_their_own_share_of_the_acceleration() {
    let all: Change = |it| (it.fox.air_control, it.fox.braking, it.fox.turning) = (0.5, 2.0, 3.0);
    // Two ticks at 900 px/s/s are 30 px/s.
    assert_near(speed_after(NONE, RIGHT, all), 30.0, 0.01);
    assert_near(speed_after(JUMP, LEAP_RIGHT, all), 15.0, 0.01);
    assert_near(speed_after(RIGHT, NONE, all), 120.0 - 60.0, 0.01);
    assert_near(speed_after(RIGHT, LEFT, all), 120.0 - 90.0, 0.01);
}

#[test]
fn the_routes_and_the_autopilot_cross_a_pit_that_only_a_hang_or_a_slow_fall_allows() {
    let changes: [(Change, bool); 3] = [
        (|_| {}, false),
        (|tuning| tuning.fox.apex_hang = 0.5, true),
        (|tuning| (tuning.fox.fall_gravity, tuning.fox.air_control) = (0.25, 0.5), true),
    ];
    for (change, crosses) in changes {
        let banks = Scene::empty().ground(600.0, 800.0).ground(930.0, 1300.0);
        let scene = banks.fox(700.0, GROUND).rabbit(1100.0, GROUND).still().tuned(change);
        let scene = scene.tuned(|tuning| tuning.rabbit.sight = 0.0);
        assert_eq!(check(&Stage::new(scene.field.clone(), scene.tuning.clone())).winnable, crosses);
        let (mut world, mut pilot) = (scene.world(), Autopilot::new(0));
        while world.progress.is_running() && world.tick < 900 {
            world.step(pilot.buttons(&world));
        }
        assert_eq!(world.progress.outcome == Outcome::Cleared, crosses);
    }
}
