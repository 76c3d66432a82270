//! Checks that a body has room where its designer put it.

use std::sync::Arc;

use macroquad::math::{Vec2, vec2};

use crate::formats::settings::Settings;
use crate::sim::data::{Bounds, Field, Kind};
use crate::sim::space::Stage;

/// Feet this far into the ground were meant to be on it. Any deeper, and who can say?
const DEEPEST: f32 = 24.0;
/// The most slabs and bushes that all the bodies together may have to look through each tick.
const MOST_THINGS_IN_REACH: usize = 10_000_000;

/// Judges by the built-in tuning, so that a field is valid or not whatever is being tried.
pub struct Footing {
    stage: Arc<Stage>,
    things_in_reach: usize,
}

impl Footing {
    pub fn new(field: &Field) -> Self {
        Self { stage: Stage::new(field.clone(), Settings::default().tuning()), things_in_reach: 0 }
    }

    pub fn check(&mut self, kind: Kind, feet: Vec2) -> Result<(), String> {
        let Stage { tuning, terrain, bushes, .. } = &*self.stage;
        let (Vec2 { x, y }, map, size) = (feet, terrain.size, tuning.size(kind));
        if feet.clamp(Vec2::ZERO, map) != feet {
            let map = format!("{} by {} px", map.x, map.y);
            return Err(format!("at {x}, {y} it is outside the map of {map}; move it inside"));
        }
        let here = Bounds::between(feet, feet);
        self.things_in_reach += terrain.slabs_near(here).count() + bushes.within(here).count();
        if self.things_in_reach > MOST_THINGS_IN_REACH {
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
