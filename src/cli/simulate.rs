//! `pounce sim`: one life on one field, with no window.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind};
use std::path::Path;

use super::arguments::FieldOptions;
use super::console::{Progress, print};
use super::setup::Setup;
use crate::formats::{Recorder, Trace};
use crate::sim::{Autopilot, Stage, World};

const WRITE_BUFFER: usize = 1 << 16;

pub fn simulate(options: &FieldOptions, ticks: u32, trace: Option<&Path>) -> Result<(), String> {
    let Setup { field, settings, seed, script } = Setup::load(options, ("--trace", trace))?;
    let (seed, script) = (seed.unwrap_or(0), script.unwrap_or_default());
    let mut world = World::new(Stage::new(field.field, settings.tuning()), seed);

    // Neither file is emptied until both have opened.
    let (record, trace) = (Output::open(options.record.as_deref())?, Output::open(trace)?);
    let mut record = record.start(|file| Recorder::new(file, seed, &settings))?;
    let mut trace = trace.start(Trace::new)?;

    let mut autopilot = options.autopilot.then(|| Autopilot::new(seed));
    let mut progress = Progress::start();
    while world.tick < ticks && world.progress.is_running() {
        let buttons = match &mut autopilot {
            Some(autopilot) => autopilot.buttons(&world),
            None => script.buttons(world.tick),
        };
        world.step(buttons);
        record.write(|recorder| recorder.push(buttons))?;
        trace.write(|trace| trace.push(&world))?;
        progress.show(format_args!("tick {} of {ticks}", world.tick));
    }
    drop(progress);
    record.write(Recorder::flush)?;
    trace.write(Trace::flush)?;

    let (outcome, tally) = (world.progress.outcome.name(), &world.progress.tally);
    print(format_args!(
        "outcome={outcome} ticks={} score={} caught={} checksum={:016x}",
        world.tick,
        tally.score,
        tally.caught,
        world.checksum()
    ))
}

/// A file that may have been asked for, and what writes it.
struct Output<'a, T>(Option<(&'a Path, T)>);

impl<'a> Output<'a, File> {
    fn open(path: Option<&'a Path>) -> Result<Self, String> {
        let Some(path) = path else { return Ok(Self(None)) };
        let file = File::options().write(true).create(true).truncate(false).open(path);
        Ok(Self(Some((path, file.map_err(|error| cannot_write(path, &error))?))))
    }

    fn start<T>(
        self,
        writer: impl FnOnce(BufWriter<File>) -> io::Result<T>,
    ) -> Result<Output<'a, T>, String> {
        let Some((path, file)) = self.0 else { return Ok(Output(None)) };
        let emptied = if path.is_file() { file.set_len(0) } else { Ok(()) };
        let writer = emptied.and_then(|()| writer(BufWriter::with_capacity(WRITE_BUFFER, file)));
        Ok(Output(Some((path, writer.map_err(|error| cannot_write(path, &error))?))))
    }
}

impl<T> Output<'_, T> {
    /// If the file is a pipe whose reader has left, play goes on without it.
    fn write(&mut self, write: impl FnOnce(&mut T) -> io::Result<()>) -> Result<(), String> {
        let Some((path, writer)) = &mut self.0 else { return Ok(()) };
        match write(writer) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.0 = None,
            result => result.map_err(|error| cannot_write(path, &error))?,
        }
        Ok(())
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}
