//! The real screens and the save file, driven with no window.

mod attract;
mod flow;
mod harness;
mod jumps;
mod menus;
#[path = "../common/random.rs"]
mod random;
mod random_input;
mod saves;
mod touch;
