//! Turns keys, pads, the mouse and fingers into play buttons and menu commands.

mod bindings;
mod command;
mod controls;
mod events;
mod latch;
#[cfg(test)]
mod tests;
mod touch_layout;

pub use bindings::{Binding, Button, key_binding};
pub use command::{Command, Device};
pub use controls::{Controls, Source};
pub use events::InputReader;
pub use touch_layout::{BUTTON_RADIUS, TouchLayout};
