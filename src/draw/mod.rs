//! Shows the world, and never changes it.

pub mod anim;
mod art;
mod atlas;
mod backdrop;
mod canvas;
mod hour;
mod noise;
pub mod palette;
mod panel;
mod sheet;
mod text;

pub use anim::Anim;
pub use art::{Art, Style};
pub use atlas::ArtError;
pub use backdrop::backdrop;
pub use canvas::{Canvas, Fit, MAX_VIEW_SIDE, MIN_VIEW};
pub use hour::Hour;
pub use sheet::Sheet;
pub use text::{Align, Font, Pen};
