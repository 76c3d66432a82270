//! `pounce sim`: one life on one field, with no window.

use std::fmt;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::arguments::FieldOptions;
use super::console::with_progress;
use super::output::{Output, OutputKind};
use super::play_log::PlayLog;
use super::setup::Setup;
use crate::app::Pilot;
use crate::formats::{Script, Settings, Trace, summary};
use crate::sim::data::Buttons;
use crate::sim::players::Playtest;
use crate::sim::rules::World;
use crate::sim::space::Stage;

const DEFAULT_TICKS: u32 = Playtest::MAX_TICKS;

pub fn simulate(
    options: &FieldOptions,
    ticks: Option<u32>,
    trace: Option<&Path>,
) -> Result<(), String> {
    let setup = Setup::load(options, (OutputKind::Trace, trace))?;
    let seed = setup.seed.unwrap_or(0);
    let mut log = PlayLog::start(options, &setup, seed)?;
    let mut trace = Output::open(trace, OutputKind::Trace, Trace::new)?;

    let Setup { field, mut settings, script, .. } = setup;
    let ticks = ticks.unwrap_or_else(|| script.as_ref().map_or(DEFAULT_TICKS, ticks_for));
    let field = Arc::new(field.field);
    let stage = |settings: &Settings| Stage::new(field.clone(), settings.tuning());
    let mut world = World::new(stage(&settings), seed);
    let mut pilot = Pilot::new(script, options.autopilot, seed);
    let played = AtomicU32::new(0);
    let label = fmt::from_fn(|out| write!(out, "tick {} of {ticks}", played.load(Relaxed)));
    with_progress(label, || {
        while world.tick < ticks && world.progress.is_running() {
            if let Pilot::Script(script) = &pilot
                && script.retune(world.tick, &mut settings)
            {
                world.restage(stage(&settings));
                log.retune(&settings)?;
            }
            let buttons = pilot.buttons(&world, world.tick, Buttons::default());
            world.step(buttons);
            log.tick(buttons, &world)?;
            trace.write(|trace| trace.push(&world))?;
            played.store(world.tick, Relaxed);
        }
        Ok::<(), String>(())
    })?;
    // Neither old file is replaced until both new ones are written.
    log.flush()?;
    trace.write(Trace::flush)?;
    trace.finish()?;
    log.finish(&summary(&world))
}

/// The whole script, and time for what it has set going. A recording stops where it was stopped.
fn ticks_for(script: &Script) -> u32 {
    if script.stops_mid_life() { script.ticks() } else { script.ticks().max(DEFAULT_TICKS) }
}
