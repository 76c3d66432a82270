//! The hare's errands, its paranoia and its barrels.

use macroquad::math::vec2;
use pounce::sim::data::{EventKind, Kind, Shape, State};
use pounce::sim::rules::{Outcome, Phase, Run};

use crate::scene::{
    DIVE, FIRST, FOX, GROUND, HEIGHT, NONE, Play, RIGHT, SECOND, Scene, assert_near,
};

impl Scene {
    pub fn hare(self, x: f32, paranoia: f32) -> Self {
        let scene = self.with(Kind::Hare, x, GROUND);
        scene.edited(|field| field.spawns.last_mut().unwrap().paranoia = paranoia)
    }

    pub fn carrots(self, x: f32) -> Self {
        self.edited(|field| field.carrots.push(vec2(x, GROUND)))
    }

    pub fn burrow(self, x: f32, y: f32) -> Self {
        self.edited(|field| field.burrow = Some(vec2(x, y)))
    }
}

fn paranoia(play: &Play) -> f32 {
    play.world.paranoias()[&FIRST]
}

/// A hare at x = 1000 that faces right and stays there until it is hunted.
fn loitering(paranoia: f32) -> Scene {
    let scene = Scene::flat().hare(1003.0, paranoia).burrow(1900.0, GROUND);
    scene.tuned(|tuning| (tuning.hare.walk_speed, tuning.hare.glance_every) = (0.0, 0.0))
}

#[test]
fn it_eats_its_carrots_in_order_and_then_escapes_into_its_burrow() {
    let scene = Scene::flat().hare(600.0, 0.0).carrots(800.0).carrots(400.0);
    let mut play = scene.burrow(1000.0, GROUND).play();
    for x in [800.0, 400.0] {
        play.until_state(FIRST, State::Eat);
        assert_near(play.body(FIRST).feet.x, x, 4.0);
        assert_near(play.until_state(FIRST, State::Travel) as f32, 240.0, 1.0);
    }
    play.until(NONE, |play| play.outcome() == Outcome::Escaped);
    assert_near(play.body(FIRST).feet.x, 1000.0, 4.0);
}

#[test]
fn pouncing_on_it_scores_a_thousand_and_clears_the_field() {
    let mut play = loitering(0.0).play();
    play.drop_fox_on(FIRST);
    assert_eq!(play.outcome(), Outcome::Cleared);
    assert_eq!(play.score() - play.world.time_bonus(), 1000);
}

#[test]
fn its_escape_costs_a_life_and_starts_the_field_again() {
    let Scene { field, tuning, .. } = Scene::flat().hare(600.0, 0.0).burrow(700.0, GROUND);
    let mut run = Run::new([field.into()].into(), 0, tuning, 0);
    let restart = (0..600).find(|_| {
        run.step(NONE);
        run.world.tick == 0
    });
    assert!(restart.is_some());
    assert_eq!((run.lives, run.phase), (2, Phase::Playing));
    assert_eq!(run.world.bodies()[1].feet.x, 600.0);
}

#[test]
fn when_the_fox_returns_to_the_start_so_does_the_hare_even_from_its_burrow() {
    for burrow in [640.0, 1900.0] {
        let scene = Scene::flat().hare(600.0, 0.0).burrow(burrow, GROUND);
        let mut play = scene.play();
        let journey = play.clone().until(NONE, |play| play.outcome() == Outcome::Escaped);
        play.put(FOX, 30.0, HEIGHT + 100.0).wait(80);
        assert_eq!(play.outcome(), Outcome::Fell);
        play.world.revive();
        assert_eq!(play.body(FIRST).feet.x, 600.0);
        assert_eq!(play.until(NONE, |play| play.outcome() == Outcome::Escaped), journey);
    }
}

#[test]
fn its_routes_follow_its_own_jump() {
    let gets_home = |jump_height: f32| {
        let scene = Scene::flat().wall(800.0, 100.0, 90.0).hare(600.0, 0.0).burrow(1000.0, GROUND);
        let mut play = scene.tuned(|tuning| tuning.hare.movement.jump_height = jump_height).play();
        play.wait(900).outcome() == Outcome::Escaped
    };
    assert!(gets_home(85.0));
    assert!(!gets_home(70.0));
}

#[test]
fn it_gets_past_the_notch_where_a_hill_meets_a_wall() {
    // Whether it catches in the notch depends on just where its strides fall.
    for seed in 0..10 {
        let step = Scene::flat().block(712.0, 572.8, 156.7, 60.0);
        let scene = step.piece(Shape::Hill, 867.2, 581.5, 147.1, 18.5).seed(seed);
        let scene = scene.hare(650.0 + seed as f32, 0.5).burrow(1050.0, GROUND);
        assert_eq!(scene.play().wait(1500).outcome(), Outcome::Escaped, "seed {seed}");
    }
}

