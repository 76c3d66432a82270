//! Jumps given as heights, and the vaults and climbs of the fox.

use pounce::sim::data::{Body, EventKind, Kind, Spawn, State, Tuning};
use pounce::sim::space::MoveIntent;

use crate::scene::{FIRST, FOX, GROUND, JUMP, LEAP_RIGHT, NONE, RIGHT, Scene, assert_near, rise};

#[test]
fn every_creature_rises_by_its_jump_height_whatever_the_value() {
    let kinds = [Kind::Fox, Kind::Rabbit, Kind::Dog, Kind::Hare];
    for (height, time) in [4.0, 17.3, 44.0, 400.0]
        .into_iter()
        .flat_map(|height| [0.05, 0.123, 0.36, 2.0].map(|time| (height, time)))
    {
        let scene = Scene::flat().fox(500.0, GROUND).tuned(|tuning| {
            let Tuning { fox, rabbit, dog, hare, .. } = tuning;
            for legs in
                [&mut fox.movement, &mut rabbit.movement, &mut dog.movement, &mut hare.movement]
            {
                (legs.jump_height, legs.jump_time) = (height, time);
            }
        });
        let mut play = scene.play();
        let trace = play.trace(FOX, JUMP, 130);
        assert_near(rise(&trace, GROUND), height, 0.01);
        let ticks_to_top = trace.iter().position(|fox| fox.velocity.y >= 0.0).unwrap() + 1;
        assert_near(ticks_to_top as f32, time * 60.0, 1.01);

        let stage = &play.world.stage;
        for kind in kinds {
            let mut body = stage.body_at(&Spawn::new(FIRST, kind, (500.0, GROUND).into()));
            let arc = (0..130).map(|tick| {
                let jump = (tick == 0).then_some(height);
                stage.advance(&mut body, MoveIntent { jump, ..MoveIntent::run(100.0) });
                body
            });
            assert_near(rise(&arc.collect::<Vec<Body>>(), GROUND), height, 0.01);
        }
    }
}

#[test]
fn the_fox_vaults_a_low_wall_with_no_loss_of_pace_and_a_higher_one_stops_it() {
    let run_at = |height: f32| {
        let mut play = Scene::flat().wall(500.0, 40.0, height).fox(440.0, GROUND).play();
        (play.hold(RIGHT, 10).trace(FOX, RIGHT, 60), play.count(EventKind::Vaulted))
    };
    for height in [6.0, 9.0, 14.0] {
        let (trace, vaults) = run_at(height);
        assert!(trace.iter().all(|fox| fox.feet.x - fox.previous.x == 2.0), "{height}");
        assert_eq!((rise(&trace, GROUND), vaults), (height, 1));
    }
    let (trace, vaults) = run_at(16.0);
    assert!(trace.iter().all(|fox| fox.feet.x < 500.0) && vaults == 0);
}

#[test]
fn a_vault_keeps_its_pace_at_any_speed_and_wherever_the_stride_falls() {
    for (speed, height, bevel) in [30.0, 120.0, 230.0, 2000.0]
        .into_iter()
        .flat_map(|speed| [(speed, 7.0, 1.0), (speed, 14.0, 1.0), (speed, 25.0, 12.0)])
    {
        for start in 0..12 {
            let scene = Scene::flat().wall(500.0, 60.0, height).bevel(bevel).tuned(|tuning| {
                (tuning.fox.movement.run_speed, tuning.fox.movement.acceleration) =
                    (speed, 20_000.0);
            });
            let mut play = scene.fox(460.0 + 0.35 * start as f32, GROUND).play();
            play.until(RIGHT, |play| play.fox().blocked || play.fox().feet.x > 520.0);
            assert!(!play.fox().blocked, "{speed} {height} {start}");
        }
    }
}

#[test]
fn a_thin_post_is_vaulted_or_climbed_like_any_wall() {
    for (height, buttons) in [(4.0, RIGHT), (7.0, RIGHT), (13.0, RIGHT), (48.0, LEAP_RIGHT)] {
        for width in [0.5, 2.0, 5.0] {
            let mut play = Scene::flat().wall(500.0, width, height).fox(490.0, GROUND).play();
            assert!(play.hold(buttons, 90).fox().feet.x > 520.0, "{width} by {height}");
        }
    }
}

#[test]
fn a_vault_never_lifts_the_fox_through_a_thin_roof() {
    let scene = Scene::flat().wall(500.0, 40.0, 14.0).block(400.0, GROUND - 13.0, 110.0, 0.5);
    let trace = scene.fox(450.0, GROUND).play().trace(FOX, RIGHT, 60);
    assert!(rise(&trace, GROUND) < 1.0);
}

#[test]
fn a_climb_finishes_a_jump_that_nearly_made_the_ledge() {
    let leap_at = |height: f32| {
        let mut play = Scene::flat().wall(500.0, 300.0, height).fox(490.0, GROUND).play();
        (play.hold(LEAP_RIGHT, 90).fox().feet.y, play.count(EventKind::Climbed))
    };
    assert_eq!(leap_at(44.0 + 12.0), (GROUND - 56.0, 1));
    assert_eq!(leap_at(44.0 + 14.0), (GROUND, 0));
}

#[test]
fn a_vault_or_climb_reports_progress_that_keeps_step_with_its_travel() {
    for (height, buttons) in [(12.0, RIGHT), (54.0, LEAP_RIGHT)] {
        let mut play = Scene::flat().wall(500.0, 300.0, height).fox(485.0, GROUND).play();
        let trace = play.trace(FOX, buttons, 90);
        let progress: Vec<f32> =
            trace.iter().filter_map(|fox| Some(fox.mantle?.progress(fox.feet))).collect();
        assert!(progress[0] < 0.2 && progress[progress.len() - 1] > 0.8, "{progress:?}");
        assert!(progress.windows(2).all(|pair| pair[0] < pair[1] && pair[1] < pair[0] + 0.25));
        assert!(trace.iter().all(|fox| fox.is_climbing() == (fox.state == State::Climbing)));
        assert!(trace.iter().all(|fox| fox.feet.distance(fox.previous) < 6.0));
    }
}

#[test]
fn rabbits_and_dogs_do_not_vault() {
    for kind in [Kind::Rabbit, Kind::Dog] {
        let mut play = Scene::flat().wall(500.0, 40.0, 8.0).with(kind, 470.0, GROUND).play();
        assert!(play.trace(FIRST, NONE, 200).iter().all(|body| body.feet.x < 500.0));
    }
}
