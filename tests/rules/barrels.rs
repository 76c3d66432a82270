//! Barrels, as they slow the fox and as the fox uses them.

use pounce::sim::data::{EventKind, Kind, State};

use crate::scene::{DIVE, FIRST, FOX, GROUND, LEAP_RIGHT, Play, RIGHT, Scene, assert_near};

/// The fox dives at x = 500, with a barrel `offset` from there.
fn dive_beside(scene: Scene, offset: f32) -> Play {
    let mut play =
        scene.fox(500.0, GROUND - 30.0).with(Kind::Barrel, 500.0 + offset, GROUND).play();
    play.until(DIVE, |play| play.fox().grounded);
    play
}

/// The fox is a short run to the left of a toppled barrel.
fn before_a_toppled_barrel(seed: u64) -> Play {
    let mut play = dive_beside(Scene::flat().seed(seed), 20.0);
    play.until_state(FIRST, State::Toppled);
    let barrel = play.wait(20).body(FIRST);
    play.put(FOX, barrel.feet.x - 40.0, GROUND);
    play
}

#[test]
fn a_dive_beside_a_barrel_sends_it_rolling_away() {
    for side in [-1.0, 1.0] {
        let barrel = dive_beside(Scene::flat(), side * 29.0).wait(30).body(FIRST);
        assert_eq!((barrel.state, barrel.velocity.x), (State::Rolling, side * 160.0));
        let barrel = dive_beside(Scene::flat(), side * 31.0).wait(30).body(FIRST);
        assert_eq!((barrel.state, barrel.velocity.x), (State::Standing, 0.0));
    }
}

#[test]
fn a_dive_rolls_no_barrel_through_a_floor_or_a_wall() {
    let scene = Scene::flat().block(400.0, GROUND - 26.0, 200.0, 10.0).fox(500.0, GROUND - 60.0);
    let mut play = scene.with(Kind::Barrel, 505.0, GROUND).play();
    assert_eq!(play.hold(DIVE, 30).count(EventKind::Thudded), 1);
    assert_eq!(play.body(FIRST).state, State::Standing);
    let mut play = dive_beside(Scene::flat().wall(510.0, 8.0, 60.0), 28.0);
    assert_eq!(play.wait(30).body(FIRST).state, State::Standing);
}

#[test]
fn a_barrel_topples_after_its_roll_or_at_a_wall_and_can_be_sent_again() {
    assert_eq!(dive_beside(Scene::flat(), 20.0).until_state(FIRST, State::Toppled), 180);
    let mut play = dive_beside(Scene::flat().wall(600.0, 40.0, 40.0), 20.0);
    assert!(play.until_state(FIRST, State::Toppled) < 40);
    play.put(FOX, 580.0, GROUND - 30.0).hold(DIVE, 10);
    assert_eq!(play.count(EventKind::Knocked), 2);
}

#[test]
fn a_fox_that_runs_into_a_toppled_barrel_is_slowed_for_one_to_three_seconds() {
    let slowed_for = |seed: u64| {
        let mut play = before_a_toppled_barrel(seed);
        play.until(RIGHT, |play| play.fox().state == State::Slowed);
        assert_near(play.clone().hold(RIGHT, 20).fox().velocity.x, 54.0, 0.01);
        let ticks =
            1 + play.trace(FOX, RIGHT, 200).iter().filter(|fox| fox.state == State::Slowed).count();
        assert_eq!((play.fox().velocity.x, play.count(EventKind::Tripped)), (120.0, 1));
        ticks
    };
    let spells: Vec<usize> = (0..100).map(slowed_for).collect();
    assert!((60..70).contains(spells.iter().min().unwrap()), "{spells:?}");
    assert!((170..=180).contains(spells.iter().max().unwrap()), "{spells:?}");
}

#[test]
fn a_slow_fox_trips_only_once_on_its_way_across_a_barrel() {
    let scene = Scene::flat().tuned(|tuning| tuning.fox.movement.run_speed = 4.0);
    let mut play = dive_beside(scene, 20.0);
    play.until_state(FIRST, State::Toppled);
    let x = play.wait(20).body(FIRST).feet.x;
    play.put(FOX, x - 14.0, GROUND).until(RIGHT, |play| play.fox().feet.x > x + 14.0);
    assert_eq!(play.count(EventKind::Tripped), 1);
}

#[test]
fn the_fox_can_jump_a_toppled_barrel_and_run_past_a_standing_one() {
    assert_eq!(before_a_toppled_barrel(0).hold(LEAP_RIGHT, 90).count(EventKind::Tripped), 0);
    let mut play = Scene::flat().fox(450.0, GROUND).with(Kind::Barrel, 500.0, GROUND).play();
    assert_eq!(play.hold(RIGHT, 90).count(EventKind::Tripped), 0);
}

#[test]
fn a_rolling_barrel_frightens_a_dog_which_bolts_the_way_it_was_facing() {
    for facing in [-1.0, 1.0] {
        let mut play = dive_beside(Scene::flat().dog(700.0, GROUND).facing(facing).still(), 20.0);
        play.until_state(FIRST, State::Frightened);
        assert_eq!((play.body(FIRST).facing, play.score()), (facing, 200));
    }
}

#[test]
fn a_barrel_at_rest_frightens_no_dog() {
    let scene = Scene::flat().dog(450.0, GROUND).with(Kind::Barrel, 500.0, GROUND);
    assert_eq!(scene.play().wait(300).count(EventKind::Frightened), 0);
}
