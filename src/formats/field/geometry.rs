//! Reads an object as a rectangle or a point, and refuses one of the wrong shape.

use macroquad::math::{DVec2, Vec2, dvec2};

use super::inherit::ObjectShape;
use super::objects::MapObject;
use crate::sim::data::Bounds;

/// A piece may overhang the map, but not so far that its corners lose their precision.
const MAX_DISTANCE: f64 = 1_000_000.0;

pub fn rectangle(object: &MapObject) -> Result<Bounds, String> {
    let (_, size) = object.data.drawn();
    match object.data.shape {
        ObjectShape::Point => Err("it is a point; draw it with Insert Rectangle".into()),
        ObjectShape::Other(name) => Err(format!("it is {name}; draw it with Insert Rectangle")),
        _ if size.min_element() < 0.1 => {
            Err(format!("it is {} by {} px; give it a width and a height", size.x, size.y))
        }
        _ => Ok(Bounds { min: point_in(object, DVec2::ZERO)?, max: point_in(object, DVec2::ONE)? }),
    }
}

/// A picture stands on the middle of its lower edge.
pub fn point(object: &MapObject) -> Result<Vec2, String> {
    match object.data.shape {
        ObjectShape::Tile => point_in(object, dvec2(0.5, 1.0)),
        ObjectShape::Other(name) => Err(format!("it is {name}; place it with Insert Point")),
        ObjectShape::Rectangle if object.data.drawn().1 != DVec2::ZERO => {
            Err("it is a rectangle; place it with Insert Point, at its feet".into())
        }
        _ => within_range(object.position),
    }
}

/// The point that is `fraction` of the way across and down an object's rectangle.
fn point_in(object: &MapObject, fraction: DVec2) -> Result<Vec2, String> {
    let rotation = object.data.rotation();
    if rotation % 360.0 != 0.0 {
        return Err(format!("it is rotated by {rotation} degrees; set its rotation to 0"));
    }
    let (corner, size) = object.data.drawn();
    within_range(object.position + corner + size * fraction)
}

fn within_range(at: DVec2) -> Result<Vec2, String> {
    if at.abs().cmple(DVec2::splat(MAX_DISTANCE)).all() {
        return Ok(at.as_vec2());
    }
    Err(format!("it reaches over {MAX_DISTANCE} px from the map's corner; move or shrink it"))
}
