//! `pounce tune`: change a value and see every consequence at once.

mod action;
mod input;
mod main_loop;
mod model;
mod ui_state;
mod view;

pub use main_loop::run;
pub use model::*;
