//! The real binary, run from a folder of its own.

mod arguments;
mod check;
mod files;
mod folder;
mod sim;
