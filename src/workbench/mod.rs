//! `pounce tune`: change a value and see every consequence at once.

mod action;
mod desk;
mod input;
mod main_loop;
mod model;
mod view;

pub use main_loop::run;
pub use model::*;
