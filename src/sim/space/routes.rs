//! Everywhere that one kind of body can go from where it starts, and how.
//!
//! Places lie a few pixels apart along the ground. Those that a body can walk between, there and
//! back, make a stretch, and leaps join the stretches.

use std::collections::BTreeMap;

use macroquad::math::Vec2;
use petgraph::unionfind::UnionFind;
use petgraph::visit::EdgeRef;

use super::grid::{FINE_CELL, StaticGrid};
use super::leap::LeapStyle;
use super::paths::{Edge, NavGraph, Node};
use super::probe::Probe;
use crate::sim::data::{Body, Bounds};

const SPACING: f32 = 8.0;
/// Jumps are tried from every so many places, and from both ends of a stretch.
const JUMP_EVERY: i32 = 2;
/// Something this near to a place is at it. It allows for bodies of other sizes against a wall.
const NEAR: f32 = 16.0;

#[derive(Debug)]
pub struct Routes {
    pub map: NavGraph,
    stretch_of_place: Vec<usize>,
    /// Stretch by stretch, and from left to right in each.
    in_order: Vec<Node>,
    places: StaticGrid<Node>,
}

impl Routes {
    pub fn explore(probe: &Probe, starts: impl Iterator<Item = Vec2>) -> Self {
        let mut builder = GraphBuilder { probe, map: NavGraph::new(), known: BTreeMap::new() };
        for feet in starts.filter_map(|start| probe.rest(start)) {
            builder.place_at(feet);
        }
        let mut explored = 0;
        while explored < builder.map.node_count() {
            builder.try_everything(Node::new(explored));
            explored += 1;
        }
        let mut map = builder.into_map();
        let stretch_of_place = stretches(&map);
        map.retain_edges(|map, edge| {
            let (from, to) = map.edge_endpoints(edge).expect("it is being visited");
            map[edge].leap.is_none()
                || stretch_of_place[from.index()] != stretch_of_place[to.index()]
        });
        map.shrink_to_fit();
        let around = |place: Node| (Bounds::around(map[place], Vec2::splat(NEAR)), place);
        let places: Vec<(Bounds, Node)> = map.node_indices().map(around).collect();
        let mut in_order: Vec<Node> = map.node_indices().collect();
        in_order.sort_by(|&a, &b| {
            let by_stretch = stretch_of_place[a.index()].cmp(&stretch_of_place[b.index()]);
            by_stretch.then(map[a].x.total_cmp(&map[b].x))
        });
        let places = StaticGrid::new(probe.terrain.size, FINE_CELL, &places);
        Self { places, map, stretch_of_place, in_order }
    }

    /// Frees most of the memory. Places and stretches stay.
    pub fn forget_ways(&mut self) {
        self.map.clear_edges();
        self.map.shrink_to_fit();
    }

    /// A number shared by all the places of one stretch.
    pub fn stretch(&self, place: Node) -> usize {
        self.stretch_of_place[place.index()]
    }

    /// The places passed on a walk to the end of a stretch, each with the distance gone.
    pub fn walk(&self, from: Node, heading: f32) -> impl Iterator<Item = (Node, f32)> {
        let rank = |place: Node| (self.stretch(place), self.map[place].x, place);
        let mut index = self.in_order.partition_point(|&place| rank(place) < rank(from));
        let onward = move |&(place, gone): &(Node, f32)| {
            index = index.checked_add_signed(heading as isize)?;
            let next = *self.in_order.get(index)?;
            let step = self.map[next].distance(self.map[place]);
            (self.stretch(next) == self.stretch(from)).then_some((next, gone + step))
        };
        std::iter::successors(Some((from, 0.0)), onward).skip(1)
    }

    /// The place where something standing at `feet` is, unless the routes do not lead there.
    pub fn place_at(&self, feet: Vec2) -> Option<Node> {
        let ranked =
            self.places.at(feet).iter().map(|&place| (self.map[place].distance(feet), place));
        let nearest = ranked.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.filter(|&(distance, _)| distance <= NEAR).map(|(_, place)| place)
    }
}

