//! The three kinds of piece, and how bodies go over them.

use macroquad::math::vec2;
use pounce::sim::data::{Buttons, EventKind, Kind, Shape};
use pounce::sim::rules::Outcome;

use crate::scene::{
    FIRST, FOX, GROUND, HEIGHT, LEFT, NONE, RIGHT, SECOND, Scene, WIDTH, assert_near, rise, turns,
};

/// The height of the terrain at `x`, below the fox's perch.
fn surface(scene: &Scene, x: f32) -> f32 {
    let world = scene.clone().world();
    let share = world.stage.terrain.first_hit(vec2(x, 100.0), vec2(x, 700.0));
    100.0 + 600.0 * share.expect("nothing is there")
}

/// A 100 px rise to the right from x = 500.
fn ramp(degrees: f32) -> Scene {
    let run = 100.0 / degrees.to_radians().tan();
    Scene::flat().piece(Shape::SlopeRisingRight, 500.0, GROUND - 100.0, run, 100.0).bevel(1.0)
}

#[test]
fn a_box_has_a_twelve_pixel_bevel_at_45_degrees() {
    let scene = Scene::empty().block(100.0, 300.0, 200.0, 50.0);
    for (x, y) in [(100.0, 312.0), (106.0, 306.0), (112.0, 300.0), (288.0, 300.0), (300.0, 312.0)] {
        assert_near(surface(&scene, x), y, 0.01);
    }
}

#[test]
fn a_bevel_shrinks_to_fit_a_small_piece_but_never_to_nothing() {
    let small = Scene::empty().block(100.0, 300.0, 9.0, 9.0);
    assert_near(surface(&small, 104.5), 300.0, 0.01);
    assert_near(surface(&small, 100.0), 303.0, 0.01);
    let square = Scene::empty().block(100.0, 300.0, 200.0, 50.0).bevel(0.0);
    assert_near(surface(&square, 100.0), 301.0, 0.01);
}

#[test]
fn slopes_and_hills_rise_from_a_flush_foot_to_a_blunt_top() {
    for (shape, foot, tip) in
        [(Shape::SlopeRisingRight, 100.0, 300.0), (Shape::SlopeRisingLeft, 300.0, 100.0)]
    {
        let scene = Scene::flat().piece(shape, 100.0, GROUND - 100.0, 200.0, 100.0);
        assert_near(surface(&scene, foot), GROUND, 0.01);
        assert_near(surface(&scene, 200.0), GROUND - 50.0, 0.01);
        assert_near(surface(&scene, tip), GROUND - 88.0, 0.01);
    }
    let hill = Scene::flat().piece(Shape::Hill, 100.0, GROUND - 60.0, 200.0, 60.0);
    for (x, height) in [(100.0, 0.0), (200.0, 60.0), (300.0, 0.0)] {
        assert_near(surface(&hill, x), GROUND - height, 0.01);
    }
    assert_near(surface(&hill, 195.0), GROUND - 60.0, 1.0);
}

#[test]
fn a_calm_animal_walks_onto_a_hill_or_slope_with_no_lip_to_stop_it() {
    for shape in [Shape::Hill, Shape::SlopeRisingRight] {
        let scene = Scene::flat().piece(shape, 500.0, GROUND - 40.0, 200.0, 40.0);
        let trace = scene.rabbit(480.0, GROUND).play().trace(FIRST, NONE, 300);
        assert!(turns(&trace).is_empty() && rise(&trace, GROUND) > 15.0);
    }
}

#[test]
fn overlapping_boxes_are_one_mass_and_touching_boxes_keep_their_notch() {
    let cross = |overlap: f32| {
        let scene = Scene::empty().ground(0.0, 500.0).ground(500.0 - overlap, 1000.0);
        let mut play = scene.fox(400.0, GROUND).play();
        play.hold(RIGHT, 10).trace(FOX, RIGHT, 90)
    };
    for fox in cross(24.0) {
        assert!(fox.grounded && fox.feet.y == GROUND && fox.velocity.x == 120.0, "{fox:?}");
    }
    let notch = cross(0.0);
    assert!(notch.iter().any(|fox| fox.feet.y > GROUND + 10.0));
    assert!(notch.iter().all(|fox| fox.grounded && fox.velocity.x == 120.0));
}

#[test]
fn fifty_degrees_can_be_walked_and_fifty_two_cannot() {
    let climbed = |degrees: f32| {
        rise(&ramp(degrees).fox(480.0, GROUND).play().trace(FOX, RIGHT, 120), GROUND)
    };
    assert!(climbed(50.0) > 95.0);
    assert!(climbed(52.0) < 2.0);
}

