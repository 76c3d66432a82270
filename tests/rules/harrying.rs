//! A fox that turns up all over a field and plays at random leaves it still to be won.

use std::sync::Arc;

use macroquad::math::Vec2;
use pounce::formats::built_in_fields;
use pounce::sim::data::{Body, EventKind, Id, Kind};
use pounce::sim::rules::{Outcome, World};
use pounce::sim::space::Stage;

use crate::scene::{Play, Random, pinned};

/// The fox turns up this near to its quarry, and stays for this many ticks.
const NEAR: f32 = 120.0;
const VISIT: usize = 90;

fn start(stage: &Arc<Stage>, seed: u64) -> Play {
    Play { world: World::new(stage.clone(), seed), events: Vec::new() }
}

fn all_of(kind: Kind, play: &Play) -> Vec<Body> {
    play.world.bodies().into_iter().filter(|body| body.kind == kind).collect()
}

/// One visit to some animal of this kind.
fn harry(play: &mut Play, kind: Kind, random: &Random) {
    let quarries = all_of(kind, play);
    let is_near = |at: &Vec2| quarries.iter().any(|quarry| quarry.feet.distance(*at) < NEAR);
    let ground = play.world.stage.reach().routes.graph.node_weights();
    let spots: Vec<Vec2> = ground.copied().filter(is_near).collect();
    if !spots.is_empty() {
        let spot = random.pick(&spots);
        play.put(play.fox().id, spot.x, spot.y);
    }
    // Reviving the fox would send the hare back.
    play.world.progress.outcome = Outcome::Running;
    for buttons in Random::new(random.below(u32::MAX).into()).buttons().take(VISIT) {
        play.hold(buttons, 1);
    }
}

#[test]
fn a_harried_hare_keeps_to_its_routes_until_it_is_caught_or_home() {
    // The fastest skids to the very edge of a stepping stone.
    for (jump_height, run_speed) in [(52.0, 130.0), (120.0, 130.0), (60.0, 600.0)] {
        let mut tuning = pinned();
        tuning.hare.movement.jump_height = jump_height;
        tuning.hare.movement.run_speed = run_speed;
        for field in built_in_fields().iter().filter(|field| field.has_hare()) {
            let stage = Stage::new(field.clone(), tuning.clone());
            for seed in 0..10 {
                println!("{} {seed}, jumping {jump_height} at {run_speed}", field.name);
                harry_hare(start(&stage, seed), &Random::new(seed));
            }
        }
    }
}

fn harry_hare(mut play: Play, random: &Random) {
    let id = all_of(Kind::Hare, &play)[0].id;
    while play.count(EventKind::Escaped) == 0 && play.find(id).is_some() {
        assert!(play.world.tick < 9000, "stuck: {:?}", play.body(id));
        harry(&mut play, Kind::Hare, random);
    }
    assert!(!play.events.iter().any(|event| (event.id, event.kind) == (id, EventKind::Fell)));
}

#[test]
fn harried_rabbits_do_not_stay_out_of_reach() {
    for field in built_in_fields().iter().filter(|field| !field.has_hare()) {
        let stage = Stage::new(field.clone(), pinned());
        let out_of_reach = |play: &Play| -> Vec<Id> {
            let rabbits = all_of(Kind::Rabbit, play).into_iter();
            rabbits.filter(|it| !stage.is_huntable(it.feet)).map(|it| it.id).collect()
        };
        for seed in 0..4 {
            let mut play = start(&stage, seed);
            let random = Random::new(seed);
            (0..20).for_each(|_| harry(&mut play, Kind::Rabbit, &random));
            play.world.revive();
            let mut strays = out_of_reach(&play);
            for _ in 0..20 {
                let still_out = out_of_reach(play.wait(60));
                strays.retain(|id| still_out.contains(id));
            }
            assert_eq!(strays, [], "{} {seed}", field.name);
        }
    }
}
