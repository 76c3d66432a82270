//! Puts a body where a designer meant it to be, clear of terrain.

use macroquad::math::vec2;

use super::terrain::Terrain;
use crate::sim::data::Body;

/// A point placed by eye this near above the ground is on it.
const SNAP: f32 = 1.0;

/// Moves `body` out of any terrain by the shortest way up or sideways, and stands it on the
/// ground if it is there.
pub fn place(body: &mut Body, terrain: &Terrain) {
    let (asked, size) = (body.feet, body.size);
    let clear = |shift: f32| {
        let beside = vec2(terrain.within_sides(asked.x + shift, size), asked.y);
        terrain.lift_clear(beside, size, f32::INFINITY).unwrap_or(beside)
    };
    body.feet = clear(0.0);
    // Ground just under the feet lifts them. Anything else may be a wall, to be stepped out of.
    let gap = terrain.gap(body.feet, size);
    if body.feet.y < asked.y && (gap.slide != 0.0 || asked.y - body.feet.y > size.y) {
        let shifts = (-size.x as i32..=size.x as i32).map(|shift| clear(shift as f32));
        let nearest = shifts.min_by(|a, b| a.distance(asked).total_cmp(&b.distance(asked)));
        body.feet = nearest.unwrap_or(body.feet);
    }
    let gap = terrain.gap(body.feet, size);
    body.grounded = gap.floor - body.feet.y <= SNAP && gap.slide == 0.0 && body.velocity.y >= 0.0;
    if body.grounded {
        body.feet.y = gap.floor;
    }
    body.previous = body.feet;
    body.was_grounded = body.grounded;
    body.mantle = None;
}
