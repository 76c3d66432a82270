//! Bare stages for the tests of drawing.

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};

use crate::formats::Settings;
use crate::sim::data::{Bounds, Field, Kind, Shape, Spawn, TerrainPiece, Tuning};
use crate::sim::rules::World;
use crate::sim::space::Stage;

/// 2,000 px square, with a box at each `[x, y, width, height]` and the fox at 100, 100.
pub fn stage(boxes: &[[f32; 4]]) -> Arc<Stage> {
    Stage::new(field(boxes), tuning())
}

/// The fox is far behind a hare, which may go over or under a ledge, then up a step to its
/// carrots, and then home.
pub fn hare_field(paranoia: f32) -> World {
    let mut field = field(&[
        [0.0, 100.0, 2000.0, 50.0],
        [1080.0, 64.0, 100.0, 10.0],
        [1260.0, 60.0, 300.0, 60.0],
    ]);
    field.spawns.push(Spawn { paranoia, ..Spawn::new(2, Kind::Hare, vec2(1000.0, 100.0)) });
    (field.carrots, field.burrow) = (vec![vec2(1340.0, 60.0)], Some(vec2(1000.0, 100.0)));
    World::new(Stage::new(field, tuning()), 0)
}

/// Sight is pinned, since the camera makes room for it.
fn tuning() -> Tuning {
    let mut tuning = Settings::default().tuning();
    (tuning.rabbit.sight, tuning.dog.sight, tuning.hare.sight) = (80.0, 100.0, 110.0);
    tuning
}

fn field(boxes: &[[f32; 4]]) -> Field {
    let piece = |&[x, y, width, height]: &[f32; 4]| TerrainPiece {
        shape: Shape::Box,
        bounds: Bounds::new(vec2(x, y), vec2(width, height)),
        bevel: Some(4.0),
    };
    Field {
        size: Vec2::splat(2000.0),
        pieces: boxes.iter().map(piece).collect(),
        spawns: vec![Spawn::new(1, Kind::Fox, Vec2::splat(100.0))],
        ..Field::default()
    }
}
