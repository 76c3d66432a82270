//! Rewinding, and trails that are exactly what then happens.

use std::collections::BTreeMap;

use macroquad::math::vec2;
use pounce::formats::Script;
use pounce::sim::data::{Body, Field, Id, Kind, Spawn};
use pounce::sim::rules::{Outcome, World};
use pounce::sim::space::Stage;
use pounce::workbench::{FORECAST_TICKS, KEPT_TICKS, Start, Timeline};

use crate::support::{Bench, HEIGHT, NONE, PINNED, RIGHT, meadow, pinned, romp};

type Trails = BTreeMap<Id, Vec<Body>>;

fn drawn(bench: &mut Bench) -> Trails {
    bench.frame();
    bench.session.forecast().unwrap().trails.clone()
}

/// Plays on with no key pressed, for as long as a forecast or until the field restarts.
fn played(bench: &mut Bench) -> Trails {
    let mut trails = Trails::new();
    bench.session.set_paused(false);
    for _ in 0..FORECAST_TICKS {
        bench.frame();
        bench.session.step(NONE);
        if bench.session.world().tick == 0 {
            break;
        }
        bench.session.world().for_each_body(|body| trails.entry(body.id).or_default().push(*body));
    }
    trails
}

#[test]
fn on_every_field_the_trails_under_edited_values_are_exactly_what_then_happens() {
    let mut bench = Bench::new();
    for field in 0..bench.session.sources.fields.len() {
        bench.session.open_field(field);
        bench.play(500, romp);
        bench.session.seek(97);
        let unedited = drawn(&mut bench);
        bench.set("hare.run_speed", 90.0);
        bench.set(HEIGHT, 71.0);
        let edited = drawn(&mut bench);
        assert!(edited != unedited && bench.session.ghost_forecast().unwrap().trails == unedited);
        assert!(played(&mut bench) == edited, "on field {}", field + 1);
        (0..2).for_each(|_| bench.session.edits.undo());
        bench.frame();
    }
}

#[test]
fn the_trails_foresee_a_script_and_the_autopilot() {
    let script = Some(Script::read("100 right\n20 right jump\n900 left\n").unwrap());
    for start in
        [Start { script, ..Start::default() }, Start { autopilot: true, ..Start::default() }]
    {
        let mut bench = Bench::with(PINNED, start);
        bench.play(30, |_| NONE);
        bench.session.set_paused(true);
        let trails = drawn(&mut bench);
        assert!(trails[&3].iter().any(|fox| fox.feet.x > 200.0));
        assert!(played(&mut bench) == trails);
    }
}

#[test]
fn scrubbing_back_shows_what_happened_even_across_edits() {
    let mut bench = Bench::new();
    let mut history = Vec::new();
    for tick in 0..KEPT_TICKS + 400 {
        if tick % 500 < 7 {
            bench.set(HEIGHT, 30.0 + (tick % 47) as f32);
        }
        history.push(bench.session.world().checksum());
        bench.session.step(romp(tick));
    }
    for tick in [3999, 3504, 3503, 3502, 2000, 1507, 400] {
        bench.session.seek(tick);
        assert_eq!(bench.session.world().checksum(), history[tick as usize], "at {tick}");
    }
    bench.session.seek(0);
    assert!((300..=400).contains(&bench.session.timeline().tick()));
}

#[test]
fn a_drag_leaves_no_trace_of_the_values_that_it_passed() {
    let mut bench = Bench::new();
    bench.play(400, |_| RIGHT);
    bench.session.seek(200);
    let before = drawn(&mut bench);
    // Another bevel moves the ground, and with it anyone standing there.
    for bevel in [64.0, 1.0, pinned().tuning().terrain.bevel] {
        bench.set("terrain.bevel", bevel);
    }
    assert!(drawn(&mut bench) == before);
}

#[test]
fn a_key_takes_over_from_the_recorded_buttons() {
    let mut bench = Bench::new();
    bench.play(200, romp);
    bench.session.seek(50);
    bench.session.step(NONE);
    assert_eq!(bench.session.timeline().end(), 200);
    bench.session.step(RIGHT);
    assert_eq!(bench.session.timeline().end(), 52);
}

#[test]
fn the_fox_never_runs_out_of_lives() {
    let mut bench = Bench::new();
    bench.write("meadow.tmx", &meadow(40).replace("1648", "200"));
    bench.frame();
    let mut outcomes = Vec::new();
    for _ in 0..4000 {
        bench.session.step(RIGHT);
        outcomes.push(bench.session.world().progress.outcome);
    }
    let returns = outcomes.windows(2).filter(|pair| pair == &[Outcome::Fell, Outcome::Running]);
    assert!(returns.count() > pinned().tuning().run.lives as usize);
}

#[test]
fn a_crowded_field_keeps_fewer_copies_and_rewinds_as_far() {
    let copies = |barrels: u32| {
        let mut field = Field::clone(&Bench::new().session.world().stage.field);
        let barrel =
            |id: u32| Spawn::new(10 + id, Kind::Barrel, vec2(1000.0 + id as f32 / 4.0, 900.0));
        field.spawns.extend((0..barrels).map(barrel));
        let stage = Stage::new(field, pinned().tuning());
        let mut timeline = Timeline::new(stage.clone(), 0);
        (0..2 * KEPT_TICKS).for_each(|_| timeline.step());
        let count = timeline.keyframe_count();
        timeline.seek(KEPT_TICKS);
        let mut world = World::new(stage, 0);
        (0..KEPT_TICKS).for_each(|_| _ = world.step(NONE));
        assert_eq!(timeline.now().world.checksum(), world.checksum());
        count
    };
    assert!(copies(0) <= 242);
    assert!(copies(20_000) <= 10);
}
