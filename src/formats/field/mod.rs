//! Reads a Tiled map as a field. `reader` knows the game; the others know only Tiled.

mod objects;
mod properties;
mod reader;
mod xml;

pub use objects::OpenLink;
pub use reader::read_field;
