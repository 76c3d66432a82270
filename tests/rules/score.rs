//! Points, the streak, lives, clearing a field, lost rabbits, and the next night.

use std::sync::Arc;

use macroquad::math::vec2;
use pounce::sim::data::{EventKind, Kind, State};
use pounce::sim::rules::{Outcome, Phase, Run};

use crate::scene::{FIRST, FOX, GROUND, HEIGHT, NONE, Play, SECOND, Scene, THIRD, WIDTH};

/// Three rabbits that stay put, far apart.
fn warren() -> Scene {
    Scene::flat().rabbit(500.0, GROUND).rabbit(900.0, GROUND).rabbit(1300.0, GROUND).still()
}

/// The fox starts above the only rabbit, so it clears the field by doing nothing.
fn gift() -> Scene {
    Scene::flat().fox(500.0, GROUND - 20.0).rabbit(500.0, GROUND)
}

fn multiplier(play: &Play) -> u32 {
    play.world.progress.scoreboard.multiplier(&play.world.stage.tuning.score)
}

fn run_of(scene: Scene, fields: usize) -> Run {
    let field = Arc::new(scene.field);
    Run::new(vec![field; fields].into(), 0, scene.tuning, 0)
}

#[track_caller]
fn run_until(run: &mut Run, done: impl Fn(&Run) -> bool) {
    let mut step = || {
        run.step(NONE);
        done(run)
    };
    assert!((0..6000).any(|_| step()), "it never happened");
}

#[test]
fn a_rabbit_is_100_and_doubles_the_next_if_it_had_not_noticed() {
    let mut play = warren().play();
    assert_eq!(play.drop_fox_on(FIRST).score(), 100);
    assert_eq!(play.drop_fox_on(SECOND).score(), 100 + 200);
    let mut play = warren().fox(560.0, GROUND).play();
    assert_eq!(play.wait(20).drop_fox_on(FIRST).score(), 100);
    assert_eq!(play.drop_fox_on(SECOND).score(), 100 + 100);
}

#[test]
fn each_unnoticed_pounce_raises_the_streak_which_outlasts_a_landing() {
    let mut play = warren().rabbit(1700.0, GROUND).play();
    for (rabbit, score) in [(FIRST, 100), (SECOND, 300), (THIRD, 600)] {
        assert_eq!(play.drop_fox_on(rabbit).wait(120).score(), score);
    }
    assert_eq!((multiplier(&play), play.count(EventKind::StreakLost)), (4, 0));
}

#[test]
fn the_streak_falls_to_one_when_a_rabbit_or_a_dog_notices_the_fox_and_not_at_a_glimpse() {
    for watcher in [Kind::Rabbit, Kind::Dog] {
        let mut play = warren().with(watcher, 1700.0, GROUND).rabbit(200.0, GROUND).play();
        play.drop_fox_on(FIRST).drop_fox_on(SECOND).put(FOX, 1760.0, GROUND);
        assert_eq!(multiplier(play.wait(12)), 3);
        assert_eq!((multiplier(play.wait(1)), play.count(EventKind::StreakLost)), (1, 1));
        assert_eq!(play.world.progress.scoreboard.noticed, 1);
        assert_eq!(play.drop_fox_on(THIRD).score(), 300 + 100);
    }
}

#[test]
fn the_streak_falls_with_a_lost_life() {
    let mut play = warren().play();
    play.drop_fox_on(FIRST).put(FOX, 30.0, HEIGHT + 100.0).wait(60);
    assert_eq!((multiplier(&play), play.count(EventKind::StreakLost)), (1, 1));
}

#[test]
fn bouncing_on_one_dog_raises_the_streak_only_once() {
    let mut play = Scene::flat().dog(500.0, GROUND).still().play();
    assert_eq!(multiplier(play.drop_fox_on(FIRST).drop_fox_on(FIRST).drop_fox_on(FIRST)), 2);
}

#[test]
fn the_winning_catch_beats_a_bite_in_the_same_tick_whichever_animal_comes_first() {
    let outcome = |cast: &[(Kind, f32)]| {
        let scene = Scene::flat().fox(560.0, GROUND).still().tuned(|tuning| {
            (tuning.rabbit.sight, tuning.dog.movement.run_speed) = (0.0, 1.0);
        });
        let scene = cast.iter().fold(scene, |scene, &(kind, x)| scene.with(kind, x, GROUND));
        scene.play().wait(60).put(FOX, 513.0, GROUND - 10.01).wait(1).outcome()
    };
    let (dog, rabbit) = ((Kind::Dog, 500.0), (Kind::Rabbit, 520.0));
    assert_eq!(outcome(&[dog]), Outcome::Bitten);
    assert_eq!([outcome(&[dog, rabbit]), outcome(&[rabbit, dog])], [Outcome::Cleared; 2]);
}

#[test]
fn a_rabbit_that_noticed_only_a_dog_still_doubles_the_next() {
    let mut play = warren().dog(560.0, GROUND).asleep().play();
    assert_eq!(play.wait(20).drop_fox_on(FIRST).drop_fox_on(SECOND).score(), 100 + 200);
}

