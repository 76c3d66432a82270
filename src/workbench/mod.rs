//! `pounce tune`: change a value and see every consequence at once. Start at `screen.rs`.

mod action;
pub mod model;
mod screen;
mod ui_state;
mod value_list;
mod view;

pub use screen::Workbench;
