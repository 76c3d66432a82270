//! The three terrain factories, and the one shape that they all make.

use macroquad::math::{Vec2, vec2};

use crate::sim::data::{Bounds, Shape, TerrainPiece, TerrainTuning};

/// A hill is cut into slabs about this wide, so that it looks and walks as a curve.
const HILL_SLAB_WIDTH: f32 = 8.0;
/// A wider hill bends so gently that more would not show.
const MAX_SLABS_PER_HILLSIDE: f32 = 16.0;

/// A solid with upright sides and a straight top and bottom.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slab {
    pub left: f32,
    pub right: f32,
    top: Line,
    bottom: Line,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Line {
    at_left: f32,
    slope: f32,
}

/// An upright cut through a piece. Neighbouring cuts bound a slab.
struct Cut {
    x: f32,
    top: f32,
    bottom: f32,
}

impl Slab {
    pub fn top_at(&self, x: f32) -> f32 {
        self.top.at_left + self.top.slope * (x - self.left)
    }

    pub fn bottom_at(&self, x: f32) -> f32 {
        self.bottom.at_left + self.bottom.slope * (x - self.left)
    }

    /// Positive where the top falls to the right.
    pub fn slope(&self) -> f32 {
        self.top.slope
    }

    pub fn is_level(&self) -> bool {
        self.top.slope == 0.0 && self.bottom.slope == 0.0
    }

    pub fn bounds(&self) -> Bounds {
        Bounds {
            min: vec2(self.left, self.top.at_left.min(self.top_at(self.right))),
            max: vec2(self.right, self.bottom.at_left.max(self.bottom_at(self.right))),
        }
    }

    /// The share of the way from `from` to `to` at which that line enters the slab.
    pub fn entry(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let outside = |point: Vec2| {
            let (top, bottom) = (self.top_at(point.x), self.bottom_at(point.x));
            [self.left - point.x, point.x - self.right, top - point.y, point.y - bottom]
        };
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        for (start, end) in outside(from).into_iter().zip(outside(to)) {
            match (start > 0.0, end > 0.0) {
                (true, true) => return None,
                (true, false) => enter = enter.max(start / (start - end)),
                (false, true) => leave = leave.min(start / (start - end)),
                (false, false) => {}
            }
        }
        (enter <= leave).then_some(enter)
    }

    fn between(left: &Cut, right: &Cut) -> Option<Self> {
        let width = right.x - left.x;
        let edge =
            |at_left: f32, at_right: f32| Line { at_left, slope: (at_right - at_left) / width };
        (width > 0.0).then(|| Self {
            left: left.x,
            right: right.x,
            top: edge(left.top, right.top),
            bottom: edge(left.bottom, right.bottom),
        })
    }
}

pub fn slabs_of(piece: &TerrainPiece, tuning: &TerrainTuning) -> Vec<Slab> {
    let size = piece.bounds.size();
    let asked = piece.bevel.unwrap_or(tuning.bevel).max(tuning.least_bevel);
    // A third of the width leaves even a small box a flat top.
    let bevel = asked.min(size.x / 3.0).min(size.y / 2.0);
    let cuts = match piece.shape {
        Shape::Box => bevelled_box(piece.bounds, bevel),
        Shape::SlopeRisingRight => slope(piece.bounds, bevel),
        Shape::SlopeRisingLeft => mirrored(slope(piece.bounds, bevel), piece.bounds),
        Shape::Hill => hill(piece.bounds),
    };
    cuts.windows(2).filter_map(|pair| Slab::between(&pair[0], &pair[1])).collect()
}

fn bevelled_box(Bounds { min, max }: Bounds, bevel: f32) -> Vec<Cut> {
    let cut = |x: f32, inset: f32| Cut { x, top: min.y + inset, bottom: max.y - inset };
    vec![cut(min.x, bevel), cut(min.x + bevel, 0.0), cut(max.x - bevel, 0.0), cut(max.x, bevel)]
}

/// Follows the rectangle's diagonal from a flush foot, and bevels the tip.
fn slope(bounds: Bounds, bevel: f32) -> Vec<Cut> {
    let (Bounds { min, max }, size) = (bounds, bounds.size());
    let tip = bevel * size.x / (size.x + size.y);
    let cut = |x: f32, top: f32| Cut { x, top, bottom: max.y };
    vec![cut(min.x, max.y), cut(max.x - tip, min.y + bevel - tip), cut(max.x, min.y + bevel)]
}

/// Eases in from both feet and rounds off at the summit, which is all the bevel that it needs.
fn hill(bounds: Bounds) -> Vec<Cut> {
    let size = bounds.size();
    let side = (size.x / 2.0 / HILL_SLAB_WIDTH).ceil().clamp(2.0, MAX_SLABS_PER_HILLSIDE);
    let cut = |index: u32| {
        let across = index as f32 / side;
        let up = 1.0 - (across - 1.0).abs();
        let top = bounds.max.y - size.y * up * up * (3.0 - 2.0 * up);
        Cut { x: bounds.min.x + size.x * across / 2.0, top, bottom: bounds.max.y }
    };
    (0..=2 * side as u32).map(cut).collect()
}

fn mirrored(cuts: Vec<Cut>, Bounds { min, max }: Bounds) -> Vec<Cut> {
    cuts.into_iter().rev().map(|cut| Cut { x: min.x + max.x - cut.x, ..cut }).collect()
}