#[test]
fn a_dog_is_200_only_the_first_time_and_500_more_if_driven_off() {
    let mut play = Scene::flat().dog(WIDTH - 400.0, GROUND).still().play();
    assert_eq!(play.drop_fox_on(FIRST).score(), 200);
    assert_eq!(play.drop_fox_on(FIRST).score(), 200);
    play.remove_fox().until_state(FIRST, State::Wander);
    assert_eq!(play.wait(30).drop_fox_on(FIRST).score(), 200);
    assert_eq!(play.remove_fox().wait(120).score(), 200 + 2 * 500);
}

#[test]
fn a_dog_in_the_pit_was_driven_off_only_if_the_fox_had_frightened_it() {
    let brink = Scene::empty().ground(0.0, 600.0).dog(550.0, GROUND).still();
    let mut play = brink.clone().play();
    assert_eq!(play.drop_fox_on(FIRST).remove_fox().wait(200).score(), 200 + 2 * 500);
    let mut play = brink.rabbit(548.0, GROUND - 40.0).play();
    assert!(play.wait(200).find(FIRST).is_none() && play.score() == 0);
}

#[test]
fn a_chain_is_the_scoring_pounces_made_without_touching_the_ground() {
    let scene = warren().dog(1600.0, GROUND).rabbit(100.0, GROUND);
    let (dog, mut play) = (THIRD + 1, scene.play());
    play.drop_fox_on(FIRST).drop_fox_on(dog).drop_fox_on(dog).drop_fox_on(SECOND);
    assert_eq!(play.world.progress.scoreboard.chain, 3);
    play.until(NONE, |play| play.fox().grounded);
    let scoreboard = &play.wait(1).drop_fox_on(THIRD).world.progress.scoreboard;
    assert_eq!((scoreboard.chain, scoreboard.longest_chain), (1, 3));
}

#[test]
fn a_chain_does_not_outlive_the_fox() {
    let scene = Scene::empty().ground(400.0, 600.0).ground(800.0, 1000.0).fox(500.0, GROUND - 40.0);
    let scene = scene.rabbit(900.0, GROUND).rabbit(500.0, GROUND).rabbit(820.0, GROUND);
    let mut play = scene.still().play();
    play.drop_fox_on(FIRST)
        .put(FOX, 700.0, HEIGHT)
        .until(NONE, |play| play.outcome() == Outcome::Fell);
    play.world.revive();
    let scoreboard = &play.wait(30).world.progress.scoreboard;
    assert_eq!((scoreboard.caught, scoreboard.longest_chain), (2, 1));
}

#[test]
fn catching_the_quota_clears_the_field() {
    let mut play = warren().edited(|field| field.quota = 2).play();
    assert_eq!(play.drop_fox_on(FIRST).outcome(), Outcome::Running);
    assert_eq!(play.drop_fox_on(SECOND).outcome(), Outcome::Cleared);
    let score = play.score();
    assert_eq!(play.put(FOX, 1300.0, GROUND - 20.0).wait(60).score(), score);
}

#[test]
fn a_field_with_no_rabbit_is_never_cleared() {
    let mut play = Scene::flat().dog(WIDTH - 100.0, GROUND).play();
    assert_eq!(play.drop_fox_on(FIRST).wait(600).outcome(), Outcome::Running);
}

#[test]
fn clearing_adds_a_time_bonus_that_runs_down_to_zero_and_never_kills() {
    for (seconds, bonus) in [(0, 3000), (10, 2800), (149, 20), (150, 0), (400, 0)] {
        let mut play = warren().edited(|field| field.quota = 1).play();
        assert_eq!(play.wait(seconds * 60).outcome(), Outcome::Running);
        assert_eq!(play.drop_fox_on(FIRST).wait(120).score(), 100 + bonus);
    }
}

#[test]
fn a_rabbit_in_the_pit_is_replaced_where_it_began_under_a_new_id() {
    let mut play = Scene::empty().ground(400.0, 600.0).rabbit(500.0, GROUND).still().play();
    play.put(FIRST, 700.0, GROUND).until(NONE, |play| play.find(FIRST).is_none());
    assert_eq!(play.until(NONE, |play| play.find(SECOND).is_some()), 120);
    assert_eq!(play.body(SECOND).feet, vec2(500.0, GROUND));
    assert_eq!(play.wait(600).world.bodies().len(), 2);
    assert_eq!(play.drop_fox_on(SECOND).outcome(), Outcome::Cleared);
}

#[test]
fn a_rabbit_that_flees_to_where_the_fox_could_not_get_back_from_is_replaced() {
    let replaced_below = |height: f32| {
        let scene = Scene::flat().wall(400.0, 200.0, height).fox(520.0, GROUND - height);
        let mut play = scene.rabbit(560.0, GROUND - height).facing(-1.0).play();
        play.wait(1).remove_fox().wait(600);
        assert_eq!(play.world.bodies().len(), 2);
        play.find(FIRST).is_none()
    };
    assert!(replaced_below(70.0) && !replaced_below(40.0));
}

