//! A field as its designer drew it.

use macroquad::math::Vec2;

use super::body::Id;
use super::bounds::Bounds;
use super::species::Kind;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    pub name: String,
    pub place: Place,
    pub sky: Sky,
    pub size: Vec2,
    /// How many rabbits clear it; 0 if it has none.
    pub quota: u32,
    /// The seconds to beat for the Swift medal.
    pub par: Option<f32>,
    pub pieces: Vec<TerrainPiece>,
    pub bushes: Vec<Bounds>,
    /// In id order, with exactly one fox.
    pub spawns: Vec<Spawn>,
    pub warrens: Vec<Vec2>,
    /// The foot of each post.
    pub lanterns: Vec<Vec2>,
    /// In the order that the hare eats them.
    pub carrots: Vec<Vec2>,
    pub burrow: Option<Vec2>,
    pub landmarks: Vec<Landmark>,
    /// The highest id of any object, above which replacement rabbits are numbered.
    pub last_id: Id,
}

impl Field {
    pub fn spawns_of(&self, kind: Kind) -> impl Iterator<Item = &Spawn> {
        self.spawns.iter().filter(move |spawn| spawn.kind == kind)
    }

    pub fn fox(&self) -> &Spawn {
        self.spawns_of(Kind::Fox).next().expect("a field has a fox")
    }

    pub fn has_hare(&self) -> bool {
        self.spawns_of(Kind::Hare).next().is_some()
    }

    /// Where the hare goes, in order.
    pub fn goals(&self) -> impl Iterator<Item = Vec2> {
        self.carrots.iter().copied().chain(self.burrow)
    }
}

/// Changes the look alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Meadow,
    Farm,
    Crag,
}

/// A large picture behind the field, which changes the look alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landmark {
    pub kind: LandmarkKind,
    /// The middle of its foot.
    pub foot: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandmarkKind {
    Oak,
    Thicket,
    Hut,
    Stones,
    Farmhouse,
    Windmill,
    Kennel,
    Barn,
    Waterfall,
    Bridge,
    Tower,
    Cairn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sky {
    #[default]
    Dusk,
    Night,
    Dawn,
    Day,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TerrainPiece {
    pub shape: Shape,
    pub bounds: Bounds,
    /// `None` takes the tuning's.
    pub bevel: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Box,
    SlopeRisingRight,
    SlopeRisingLeft,
    Hill,
}

/// Where and how a body starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spawn {
    pub id: Id,
    pub kind: Kind,
    pub feet: Vec2,
    /// -1 or 1.
    pub facing: f32,
    /// For a dog.
    pub asleep: bool,
    /// For the hare: the value, 0 to 1, that it starts at and ebbs back to.
    pub paranoia: f32,
    /// How many pounces it takes to catch.
    pub pounces: u32,
}

impl Spawn {
    /// Awake, at ease and facing right.
    pub fn new(id: Id, kind: Kind, feet: Vec2) -> Self {
        Self { id, kind, feet, facing: 1.0, asleep: false, paranoia: 0.0, pounces: 1 }
    }
}

/// The component that says where a body began, so that it can be sent back or replaced.
#[derive(Clone, Copy, Debug)]
pub struct Origin(pub Spawn);
