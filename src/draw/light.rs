//! How the hour and the lanterns light a place.

use macroquad::color::Color;
use macroquad::math::Vec2;

use super::lighting::Lighting;
use super::palette::mix;
use crate::sim::space::Stage;

pub const LAMPLIGHT: Color = Color::from_hex(0xffe8b0);
/// The strength at the very edge of a pool. The step shows where sight changes.
const RIM: f32 = 0.25;
/// More lanterns than this in one place add cost, but no light.
const MOST_LANTERNS: usize = 16;

/// From 0 outside every lantern's pool to 1 near a post.
pub fn pool_strength(stage: &Stage, point: Vec2) -> f32 {
    let radius = stage.tuning.sight.lantern_radius;
    let lanterns = stage.lanterns.at(point).iter().take(MOST_LANTERNS);
    let distances = lanterns.map(|foot| foot.distance(point)).filter(|&distance| distance < radius);
    distances.map(|distance| RIM + (1.0 - distance / radius) * 1.2).fold(0.0, f32::max).min(1.0)
}

/// The tint for something in a pool of this strength.
pub fn light_in_pool(lighting: &Lighting, strength: f32) -> Color {
    mix(lighting.light, LAMPLIGHT, strength * lighting.darkness)
}

pub fn light_at(stage: &Stage, lighting: &Lighting, point: Vec2) -> Color {
    light_in_pool(lighting, pool_strength(stage, point))
}
