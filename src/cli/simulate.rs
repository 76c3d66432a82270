//! `pounce sim`: one life on one field, with no window.

use std::fmt;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::arguments::FieldOptions;
use super::console::with_progress;
use super::output::{Output, print_result};
use super::setup::Setup;
use crate::app::Pilot;
use crate::formats::{Recorder, Trace};
use crate::sim::data::Buttons;
use crate::sim::rules::World;
use crate::sim::space::Stage;

pub fn simulate(options: &FieldOptions, ticks: u32, trace: Option<&Path>) -> Result<(), String> {
    let Setup { field, settings, seed, script } = Setup::load(options, ("--trace", trace))?;
    let seed = seed.unwrap_or(0);
    let mut world = World::new(Stage::new(field.field, settings.tuning()), seed);

    // Neither file is emptied until both have opened.
    let (mut record, mut trace) = (Output::open(options.record.as_deref())?, Output::open(trace)?);
    let mut record = record.start(|file| Recorder::new(file, seed, &settings))?;
    let mut trace = trace.start(Trace::new)?;

    let mut pilot = Pilot::new(script, options.autopilot, seed);
    let played = AtomicU32::new(0);
    let label = fmt::from_fn(|out| write!(out, "tick {} of {ticks}", played.load(Relaxed)));
    with_progress(label, || {
        while world.tick < ticks && world.progress.is_running() {
            let buttons = pilot.buttons(&world, world.tick, Buttons::default());
            world.step(buttons);
            record.write(|recorder| recorder.push(buttons))?;
            trace.write(|trace| trace.push(&world))?;
            played.store(world.tick, Relaxed);
        }
        Ok::<(), String>(())
    })?;
    record.write(Recorder::flush)?;
    trace.write(Trace::flush)?;

    print_result(&world)
}
