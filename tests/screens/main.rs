//! The real screens and the save file, driven with no window.

mod attract;
mod cabinet;
mod flow;
mod jumps;
mod menus;
#[path = "../common/random.rs"]
mod random;
mod saves;
mod touch;
mod wandering;
