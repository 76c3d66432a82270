//! Results on standard output, errors and progress on standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const PROGRESS_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Ran = 0,
    Unwinnable = 1,
    /// A bad argument or file. clap exits with the same.
    Refused = 2,
}

/// Says why.
pub fn refuse(message: &str) -> Status {
    remark(format_args!("error: {message}\n"));
    Status::Refused
}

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
fn remark(text: impl Display) {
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

    /// Counts the seconds while `work`, which cannot say how far it has got, goes on.
    pub fn during<T: Send>(label: impl Display, work: impl FnOnce() -> T + Send) -> T {
        let (mut progress, began) = (Self::start(), Instant::now());
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            scope.spawn(move || sender.send(work()));
            loop {
                match receiver.recv_timeout(PROGRESS_EVERY) {
                    Err(RecvTimeoutError::Timeout) => {
                        progress.show(format_args!("{label}: {} s", began.elapsed().as_secs()));
                    }
                    done => return done.expect("the work ends with a result"),
                }
            }
        })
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
