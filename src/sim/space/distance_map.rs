//! Shortest paths over a navigation graph.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::visit::EdgeRef;

use super::nav_graph::{Edge, NavGraph, Node};

/// The length of the shortest path between one node and each of the others.
#[derive(Clone, Debug, Default)]
pub struct DistanceMap(Vec<Option<u32>>);

impl DistanceMap {
    pub fn from_start(graph: &NavGraph, start: Node) -> Self {
        Self::search(graph, start, Outgoing, |_| true)
    }

    /// Counts only paths on which every node but the goal is `open`.
    pub fn to_goal(graph: &NavGraph, goal: Node, open: impl Fn(Node) -> bool) -> Self {
        Self::search(graph, goal, Incoming, open)
    }

    /// `None` where there is no path.
    pub fn at(&self, node: Node) -> Option<u32> {
        self.0.get(node.index()).copied().flatten()
    }

    /// Each edge out of `node` that leads to the goal: where it goes, and the whole path's length.
    pub fn steps(&self, graph: &NavGraph, node: Node) -> impl Iterator<Item = (Node, Edge, u32)> {
        graph.edges(node).filter_map(|edge| {
            Some((edge.target(), *edge.weight(), edge.weight().length + self.at(edge.target())?))
        })
    }

    /// The first step of the shortest path to the goal.
    pub fn best_step(&self, graph: &NavGraph, node: Node) -> Option<(Node, Edge)> {
        let best = self.steps(graph, node).min_by_key(|&(.., whole)| whole);
        best.filter(|_| self.at(node) != Some(0)).map(|(next, edge, _)| (next, edge))
    }

    /// Dijkstra's algorithm. petgraph's fills a hash map, which takes several times the memory.
    fn search(graph: &NavGraph, from: Node, way: Direction, open: impl Fn(Node) -> bool) -> Self {
        let mut lengths = vec![None; graph.node_count()];
        let mut queue = BinaryHeap::from([Reverse((0, from))]);
        while let Some(Reverse((length, node))) = queue.pop() {
            if lengths[node.index()].is_some() {
                continue;
            }
            lengths[node.index()] = Some(length);
            for edge in graph.edges_directed(node, way) {
                let next = if way == Outgoing { edge.target() } else { edge.source() };
                if lengths[next.index()].is_none() && open(next) {
                    queue.push(Reverse((length + edge.weight().length, next)));
                }
            }
        }
        Self(lengths)
    }
}
