//! Seeded random terrain, scenes and buttons.

use macroquad::math::{Vec2, vec2};
use pounce::sim::data::{Bounds, Buttons, Field, Kind, Shape, Spawn, TerrainPiece, Tuning};
use proptest::test_runner::{Config, RngSeed};

use super::build::{FOX, Scene};
pub use crate::random::Random;

const ROOM: Vec2 = vec2(480.0, 270.0);

/// The same cases on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

impl Random {
    pub fn point(&self, area: Bounds) -> Vec2 {
        vec2(self.between(area.min.x, area.max.x), self.between(area.min.y, area.max.y))
    }

    /// Endless buttons, each held for up to a second.
    pub fn buttons(self) -> impl Iterator<Item = Buttons> {
        let holds = std::iter::repeat_with(move || {
            let heading = Buttons::toward(self.pick(&[-1.0, -1.0, 0.0, 1.0, 1.0]));
            let buttons = Buttons { jump: self.chance(0.45), dive: self.chance(0.15), ..heading };
            std::iter::repeat_n(buttons, self.pick(&[1, 3, 10, 20, 60]))
        });
        holds.flatten()
    }

    /// Pieces of any shape, from specks and threads to hillsides, strewn over `area` and each other.
    pub fn rubble(&self, area: Bounds, count: usize) -> Vec<TerrainPiece> {
        let piece = |_| {
            let side = || {
                let longest = self.pick(&[3.0, 30.0, 80.0, 80.0, 200.0]);
                self.between(0.2, longest)
            };
            let size = vec2(side(), side());
            let mut bounds = Bounds::around(self.point(area), size / 2.0);
            // Pieces drawn on a grid meet exactly, which is a hazard of its own.
            if self.chance(0.4) {
                bounds = Bounds::new((bounds.min / 8.0).round() * 8.0, (size / 8.0).ceil() * 8.0);
            }
            let slope = self.pick(&[Shape::SlopeRisingLeft, Shape::SlopeRisingRight]);
            let shape = self.pick(&[Shape::Box, Shape::Box, slope, slope, Shape::Hill]);
            TerrainPiece { shape, bounds, bevel: self.pick(&[None, None, Some(0.0), Some(40.0)]) }
        };
        (0..count).map(piece).collect()
    }

    /// Unbroken ground at the height `ground`, with gentle hills, steps and platforms such as a
    /// designer might draw. The first and last 100 px are clear.
    pub fn countryside(&self, width: f32, ground: f32) -> Vec<TerrainPiece> {
        let piece = |shape: Shape, left: f32, rise: f32, size: Vec2| TerrainPiece {
            shape,
            bounds: Bounds::new(vec2(left, ground - rise), size),
            bevel: None,
        };
        let mut pieces = vec![piece(Shape::Box, -50.0, 0.0, vec2(width + 100.0, 60.0))];
        let mut left = 100.0;
        while left < width - 360.0 {
            let (length, rise) = (self.between(90.0, 200.0), self.between(16.0, 36.0));
            let slope = self.pick(&[Shape::SlopeRisingLeft, Shape::SlopeRisingRight]);
            pieces.push(match self.pick(&[0, 1, 2, 3]) {
                0 => piece(Shape::Hill, left, rise, vec2(length, rise)),
                1 => piece(slope, left, rise, vec2(length, rise)),
                2 => piece(Shape::Box, left, rise, vec2(length, rise + 30.0)),
                _ => {
                    // Room at both ends, so that no platform roofs over a dead end.
                    left += 120.0;
                    piece(Shape::Box, left - 60.0, rise + 16.0, vec2(length, 14.0))
                }
            });
            left += length + self.between(-30.0, 90.0);
        }
        pieces
    }

    /// Rubble and a few of every body but the hare, over a floor with a gap in it. One scene in
    /// four is in the far corner of the largest field.
    pub fn scene(&self, tuning: Tuning) -> Scene {
        let size = if self.chance(0.25) { Vec2::splat(32_768.0) } else { ROOM };
        let area = rubble_area(size);
        let count = self.pick(&[4, 12, 30]);
        let mut pieces = self.rubble(area, count);
        for left in [-100.0, 260.0] {
            let bounds = Bounds::new(vec2(area.min.x + left, area.max.y), vec2(330.0, 24.0));
            pieces.push(TerrainPiece { shape: Shape::Box, bounds, bevel: None });
        }
        let bushes = vec![Bounds::around(self.point(area), Vec2::splat(40.0))];
        let spawns = vec![Spawn::new(FOX, Kind::Fox, self.point(area))];
        let field = Field { size, pieces, bushes, spawns, ..Field::default() };
        let mut scene = Scene { field, tuning, seed: self.below(u32::MAX).into() };
        for kind in [Kind::Rabbit, Kind::Dog, Kind::Rabbit, Kind::Barrel, Kind::Rabbit, Kind::Dog] {
            let feet = self.point(area);
            scene = scene.with(kind, feet.x, feet.y).facing(self.pick(&[-1.0, 1.0]));
        }
        scene
    }

    /// Such a scene, and half the time a hare of three pounces, with its carrots and burrow.
    pub fn scene_with_hare(&self, tuning: Tuning) -> Scene {
        let mut scene = self.scene(tuning);
        if self.chance(0.5) {
            let area = rubble_area(scene.field.size);
            let feet = self.point(area);
            scene = scene.with(Kind::Hare, feet.x, feet.y);
            let hare = scene.field.spawns.last_mut().unwrap();
            (hare.paranoia, hare.pounces) = (self.pick(&[0.0, 0.5, 1.0]), 3);
            scene.field.carrots = vec![self.point(area), self.point(area)];
            scene.field.burrow = Some(self.point(area));
        }
        scene
    }
}

/// The room in the far corner of a field of this size, down to its floor.
fn rubble_area(size: Vec2) -> Bounds {
    Bounds::new(size - ROOM, ROOM - vec2(0.0, 30.0))
}
