//! Pounce: a fox has one night to hunt.

pub mod draw;
pub mod files;
pub mod formats;
pub mod sim;
