//! What rabbits and dogs share: wandering, calming down and noticing.

use pounce::sim::data::{Body, Kind, Shape, State};

use crate::scene::{FIRST, FOX, GROUND, NONE, Scene, assert_near, take_offs, turns};

const ANIMALS: [Kind; 2] = [Kind::Rabbit, Kind::Dog];

fn walking_at(scene: Scene, speed: f32) -> Scene {
    scene.tuned(|tuning| (tuning.rabbit.walk_speed, tuning.dog.walk_speed) = (speed, speed))
}

/// Level ground that ends at x = 500 in a slope down of one in four.
fn brow(depth: f32) -> Scene {
    Scene::flat()
        .piece(Shape::SlopeRisingLeft, 500.0, GROUND - depth, 4.0 * depth, depth)
        .bevel(1.0)
        .wall(200.0, 302.0, depth)
}

#[test]
fn a_calm_animal_walks_at_its_walk_speed() {
    for (kind, speed) in
        ANIMALS.into_iter().flat_map(|kind| [(kind, 0.0), (kind, 24.0), (kind, 300.0)])
    {
        let mut play = walking_at(Scene::flat().with(kind, 500.0, GROUND), speed).play();
        let from = play.wait(60).body(FIRST).feet.x;
        assert_near(play.wait(60).body(FIRST).feet.x - from, speed, 0.05);
    }
}

#[test]
fn it_turns_round_ten_pixels_below_home_and_not_at_nine() {
    for kind in ANIMALS {
        let turns_going_down = |depth: f32| {
            turns(&brow(depth).with(kind, 480.0, GROUND - depth).play().trace(FIRST, NONE, 400))
        };
        assert!(turns_going_down(9.5).is_empty());
        let turns = turns_going_down(40.0);
        assert_eq!(turns.len(), 1);
        assert_near(turns[0].feet.y - (GROUND - 40.0), 10.1, 0.15);
    }
}

#[test]
fn home_is_where_it_first_touched_ground_not_where_it_was_dropped() {
    for kind in ANIMALS {
        let trace = brow(40.0).with(kind, 480.0, GROUND - 100.0).play().trace(FIRST, NONE, 400);
        assert_near(turns(&trace)[0].feet.y, GROUND - 29.9, 0.15);
    }
}

#[test]
fn it_stops_and_twitches_before_it_turns() {
    let mut play = brow(40.0).rabbit(480.0, GROUND - 40.0).play();
    play.until_state(FIRST, State::Twitch);
    let pause = play.wait(2).trace(FIRST, NONE, 30);
    assert!(pause.iter().all(|rabbit| rabbit.feet == pause[0].feet && rabbit.facing == 1.0));
    assert_eq!(play.wait(1).body(FIRST).facing, -1.0);
}

#[test]
fn it_patrols_a_box_from_bevel_to_bevel_and_turns_once_at_each() {
    for (kind, speed, twitch) in ANIMALS.into_iter().flat_map(|kind| {
        [(kind, 24.0, 0.55), (kind, 200.0, 0.0), (kind, 2000.0, 0.55), (kind, 2000.0, 0.0)]
    }) {
        let scene =
            walking_at(Scene::empty().ground(400.0, 600.0).with(kind, 500.0, GROUND), speed);
        let mut play = scene.tuned(|tuning| tuning.animals.twitch_time = twitch).play();
        let trace = play.trace(FIRST, NONE, 2000);
        assert!(trace.len() == 2000 && trace.iter().all(|body| body.grounded));
        let turns = turns(&trace);
        assert!(turns.len() >= 4);
        for body in turns {
            assert!(body.feet.y >= GROUND + 10.0, "{body:?}");
            assert_eq!(body.facing, body.heading_to(500.0), "{body:?}");
        }
    }
}

#[test]
fn a_fast_walker_turns_once_on_a_long_slope() {
    let mut play = walking_at(brow(100.0).dog(300.0, GROUND - 100.0), 500.0).play();
    play.until(NONE, |play| play.body(FIRST).facing == -1.0);
    play.until(NONE, |play| play.body(FIRST).facing == 1.0);
    assert!(play.body(FIRST).feet.x < 300.0);
}

