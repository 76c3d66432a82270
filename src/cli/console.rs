//! Results on standard output, errors and progress on standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::platform::print_notice;

const PROGRESS_EVERY: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    Ran = 0,
    Unwinnable = 1,
    /// A bad argument or file. clap exits with the same.
    Refused = 2,
}

/// Prints the error, and gives the status for it.
pub fn refuse(message: &str) -> ExitStatus {
    print_notice(format_args!("error: {message}"));
    ExitStatus::Refused
}

/// Tells of something that does not stop the command.
pub fn warn(message: impl Display) {
    print_notice(format_args!("warning: {message}"));
}

/// Prints a line. A reader that has seen enough and left, as `head` does, is no error.
pub fn print(line: impl Display) -> Result<(), String> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(format!("cannot write to standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// On a terminal, shows `label` and counts the seconds once `work` has gone on for a while. The
/// count has a thread to itself, so it goes on through the work's longest step.
pub fn with_progress<T>(label: impl Display + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    thread::scope(|scope| {
        // Dropping the sender ends the count.
        let (_working, done) = mpsc::channel();
        scope.spawn(move || count_seconds(label, &done));
        work()
    })
}

fn count_seconds(label: impl Display, done: &Receiver<()>) {
    let (began, mut width) = (Instant::now(), 0);
    while done.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout) {
        let line = format!("{label}: {} s", began.elapsed().as_secs());
        width = line.chars().count().max(width);
        _ = write!(io::stderr(), "\r{line:width$}");
    }
    if width > 0 {
        _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
}
