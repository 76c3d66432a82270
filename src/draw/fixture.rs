//! A bare stage for the tests of drawing.

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};

use crate::formats::Settings;
use crate::sim::data::{Bounds, Field, Kind, Shape, Spawn, TerrainPiece};
use crate::sim::space::Stage;

/// 2,000 px square, with a box at each `[x, y, width, height]` and the fox at 100, 100.
pub fn stage(boxes: &[[f32; 4]]) -> Arc<Stage> {
    let piece = |&[x, y, width, height]: &[f32; 4]| TerrainPiece {
        shape: Shape::Box,
        bounds: Bounds::new(vec2(x, y), vec2(width, height)),
        bevel: Some(4.0),
    };
    let field = Field {
        size: Vec2::splat(2000.0),
        pieces: boxes.iter().map(piece).collect(),
        spawns: vec![Spawn::new(1, Kind::Fox, Vec2::splat(100.0))],
        ..Field::default()
    };
    let mut tuning = Settings::default().tuning();
    (tuning.rabbit.sight, tuning.dog.sight, tuning.hare.sight) = (80.0, 100.0, 110.0);
    Stage::new(field, tuning)
}