fn stretches(map: &NavGraph) -> Vec<usize> {
    let walks_from = |place: Node| {
        map.edges(place).filter(|edge| edge.weight().leap.is_none()).map(|edge| edge.target())
    };
    let mut joined = UnionFind::new(map.node_count());
    for from in map.node_indices() {
        let mut there_and_back: Vec<Node> =
            walks_from(from).filter(|&to| walks_from(to).any(|back| back == from)).collect();
        there_and_back.sort_unstable();
        for to in there_and_back {
            joined.union(from.index(), to.index());
        }
    }
    joined.into_labeling()
}

struct GraphBuilder<'a> {
    probe: &'a Probe<'a>,
    map: NavGraph,
    /// By whole pixels.
    known: BTreeMap<[i32; 2], Node>,
}

impl GraphBuilder<'_> {
    /// Frees the rest.
    fn into_map(self) -> NavGraph {
        self.map
    }

    fn try_everything(&mut self, from: Node) {
        let feet = self.map[from];
        let mut is_an_end = false;
        for heading in [-1.0, 1.0] {
            let end = self.step(feet, heading);
            if (end.feet.x - feet.x).abs() >= 1.0 {
                let to = self.intern(end.feet);
                let way = Edge { length: whole(feet.distance(end.feet)), leap: None };
                self.add_way(from, to, way);
                // The walk back would make for a multiple of `SPACING`, and could miss this place.
                if feet.x % SPACING != 0.0 && self.can_walk(end.feet, feet) {
                    self.add_way(to, from, way);
                }
            } else {
                is_an_end = true;
                self.try_leaps(from, heading, &LeapStyle::DROPS);
            }
        }
        if is_an_end || (feet.x / SPACING).round() as i32 % JUMP_EVERY == 0 {
            self.try_leaps(from, -1.0, &LeapStyle::JUMPS);
            self.try_leaps(from, 1.0, &LeapStyle::JUMPS);
        }
    }

    fn try_leaps(&mut self, from: Node, heading: f32, styles: &'static [LeapStyle]) {
        let (probe, feet) = (self.probe, self.map[from]);
        for leap in probe.leaps(feet, heading, styles) {
            if let Some((landing, length)) = probe.fly(feet, leap) {
                let to = self.place_at(landing);
                self.add_way(from, to, Edge { length: whole(length), leap: Some(leap) });
            }
        }
    }

    /// Walks on to the next multiple of `SPACING` at which it can stand, or as far as it can.
    fn step(&self, mut feet: Vec2, heading: f32) -> Body {
        loop {
            let column = (feet.x * heading + 1.0).div_euclid(SPACING) + 1.0;
            let body = self.probe.walk(feet, column * heading * SPACING);
            if body.blocked || self.probe.can_stand(&body) {
                return body;
            }
            feet = body.feet;
        }
    }

    fn can_walk(&self, from: Vec2, to: Vec2) -> bool {
        self.probe.walk(from, to.x).feet.distance(to) < 1.0
    }

    /// The place that a body at `feet` reaches by the shortest walk.
    fn place_at(&mut self, feet: Vec2) -> Node {
        self.intern(self.probe.walk(feet, (feet.x / SPACING).round() * SPACING).feet)
    }

    fn intern(&mut self, feet: Vec2) -> Node {
        *self.known.entry(feet.round().as_ivec2().into()).or_insert_with(|| self.map.add_node(feet))
    }

    fn add_way(&mut self, from: Node, to: Node, way: Edge) {
        if from != to {
            self.map.add_edge(from, to, way);
        }
    }
}

/// In whole pixels, and never nothing.
pub(super) fn whole(length: f32) -> u32 {
    (length.round() as u32).max(1)
}
