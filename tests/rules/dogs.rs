//! Dogs: the chase, the planned jump, naps, fright, and what they make of rabbits.

use pounce::sim::data::{EventKind, Shape, State};
use pounce::sim::rules::Outcome;

use crate::scene::{
    FIRST, FOX, GROUND, LEAP_RIGHT, NONE, Play, RIGHT, SECOND, Scene, WIDTH, assert_near, spells,
    take_offs, turns,
};

fn running_at(scene: Scene, speed: f32) -> Scene {
    scene.tuned(|tuning| {
        (tuning.dog.movement.run_speed, tuning.dog.movement.acceleration) = (speed, 20_000.0)
    })
}

/// Frightens the first dog, which then sees no more of the fox.
fn frightened(scene: Scene) -> Play {
    let mut play = scene.still().play();
    play.drop_fox_on(FIRST).remove_fox();
    play
}

#[test]
fn a_dog_that_sees_the_fox_crouches_barks_runs_after_it_and_bites() {
    let mut play = Scene::flat().fox(590.0, GROUND).dog(500.0, GROUND).play();
    let crouch = play.trace(FIRST, NONE, 27);
    assert!(crouch.iter().all(|dog| dog.state == State::Crouch && dog.feet.x == 500.0));
    let dog = play.wait(20).body(FIRST);
    assert_eq!(
        (dog.state, dog.velocity.x, play.count(EventKind::Barked)),
        (State::Chase, 110.0, 1)
    );
    assert_eq!(play.clone().hold(RIGHT, 600).outcome(), Outcome::Running);
    assert_eq!(play.wait(40).outcome(), Outcome::Bitten);
}

#[test]
fn a_crouching_dog_does_not_bite_even_a_fox_that_touches_it() {
    for (crouch_time, ticks) in [(0.45, 27), (1.0, 60)] {
        let scene = Scene::flat().fox(505.0, GROUND).dog(500.0, GROUND);
        let mut play = scene.tuned(|tuning| tuning.dog.crouch_time = crouch_time).play();
        play.until_state(FIRST, State::Crouch);
        assert_eq!(play.clone().hold(RIGHT, 300).outcome(), Outcome::Running);
        assert_eq!(play.until(NONE, |play| play.outcome() == Outcome::Bitten), ticks);
    }
}

#[test]
fn a_dog_that_turns_from_a_rabbit_to_the_fox_crouches_again() {
    let mut play = Scene::flat().dog(500.0, GROUND).rabbit(590.0, GROUND).still().play();
    play.until_state(FIRST, State::Chase);
    assert_eq!(play.put(FOX, 540.0, GROUND).wait(1).body(FIRST).state, State::Crouch);
    assert_eq!(play.until_state(FIRST, State::Chase), 27);
}

#[test]
fn out_of_sight_it_runs_to_where_it_last_saw_the_fox_and_looks_both_ways() {
    let mut play = Scene::flat().fox(590.0, GROUND).dog(500.0, GROUND).play();
    play.until_state(FIRST, State::Chase);
    play.remove_fox().until_state(FIRST, State::Search);
    assert_near(play.body(FIRST).feet.x, 590.0, 2.0);
    assert_eq!(turns(&play.clone().trace(FIRST, NONE, 60)).len(), 2);
    assert_eq!(play.put(FOX, 520.0, GROUND).until_state(FIRST, State::Chase), 25);
}

#[test]
fn it_plans_a_jump_when_its_quarry_is_ten_pixels_above_it() {
    let jumps = |height: f32| {
        let scene = Scene::flat().wall(585.0, 40.0, height).fox(587.0, GROUND - height);
        let mut play =
            scene.dog(500.0, GROUND).tuned(|tuning| tuning.dog.jump_within = 30.0).play();
        play.until(NONE, |play| play.body(FIRST).feet.x > 565.0);
        play.count(EventKind::Jumped) == 1
    };
    assert!(jumps(10.0) && !jumps(9.9));
}

