//! Ties the rules, the drawing and the platform together into the game.

pub mod clock;
mod context;
mod feedback;
mod frame;
mod game;
mod hints;
pub mod input;
mod launch;
mod main_loop;
mod pilot;
mod playthrough;
mod screen;
mod screens;
pub mod sound;
#[cfg(any(target_os = "android", target_family = "wasm"))]
mod status;
pub mod store;
pub mod ui;
mod window;

pub use context::AppContext;
pub use frame::FrameInfo;
pub use game::Game;
pub use launch::{FirstScreen, Launch, SingleField, fresh_seed};
pub use main_loop::run;
pub use pilot::Pilot;
pub use playthrough::{PlayObserver, SharedObserver};
pub use screen::{Screen, ScreenId, Transition};
pub use window::WindowConfig;
