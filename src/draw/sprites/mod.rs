//! Pictures and text, and the canvas that they are drawn on.

pub mod anim;
pub mod art;
pub mod atlas;
pub mod canvas;
pub mod sheet;
pub mod text;