#[test]
fn it_jumps_within_five_pixels_of_where_the_quarry_was_first_seen_so_high() {
    for speed in [30.0, 110.0, 700.0, 2000.0] {
        let scene = Scene::flat().fox(590.0, GROUND - 25.0).dog(500.0, GROUND);
        let mut play = running_at(scene, speed).play();
        // Seen again higher up and nearer, the fox does not move the spot.
        play.wait(1).put(FOX, 575.0, GROUND - 30.0).wait(1).remove_fox();
        let jumps = take_offs(&play.trace(FIRST, NONE, 400));
        assert_eq!(jumps.len(), 1, "{speed}");
        let short_by = 590.0 - jumps[0].feet.x;
        assert!(short_by <= 5.0 && short_by >= (5.0 - speed / 60.0).max(-5.0), "{short_by}");
    }
}

#[test]
fn it_follows_the_fox_up_onto_a_platform() {
    let scene = Scene::flat().block(600.0, GROUND - 36.0, 300.0, 16.0).fox(520.0, GROUND);
    let mut play = scene.dog(450.0, GROUND).play();
    // A fox that ran during the crouch would be out of sight before it jumped.
    play.until_state(FIRST, State::Chase);
    play.until(RIGHT, |play| play.fox().feet.x > 555.0);
    play.hold(LEAP_RIGHT, 50).until(NONE, |play| play.outcome() == Outcome::Bitten);
    assert!(play.body(FIRST).feet.y < GROUND - 24.0);
}

#[test]
fn a_plan_whose_spot_cannot_be_reached_lapses_so_that_it_calms() {
    let scene = Scene::flat().wall(540.0, 10.0, 10.0).fox(590.0, GROUND - 25.0).dog(500.0, GROUND);
    let mut play = scene.tuned(|tuning| tuning.dog.movement.jump_height = 4.0).play();
    assert_eq!(play.wait(1).body(FIRST).state, State::Crouch);
    assert_eq!(play.remove_fox().until_state(FIRST, State::Wander), 120);
    assert_eq!(play.count(EventKind::Jumped), 0);
}

#[test]
fn a_running_dog_jumps_a_wall_that_it_can_clear_and_no_other() {
    for bevel in [1.0, 12.0] {
        let run_at = |height: f32| {
            let scene = Scene::flat().wall(540.0, 60.0, height + bevel).bevel(bevel);
            let mut play = frightened(scene.dog(500.0, GROUND));
            (play.wait(110).body(FIRST).feet.x > 560.0, play.count(EventKind::Jumped) > 0)
        };
        for height in [3.0, 20.0, 38.0] {
            assert_eq!(run_at(height), (true, true), "{height} {bevel}");
        }
        assert_eq!(run_at(42.0), (false, false));
    }
}

#[test]
fn a_dog_on_top_of_its_quarry_does_not_shiver() {
    let scene = Scene::flat().fox(560.0, GROUND).dog(500.0, GROUND);
    for acceleration in [600.0, 20_000.0] {
        let scene = scene.clone().tuned(|tuning| {
            (tuning.fox.safe_time, tuning.dog.movement.acceleration) = (10.0, acceleration);
        });
        let mut play = scene.play();
        play.world.revive();
        let trace = play.trace(FIRST, NONE, 590);
        let legs: Vec<_> = trace.chunk_by(|a, b| a.facing == b.facing).collect();
        assert!(legs[..legs.len() - 1].iter().all(|leg| leg.len() >= 15));
    }
}

#[test]
fn a_calm_dog_falls_asleep_at_random_for_five_to_fifteen_seconds() {
    let napping = |every: f32| {
        let scene = Scene::flat().dog(500.0, GROUND).tuned(|tuning| tuning.dog.sleep_every = every);
        scene.play().trace(FIRST, NONE, 150_000)
    };
    let trace = napping(12.0);
    let naps = spells(&trace, "sleep");
    assert!(naps.iter().all(|nap| nap.iter().all(|dog| dog.feet == nap[0].feet)));
    let lengths = || naps.iter().map(|nap| nap.len());
    assert!((300..330).contains(&lengths().min().unwrap()));
    assert!((870..=900).contains(&lengths().max().unwrap()));
    let wandering = trace.iter().filter(|dog| dog.state.name() == "wander").count();
    assert_near(wandering as f32 / 60.0 / naps.len() as f32, 12.0, 2.5);
    assert!(spells(&napping(0.0), "sleep").is_empty());
}

