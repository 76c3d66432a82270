//! Ties the rules, the drawing and the platform together into the game.

pub mod clock;
mod game;
mod hunt;
pub mod input;
mod launch;
mod main_loop;
mod screens;
mod shell;
pub mod sound;
#[cfg(target_family = "wasm")]
mod status;
pub mod store;
mod ui;
pub mod window;

pub use game::Game;
pub use hunt::{Hunt, Pilot};
pub use launch::{Launch, Solo, fresh_seed};
pub use main_loop::run;
pub use screens::Page;
pub use shell::Shell;
