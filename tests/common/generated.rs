//! Fields that no one designed, for the autopilot and the hare to meet unprepared.

use macroquad::math::vec2;
use pounce::sim::data::{Bounds, Field, Kind, Shape, Spawn, TerrainPiece};

use crate::random::Random;

const HEIGHT: f32 = 400.0;

/// A row of lands with steps and pits between them, and hills, ramps and shelves on them. Every
/// fourth seed has a hare in place of rabbits. It need not be winnable.
pub fn generated_field(seed: u64) -> Field {
    let random = Random::new(seed);
    let between = |low: f32, high: f32| random.between(low, high).round();
    let has_hare = seed % 4 == 3;

    let mut field = Field { name: format!("Generated {seed}"), ..Field::default() };
    let mut cast = vec![(Kind::Fox, vec2(40.0, 320.0))];
    let (mut left, mut top) = (-24.0, 320.0);
    for land in 0..between(4.0, 7.0) as u32 {
        let width = between(240.0, 400.0);
        let mut add = |shape: Shape, x: f32, y: f32, width: f32, height: f32| {
            let bounds = Bounds::new(vec2(x, y), vec2(width, height));
            field.pieces.push(TerrainPiece { shape, bounds, bevel: None });
        };
        add(Shape::Box, left, top, width, HEIGHT);
        let (x, span) = (left + between(90.0, 110.0), between(70.0, width - 160.0));
        let mut perch = vec2(left + width - 40.0, top);
        if random.chance(0.5) {
            perch = vec2(x + span / 2.0, top - between(44.0, 64.0));
            add(Shape::Box, x, perch.y, span, between(16.0, 26.0));
        } else if random.chance(0.7) {
            let shape = if random.chance(0.6) { Shape::Hill } else { Shape::SlopeRisingRight };
            let height = between(12.0, (span / 3.0).min(44.0));
            add(shape, x, top - height, span, height);
        }
        if random.chance(0.6) {
            field.bushes.push(Bounds::new(vec2(left + 40.0, top - 24.0), vec2(48.0, 24.0)));
        }
        if land > 0 && random.chance(0.4) {
            cast.push((Kind::Dog, vec2(left + 70.0, top)));
        }
        match land {
            _ if !has_hare => cast.push((Kind::Rabbit, perch)),
            0 => cast.push((Kind::Hare, vec2(left + width - 40.0, top))),
            _ => field.carrots.push(perch),
        }
        field.size = vec2(left + width - 24.0, HEIGHT);
        field.burrow = has_hare.then_some(vec2(left + width - 50.0, top));
        left += width + if random.chance(0.5) { between(16.0, 56.0) } else { -24.0 };
        top = (top + between(-36.0, 36.0)).clamp(200.0, 360.0);
    }
    for ((kind, feet), id) in cast.into_iter().zip(1..) {
        let facing = if random.chance(0.5) { -1.0 } else { 1.0 };
        let paranoia = between(0.0, 6.0) / 10.0;
        field.spawns.push(Spawn { facing, paranoia, ..Spawn::new(id, kind, feet) });
    }
    field.quota = field.spawns_of(Kind::Rabbit).count() as u32;
    field
}
