//! Results on standard output, and progress on standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

const PROGRESS_EVERY: Duration = Duration::from_millis(250);

/// Prints a line. A reader that has seen enough and left, as `head` does, is no fault.
pub fn print(line: impl Display) -> Result<(), String> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write to standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
pub fn remark(text: impl Display) {
    let _ = write!(io::stderr(), "{text}");
}

/// One line that shows only on a terminal, and only once work has gone on for a while. Dropping
/// it wipes it.
pub struct Progress {
    /// `None` away from a terminal.
    due: Option<Instant>,
    width: usize,
}

impl Progress {
    pub fn start() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + PROGRESS_EVERY), width: 0 }
    }

    pub fn show(&mut self, state: impl Display) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            self.due = Some(Instant::now() + PROGRESS_EVERY);
            let line = state.to_string();
            self.width = self.width.max(line.chars().count());
            remark(format_args!("\r{line:0$}", self.width));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            remark(format_args!("\r{:1$}\r", "", self.width));
        }
    }
}
