//! The parts that screens are made of.

mod meadow;
mod menu;
mod prompts;
mod widgets;

pub use meadow::{ground_level, travelled, travelling_meadow};
pub use menu::{Grid, Menu};
pub use prompts::{BACK_BUTTON, back_button, legend, press_to};
pub use widgets::{button, button_face, card, heading, title};
