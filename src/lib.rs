//! Pounce: a fox has one night to hunt.

// These macros panic if the stream is full or has no reader.
#![deny(clippy::print_stderr, clippy::print_stdout)]

pub mod app;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
pub mod cli;
pub mod draw;
pub mod files;
pub mod formats;
#[cfg(any(target_os = "android", target_family = "wasm"))]
pub mod packaged;
pub mod platform;
pub mod sim;
#[cfg(not(any(target_os = "android", target_family = "wasm")))]
pub mod workbench;
