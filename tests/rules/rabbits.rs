//! Rabbits: fleeing, jumping, grazing, and what they make of dogs.

use pounce::sim::data::{EventKind, Kind, State};

use crate::scene::{
    FIRST, FOX, GROUND, LEFT, NONE, RIGHT, SECOND, Scene, assert_near, rise, spells, take_offs,
    turns,
};

fn grazing(every: f32) -> Scene {
    Scene::flat().rabbit(500.0, GROUND).tuned(|tuning| tuning.rabbit.graze_every = every)
}

#[test]
fn a_rabbit_that_sees_the_fox_runs_away_and_outruns_it() {
    for (side, chase) in [(1.0, LEFT), (-1.0, RIGHT)] {
        let scene = Scene::flat().fox(1000.0 + side * 60.0, GROUND).rabbit(1000.0, GROUND);
        let mut play = scene.facing(side).play();
        let rabbit = play.hold(chase, 120).body(FIRST);
        assert_eq!((rabbit.state, rabbit.velocity.x), (State::Flee, -side * 145.0));
        assert!(rabbit.feet.distance(play.fox().feet) > 90.0);
    }
}

#[test]
fn it_flees_off_a_ledge() {
    let scene = Scene::flat().wall(400.0, 200.0, 40.0).fox(520.0, GROUND - 40.0);
    let mut play = scene.rabbit(560.0, GROUND - 40.0).facing(-1.0).play();
    assert_eq!(play.wait(240).body(FIRST).feet.y, GROUND);
}

#[test]
fn between_two_threats_it_holds_each_heading_for_three_tenths_of_a_second() {
    let scene = Scene::flat().fox(460.0, GROUND).rabbit(500.0, GROUND).dog(545.0, GROUND);
    let trace = scene.asleep().play().trace(FIRST, NONE, 280);
    let legs: Vec<usize> = trace.chunk_by(|a, b| a.facing == b.facing).map(<[_]>::len).collect();
    assert!(legs.len() > 5 && legs[..legs.len() - 1].iter().all(|&ticks| ticks >= 18), "{legs:?}");

    let mut play = Scene::flat().fox(540.0, GROUND).rabbit(500.0, GROUND).play();
    play.wait(1).put(FOX, 440.0, GROUND);
    assert_eq!(play.until(NONE, |play| play.body(FIRST).facing == 1.0), 18);
}

#[test]
fn cornered_it_cowers_and_then_dashes_past() {
    let scene = Scene::flat().wall(540.0, 40.0, 80.0).fox(480.0, GROUND).rabbit(510.0, GROUND);
    let mut play = scene.facing(-1.0).play();
    play.until_state(FIRST, State::Cower);
    assert_eq!(play.until_state(FIRST, State::Flee), 42);
    let dash = play.trace(FIRST, NONE, 90);
    assert!(turns(&dash).is_empty() && play.body(FIRST).feet.x < 400.0);
}

#[test]
fn cornered_by_a_dog_that_it_touches_but_cannot_see_it_still_dashes() {
    let scene = Scene::flat().wall(540.0, 40.0, 80.0).rabbit(534.0, GROUND).dog(525.0, GROUND);
    let mut play = scene
        .asleep()
        .tuned(|tuning| (tuning.rabbit.sight, tuning.dog.wake_time) = (0.0, 5.0))
        .play();
    play.until_state(FIRST, State::Cower);
    assert_eq!(play.until_state(FIRST, State::Flee), 42);
}

#[test]
fn a_cornered_rabbit_calms_once_the_fox_has_gone() {
    let scene = Scene::flat().wall(540.0, 40.0, 80.0).fox(480.0, GROUND).rabbit(510.0, GROUND);
    let mut play = scene.facing(-1.0).play();
    play.until_state(FIRST, State::Cower);
    assert_eq!(play.remove_fox().until_state(FIRST, State::Wander), 120);
}

#[test]
fn a_fleeing_rabbit_jumps_when_five_pixels_below_its_threat() {
    let rise_below = |height: f32, jump_height: f32| {
        let scene = Scene::flat().wall(430.0, 20.0, height).fox(445.0, GROUND - height);
        let scene = scene.tuned(|tuning| tuning.rabbit.movement.jump_height = jump_height);
        rise(&scene.rabbit(500.0, GROUND).facing(-1.0).play().trace(FIRST, NONE, 40), GROUND)
    };
    assert_eq!(rise_below(4.9, 28.0), 0.0);
    for jump_height in [4.0, 28.0, 400.0] {
        assert_near(rise_below(5.0, jump_height), jump_height, 0.01);
    }
}

