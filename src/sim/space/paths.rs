//! Shortest paths over a graph of places. It reuses its memory, which petgraph's search cannot,
//! so the hare chooses its way without allocating.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use macroquad::math::Vec2;
use petgraph::Direction;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::EdgeRef;

use super::leap::Leap;

pub type Node = NodeIndex;

/// Places to stand, and the ways between them.
pub type NavGraph = DiGraph<Vec2, Edge>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Along the path taken, in whole pixels so that equal routes tie exactly.
    pub length: u32,
    /// `None` for a walk.
    pub leap: Option<Leap>,
}

#[derive(Clone, Debug, Default)]
pub struct DistanceMap {
    lengths: Vec<Option<u32>>,
    frontier: BinaryHeap<Reverse<(u32, Node)>>,
}

impl DistanceMap {
    /// `None` where there is no path.
    pub fn at(&self, place: Node) -> Option<u32> {
        self.lengths.get(place.index()).copied().flatten()
    }

    pub fn measure_from(&mut self, map: &NavGraph, start: Node) {
        self.measure(map, start, Direction::Outgoing, |_| true);
    }

    /// Counts only paths on which every place but the goal is `open`.
    pub fn measure_to(&mut self, map: &NavGraph, goal: Node, open: impl Fn(Node) -> bool) {
        self.measure(map, goal, Direction::Incoming, open);
    }

    /// After `measure_to`, each way out of `place` that leads to the goal: where it goes, and the
    /// length of the whole path.
    pub fn ways_on(&self, map: &NavGraph, place: Node) -> impl Iterator<Item = (Node, Edge, u32)> {
        map.edges(place).filter_map(|edge| {
            let (next, way) = (edge.target(), *edge.weight());
            Some((next, way, way.length + self.at(next)?))
        })
    }

    /// After `measure_to`, the first step of the shortest path.
    pub fn best_way(&self, map: &NavGraph, place: Node) -> Option<(Node, Edge)> {
        let best = self.ways_on(map, place).min_by_key(|&(.., whole)| whole);
        best.filter(|_| self.at(place) != Some(0)).map(|(next, way, _)| (next, way))
    }

    fn measure(
        &mut self,
        map: &NavGraph,
        source: Node,
        direction: Direction,
        open: impl Fn(Node) -> bool,
    ) {
        self.lengths.clear();
        self.lengths.resize(map.node_count(), None);
        self.lengths[source.index()] = Some(0);
        self.frontier.push(Reverse((0, source)));
        while let Some(Reverse((length, place))) = self.frontier.pop() {
            if self.at(place) != Some(length) {
                continue;
            }
            for edge in map.edges_directed(place, direction) {
                let next = if edge.source() == place { edge.target() } else { edge.source() };
                let length = length + edge.weight().length;
                if open(next) && self.at(next).is_none_or(|known| length < known) {
                    self.lengths[next.index()] = Some(length);
                    self.frontier.push(Reverse((length, next)));
                }
            }
        }
    }
}
