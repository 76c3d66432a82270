//! The real program in a real window. Run with `cargo test --test window -- --ignored`.
#![cfg(target_os = "linux")]

mod desktop;
mod keys;
mod mix;
mod outputs;
mod workbench;
