//! The command line, for desktops.

mod arguments;
mod check;
mod console;
mod dispatch;
mod output;
mod play;
mod play_log;
mod setup;
mod simulate;
mod tune;

pub use dispatch::main;
