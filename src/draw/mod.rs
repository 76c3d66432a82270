//! Shows the world, and never changes it.

pub mod anim;
mod arcs;
mod art;
mod atlas;
mod backdrop;
mod bush;
mod camera;
mod canvas;
mod cones;
mod effects;
mod exits;
#[cfg(test)]
mod fixture;
mod ground;
mod hour;
mod hud;
mod light;
mod markers;
mod noise;
pub mod palette;
mod panel;
mod particle;
mod pits;
mod pose;
mod puppet;
mod scene;
mod scenery;
mod sheet;
mod shot;
mod signs;
mod slider;
mod soil;
mod text;

pub use anim::Anim;
pub use arcs::arc_color;
pub use art::{Art, Style};
pub use atlas::ArtError;
pub use backdrop::meadow;
pub use canvas::{Canvas, Fit, MIN_VIEW};
pub use hour::Hour;
pub use hud::{Totals, hud};
pub use pose::anim_of;
pub use scene::Scene;
pub use sheet::Sheet;
pub use slider::Slider;
pub use text::{Align, Font, Pen};