#[test]
fn a_pounce_frightens_a_dog_that_is_asleep_looking_away_or_busy_with_a_rabbit() {
    let dog = Scene::flat().dog(500.0, GROUND);
    for (scene, state) in [
        (dog.clone().asleep(), State::Sleep),
        (dog.clone(), State::Wander),
        (dog.rabbit(590.0, GROUND), State::Chase),
    ] {
        let mut play = scene.play();
        assert_eq!(play.wait(40).body(FIRST).state, state);
        assert_eq!(play.drop_fox_on(FIRST).body(FIRST).state, State::Frightened);
        assert!(play.outcome() == Outcome::Running && play.fox().velocity.y < 0.0);
    }
}

#[test]
fn a_dog_that_had_noticed_bites_the_fox_that_lands_on_it() {
    let mut play = Scene::flat().fox(590.0, GROUND).dog(500.0, GROUND).play();
    assert_eq!(play.wait(20).drop_fox_on(FIRST).outcome(), Outcome::Bitten);
}

#[test]
fn a_frightened_dog_bolts_the_way_it_was_facing_even_at_the_fox_or_a_wall() {
    for facing in [-1.0, 1.0] {
        let scene = Scene::flat().wall(300.0, 20.0, 90.0).wall(680.0, 20.0, 90.0);
        let mut play = frightened(scene.dog(500.0, GROUND).facing(facing).asleep());
        let trace = play.put(FOX, 500.0 + facing * 120.0, GROUND).trace(FIRST, NONE, 300);
        assert!(trace.iter().all(|dog| dog.state == State::Frightened && dog.facing == facing));
        assert_eq!(trace[30].velocity.x, facing * 110.0);
    }
}

#[test]
fn it_jumps_where_the_ground_starts_to_fall_away_and_so_tries_for_the_gap() {
    let mut play =
        frightened(Scene::empty().ground(0.0, 600.0).ground(630.0, 1500.0).dog(540.0, GROUND));
    let trace = play.trace(FIRST, NONE, 110);
    assert_near(take_offs(&trace)[0].feet.x, 589.0, 1.0);
    assert!(play.body(FIRST).feet.x > 650.0);
}

#[test]
fn it_does_not_jump_on_the_level_or_uphill_and_a_chasing_dog_not_even_downhill() {
    let uphill = Scene::flat().piece(Shape::SlopeRisingRight, 560.0, GROUND - 150.0, 400.0, 150.0);
    assert_eq!(frightened(uphill.dog(500.0, GROUND)).wait(110).count(EventKind::Jumped), 0);

    let downhill = Scene::flat().piece(Shape::Hill, 300.0, GROUND - 20.0, 400.0, 20.0);
    let downhill = downhill.dog(500.0, GROUND - 20.0);
    assert!(frightened(downhill.clone()).wait(40).count(EventKind::Jumped) > 0);
    let mut chase = downhill.fox(590.0, GROUND - 10.0).play();
    assert_eq!(chase.wait(67).count(EventKind::Jumped), 0);
    assert_eq!(chase.body(FIRST).state, State::Chase);
}

#[test]
fn a_dog_that_reaches_the_edge_still_frightened_is_gone_and_one_that_calms_first_stays() {
    for (edge, facing) in [(0.0, -1.0), (WIDTH, 1.0)] {
        let from = |distance: f32| {
            frightened(Scene::flat().dog(edge - facing * distance, GROUND).facing(facing))
        };
        assert!(from(200.0).wait(600).find(FIRST).is_none());
        assert!(from(260.0).wait(600).find(FIRST).is_some());
    }
}

#[test]
fn a_chase_keeps_it_frightened_all_the_way_to_the_edge() {
    let mut play = Scene::flat().dog(WIDTH - 500.0, GROUND).play();
    play.drop_fox_on(FIRST).wait(30).until(RIGHT, |play| play.find(FIRST).is_none());
    assert_eq!((play.count(EventKind::RanOff), play.count(EventKind::Calmed)), (1, 0));
}

