//! What a play of one field leaves behind: files, and a line of results.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind};
use std::path::{Path, PathBuf};

use super::console::print;
use crate::sim::rules::World;

const WRITE_BUFFER: usize = 1 << 16;

pub fn print_result(world: &World) -> Result<(), String> {
    let (outcome, scoreboard) = (world.progress.outcome.name(), &world.progress.scoreboard);
    print(format_args!(
        "outcome={outcome} ticks={} score={} caught={} checksum={:016x} noticed={}",
        world.tick,
        scoreboard.score,
        scoreboard.caught,
        world.checksum(),
        scoreboard.noticed
    ))
}

/// A file that may have been asked for, and what writes it.
pub struct Output<T>(Option<(PathBuf, T)>);

impl Output<File> {
    /// Leaves what the file holds as it is.
    pub fn open(path: Option<&Path>) -> Result<Self, String> {
        let Some(path) = path else { return Ok(Self(None)) };
        let file = File::options().write(true).create(true).truncate(false).open(path);
        Ok(Self(Some((path.to_owned(), file.map_err(|error| cannot_write(path, &error))?))))
    }

    /// Empties the file, and hands it to a writer.
    pub fn start<T>(
        &mut self,
        writer: impl FnOnce(BufWriter<File>) -> io::Result<T>,
    ) -> Result<Output<T>, String> {
        let Some((path, file)) = self.0.take() else { return Ok(Output(None)) };
        let emptied = if path.is_file() { file.set_len(0) } else { Ok(()) };
        let writer = emptied.and_then(|()| writer(BufWriter::with_capacity(WRITE_BUFFER, file)));
        let writer = writer.map_err(|error| cannot_write(&path, &error))?;
        Ok(Output(Some((path, writer))))
    }
}

impl<T> Output<T> {
    /// If the file is a pipe whose reader has left, play goes on without it.
    pub fn write(&mut self, write: impl FnOnce(&mut T) -> io::Result<()>) -> Result<(), String> {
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
