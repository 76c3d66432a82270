//! What each class of object means to the game.

use macroquad::math::{DVec2, Vec2, dvec2};

use super::layers::Placed;
use super::object::{Object, Outline};
use crate::formats::error::choose;
use crate::sim::data::{Bounds, Kind, Shape, Spawn, TerrainPiece};

/// A piece may overhang the map, but not so far that its corners lose their precision.
const FARTHEST: f64 = 1_000_000.0;
const THINNEST: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub enum Thing {
    TerrainPiece(TerrainPiece),
    Bush(Bounds),
    Body(Spawn),
    Warren(Vec2),
    Burrow(Vec2),
    Lantern(Vec2),
    Carrots {
        at: Vec2,
        order: Option<f32>,
    },
    /// A note or a picture, for the designer alone.
    Remark,
}

/// The properties that a class takes, and how it is read.
type Class = (&'static [&'static str], fn(&Placed) -> Result<Thing, String>);

const CLASSES: [(&str, Class); 13] = [
    ("box", (&["bevel"], |placed| piece(placed, Shape::Box))),
    ("slope", (&["bevel", "rises"], slope)),
    ("hill", (&[], |placed| piece(placed, Shape::Hill))),
    ("bush", (&[], |placed| rectangle(placed).map(Thing::Bush))),
    ("fox", (&["facing"], |placed| body(placed, Kind::Fox))),
    ("rabbit", (&["facing"], |placed| body(placed, Kind::Rabbit))),
    ("dog", (&["facing", "asleep"], |placed| body(placed, Kind::Dog))),
    ("hare", (&["facing", "paranoia"], |placed| body(placed, Kind::Hare))),
    ("barrel", (&["facing"], |placed| body(placed, Kind::Barrel))),
    ("warren", (&[], |placed| point(placed).map(Thing::Warren))),
    ("burrow", (&[], |placed| point(placed).map(Thing::Burrow))),
    ("lantern", (&[], |placed| point(placed).map(Thing::Lantern))),
    ("carrots", (&["order"], carrots)),
];

pub fn thing(placed: &Placed) -> Result<Thing, String> {
    let Object { class, outline, properties, .. } = &placed.object;
    match (outline, class.is_empty()) {
        (Outline::Text, _) | (Outline::Tile, true) => Ok(Thing::Remark),
        (_, true) => {
            let classes = CLASSES.map(|(name, _)| name).join(", ");
            Err(format!(
                "it has no class; set its Class (Type, in older Tiled) to one of: {classes}"
            ))
        }
        _ => {
            let (known, read) = choose("class", class, &CLASSES)?;
            properties.allow_only(known)?;
            read(placed)
        }
    }
}

fn piece(placed: &Placed, shape: Shape) -> Result<Thing, String> {
    let properties = &placed.object.properties;
    let bevel = properties.number("bevel", "a number of pixels, 0 or more", |px| px >= 0.0)?;
    Ok(Thing::TerrainPiece(TerrainPiece { shape, bounds: rectangle(placed)?, bevel }))
}

fn slope(placed: &Placed) -> Result<Thing, String> {
    let ways = [("right", Shape::SlopeRisingRight), ("left", Shape::SlopeRisingLeft)];
    piece(placed, placed.object.properties.choice("rises", &ways)?)
}

fn body(placed: &Placed, kind: Kind) -> Result<Thing, String> {
    let properties = &placed.object.properties;
    let is_share = |share: f32| (0.0..=1.0).contains(&share);
    Ok(Thing::Body(Spawn {
        facing: properties.choice("facing", &[("right", 1.0), ("left", -1.0)])?,
        asleep: properties.flag("asleep")?,
        paranoia: properties.number("paranoia", "a number from 0 to 1", is_share)?.unwrap_or(0.0),
        ..Spawn::new(placed.id, kind, point(placed)?)
    }))
}

fn carrots(placed: &Placed) -> Result<Thing, String> {
    let order = placed.object.properties.number("order", "a number", |_| true)?;
    Ok(Thing::Carrots { at: point(placed)?, order })
}

fn rectangle(placed: &Placed) -> Result<Bounds, String> {
    let Object { outline, size, .. } = placed.object;
    match outline {
        Outline::Point => Err("it is a point; draw it with Insert Rectangle".into()),
        Outline::Other(name) => Err(format!("it is {name}; draw it with Insert Rectangle")),
        _ if size.min_element() < THINNEST => {
            Err(format!("it is {} by {} px; give it a width and a height", size.x, size.y))
        }
        _ => Ok(Bounds { min: spot(placed, DVec2::ZERO)?, max: spot(placed, DVec2::ONE)? }),
    }
}

/// A picture stands on the middle of its lower edge.
fn point(placed: &Placed) -> Result<Vec2, String> {
    match placed.object.outline {
        Outline::Tile => spot(placed, dvec2(0.5, 1.0)),
        Outline::Other(name) => Err(format!("it is {name}; place it with Insert Point")),
        Outline::Rectangle if placed.object.size != DVec2::ZERO => {
            Err("it is a rectangle; place it with Insert Point, at its feet".into())
        }
        _ => within_range(placed.position),
    }
}

/// The place that is `shares` of the way across and down an object's rectangle.
fn spot(placed: &Placed, shares: DVec2) -> Result<Vec2, String> {
    let Object { size, anchor, rotation, .. } = placed.object;
    if rotation % 360.0 != 0.0 {
        return Err(format!("it is rotated by {rotation} degrees; set its rotation to 0"));
    }
    within_range(placed.position + size * (shares - anchor))
}

fn within_range(at: DVec2) -> Result<Vec2, String> {
    let near = at.abs().cmple(DVec2::splat(FARTHEST)).all();
    let far = || format!("it reaches over {FARTHEST} px from the map's corner; move or shrink it");
    near.then(|| at.as_vec2()).ok_or_else(far)
}