#[test]
fn even_the_fastest_dog_must_reach_the_edge_to_leave() {
    let scene = Scene::flat().wall(WIDTH - 20.0, 40.0, 90.0).dog(WIDTH - 200.0, GROUND);
    assert!(frightened(running_at(scene, 2000.0)).wait(200).find(FIRST).is_some());
}

#[test]
fn a_calm_or_chasing_dog_does_not_leave_by_the_edge() {
    let scene = Scene::flat().dog(WIDTH - 60.0, GROUND);
    assert!(scene.clone().play().wait(300).find(FIRST).is_some());
    let mut play = scene.fox(WIDTH - 7.0, GROUND).play();
    assert!(play.wait(1).remove_fox().wait(300).find(FIRST).is_some());
}

#[test]
fn a_dog_chases_a_rabbit_exactly_as_it_chases_the_fox() {
    for height in [0.0, 20.0] {
        let scene = Scene::flat().wall(585.0, 40.0, height).dog(500.0, GROUND).still();
        let blind = scene.tuned(|tuning| tuning.rabbit.sight = 0.0);
        let after_fox = blind.clone().fox(587.0, GROUND - height).play().trace(FIRST, NONE, 67);
        let after_rabbit = blind.rabbit(587.0, GROUND - height).play().trace(FIRST, NONE, 67);
        assert_eq!(after_rabbit[27].state, State::Chase);
        assert_eq!(after_fox, after_rabbit);
    }
}

#[test]
fn it_prefers_the_fox_to_a_nearer_rabbit() {
    let scene = Scene::flat().dog(500.0, GROUND).rabbit(540.0, GROUND).facing(-1.0);
    let mut play = scene.fox(595.0, GROUND).play();
    play.wait(1).remove_fox().put(SECOND, 1500.0, GROUND).until_state(FIRST, State::Search);
    assert_near(play.body(FIRST).feet.x, 595.0, 2.0);
}

#[test]
fn a_dog_that_reaches_a_rabbit_takes_it() {
    let mut play = Scene::flat().dog(500.0, GROUND).rabbit(560.0, GROUND).still().play();
    play.until(NONE, |play| play.find(SECOND).is_none());
    assert_eq!((play.count(EventKind::Taken), play.world.progress.scoreboard.caught), (1, 0));
}

#[test]
fn a_rabbit_that_lands_on_an_unaware_dog_frightens_it() {
    let scene = Scene::flat().dog(500.0, GROUND).rabbit(498.0, GROUND - 40.0).still();
    let mut play = scene.play();
    play.until_state(FIRST, State::Frightened);
    assert!(play.body(SECOND).velocity.y < 0.0 && play.score() == 0);
}

#[test]
fn a_sleeping_dog_that_the_fox_runs_through_wakes_facing_it_and_gives_chase() {
    let scene = Scene::flat().fox(450.0, GROUND).dog(500.0, GROUND).facing(-1.0).asleep();
    let mut play = scene.play();
    play.until(RIGHT, |play| play.body(FIRST).state == State::Chase);
    assert_eq!(play.body(FIRST).facing, 1.0);
    assert_eq!(play.hold(RIGHT, 240).outcome(), Outcome::Running);
}

#[test]
fn when_the_fox_returns_to_the_start_the_dog_that_bit_it_there_goes_back_to_its_post() {
    let mut play = Scene::flat().fox(590.0, GROUND).dog(500.0, GROUND).play();
    play.until(NONE, |play| play.outcome() == Outcome::Bitten);
    play.world.revive();
    assert_eq!((play.body(FIRST).feet.x, play.body(FIRST).state), (500.0, State::Wander));
}

#[test]
fn a_lost_life_neither_stops_a_dog_that_is_bolting_nor_lets_one_be_paid_for_twice() {
    let mut play = Scene::flat().dog(500.0, GROUND).asleep().play();
    let paid = play.drop_fox_on(FIRST).score();
    play.world.revive();
    assert_eq!(play.body(FIRST).state, State::Frightened);
    play.until_state(FIRST, State::Wander);
    play.world.revive();
    assert_eq!(play.body(FIRST).state, State::Sleep);
    assert_eq!((paid, play.drop_fox_on(FIRST).score()), (200, 200));
}
