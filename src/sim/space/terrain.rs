//! The ground as one mass, and where in it a body can be.
//!
//! To the terrain, a body is a box whose underside tapers to a point at the feet, as steeply as
//! the steepest walk. So on walkable ground the feet themselves touch, and anything that touches
//! elsewhere is a wall or a slide. All is worked out one upright line at a time, from the slabs
//! themselves, so no error builds up and a buried edge is never met.

use macroquad::math::{Vec2, vec2};

use super::grid::{FINE_CELL, StaticGrid};
use super::slab::{Slab, slabs_of};
use crate::sim::data::{Bounds, Field, Shape, TerrainPiece, TerrainTuning};

/// A `Clearance` is sure of its floor and ceiling within this distance of the feet.
const CLEARANCE_RANGE: f32 = 8.0;
/// The tuning's ranges allow no body to be wider or taller.
const LARGEST_BODY: f32 = 32.0;
/// Ground this near to the middle of the feet is under them, so a hairline lip stops no one.
const SOLE: f32 = 1.0;

#[derive(Debug)]
pub struct Terrain {
    /// The world's size. Its sides are walls, and below it is the pit.
    pub size: Vec2,
    /// Rise over run of the steepest walk.
    pub steepest: f32,
    /// Feet below this height will never meet ground again.
    pub point_of_no_return: f32,
    slabs: StaticGrid<Slab>,
}

/// The heights between which a body's feet can be, on one upright line.
#[derive(Clone, Copy, Debug)]
pub struct Clearance {
    /// Above the feet if the body is inside terrain.
    pub floor: f32,
    pub ceiling: f32,
    /// -1 or 1 if the floor is too steep and sheds a body that way, or 0 if it can be stood on.
    pub slide: f32,
}

impl Terrain {
    pub fn new(field: &Field, tuning: &TerrainTuning) -> Self {
        // Each slab is listed wherever the feet of a body that touches it could be.
        let with_reach = |slab: Slab| {
            let mut area = slab.bounds().grown(vec2(LARGEST_BODY / 2.0, CLEARANCE_RANGE));
            area.max.y += LARGEST_BODY;
            (area, slab)
        };
        let slabs = field.pieces.iter().flat_map(|piece| slabs_of(piece, tuning));
        let entries: Vec<(Bounds, Slab)> = slabs.map(with_reach).collect();
        // The margin lets a slope of exactly the steepest angle pass.
        let steepest = libm::tanf(tuning.steepest_walk.to_radians()) + 0.001;
        let lowest = entries.iter().map(|(reach, _)| reach.max.y).fold(f32::NEG_INFINITY, f32::max);
        Self {
            size: field.size,
            steepest,
            point_of_no_return: lowest.min(field.size.y),
            slabs: StaticGrid::new(field.size, FINE_CELL, &entries),
        }
    }

    /// One box that fills `ground`, in a world that ends at its bottom right corner.
    pub fn level(ground: Bounds, tuning: &TerrainTuning) -> Self {
        let pieces = vec![TerrainPiece { shape: Shape::Box, bounds: ground, bevel: None }];
        Self::new(&Field { size: ground.max, pieces, ..Field::default() }, tuning)
    }

    /// Every slab that touches `area`, among a few that are close. Some come more than once.
    pub fn slabs_near(&self, area: Bounds) -> impl Iterator<Item = &Slab> {
        self.slabs.within(area)
    }

    /// Whether there is only level ground within `reach` across and up from `feet`, and perhaps a
    /// level roof, with no end to either.
    pub fn is_plain(&self, feet: Vec2, reach: Vec2) -> bool {
        let mut area = Bounds { min: feet - reach, max: feet + vec2(reach.x, SOLE) };
        let (left, right) = (area.min.x, area.max.x);
        let spans = |slab: &Slab| slab.is_level() && slab.left <= left && slab.right >= right;
        // What stands on a roof is out of reach.
        let undersides = self.slabs_near(area).filter(|slab| spans(slab));
        let undersides = undersides.map(|slab| slab.bottom_at(feet.x));
        area.min.y = undersides.filter(|&y| y < feet.y).fold(area.min.y, f32::max);
        let mut touching = self.slabs_near(area).filter(|slab| slab.bounds().overlaps(area));
        left >= 0.0 && right <= self.size.x && touching.all(spans)
    }