#[test]
fn even_a_cornered_rabbit_jumps_when_below_its_threat() {
    let scene = Scene::flat().wall(540.0, 40.0, 80.0).wall(470.0, 20.0, 6.0);
    let mut play = scene.fox(485.0, GROUND - 6.0).rabbit(510.0, GROUND).facing(-1.0).play();
    let trace = play.trace(FIRST, NONE, 120);
    assert!(trace.iter().any(|rabbit| rabbit.state == State::Cower));
    assert!(
        trace
            .iter()
            .all(|rabbit| !(rabbit.grounded && rabbit.was_grounded && rabbit.feet.x > 511.0))
    );
}

#[test]
fn on_a_bevel_that_makes_it_leap_the_gap() {
    let scene = Scene::empty().ground(0.0, 600.0).ground(630.0, 1500.0).fox(480.0, GROUND);
    let mut play = scene.rabbit(530.0, GROUND).facing(-1.0).play();
    let trace = play.trace(FIRST, NONE, 200);
    assert_near(take_offs(&trace)[0].feet.y, GROUND + 6.25, 1.25);
    assert!(play.body(FIRST).feet.x > 650.0 && play.body(FIRST).feet.y == GROUND);
}

#[test]
fn a_calm_rabbit_grazes_for_up_to_three_seconds_and_neither_moves_nor_turns() {
    let trace = grazing(4.0).play().trace(FIRST, NONE, 60_000);
    let grazes = spells(&trace, "graze");
    for graze in &grazes {
        let pose = (graze[0].feet, graze[0].facing);
        assert!(graze.iter().all(|rabbit| (rabbit.feet, rabbit.facing) == pose));
    }
    let longest = grazes.iter().map(|graze| graze.len()).max().unwrap();
    assert!((170..=180).contains(&longest), "{longest}");
    let wandering = trace.iter().filter(|rabbit| rabbit.state.name() == "wander").count();
    assert_near(wandering as f32 / 60.0 / grazes.len() as f32, 4.0, 0.7);
}

#[test]
fn it_never_grazes_when_tuned_not_to_or_while_it_flees() {
    assert!(spells(&grazing(0.0).play().trace(FIRST, NONE, 6000), "graze").is_empty());
    let trace = grazing(0.01).fox(560.0, GROUND).play().trace(FIRST, NONE, 120);
    assert!(trace.iter().all(|rabbit| rabbit.state == State::Flee));
}

#[test]
fn a_grazing_rabbit_still_sees_ahead_and_not_behind() {
    for (offset, state) in [(60.0, State::Flee), (-30.0, State::Graze)] {
        let mut play = grazing(1.0).play();
        play.until_state(FIRST, State::Graze);
        play.put(FOX, play.body(FIRST).feet.x + offset, GROUND);
        assert_eq!(play.wait(1).body(FIRST).state, state);
    }
}

#[test]
fn a_rabbit_flees_a_sleeping_dog_exactly_as_it_flees_the_fox() {
    for height in [0.0, 6.0] {
        let scene = Scene::flat().wall(590.0, 40.0, height).rabbit(500.0, GROUND);
        let from_fox = scene.clone().fox(595.0, GROUND - height).play().trace(FIRST, NONE, 280);
        let from_dog = scene.dog(595.0, GROUND - height).asleep().play().trace(FIRST, NONE, 280);
        assert_eq!(spells(&from_dog, "flee").len(), 1);
        assert_eq!(from_fox, from_dog);
    }
}

#[test]
fn a_rabbit_flees_a_frightened_dog() {
    let scene = Scene::flat().dog(300.0, GROUND).rabbit(450.0, GROUND).facing(-1.0).still();
    let mut play = scene.play();
    play.drop_fox_on(FIRST).remove_fox().until_state(SECOND, State::Flee);
    assert_eq!((play.body(FIRST).state, play.body(SECOND).facing), (State::Frightened, 1.0));
}

#[test]
fn a_dog_that_blunders_into_a_rabbit_startles_it_as_the_fox_would() {
    let mut play = Scene::flat().dog(300.0, GROUND).rabbit(450.0, GROUND).still().play();
    play.drop_fox_on(FIRST).remove_fox().until_state(SECOND, State::Flee);
    assert_near(play.body(FIRST).feet.x, 437.0, 1.0);
    assert_eq!((play.body(SECOND).facing, play.count(EventKind::Taken)), (1.0, 0));
}

#[test]
fn a_rabbit_misses_a_dog_that_is_in_a_bush() {
    let scene = Scene::flat().rabbit(500.0, GROUND).with(Kind::Dog, 560.0, GROUND).asleep();
    assert_eq!(scene.clone().play().wait(30).count(EventKind::Alerted), 1);
    assert_eq!(scene.bush(560.0).play().wait(30).count(EventKind::Alerted), 0);
}
