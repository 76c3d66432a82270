//! Shows the world, and never changes it.

pub mod anim;
mod arcs;
mod art;
mod atlas;
mod backdrop;
mod canvas;
mod hour;
mod noise;
pub mod palette;
mod panel;
mod sheet;
mod slider;
mod text;

pub use anim::Anim;
pub use arcs::{arc_color, standing};
pub use art::{Art, Style};
pub use atlas::ArtError;
pub use backdrop::backdrop;
pub use canvas::{Canvas, Fit, MAX_VIEW_SIDE, MIN_VIEW};
pub use hour::Hour;
pub use sheet::Sheet;
pub use slider::Slider;
pub use text::{Align, Font, Pen};
