//! A field of any size, for timing: sloped platforms in rows, with animals on them.

use macroquad::math::{Vec2, vec2};
use pounce::sim::data::{Bounds, Field, Kind, Shape, Spawn, TerrainPiece};

pub const ANIMALS_A_PLATFORM: usize = 5;
pub const PLATFORM: Vec2 = vec2(240.0, 24.0);
const PITCH: Vec2 = vec2(320.0, 96.0);

/// The top left corners of `count` platforms, which fill a square.
pub fn corners(count: usize) -> Vec<Vec2> {
    let columns = (count as f32 * PITCH.y / PITCH.x).sqrt().ceil() as usize;
    let cell = |index: usize| vec2((index % columns) as f32, (index / columns) as f32);
    (0..count).map(|index| (cell(index) + vec2(0.125, 0.5)) * PITCH).collect()
}

/// The point on a platform's slope that is `share` of the way across it.
pub fn surface(corner: Vec2, share: f32) -> Vec2 {
    corner + vec2(share, 1.0 - share) * PLATFORM
}

/// One animal in ten is a dog and the rest are rabbits. The fox has the first platform to itself.
pub fn platform_field(platforms: usize, animals: usize) -> Field {
    let corners = corners(platforms + 1);
    let piece = |&corner: &Vec2| TerrainPiece {
        shape: Shape::SlopeRisingRight,
        bounds: Bounds::new(corner, PLATFORM),
        bevel: None,
    };
    let animal = |index: usize| {
        let kind = if index % 10 == 9 { Kind::Dog } else { Kind::Rabbit };
        let share = 0.1 + 0.8 * (index as f64 * 0.618_034).fract() as f32;
        let feet = surface(corners[1 + index * platforms / animals], share);
        Spawn { facing: [-1.0, 1.0][index % 2], ..Spawn::new(index as u32 + 2, kind, feet) }
    };
    let fox = Spawn::new(1, Kind::Fox, surface(corners[0], 0.5));
    Field {
        size: corners.iter().fold(Vec2::ZERO, |size, &corner| size.max(corner + PITCH)),
        pieces: corners.iter().map(piece).collect(),
        spawns: [fox].into_iter().chain((0..animals).map(animal)).collect(),
        quota: 1,
        last_id: animals as u32 + 1,
        ..Field::default()
    }
}