    /// The share of the way from `from` to `to` at which that line first meets terrain.
    pub fn first_hit(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let slabs = self.slabs_near(Bounds::between(from, to));
        slabs.filter_map(|slab| slab.entry(from, to)).reduce(f32::min)
    }

    pub fn clearance(&self, feet: Vec2, size: Vec2) -> Clearance {
        let mut gap = Clearance { floor: f32::INFINITY, ceiling: f32::NEG_INFINITY, slide: 0.0 };
        let (body_left, body_right) = (feet.x - size.x / 2.0, feet.x + size.x / 2.0);
        for slab in self.slabs.at(feet) {
            if slab.right <= body_left || slab.left >= body_right {
                continue;
            }
            let (left, right) = (slab.left.max(body_left), slab.right.min(body_right));
            let underside = slab.bottom_at(left).max(slab.bottom_at(right)) + size.y;
            if underside <= feet.y {
                gap.ceiling = gap.ceiling.max(underside);
                continue;
            }
            let touch = match slab.slope() {
                slope if slope > self.steepest => left,
                slope if slope < -self.steepest => right,
                _ => feet.x.max(left).min(right),
            };
            let offset = feet.x - touch;
            let floor = slab.top_at(touch) + offset.abs() * self.steepest;
            if floor < gap.floor {
                gap.floor = floor;
                gap.slide = if offset.abs() > SOLE { offset.signum() } else { 0.0 };
            }
        }
        gap
    }

    /// Whether a body here would be clear of terrain.
    pub fn fits(&self, feet: Vec2, size: Vec2) -> bool {
        self.clearance(feet, size).floor >= feet.y
    }

    /// The nearest x at which a body is between the world's sides.
    pub fn within_sides(&self, x: f32, size: Vec2) -> f32 {
        x.min(self.size.x - size.x / 2.0).max(size.x / 2.0)
    }

    /// The first place, at most `limit` straight up, where a body fits.
    pub fn lift_clear(&self, feet: Vec2, size: Vec2, limit: f32) -> Option<Vec2> {
        let mut lifted = feet;
        while feet.y - lifted.y <= limit {
            match self.clearance(lifted, size).floor {
                floor if floor >= lifted.y => return Some(lifted),
                floor => lifted.y = floor,
            }
        }
        None
    }

    /// Whether a body that fits here could rise straight up by `rise`.
    pub fn has_headroom(&self, feet: Vec2, size: Vec2, rise: f32) -> bool {
        let looks = (rise / CLEARANCE_RANGE) as u32 + 1;
        (0..looks).all(|look| {
            let gap = self.clearance(feet - vec2(0.0, look as f32 * CLEARANCE_RANGE), size);
            gap.ceiling <= feet.y - rise
        })
    }

    /// Where a body could stand on top of the wall that it is against, if that is within `reach`.
    pub fn ledge(&self, feet: Vec2, size: Vec2, heading: f32, reach: f32) -> Option<Vec2> {
        // A thin wall may meet the taper anywhere between the feet and the nose.
        let nose = size.x / 2.0 + SOLE / 2.0;
        (0..(nose / SOLE).ceil() as u32)
            .rev()
            .map(|back| feet.x + heading * (nose - back as f32 * SOLE))
            .take_while(|&x| self.within_sides(x, size) == x)
            .map_while(|x| self.lift_clear(vec2(x, feet.y), size, reach))
            .filter(|&top| top.y < feet.y && self.clearance(top, size).slide == 0.0)
            .min_by(|a, b| a.y.total_cmp(&b.y))
    }
}
