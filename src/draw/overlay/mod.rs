//! What is drawn over the field.

pub mod hud;
pub mod jump_chart;
pub mod markers;
