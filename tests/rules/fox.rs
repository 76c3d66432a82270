//! The fox: its buttons, its pounce, and what bites it.

use pounce::sim::data::{EventKind, Kind, State};
use pounce::sim::rules::Outcome;

use crate::scene::{
    DIVE, FIRST, FOX, GROUND, JUMP, LEAP_RIGHT, LEFT, NONE, RIGHT, Scene, assert_near, rise,
};

#[test]
fn left_and_right_run_at_the_run_speed_and_both_together_stand() {
    for speed in [1.0, 120.0, 2000.0] {
        let scene = Scene::flat().fox(1000.0, GROUND).tuned(|tuning| {
            (tuning.fox.movement.run_speed, tuning.fox.movement.acceleration) = (speed, 20_000.0);
        });
        let mut play = scene.play();
        for (buttons, heading) in [(LEFT, -1.0), (RIGHT, 1.0)] {
            let fox = play.hold(buttons, 15).fox();
            assert_eq!((fox.velocity.x, fox.facing), (heading * speed, heading));
            assert_near(fox.feet.x - fox.previous.x, heading * speed / 60.0, 0.01);
        }
        let both = pounce::sim::data::Buttons { left: true, ..RIGHT };
        assert_eq!(play.hold(both, 15).fox().velocity.x, 0.0);
    }
}

#[test]
fn letting_go_of_jump_cuts_it_short_and_holding_it_jumps_only_once() {
    let height_after = |held: u32| {
        let mut play = Scene::flat().fox(500.0, GROUND).play();
        let trace = [play.trace(FOX, JUMP, held), play.trace(FOX, NONE, 60)].concat();
        assert_eq!(play.count(EventKind::Jumped), 1);
        rise(&trace, GROUND)
    };
    assert!(height_after(1) < 15.0 && height_after(8) > 25.0 && height_after(8) < 35.0);
    assert_near(height_after(200), 44.0, 0.01);
}

#[test]
fn a_jump_still_works_a_tenth_of_a_second_after_leaving_a_ledge() {
    let jumps_after = |ticks: u32| {
        let mut play = Scene::empty().ground(0.0, 500.0).fox(450.0, GROUND).play();
        play.until(RIGHT, |play| !play.fox().grounded);
        play.hold(RIGHT, ticks - 1).hold(LEAP_RIGHT, 1).count(EventKind::Jumped)
    };
    assert_eq!((jumps_after(6), jumps_after(7)), (1, 0));
}

#[test]
fn a_second_press_in_the_air_is_no_second_jump() {
    let mut play = Scene::flat().fox(500.0, GROUND).play();
    assert_eq!(play.hold(JUMP, 1).wait(1).hold(JUMP, 60).count(EventKind::Jumped), 1);
}

#[test]
fn a_press_a_tenth_of_a_second_before_landing_counts() {
    let scene = Scene::flat().fox(500.0, GROUND - 60.0);
    let fall = scene.clone().play().until(NONE, |play| play.fox().grounded);
    let jumps_when_early = |ticks: u32| {
        scene.clone().play().wait(fall - ticks).hold(JUMP, 30).count(EventKind::Jumped)
    };
    assert_eq!((jumps_when_early(6), jumps_when_early(7)), (1, 0));
}

#[test]
fn clipping_a_ceiling_corner_by_four_pixels_slides_past_it() {
    let height_when_clipping = |by: f32| {
        let scene = Scene::flat().block(507.0 - by, GROUND - 100.0, 100.0, 75.0).bevel(1.0);
        rise(&scene.fox(500.0, GROUND).play().trace(FOX, JUMP, 40), GROUND)
    };
    assert_near(height_when_clipping(4.0), 44.0, 0.5);
    assert_near(height_when_clipping(4.5), 13.0, 0.01);
}

#[test]
fn a_dive_plunges_from_the_air_and_does_nothing_on_the_ground() {
    let mut play = Scene::flat().fox(500.0, GROUND).play();
    assert_eq!(play.hold(DIVE, 5).fox().state, State::Free);
    let fox = play.hold(JUMP, 15).hold(DIVE, 1).fox();
    assert!(fox.state == State::Diving && fox.velocity.y >= 360.0);
    assert_eq!(play.wait(8).fox().state, State::Free);
    assert_eq!((play.count(EventKind::Dived), play.count(EventKind::Thudded)), (1, 1));
}

#[test]
fn a_dive_turns_nearby_heads_and_a_plain_landing_does_not() {
    for kind in [Kind::Rabbit, Kind::Dog] {
        let turns = |distance: f32, buttons| {
            let scene =
                Scene::flat().fox(500.0, GROUND - 30.0).with(kind, 500.0 + distance, GROUND);
            let mut play = scene.still().play();
            play.until(buttons, |play| play.fox().grounded);
            play.body(FIRST).facing == -1.0
        };
        assert!(turns(89.0, DIVE) && !turns(91.0, DIVE) && !turns(89.0, NONE));
    }
}

