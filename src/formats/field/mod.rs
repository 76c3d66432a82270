//! Reads a Tiled map as a field. Each part uses only those above it in this list: `xml`,
//! `properties`, `object`, `links`, `layers`, `footing`, `classes`, `map`.

mod classes;
mod footing;
mod layers;
mod links;
mod map;
mod object;
mod properties;
mod xml;

pub use links::OpenLink;
pub use map::read_field;
