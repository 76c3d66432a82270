//! The parts that screens are made of.

mod meadow;
mod menu;
mod prompts;
mod touch_buttons;
mod widgets;

pub use meadow::{fox_leaping, ground_level, travelled, travelling_meadow};
pub use menu::{GridLayout, Menu};
pub use prompts::{back_button, back_target, legend, press_to};
pub use touch_buttons::touch_buttons;
pub use widgets::{button, button_face, card, heading, title};
