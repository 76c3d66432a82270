//! The game's spatial hash and each peer, in every way of using it that might be its best.

use std::ops::ControlFlow;

use broccoli::aabb::pin::AabbPin;
use broccoli::axgeom::Rect;
use flat_spatial::{AABBGrid, Grid};
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use pounce::sim::data::Bounds;
use pounce::sim::space::SpatialHash;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use crate::workload::{Frame, LARGEST_BODY};

/// What one tick finds, as pairs of bodies.
#[derive(Default)]
pub struct Found {
    /// Each once, either way round.
    pub touching: Vec<(u32, u32)>,
    /// For each watcher, a sum over the bodies in its sight.
    pub seen: Vec<Tally>,
}

/// Refreshes an index, lists the overlapping pairs and answers each body's query.
pub type Tick = Box<dyn FnMut(&Frame, &mut Found)>;
/// A way of using a library, and how to set it up from the first frame.
pub type Usage = (&'static str, fn(&Frame) -> Tick);

pub const OURS: Usage = ("rebuild", |_| ours());
pub const PEERS: [(&str, &[Usage]); 4] = [
    (
        "parry2d",
        &[
            ("refit", |first| parry(first, Refresh::Refit)),
            ("optimise", |first| parry(first, Refresh::Optimise)),
            ("binned", |first| parry(first, Refresh::Rebuild(BvhBuildStrategy::Binned))),
            ("ploc", |first| parry(first, Refresh::Rebuild(BvhBuildStrategy::Ploc))),
        ],
    ),
    (
        "broccoli",
        &[("listed", |first| broccoli(first, false)), ("sorted", |first| broccoli(first, true))],
    ),
    (
        "flat_spatial",
        &[
            ("points 32", |first| flat_points(first, 32)),
            ("points 64", |first| flat_points(first, 64)),
            ("points 128", |first| flat_points(first, 128)),
            ("points 256", |first| flat_points(first, 256)),
            ("boxes 64", |first| flat_boxes(first, 64)),
            ("boxes 256", |first| flat_boxes(first, 256)),
        ],
    ),
    ("rstar", &[("queries", |_| rstar(false)), ("join", |_| rstar(true))]),
];

impl Found {
    fn see(&mut self, watcher: u32, look: impl FnOnce(&mut Tally)) {
        let mut tally = Tally(0);
        look(&mut tally);
        self.seen[watcher as usize] = tally;
    }

    /// For an index that meets each pair both ways round, and each body with itself. It has no
    /// branch, whose wrong guesses would be timed as the index's.
    fn touch(&mut self, body: u32, other: u32) {
        let kept = self.touching.len() + usize::from(body < other);
        self.touching.push((body, other));
        self.touching.truncate(kept);
    }
}

/// The least work that still shows a wrong answer, so that the index is what gets timed.
#[derive(Clone, Copy, Default)]
pub struct Tally(pub u64);

impl Tally {
    fn add(&mut self, body: u32) {
        self.0 += (u64::from(body) + 1).pow(2);
    }
}

fn numbered(all: &[Bounds]) -> impl Iterator<Item = (Bounds, u32)> {
    all.iter().copied().zip(0..)
}

/// The rules make no other calls: a rebuild, and one query for each contact test and each look.
fn ours() -> Tick {
    let mut hash = SpatialHash::default();
    Box::new(move |frame, found| {
        hash.rebuild(&frame.bodies);
        for (bounds, body) in numbered(&frame.bodies) {
            hash.query(bounds, |other| {
                found.touch(body, other as u32);
                ControlFlow::Continue(())
            });
        }
        for (sight, body) in numbered(&frame.sights) {
            found.see(body, |seen| {
                hash.query(sight, |other| {
                    seen.add(other as u32);
                    ControlFlow::Continue(())
                });
            });
        }
    })
}

#[derive(Clone, Copy)]
enum Refresh {
    /// The tree keeps its shape, which over so short a run costs it nothing.
    Refit,
    Optimise,
    Rebuild(BvhBuildStrategy),
}

fn parry(first: &Frame, refresh: Refresh) -> Tick {
    let aabb =
        |bounds: Bounds| Aabb::new(bounds.min.to_array().into(), bounds.max.to_array().into());
    let build = move |frame: &Frame, strategy: BvhBuildStrategy| {
        Bvh::from_iter(strategy, frame.bodies.iter().copied().map(aabb).enumerate())
    };
    let (mut tree, mut workspace) =
        (build(first, BvhBuildStrategy::Binned), BvhWorkspace::default());
    Box::new(move |frame, found| {
        if let Refresh::Rebuild(strategy) = refresh {
            tree = build(frame, strategy);
        } else {
            for (bounds, body) in numbered(&frame.bodies) {
                tree.insert_or_update_partially(aabb(bounds), body, 0.0);
            }
            if let Refresh::Optimise = refresh {
                tree.optimize_incremental(&mut workspace);
            }
            tree.refit(&mut workspace);
        }
        let mut touch = |body: u32, other: u32| found.touching.push((body, other));
        tree.traverse_bvtt_single_tree::<false>(&mut workspace, &mut touch);
        for (sight, body) in numbered(&frame.sights) {
            found.see(body, |seen| {
                tree.intersect_aabb(&aabb(sight)).for_each(|other| seen.add(other))
            });
        }
    })
}

/// The bodies stay in the order in which the last tree left them, which speeds up the next.
/// `find_colliding_pairs_with` is no use for the queries: it finds only what a box wholly contains.
fn broccoli(first: &Frame, queries_in_tree_order: bool) -> Tick {
    let rect = |Bounds { min, max }: Bounds| broccoli::rect(min.x, max.x, min.y, max.y);
    let mut bodies: Vec<(Rect<f32>, u32)> =
        numbered(&first.bodies).map(|(bounds, body)| (rect(bounds), body)).collect();
    let mut order: Vec<u32> = (0..bodies.len() as u32).collect();
    Box::new(move |frame, found| {
        for ((area, body), next) in bodies.iter_mut().zip(&mut order) {
            *area = rect(frame.bodies[*body as usize]);
            if queries_in_tree_order {
                *next = *body;
            }
        }
        let mut tree = broccoli::Tree::new(&mut bodies);
        tree.find_colliding_pairs(|body, other| found.touching.push((body.1, other.1)));
        for &body in &order {
            let sight = &mut rect(frame.sights[body as usize]);
            found.see(body, |seen| {
                tree.find_all_intersect_rect(AabbPin::new(sight), |_, other| seen.add(other.1))
            });
        }
    })
}

/// Stores corners and grows its queries, as the game's hash does.
fn flat_points(first: &Frame, cell: i32) -> Tick {
    let mut grid: Grid<u32, [f32; 2]> = Grid::new(cell);
    let handles: Vec<_> = numbered(&first.bodies)
        .map(|(bounds, body)| grid.insert(bounds.min.into(), body))
        .collect();
    Box::new(move |frame, found| {
        for (&handle, bounds) in handles.iter().zip(&frame.bodies) {
            grid.set_position(handle, bounds.min.into());
        }
        grid.maintain();
        for (bounds, body) in numbered(&frame.bodies) {
            query_points(&grid, frame, bounds, |other| found.touch(body, other));
        }
        for (sight, body) in numbered(&frame.sights) {
            found.see(body, |seen| query_points(&grid, frame, sight, |other| seen.add(other)));
        }
    })
}

fn query_points(grid: &Grid<u32, [f32; 2]>, frame: &Frame, area: Bounds, mut hit: impl FnMut(u32)) {
    grid.query_aabb_visitor((area.min - LARGEST_BODY).into(), area.max.into(), |(handle, _)| {
        let (_, &other) = grid.get(handle).expect("nothing is removed");
        if frame.bodies[other as usize].overlaps(area) {
            hit(other);
        }
    });
}

#[derive(Clone, Copy)]
struct FlatBox(Bounds);

impl flat_spatial::AABB for FlatBox {
    type V2 = [f32; 2];

    fn ll(&self) -> [f32; 2] {
        self.0.min.into()
    }

    fn ur(&self) -> [f32; 2] {
        self.0.max.into()
    }
}

fn flat_boxes(first: &Frame, cell: i32) -> Tick {
    let mut grid: AABBGrid<u32, FlatBox> = AABBGrid::new(cell);
    let handles: Vec<_> =
        numbered(&first.bodies).map(|(bounds, body)| grid.insert(FlatBox(bounds), body)).collect();
    Box::new(move |frame, found| {
        for (&handle, &bounds) in handles.iter().zip(&frame.bodies) {
            grid.set_aabb(handle, FlatBox(bounds));
        }
        for (bounds, body) in numbered(&frame.bodies) {
            grid.query_visitor(FlatBox(bounds), |_, _, &other| found.touch(body, other));
        }
        // Its faster `query_visitor` panics on a query that lies within one empty cell.
        for (sight, body) in numbered(&frame.sights) {
            found.see(body, |seen| {
                grid.query(FlatBox(sight)).for_each(|(.., &other)| seen.add(other))
            });
        }
    })
}

/// It cannot move an item, and loading in bulk is far faster than removing and inserting.
fn rstar(join: bool) -> Tick {
    let envelope =
        |bounds: Bounds| AABB::<[f32; 2]>::from_corners(bounds.min.into(), bounds.max.into());
    let load = move |all: &[Bounds]| {
        let item = |(bounds, body)| GeomWithData::new(Rectangle::from_aabb(envelope(bounds)), body);
        RTree::bulk_load(numbered(all).map(item).collect())
    };
    Box::new(move |frame, found| {
        let tree = load(&frame.bodies);
        if join {
            tree.intersection_candidates_with_other_tree(&tree)
                .for_each(|(body, other)| found.touch(body.data, other.data));
            found.seen.fill(Tally(0));
            load(&frame.sights)
                .intersection_candidates_with_other_tree(&tree)
                .for_each(|(sight, other)| found.seen[sight.data as usize].add(other.data));
            return;
        }
        for (bounds, body) in numbered(&frame.bodies) {
            let _ = tree.locate_in_envelope_intersecting_int(envelope(bounds), |other| {
                found.touch(body, other.data);
                ControlFlow::<()>::Continue(())
            });
        }
        for (sight, body) in numbered(&frame.sights) {
            found.see(body, |seen| {
                let _ = tree.locate_in_envelope_intersecting_int(envelope(sight), |other| {
                    seen.add(other.data);
                    ControlFlow::<()>::Continue(())
                });
            });
        }
    })
}
