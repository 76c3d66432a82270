//! A field as its designer drew it.

use macroquad::math::Vec2;

use super::body::Id;
use super::bounds::Bounds;
use super::rng::checksum;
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
    /// What in its file may not do as the designer meant.
    pub remarks: Vec<String>,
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

    /// What the fox is there to catch.
    pub fn quarry(&self) -> Kind {
        if self.has_hare() { Kind::Hare } else { Kind::Rabbit }
    }

    /// Where the hare goes, in order.
    pub fn goals(&self) -> impl Iterator<Item = Vec2> {
        self.carrots.iter().copied().chain(self.burrow)
    }

    /// A hash of all that affects play. Recordings hold it, so it must not change between releases.
    pub fn checksum(&self) -> u64 {
        let real = |value: f32| (value + 0.0).to_bits();
        let point = |at: Vec2| [real(at.x), real(at.y)];
        let corners = |bounds: Bounds| point(bounds.min).into_iter().chain(point(bounds.max));
        let mut words = vec![self.quota, self.last_id, (self.sky == Sky::Night).into()];
        words.extend(point(self.size));
        words.extend([self.pieces.len(), self.bushes.len()].map(|count| count as u32));
        for TerrainPiece { shape, bounds, bevel } in &self.pieces {
            words.extend(corners(*bounds).chain([*shape as u32, real(bevel.unwrap_or(-1.0))]));
        }
        words.extend(self.bushes.iter().copied().flat_map(corners));
        for points in [&self.warrens[..], &self.lanterns, &self.carrots, self.burrow.as_slice()] {
            words.push(points.len() as u32);
            words.extend(points.iter().copied().flat_map(point));
        }
        for &Spawn { id, kind, feet, facing, asleep, paranoia, pounces } in &self.spawns {
            words.extend(kind.name().bytes().map(u32::from).chain(point(feet)));
            words.extend([id, real(facing), asleep.into(), real(paranoia), pounces]);
        }
        checksum(words)
    }
}

/// Chooses the scenery and the tune, and has no effect on play.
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
