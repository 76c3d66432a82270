//! Turns keys, pads, the mouse and fingers into play buttons and menu commands.

mod bindings;
mod command;
mod controls;
mod events;
mod latch;
#[cfg(test)]
mod tests;
mod thumbs;

pub use bindings::{Binding, Button, of_key};
pub use command::{Command, Device};
pub use controls::{Controls, Source};
pub use events::Listener;
pub use thumbs::{BUTTON_RADIUS, ThumbLayout};
