//! Shows the world, and never changes it.

pub mod anim;
mod animator;
mod arcs;
mod art;
mod atlas;
mod backdrop;
mod bush;
mod camera;
mod canvas;
mod cones;
mod context;
mod effects;
mod exits;
#[cfg(test)]
mod fixture;
mod ground;
mod hud;
mod light;
mod lighting;
mod markers;
mod noise;
pub mod palette;
mod panel;
mod particle;
mod pits;
mod pose;
mod scene;
mod scenery;
mod sheet;
mod signs;
mod slider;
mod soil;
mod text;

pub use anim::Anim;
pub use arcs::arc_color;
pub use art::{Art, SpriteStyle};
pub use atlas::ArtError;
pub use backdrop::draw_meadow;
pub use canvas::{Canvas, CanvasFit, MIN_VIEW};
pub use hud::{HudTotals, draw_hud};
pub use lighting::Lighting;
pub use pose::anim_of;
pub use scene::Scene;
pub use sheet::SpriteSheet;
pub use slider::Slider;
pub use text::{Align, Font, TextStyle};
