//! Measures how far a body is inside terrain, by separating axes rather than as the game does.

use macroquad::math::{DVec2, Vec2, dvec2};
use pounce::sim::data::Body;
use pounce::sim::space::{Slab, Stage, slabs_of};

/// A body may seem this far inside terrain through rounding, at the far end of the largest field.
pub const SKIN: f64 = 0.05;

/// The terrain as plain quadrilaterals, with no index.
pub struct Solid {
    quads: Vec<[DVec2; 4]>,
    steepest: f64,
}

impl Solid {
    pub fn of(stage: &Stage) -> Self {
        let terrain = &stage.tuning.terrain;
        let quad = |slab: Slab| {
            let top = |x: f32| Vec2::new(x, slab.top_at(x)).as_dvec2();
            let bottom = |x: f32| Vec2::new(x, slab.bottom_at(x)).as_dvec2();
            [top(slab.left), top(slab.right), bottom(slab.right), bottom(slab.left)]
        };
        let slabs = stage.field.pieces.iter().flat_map(|piece| slabs_of(piece, terrain));
        let steepest = f64::from(terrain.steepest_walk).to_radians().tan();
        Self { quads: slabs.map(quad).collect(), steepest }
    }

    /// To the terrain, a body is a box that tapers to a point at the feet.
    pub fn depth(&self, body: &Body) -> f64 {
        let (feet, size) = (body.feet.as_dvec2(), body.size.as_dvec2());
        let half = (size.x / 2.0).min(size.y / self.steepest);
        let (hip, head) = (-half * self.steepest, -size.y);
        let outline = [(0.0, 0.0), (-half, hip), (-half, head), (half, head), (half, hip)];
        let outline = outline.map(|(x, y)| feet + dvec2(x, y));
        let near = |quad: &&[DVec2; 4]| quad[0].x < feet.x + half && quad[1].x > feet.x - half;
        self.quads.iter().filter(near).map(|quad| overlap(quad, &outline)).fold(0.0, f64::max)
    }
}

/// The least distance that would part two convex polygons. Negative if they are apart.
fn overlap(a: &[DVec2], b: &[DVec2]) -> f64 {
    let along = |axis: DVec2| {
        let span = |polygon: &[DVec2]| {
            let shadows = polygon.iter().map(|corner| corner.dot(axis));
            shadows.fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)))
        };
        let (a, b) = (span(a), span(b));
        (a.1 - b.0).min(b.1 - a.0)
    };
    let edges = [a, b].into_iter().flat_map(|polygon| {
        (0..polygon.len()).map(move |index| polygon[(index + 1) % polygon.len()] - polygon[index])
    });
    edges.filter_map(|edge| edge.perp().try_normalize()).map(along).fold(f64::MAX, f64::min)
}
