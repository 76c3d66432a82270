//! Refuses a field that cannot be played, or would be too slow to. docs/fields.md has the limits.

use macroquad::math::{Vec2, vec2};

use super::class::ObjectClass;
use super::geometry::point;
use super::objects::MapObject;
use crate::formats::error::FormatError;
use crate::formats::settings::Settings;
use crate::sim::data::{Bounds, Field, Kind, TerrainPiece};
use crate::sim::space::Stage;

/// Pixels of ground, all along which there are routes.
const MAX_GROUND: u64 = 27_000_000;
/// Hares × goals × pixels of ground: each hare searches all the ground for each goal.
const MAX_HARE_SEARCH: u64 = 500_000_000;
/// The slabs and bushes that all the bodies together may have to look through each tick.
const MAX_COLLISION_TESTS: usize = 10_000_000;
/// Feet this far into the ground were meant to be on it.
const MAX_BURIED_DEPTH: f32 = 24.0;

/// Checks each body, and each place where one must stand. It goes by the built-in tuning, so that
/// a field is valid or not whatever tuning is being tried.
pub fn check_placement(
    field: &Field,
    added: &[(&MapObject, ObjectClass)],
) -> Result<(), FormatError> {
    let stage = Stage::new(field.clone(), Settings::default().tuning());
    let (mut fox, mut burrow, mut collision_tests) = (None, None, 0);
    for &(object, class) in added {
        let Some(kind) = class.occupant() else { continue };
        let error = |cause: String| object.error(cause);
        let earlier = match class {
            ObjectClass::Body(Kind::Fox) => fox.replace(object.id),
            ObjectClass::Burrow => burrow.replace(object.id),
            _ => None,
        };
        if let Some(id) = earlier {
            let cause = format!("a field has only one, and object {id} is another; remove one");
            return Err(error(cause));
        }
        if class == ObjectClass::Body(Kind::Hare) && field.burrow.is_none() {
            let cause = "it has no burrow to run to; add a point whose class is `burrow`";
            return Err(error(cause.into()));
        }
        let feet = point(object).map_err(error)?;
        check_room(&stage, kind, feet).map_err(error)?;
        let here = Bounds::point(feet);
        collision_tests +=
            stage.terrain.slabs_near(here).count() + stage.bushes.within(here).count();
        if collision_tests > MAX_COLLISION_TESTS {
            let cause = "too many bodies are on too many piled-up pieces; thin them out";
            return Err(error(cause.into()));
        }
    }
    Ok(())
}

/// A body has room if it fits there or up to its own width to either side, once lifted clear.
fn check_room(stage: &Stage, kind: Kind, feet: Vec2) -> Result<(), String> {
    let (terrain, size) = (&stage.terrain, stage.tuning.size(kind));
    let (Vec2 { x, y }, map) = (feet, terrain.size);
    if feet.clamp(Vec2::ZERO, map) != feet {
        let map = format!("{} by {} px", map.x, map.y);
        return Err(format!("at {x}, {y} it is outside the map of {map}; move it inside"));
    }
    let fits = |widths: f32| {
        let beside = vec2(terrain.within_sides(x + widths * size.x, size), y);
        terrain.lift_clear(beside, size, MAX_BURIED_DEPTH).is_some()
    };
    if ![0.0, -0.5, 0.5, -1.0, 1.0].into_iter().any(fits) {
        return Err(format!("at {x}, {y} it is buried in terrain; move it to open ground"));
    }
    Ok(())
}

pub fn check_route_sizes(field: &Field) -> Result<(), String> {
    let (hares, goals) = (field.spawns_of(Kind::Hare).count(), field.goals().count());
    // A narrow piece gives the hare as many places to jump from as one of 100 px.
    let width = |piece: &TerrainPiece| piece.bounds.size().x.min(field.size.x).max(100.0);
    let ground: u64 = field.pieces.iter().map(|piece| width(piece) as u64).sum();
    if ground > MAX_GROUND {
        let fix = "remove or shorten some";
        return Err(format!(
            "its pieces are {ground} px wide in all, over the limit of 27,000,000; {fix}"
        ));
    }
    if hares as u64 * goals as u64 * ground > MAX_HARE_SEARCH {
        let product = format!("hares × goals × px of ground is {hares} × {goals} × {ground}");
        let fix = "use fewer hares or carrots";
        return Err(format!("{product}, over the limit of 500,000,000; {fix}"));
    }
    Ok(())
}
