//! Where the fox returns after a lost life.

use macroquad::math::vec2;
use pounce::sim::rules::Outcome;

use crate::scene::{FOX, GROUND, HEIGHT, LEAP_RIGHT, LEFT, NONE, Play, RIGHT, Scene, assert_near};

/// The fox is at x = 400, with bushes at 500 and 700.
fn two_bushes() -> Scene {
    Scene::flat().fox(400.0, GROUND).bush(500.0).bush(700.0)
}

/// Where the fox would be after a fall now.
fn return_x(play: &Play) -> f32 {
    let mut play = play.clone();
    play.put(FOX, 30.0, HEIGHT + 100.0).until(NONE, |play| play.outcome() == Outcome::Fell);
    play.world.revive();
    play.fox().feet.x
}

#[test]
fn the_fox_returns_in_the_middle_of_the_last_bush_that_it_hid_in_or_else_at_the_start() {
    let mut play = two_bushes().play();
    assert_eq!(return_x(play.hold(RIGHT, 20)), 400.0);
    for (x, bush) in [(600.0, 500.0), (800.0, 700.0)] {
        play.until(RIGHT, |play| play.fox().feet.x > x);
        assert_near(return_x(&play), bush, 1.0);
    }
    play.until(LEFT, |play| play.fox().feet.x < 400.0);
    assert_near(return_x(&play), 500.0, 1.0);
}

#[test]
fn it_returns_hidden_and_safe() {
    let mut play = two_bushes().dog(660.0, GROUND).facing(-1.0).still().play();
    play.until(RIGHT, |play| play.outcome() == Outcome::Bitten);
    play.wait(60).world.revive();
    assert!(play.fox().hidden && play.world.fox_is_safe());
    assert_eq!(play.wait(600).outcome(), Outcome::Running);
}

#[test]
fn a_bush_that_it_leaps_over_does_not_count() {
    let mut play = two_bushes().play();
    play.until(RIGHT, |play| play.fox().feet.x > 460.0);
    play.until(LEAP_RIGHT, |play| play.fox().feet.x > 560.0);
    assert_eq!(return_x(&play), 400.0);
}

#[test]
fn nor_does_one_that_a_bite_knocks_it_into() {
    let mut play = two_bushes().dog(350.0, GROUND).play();
    play.until(NONE, |play| play.outcome() == Outcome::Bitten);
    assert!(play.put(FOX, 500.0, GROUND).wait(10).fox().hidden);
    assert_eq!(play.world.return_point(), None);
}

#[test]
fn nor_does_one_from_which_there_is_no_way_back() {
    let return_point = |height: f32| {
        let scene = two_bushes().wall(300.0, 150.0, height).fox(400.0, GROUND - height);
        scene.play().put(FOX, 500.0, GROUND).wait(5).world.return_point()
    };
    assert_eq!([40.0, 90.0].map(return_point), [Some(vec2(500.0, GROUND)), None]);
}
