//! Reads a Tiled map as a field. `reader` knows the game; the others know only Tiled.

mod inherit;
mod objects;
mod properties;
mod reader;
mod tileset;
mod xml;

pub use inherit::OpenLink;
pub use reader::read_field;