#[test]
fn it_vaults_and_climbs_as_the_fox_does() {
    for (height, feat) in [(12.0, EventKind::Vaulted), (60.0, EventKind::Climbed)] {
        let scene = Scene::flat().wall(800.0, 200.0, height).hare(600.0, 0.0);
        let mut play = scene.burrow(950.0, GROUND - height).play();
        play.until(NONE, |play| play.outcome() == Outcome::Escaped);
        assert_eq!(play.count(feat), 1);
    }
}

#[test]
fn it_skips_carrots_that_it_cannot_get_to() {
    let scene = Scene::flat().block(700.0, 300.0, 100.0, 24.0).hare(600.0, 0.0);
    let scene = scene.edited(|field| field.carrots.push(vec2(750.0, 300.0)));
    assert_eq!(scene.burrow(900.0, GROUND).play().wait(400).outcome(), Outcome::Escaped);
}

#[test]
fn a_glimpse_raises_paranoia_and_a_good_look_makes_it_hunted() {
    let mut play = loitering(0.0).fox(1090.0, GROUND).play();
    assert_near(paranoia(play.wait(12)), 0.5, 0.05);
    assert_ne!(play.body(FIRST).state, State::Hunted);
    assert_eq!(paranoia(play.wait(13)), 1.0);
    assert_eq!(play.body(FIRST).state, State::Hunted);
}

#[test]
fn a_still_fox_that_is_behind_it_or_hidden_raises_none() {
    for scene in
        [loitering(0.0).fox(970.0, GROUND), loitering(0.0).bush(1050.0).fox(1050.0, GROUND)]
    {
        assert_eq!(paranoia(scene.play().wait(120)), 0.0);
    }
}

#[test]
fn it_hears_running_feet_only_nearby() {
    let after_running_to = |x: f32| {
        let mut play = loitering(0.0).fox(800.0, GROUND).play();
        play.until(RIGHT, |play| play.fox().feet.x >= x);
        paranoia(&play)
    };
    assert_eq!(after_running_to(925.0), 0.0);
    assert!(after_running_to(950.0) > 0.1);
}

#[test]
fn it_hears_a_dive_only_nearby() {
    let after_a_dive_at =
        |x: f32| paranoia(loitering(0.0).fox(x, GROUND - 60.0).play().hold(DIVE, 30));
    assert_near(after_a_dive_at(870.0), 0.2, 0.001);
    assert_eq!(after_a_dive_at(855.0), 0.0);
}

#[test]
fn paranoia_ebbs_to_its_starting_value_and_no_further() {
    let mut play = loitering(0.3).fox(1090.0, GROUND).play();
    let peak = paranoia(play.wait(10).remove_fox());
    assert!(peak > 0.7);
    assert_near(paranoia(play.wait(120 + 72)), peak - 0.1, 0.01);
    assert_eq!(paranoia(play.wait(600)), 0.3);
}

#[test]
fn only_a_hunted_hare_outruns_the_fox() {
    let speed = |paranoia: f32| {
        let scene = Scene::flat().hare(200.0, paranoia).burrow(1900.0, GROUND);
        scene.play().wait(60).body(FIRST).velocity.x
    };
    assert!(speed(0.0) < 120.0 && speed(1.0) > 120.0);
}

#[test]
fn an_unsure_hare_looks_over_its_shoulder_and_an_untroubled_one_does_not() {
    let looks_back = |paranoia: f32| {
        let mut play = Scene::flat().hare(200.0, paranoia).burrow(1900.0, GROUND).play();
        play.trace(FIRST, NONE, 900).iter().any(|hare| hare.facing < 0.0)
    };
    assert!(looks_back(0.6));
    assert!(!looks_back(0.0));
}

#[test]
fn only_a_hunted_hare_knocks_a_barrel_back_into_the_path() {
    let barrel_after = |paranoia: f32| {
        let scene = Scene::flat().hare(600.0, paranoia).with(Kind::Barrel, 700.0, GROUND);
        scene.burrow(1900.0, GROUND).play().wait(400).body(SECOND)
    };
    assert_eq!(barrel_after(0.9).state, State::Standing);
    assert_eq!(barrel_after(1.0).state, State::Toppled);
    assert!(barrel_after(1.0).feet.x < 690.0);
}

#[test]
fn a_barrel_sent_by_a_dive_stuns_it_for_a_while() {
    let scene = loitering(0.0).with(Kind::Barrel, 800.0, GROUND).fox(780.0, GROUND - 40.0);
    let mut play = scene.play();
    play.hold(DIVE, 20).until_state(FIRST, State::Stunned);
    assert_near(play.until_state(FIRST, State::Travel) as f32, 150.0, 2.0);
}
