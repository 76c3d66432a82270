//! Shows the world, and never changes it.

pub mod anim;
mod art;
mod atlas;
mod canvas;
pub mod palette;
mod panel;
mod sheet;
mod text;

pub use anim::Anim;
pub use art::{Art, Style};
pub use atlas::ArtError;
pub use canvas::{Canvas, Fit, MAX_VIEW_SIDE, MIN_VIEW};
pub use sheet::Sheet;
pub use text::{Align, Font, Pen};
