//! Writes the timeline as a recording, which `--inputs` plays again.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind};
use std::path::{Path, PathBuf};

use super::sandbox::Sandbox;
use super::timeline::Timeline;
use crate::formats::{Recorder, Settings, summary};
use crate::sim::space::Stage;

/// The values that the timeline was played under, each with the tick from which they held.
#[derive(Default)]
pub struct ValueHistory(Vec<(u32, Settings)>);

impl ValueHistory {
    /// Notes that play goes on from `tick` under `settings`, in place of whatever followed.
    pub fn note(&mut self, tick: u32, settings: &Settings) {
        self.0.truncate(self.0.partition_point(|&(from, _)| from < tick));
        if self.0.last().is_none_or(|(_, last)| last != settings) {
            self.0.push((tick, settings.clone()));
        }
    }

    /// Writes `timeline-N.inputs` in `folder`, with the first N that is free. Returns its path,
    /// and whether it replays to the present moment exactly, as it does unless a field was edited.
    pub fn record(&self, timeline: &Timeline, folder: &Path) -> io::Result<(PathBuf, bool)> {
        let (path, file) = create_numbered(folder)?;
        let (now, first) = (&timeline.now().run.world, &self.0[0].1);
        let stage = |settings: &Settings| Stage::new(now.stage.field.clone(), settings.tuning());
        let mut recorder = Recorder::new(BufWriter::new(file), &now.stage.field, now.seed, first)?;
        let (mut replay, mut changes) = (Sandbox::new(stage(first), now.seed), &self.0[1..]);
        let (mut is_exact, mut is_first_life) = (timeline.tick() == 0, true);
        for (buttons, tick) in timeline.all_buttons().zip(0..) {
            if let [(from, settings), later @ ..] = changes
                && *from == tick
            {
                replay.restage(stage(settings));
                recorder.retune(settings)?;
                changes = later;
            }
            replay.step(buttons);
            recorder.push(buttons)?;
            let world = &replay.run.world;
            is_exact |= tick + 1 == timeline.tick() && world.checksum() == now.checksum();
            if is_first_life && (!world.progress.is_running() || tick + 1 == timeline.end()) {
                recorder.result(&summary(world))?;
                is_first_life = false;
            }
        }
        recorder.flush()?;
        Ok((path, is_exact))
    }
}

fn create_numbered(folder: &Path) -> io::Result<(PathBuf, File)> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("timeline-{number}.inputs"));
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            result => return result.map(|file| (path, file)),
        }
    }
}
