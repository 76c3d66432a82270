//! An upright rectangle, kept as two corners because that is what overlap tests read.

use macroquad::math::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    /// The top left corner: y grows downward.
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub fn new(top_left: Vec2, size: Vec2) -> Self {
        Self { min: top_left, max: top_left + size }
    }

    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn point(at: Vec2) -> Self {
        Self { min: at, max: at }
    }

    pub fn around(centre: Vec2, reach: Vec2) -> Self {
        Self { min: centre - reach, max: centre + reach }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn grown(self, margin: Vec2) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// A point on the edge counts.
    pub fn contains(self, point: Vec2) -> bool {
        self.overlaps(Self::point(point))
    }

    /// Touching counts.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }
}
