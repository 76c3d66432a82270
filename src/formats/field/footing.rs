//! Checks that a body has room where its designer put it.

use macroquad::math::{Vec2, vec2};

use crate::formats::settings::Settings;
use crate::sim::{Bounds, Field, Kind, Terrain, Tuning};

/// Feet this far into the ground were meant to be on it. Any deeper, and who can say?
const DEEPEST: f32 = 24.0;
/// The most slabs that all the bodies together may have to look through, as they do every tick.
const MOST_SLABS_IN_REACH: usize = 10_000_000;

/// Judges by the built-in tuning, so that a field is valid or not whatever is being tried.
pub struct Footing {
    tuning: Tuning,
    terrain: Terrain,
    slabs_in_reach: usize,
}

impl Footing {
    pub fn new(field: &Field) -> Self {
        let tuning = Settings::default().tuning();
        Self { terrain: Terrain::new(field, &tuning.terrain), tuning, slabs_in_reach: 0 }
    }

    pub fn check(&mut self, kind: Kind, feet: Vec2) -> Result<(), String> {
        let Self { tuning, terrain, slabs_in_reach } = self;
        let (Vec2 { x, y }, map, size) = (feet, terrain.size, tuning.size(kind));
        if feet.clamp(Vec2::ZERO, map) != feet {
            let map = format!("{} by {} px", map.x, map.y);
            return Err(format!("at {x}, {y} it is outside the map of {map}; move it inside"));
        }
        *slabs_in_reach += terrain.slabs_near(Bounds::between(feet, feet)).count();
        if *slabs_in_reach > MOST_SLABS_IN_REACH {
            return Err("too many bodies are on too many piled-up pieces; thin them out".into());
        }
        let has_room = |shift: f32| {
            let beside = vec2(terrain.within_sides(x + shift, size), y);
            terrain.lift_clear(beside, size, DEEPEST).is_some()
        };
        if ![0.0, -0.5, 0.5, -1.0, 1.0].into_iter().any(|widths| has_room(widths * size.x)) {
            return Err(format!("at {x}, {y} it is buried in terrain; move it to open ground"));
        }
        Ok(())
    }
}
