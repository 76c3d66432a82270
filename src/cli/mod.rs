//! The command line, for desktops.

mod arguments;
mod check;
mod console;
mod dispatch;
mod setup;
mod simulate;

pub use dispatch::main;
pub use setup::NamedField;
