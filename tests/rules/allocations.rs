//! A tick reuses its memory.

use pounce::formats::built_in_fields;
use pounce::sim::data::{Buttons, EventKind, Kind};
use pounce::sim::minds::{Choice, Hare};
use pounce::sim::rules::{Outcome, World};
use pounce::sim::space::{Node, Stage};

use crate::scene::{DIVE, GROUND, Random, Scene, pinned};

/// Where each hare is going, and where it has chosen to go from there.
fn hare_routes(world: &World) -> Vec<(Option<Node>, Option<Choice>)> {
    world
        .entities
        .query::<&Hare>()
        .iter()
        .map(|hare| (hare.route.waypoint, hare.route.next))
        .collect()
}

/// How many of the next `length` ticks allocate, besides those in which a hare searches for a path.
fn allocating_ticks(world: &mut World, length: usize) -> usize {
    let allocates = |&buttons: &Buttons| {
        if matches!(world.progress.outcome, Outcome::Bitten | Outcome::Fell) {
            world.revive();
        }
        let routes = hare_routes(world);
        allocation_counter::measure(|| _ = world.step(buttons)).count_total > 0
            && hare_routes(world) == routes
    };
    Random::new(0).buttons().take(length).filter(allocates).count()
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let pens = Scene::flat().wall(300.0, 20.0, 200.0).wall(500.0, 20.0, 200.0);
    let pens = pens.fox(125.0, GROUND - 30.0);
    let pens = pens.rabbit(400.0, GROUND).dog(800.0, GROUND).with(Kind::Barrel, 100.0, GROUND);
    let mut play = Scene { tuning: pinned(), ..pens }.play();
    // Random play is slow to come upon two noises at once, which need a buffer too.
    play.until(DIVE, |play| play.count(EventKind::Knocked) > 0);
    let mut world = play.world;
    assert!(allocating_ticks(&mut world, 3000) > 0, "the first ticks fill the buffers");
    assert_eq!(allocating_ticks(&mut world, 6000), 0);
}

#[test]
fn on_a_built_in_field_only_the_rare_tick_that_outgrows_a_buffer_allocates() {
    for field in built_in_fields().iter() {
        let stage = Stage::new(field.clone(), pinned());
        stage.prepare();
        let count = allocating_ticks(&mut World::new(stage, 0), 6000);
        assert!(count <= 20, "{count} on {}", field.name);
    }
}
