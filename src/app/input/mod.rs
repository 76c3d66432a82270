//! Turns keys, pads, the mouse and fingers into the fox's buttons and into commands for the UI.

mod bindings;
mod command;
mod controls;
mod debounce;
mod events;
mod latch;
#[cfg(test)]
mod tests;
mod touch_layout;

pub use crate::formats::bindings::Button;
pub use bindings::{key_name, pad_name};
pub use command::{Command, KeyPress};
pub use controls::{Controls, Device, InputMode};
pub use events::InputReader;
pub use touch_layout::{BUTTON_RADIUS, TouchLayout};
