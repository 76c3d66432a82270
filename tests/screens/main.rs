//! The real screens and the save file, driven with no window.

mod another_go;
mod attract;
mod bindings;
mod flow;
mod harness;
mod hints;
mod jumps;
mod layout;
mod map;
mod medals;
mod menus;
mod misfires;
#[path = "../common/random.rs"]
mod random;
mod random_input;
mod rest;
mod saves;
mod touch;