#[test]
fn a_body_hugs_the_ground_downhill_at_any_speed() {
    for speed in [30.0, 120.0, 2000.0] {
        let hill = Scene::flat().piece(Shape::Hill, 300.0, GROUND - 70.0, 200.0, 70.0);
        for (scene, x) in [(ramp(50.0), 580.0), (ramp(10.0), 900.0), (hill, 520.0)] {
            let y = surface(&scene, x);
            let mut play = scene.fox(x, y).tuned(|t| t.fox.movement.run_speed = speed).play();
            play.until(LEFT, |play| !play.fox().grounded || play.fox().feet.x < 290.0);
            assert!(play.fox().grounded, "{:?}", play.fox());
        }
    }
}

#[test]
fn a_body_stands_still_on_a_slope_and_slides_off_one_too_steep() {
    let mut play = ramp(50.0).fox(540.0, GROUND - 60.0).play();
    let landed = play.wait(30).fox();
    assert!(landed.grounded && landed.feet.x == 540.0);
    assert_eq!(play.wait(300).fox().feet, landed.feet);

    for buttons in [NONE, RIGHT] {
        let mut play = ramp(60.0).fox(540.0, GROUND - 90.0).play();
        play.until(buttons, |play| play.fox().grounded);
        assert_near(play.fox().feet.y, GROUND, 2.0);
    }
}

#[test]
fn a_body_rests_quietly_in_a_wedge_and_where_a_slope_meets_a_wall() {
    let wedge =
        |run: f32| {
            Scene::flat()
                .piece(Shape::SlopeRisingLeft, 500.0 - run, GROUND - 100.0, run, 100.0)
                .piece(Shape::SlopeRisingRight, 500.0, GROUND - 100.0, run, 100.0)
        };
    let nooks = [
        (wedge(15.0), vec![NONE, LEFT, RIGHT]),
        (wedge(60.0), vec![NONE, LEFT, RIGHT]),
        (ramp(40.0).wall(530.0, 100.0, 200.0), vec![RIGHT]),
        (ramp(70.0).wall(400.0, 100.0, 200.0), vec![NONE, LEFT, RIGHT]),
    ];
    for (scene, pushes) in nooks {
        for buttons in pushes {
            let mut play = scene.clone().fox(503.0, GROUND - 90.0).play();
            let (rest, events) = (play.wait(60).hold(buttons, 120).fox(), play.events.len());
            assert!(rest.grounded, "{rest:?}");
            let trace = play.trace(FOX, buttons, 60);
            assert!(trace.iter().all(|fox| fox.feet == rest.feet), "{buttons:?} {:?}", &trace[..4]);
            assert_eq!(play.events.len(), events);
        }
    }
}

#[test]
fn no_speed_takes_a_body_through_a_thin_floor_or_wall() {
    let scene = Scene::empty().block(0.0, 700.0, 2000.0, 0.5).block(900.0, 100.0, 0.5, 610.0);
    let fast = scene.fox(100.0, 110.0).tuned(|tuning| {
        (tuning.fox.movement.run_speed, tuning.fox.movement.acceleration) = (2000.0, 20_000.0);
        (tuning.fox.movement.jump_time, tuning.motion.fall_speed) = (0.05, 4000.0);
    });
    let fox = fast.play().hold(RIGHT, 120).fox();
    assert_eq!(fox.feet.y, 700.0);
    assert_near(fox.feet.x, 893.0, 0.3);
}

#[test]
fn the_sides_of_the_world_are_walls() {
    for (x, heading, stop) in [(40.0, -1.0, 7.0), (WIDTH - 40.0, 1.0, WIDTH - 7.0)] {
        let mut play = Scene::flat().fox(x, GROUND).play();
        let leap = Buttons { jump: true, ..Buttons::toward(heading) };
        assert_near(play.hold(leap, 120).fox().feet.x, stop, 0.3);
    }
}

#[test]
fn below_the_bottom_of_the_world_is_the_pit() {
    let mut play = Scene::empty().fox(500.0, HEIGHT - 50.0).play();
    play.until(NONE, |play| play.fox().feet.y > HEIGHT);
    assert_eq!(play.outcome(), Outcome::Running);
    assert_eq!(play.wait(5).outcome(), Outcome::Fell);
    assert_eq!(play.wait(60).count(EventKind::Fell), 1);
}

#[test]
fn a_body_placed_a_little_inside_the_ground_is_standing_and_one_in_the_air_falls() {
    for kind in [Kind::Rabbit, Kind::Dog, Kind::Barrel] {
        let scene = Scene::flat().with(kind, 500.0, GROUND + 4.0).with(kind, 900.0, GROUND - 9.0);
        let mut play = scene.play();
        assert!(play.wait(1).body(FIRST).grounded && !play.body(SECOND).grounded);
        assert_eq!(play.body(FIRST).feet.y, GROUND);
        assert_eq!(play.wait(30).body(SECOND).feet.y, GROUND);
    }
}
