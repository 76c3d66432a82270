//! Standard error, which may be closed or full.

use std::fmt::Display;
use std::io::{self, Write};

/// Unlike `eprintln!`, it does not panic if the line cannot be written.
pub fn print_notice(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}