#[test]
fn landing_on_a_rabbit_catches_it_and_landing_beside_it_does_not() {
    let caught_from = |offset: f32| {
        let scene = Scene::flat().fox(500.0 + offset, GROUND - 40.0).rabbit(500.0, GROUND);
        let mut play = scene.still().play();
        assert_eq!(play.wait(40).find(FIRST).is_none(), play.count(EventKind::Caught) == 1);
        play.world.progress.scoreboard.caught
    };
    assert_eq!([-12.5, -11.5, 0.0].map(caught_from), [0, 1, 1]);
}

#[test]
fn the_fastest_dive_still_catches() {
    let scene = Scene::flat().fox(500.0, GROUND - 300.0).rabbit(500.0, GROUND).still();
    let mut play = scene.tuned(|tuning| tuning.fox.dive_speed = 2000.0).play();
    assert_eq!(play.hold(DIVE, 20).count(EventKind::Caught), 1);
}

#[test]
fn a_fox_can_sneak_up_behind_a_walking_rabbit_and_pounce() {
    let mut play = Scene::flat().fox(400.0, GROUND).rabbit(500.0, GROUND).play();
    play.until(RIGHT, |play| play.body(FIRST).feet.x - play.fox().feet.x < 64.0);
    assert_eq!(play.hold(LEAP_RIGHT, 45).outcome(), Outcome::Cleared);
}

#[test]
fn a_pounce_bounces_the_fox_and_higher_with_jump_held() {
    for (buttons, height) in [(NONE, 22.0), (JUMP, 48.0)] {
        let scene = Scene::flat().fox(500.0, GROUND - 80.0).rabbit(500.0, GROUND);
        let mut play = scene.rabbit(1500.0, GROUND).still().play();
        play.until(buttons, |play| play.count(EventKind::Pounced) == 1);
        let level = play.fox().feet.y;
        assert_near(rise(&play.trace(FOX, buttons, 40), level), height, 0.01);
    }
}

#[test]
fn walking_into_a_rabbit_only_startles_it() {
    let mut play = Scene::flat().fox(450.0, GROUND).rabbit(500.0, GROUND).still().play();
    play.until(RIGHT, |play| play.body(FIRST).state == State::Flee);
    assert_near(play.fox().feet.x, 489.0, 1.0);
    assert_eq!(play.hold(RIGHT, 60).count(EventKind::Caught), 0);
}

#[test]
fn touching_a_calm_dog_even_from_behind_is_a_bite_after_a_moment_to_get_away() {
    let behind_by = |distance: f32| {
        Scene::flat().fox(500.0 - distance, GROUND).dog(500.0, GROUND).still().play()
    };
    assert_eq!(behind_by(15.9).until(NONE, |play| play.outcome() == Outcome::Bitten), 28);
    assert_eq!(behind_by(15.9).wait(15).hold(LEFT, 200).outcome(), Outcome::Running);
    assert_eq!(behind_by(16.1).wait(60).body(FIRST).state, State::Wander);
}

#[test]
fn no_speed_carries_the_fox_through_a_dog() {
    for start in 0..10 {
        let scene = Scene::flat().fox(100.0 + 3.3 * start as f32, GROUND).dog(900.0, GROUND);
        let fast = scene.still().tuned(|tuning| {
            (tuning.fox.movement.run_speed, tuning.fox.movement.acceleration) = (2000.0, 20_000.0);
            (tuning.dog.sight, tuning.dog.movement.width) = (0.0, 6.0);
        });
        // Blind, it is roused by the touch alone. On the way back the fox has had its warning.
        let mut play = fast.tuned(|tuning| tuning.dog.movement.run_speed = 1.0).play();
        assert_eq!(play.hold(RIGHT, 40).body(FIRST).state, State::Crouch);
        assert_eq!(play.hold(LEFT, 60).outcome(), Outcome::Bitten);
    }
}

#[test]
fn a_frightened_dog_does_not_bite() {
    let mut play = Scene::flat().dog(500.0, GROUND).play();
    play.drop_fox_on(FIRST).put(FOX, 540.0, GROUND).wait(60);
    assert!(play.body(FIRST).feet.x > 570.0);
    assert_eq!(play.outcome(), Outcome::Running);
}

#[test]
fn a_calm_dog_walks_past_a_hidden_fox() {
    let mut play = Scene::flat().bush(500.0).fox(500.0, GROUND).dog(450.0, GROUND).play();
    assert!(play.wait(200).body(FIRST).feet.x > 540.0);
    assert_eq!(play.outcome(), Outcome::Running);
}

#[test]
fn walking_into_a_sleeping_dog_wakes_it_and_leaves_a_moment_to_get_away() {
    let mut play = Scene::flat().fox(450.0, GROUND).dog(500.0, GROUND).asleep().play();
    play.until(RIGHT, |play| play.body(FIRST).state == State::Wake);
    assert_eq!(play.clone().hold(LEFT, 240).outcome(), Outcome::Running);
    let ticks_to_bite = play.until(NONE, |play| play.outcome() == Outcome::Bitten);
    assert_near(ticks_to_bite as f32, 36.0 + 27.0, 1.0);
}