#[test]
fn a_rabbit_taken_by_a_dog_is_replaced_from_the_nearest_warren_and_a_caught_one_is_not() {
    let warrens = vec![vec2(1800.0, GROUND), vec2(200.0, GROUND)];
    let scene = warren().fox(1600.0, GROUND).dog(440.0, GROUND);
    let mut play = scene.edited(|field| field.warrens = warrens).play();
    play.drop_fox_on(SECOND).remove_fox().wait(600);
    let rabbits = play.world.bodies().into_iter().filter(|body| body.kind == Kind::Rabbit);
    assert_eq!(rabbits.map(|rabbit| rabbit.feet.x).collect::<Vec<f32>>(), [1300.0, 200.0]);
}

#[test]
fn a_bite_or_the_pit_costs_one_of_three_lives() {
    let pit = Scene::empty().fox(500.0, GROUND);
    let dog = Scene::flat().fox(500.0, GROUND).dog(450.0, GROUND);
    for scene in [pit, dog] {
        let mut run = run_of(scene, 1);
        for lives in [3, 2, 1] {
            assert_eq!((run.lives, run.phase), (lives, Phase::Playing));
            run_until(&mut run, |run| !run.world.progress.is_running());
            run_until(&mut run, |run| run.world.progress.is_running() || run.phase == Phase::Over);
        }
        assert_eq!((run.lives, run.phase), (0, Phase::Over));
    }
}

#[test]
fn a_lost_life_shows_its_outcome_even_with_no_time_to_linger() {
    let scene = Scene::empty().fox(500.0, GROUND).tuned(|tuning| tuning.run.linger_time = 0.0);
    let mut run = run_of(scene, 1);
    run_until(&mut run, |run| run.lives == 2);
    assert_eq!(run.world.progress.outcome, Outcome::Fell);
}

#[test]
fn a_bitten_fox_plays_on_unhurt_when_the_cast_is_edited() {
    let scene = Scene::flat().fox(490.0, GROUND);
    let mut play = scene.clone().dog(500.0, GROUND).play();
    play.until_state(FOX, State::Bitten);
    play.world.restage(scene.world().stage);
    assert_eq!((play.wait(60).outcome(), play.fox().state), (Outcome::Running, State::Free));
}

#[test]
fn the_fox_returns_at_the_start_briefly_safe_and_keeps_what_it_has_caught() {
    let scene = gift().rabbit(1500.0, GROUND).dog(400.0, GROUND).tuned(|tuning| {
        (tuning.rabbit.walk_speed, tuning.dog.movement.acceleration) = (0.0, 20_000.0);
    });
    let mut run = run_of(scene, 1);
    run_until(&mut run, |run| run.lives == 2);
    run_until(&mut run, |run| run.world.progress.is_running());
    assert_eq!(run.world.fox().feet, vec2(500.0, GROUND - 20.0));
    assert_eq!((run.score(), run.world.progress.scoreboard.caught), (100, 1));
    let returned = run.world.tick;
    run_until(&mut run, |run| run.lives == 1);
    assert!(run.world.tick - returned >= 150);
}

#[test]
fn no_dog_bites_until_the_safe_time_is_up() {
    let mut play = Scene::flat().fox(490.0, GROUND).dog(500.0, GROUND).still().play();
    play.world.revive();
    assert_eq!(play.until(NONE, |play| play.outcome() == Outcome::Bitten), 150);
}

#[test]
fn the_score_is_carried_from_field_to_field_with_one_more_life_every_10000_points() {
    for (bonus, lives) in [(4899, [3, 3, 4, 4]), (4900, [3, 4, 4, 5])] {
        let mut run = run_of(gift().tuned(|tuning| tuning.score.time_bonus = bonus), 12);
        for (cleared, lives) in (1..).zip(lives) {
            run_until(&mut run, |run| run.phase == Phase::Cleared);
            assert_eq!((run.score(), run.lives), (cleared * (100 + bonus), lives));
            run.next_field();
        }
    }
}

#[test]
fn after_the_last_field_the_night_starts_again_with_animals_that_walk_faster_and_rest_less() {
    let scene = gift().dog(1200.0, GROUND).tuned(|tuning| {
        (tuning.rabbit.graze_every, tuning.dog.sleep_every) = (400.0, 600.0);
    });
    let mut run = run_of(scene, 12);
    for (sunrises, pace, wakefulness) in [(0, 1.0, 1.0), (1, 1.25, 1.5), (2, 1.5, 2.0)] {
        for field in 0..12 {
            run_until(&mut run, |run| run.phase == Phase::Cleared);
            assert_eq!((run.sunrises, run.field_index), (sunrises, field));
            assert_eq!(run.is_last_field(), field == 11);
            let tuning = &run.world.stage.tuning;
            assert_eq!(
                (tuning.rabbit.walk_speed, tuning.dog.walk_speed),
                (24.0 * pace, 30.0 * pace)
            );
            let rests = (tuning.rabbit.graze_every, tuning.dog.sleep_every);
            assert_eq!(rests, (400.0 * wakefulness, 600.0 * wakefulness));
            run.next_field();
        }
    }
}