#[test]
fn it_turns_at_a_drop_that_is_less_than_ten_pixels_below_home() {
    for (kind, speed) in ANIMALS.into_iter().flat_map(|kind| [(kind, 24.0), (kind, 2000.0)]) {
        let ledge = Scene::empty().ground(400.0, 600.0).bevel(1.0).with(kind, 500.0, GROUND);
        let trace = walking_at(ledge, speed).play().trace(FIRST, NONE, 2000);
        assert!(trace.len() == 2000 && trace.iter().all(|body| body.grounded));
        assert!(turns(&trace).len() >= 4);
        assert!(turns(&trace).iter().all(|body| (body.feet.x - 500.0).abs() > 98.0));
    }
}

#[test]
fn it_turns_at_walls_and_at_the_side_of_the_world() {
    for kind in ANIMALS {
        let mut play = Scene::flat().wall(100.0, 40.0, 40.0).with(kind, 50.0, GROUND).play();
        let turns = turns(&play.trace(FIRST, NONE, 500));
        assert_near(turns[0].feet.x, 100.0 - turns[0].size.x / 2.0, 0.3);
        assert_near(turns[1].feet.x, turns[1].size.x / 2.0, 0.3);
    }
}

#[test]
fn it_calms_down_two_seconds_after_it_last_saw_the_fox() {
    for kind in ANIMALS {
        let mut play = Scene::flat().fox(560.0, GROUND).with(kind, 500.0, GROUND).play();
        assert_eq!(play.wait(5).remove_fox().until_state(FIRST, State::Wander), 120);
    }
}

#[test]
fn it_never_calms_in_the_air_and_where_it_lands_is_its_new_home() {
    let cliff = brow(40.0).block(100.0, 100.0, 200.0, 30.0);
    let scene = cliff.fox(1800.0, GROUND).rabbit(280.0, 100.0).facing(-1.0).tuned(|tuning| {
        (tuning.motion.fall_speed, tuning.rabbit.movement.run_speed) = (100.0, 40.0);
    });
    let mut play = scene.play();
    play.put(FOX, 250.0, 100.0).wait(1).remove_fox();
    assert!(play.until_state(FIRST, State::Wander) > 240);
    let rabbit = play.body(FIRST);
    assert!(rabbit.just_landed() && rabbit.feet.y == GROUND - 40.0, "{rabbit:?}");
    assert_near(turns(&play.trace(FIRST, NONE, 400))[0].feet.y, GROUND - 29.9, 0.15);
}

#[test]
fn an_unseen_threat_is_where_it_was_last_seen_and_calming_comes_before_a_new_jump() {
    let scene = Scene::flat().wall(430.0, 20.0, 8.0).fox(445.0, GROUND - 8.0);
    let mut play = scene.rabbit(500.0, GROUND).facing(-1.0).play();
    let trace = play.wait(1).remove_fox().trace(FIRST, NONE, 300);
    let calm = trace.iter().position(|rabbit| rabbit.state == State::Wander).unwrap();
    assert!(take_offs(&trace[..calm]).len() >= 3);
    assert!((119..155).contains(&calm) && trace[calm..].iter().all(|rabbit| rabbit.grounded));
}

#[test]
fn a_dog_does_not_calm_with_a_jump_still_planned() {
    let scene = Scene::flat().fox(590.0, GROUND - 25.0).dog(500.0, GROUND);
    let mut play = scene.tuned(|tuning| tuning.dog.movement.run_speed = 20.0).play();
    let trace = play.wait(1).remove_fox().trace(FIRST, NONE, 400);
    let first = |found: fn(&Body) -> bool| trace.iter().position(found).unwrap();
    let (jump, calm) = (first(|dog| !dog.grounded), first(|dog| dog.state == State::Wander));
    assert!(jump > 240 && calm > jump && trace[calm].just_landed());
}

#[test]
fn it_has_noticed_the_fox_once_alert_for_a_fifth_of_a_second() {
    // It grows alert in the first tick, and the fox lands in the tick after the wait.
    let pounce_after = |kind: Kind, ticks: u32| {
        let mut play = Scene::flat().fox(570.0, GROUND).with(kind, 500.0, GROUND).play();
        let body = play.wait(1 + ticks).body(FIRST);
        play.put(FOX, body.feet.x, GROUND - body.size.y - 0.01).wait(1);
        play.world.progress.scoreboard.streak == 1
    };
    for kind in ANIMALS {
        assert!(pounce_after(kind, 11) && !pounce_after(kind, 12));
    }
}
