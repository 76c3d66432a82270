//! Ties the rules, the drawing and the platform together into the game.

pub mod clock;
mod context;
mod game;
pub mod input;
mod launch;
mod main_loop;
mod playthrough;
mod screens;
pub mod sound;
#[cfg(target_family = "wasm")]
mod status;
pub mod store;
mod ui;
pub mod window;

pub use context::AppContext;
pub use game::Game;
pub use launch::{Launch, SingleField, fresh_seed};
pub use main_loop::run;
pub use playthrough::{Pilot, Playthrough};
pub use screens::ScreenId;
