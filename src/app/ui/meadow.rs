//! The level meadow behind the screens that show no field.

use macroquad::math::Vec2;

use crate::draw::{Art, Hour, meadow};

/// Pixels a tick at which the meadow goes by behind the menus.
const PACE: f32 = 1.0;

/// Where feet stand.
pub fn ground_level(view: Vec2) -> f32 {
    view.y - 34.0
}

/// The meadow at dusk, going by.
pub fn travelling_meadow(art: &Art, view: Vec2, ticks: u32) {
    meadow(art, view, &Hour::DUSK, travelled(ticks), ticks);
}

/// Starts again every few hours, before an `f32` would lose whole pixels.
pub fn travelled(ticks: u32) -> f32 {
    (ticks % (1 << 20)) as f32 * PACE
}
