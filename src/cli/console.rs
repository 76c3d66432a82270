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

/// On a terminal, shows `label` and counts the seconds once `work` has gone on for a while. The
/// work has a thread to itself, so the count goes on through its longest step.
pub fn with_progress<T: Send>(label: impl Display, work: impl FnOnce() -> T + Send) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (sender, receiver) = mpsc::channel();
    let (began, mut width) = (Instant::now(), 0);
    let result = thread::scope(|scope| {
        scope.spawn(move || sender.send(work()));
        loop {
            match receiver.recv_timeout(PROGRESS_EVERY) {
                Err(RecvTimeoutError::Timeout) => {
                    let line = format!("{label}: {} s", began.elapsed().as_secs());
                    width = line.chars().count().max(width);
                    remark(format_args!("\r{line:width$}"));
                }
                done => return done.expect("the work ends with a result"),
            }
        }
    });
    if width > 0 {
        remark(format_args!("\r{:width$}\r", ""));
    }
    result
}
