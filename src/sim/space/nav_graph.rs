//! The navigation graph: everywhere that one kind of body can go.
//!
//! Nodes lie a few pixels apart along the ground. Those that a body can walk between, there and
//! back, make a surface, and leaps join the surfaces. The graph is found by a flood fill from the
//! start, which probes a walk and each style of leap at every node.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use macroquad::math::Vec2;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::unionfind::UnionFind;
use petgraph::visit::EdgeRef;

use super::grid::{FINE_CELL, StaticGrid};
use super::leap::{Leap, LeapStyle, Probe};
use crate::sim::data::{Body, Bounds};

/// Between nodes along the ground, in pixels.
const SPACING: f32 = 8.0;
/// Jumps are tried from every so many nodes, and from both ends of a surface.
const JUMP_EVERY: i32 = 2;
/// A graph with more nodes is large: it is worth looking for jumps that need not be tried.
const LARGE: usize = 10_000;
/// Leaps that lead nowhere are dropped after so many new edges, which bounds their memory.
const PRUNE_EVERY: usize = 2_000_000;
/// Something this near to a node is at it. It allows for bodies of other sizes against a wall.
pub(super) const NEAR: f32 = 16.0;

pub type Node = NodeIndex;

/// Each node is a place to stand.
pub type NavGraph = DiGraph<Vec2, Edge>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// Along the path taken, in whole pixels so that equal routes tie exactly.
    pub length: u32,
    /// `None` for a walk.
    pub leap: Option<Leap>,
}

/// A navigation graph, with its surfaces and an index of its nodes.
#[derive(Debug)]
pub struct Routes {
    pub graph: NavGraph,
    surface_of_node: Vec<u32>,
    /// Surface by surface, and from left to right in each.
    in_order: Vec<Node>,
    nodes: StaticGrid<Node>,
}

impl Routes {
    pub fn explore(probe: &Probe, starts: impl Iterator<Item = Vec2>) -> Self {
        let (graph, known, jump_reach) = (NavGraph::new(), BTreeMap::new(), OnceCell::new());
        let mut builder = GraphBuilder { probe, graph, known, jump_reach };
        for feet in starts.filter_map(|start| probe.rest(start)) {
            builder.node_at(feet);
        }
        let (mut explored, mut prune_at) = (0, PRUNE_EVERY);
        while explored < builder.graph.node_count() {
            builder.add_edges_from(Node::new(explored));
            explored += 1;
            if builder.graph.edge_count() > prune_at {
                prune_leaps(&mut builder.graph);
                prune_at = builder.graph.edge_count() + PRUNE_EVERY;
            }
        }
        let GraphBuilder { mut graph, known, .. } = builder;
        drop(known);
        let surface_of_node = prune_leaps(&mut graph);
        graph.shrink_to_fit();
        let around = |node: Node| (Bounds::around(graph[node], Vec2::splat(NEAR)), node);
        let nodes: Vec<(Bounds, Node)> = graph.node_indices().map(around).collect();
        let mut in_order: Vec<Node> = graph.node_indices().collect();
        in_order.sort_by(|&a, &b| {
            let by_surface = surface_of_node[a.index()].cmp(&surface_of_node[b.index()]);
            by_surface.then(graph[a].x.total_cmp(&graph[b].x))
        });
        let nodes = StaticGrid::new(probe.terrain.size, FINE_CELL, &nodes);
        Self { nodes, graph, surface_of_node, in_order }
    }

    /// Frees most of the memory. Nodes and surfaces stay.
    pub fn forget_edges(&mut self) {
        self.graph.clear_edges();
        self.graph.shrink_to_fit();
    }

    /// A number shared by all the nodes of one surface.
    pub fn surface(&self, node: Node) -> usize {
        self.surface_of_node[node.index()] as usize
    }

    /// The nodes passed on a walk to the end of a surface, each with the distance gone.
    pub fn walk(&self, from: Node, heading: f32) -> impl Iterator<Item = (Node, f32)> {
        let rank = |node: Node| (self.surface(node), self.graph[node].x, node);
        let mut index = self.in_order.partition_point(|&node| rank(node) < rank(from));
        let onward = move |&(node, gone): &(Node, f32)| {
            index = index.checked_add_signed(heading as isize)?;
            let next = *self.in_order.get(index)?;
            let step = self.graph[next].distance(self.graph[node]);
            (self.surface(next) == self.surface(from)).then_some((next, gone + step))
        };
        std::iter::successors(Some((from, 0.0)), onward).skip(1)
    }

    /// The node where something standing at `feet` is, unless the routes do not lead there.
    pub fn node_at(&self, feet: Vec2) -> Option<Node> {
        let ranked =
            self.nodes.at(feet).iter().map(|&node| (self.graph[node].distance(feet), node));
        let nearest = ranked.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.filter(|&(distance, _)| distance <= NEAR).map(|(_, node)| node)
    }
}

/// Drops each leap that lands on the surface that it left. Returns each node's surface.
fn prune_leaps(graph: &mut NavGraph) -> Vec<u32> {
    let surface_of_node = surfaces(graph);
    graph.retain_edges(|graph, edge| {
        let (from, to) = graph.edge_endpoints(edge).expect("it is being visited");
        graph[edge].leap.is_none() || surface_of_node[from.index()] != surface_of_node[to.index()]
    });
    surface_of_node
}

/// Labels each node with its surface, by union-find.
fn surfaces(graph: &NavGraph) -> Vec<u32> {
    let walks_from = |node: Node| {
        graph.edges(node).filter(|edge| edge.weight().leap.is_none()).map(|edge| edge.target())
    };
    let mut joined = UnionFind::new(graph.node_count());
    for from in graph.node_indices() {
        let mut there_and_back: Vec<Node> =
            walks_from(from).filter(|&to| walks_from(to).any(|back| back == from)).collect();
        there_and_back.sort_unstable();
        for to in there_and_back {
            joined.union(from.index() as u32, to.index() as u32);
        }
    }
    joined.into_labeling()
}

struct GraphBuilder<'a> {
    probe: &'a Probe<'a>,
    graph: NavGraph,
    /// By whole pixels.
    known: BTreeMap<[i32; 2], Node>,
    jump_reach: OnceCell<Vec2>,
}

impl GraphBuilder<'_> {
    fn add_edges_from(&mut self, from: Node) {
        let feet = self.graph[from];
        let mut is_an_end = false;
        for heading in [-1.0, 1.0] {
            let end = self.step(feet, heading);
            if (end.feet.x - feet.x).abs() >= 1.0 {
                let to = self.intern(end.feet);
                let edge = Edge { length: whole_pixels(feet.distance(end.feet)), leap: None };
                self.add_edge(from, to, edge);
                // The walk back would make for a multiple of `SPACING`, and could miss this node.
                if feet.x % SPACING != 0.0 && self.can_walk(end.feet, feet) {
                    self.add_edge(to, from, edge);
                }
            } else {
                is_an_end = true;
                self.try_leaps(from, heading, &LeapStyle::DROPS);
            }
        }
        let is_due = (feet.x / SPACING).round() as i32 % JUMP_EVERY == 0;
        if is_an_end || is_due && !self.is_on_plain_ground(feet) {
            self.try_leaps(from, -1.0, &LeapStyle::JUMPS);
            self.try_leaps(from, 1.0, &LeapStyle::JUMPS);
        }
    }

    /// Whether every jump from `feet` is sure to land on the same surface.
    fn is_on_plain_ground(&self, feet: Vec2) -> bool {
        let reach = || *self.jump_reach.get_or_init(|| self.probe.jump_reach());
        self.graph.node_count() > LARGE && self.probe.terrain.is_plain(feet, reach())
    }

    fn try_leaps(&mut self, from: Node, heading: f32, styles: &'static [LeapStyle]) {
        let (probe, feet) = (self.probe, self.graph[from]);
        for leap in probe.leaps(feet, heading, styles) {
            if let Some((landing, length)) = probe.fly(feet, leap) {
                let to = self.node_at(landing);
                self.add_edge(from, to, Edge { length: whole_pixels(length), leap: Some(leap) });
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

    /// The node that a body at `feet` reaches by the shortest walk.
    fn node_at(&mut self, feet: Vec2) -> Node {
        self.intern(self.probe.walk(feet, (feet.x / SPACING).round() * SPACING).feet)
    }

    fn intern(&mut self, feet: Vec2) -> Node {
        *self
            .known
            .entry(feet.round().as_ivec2().into())
            .or_insert_with(|| self.graph.add_node(feet))
    }

    fn add_edge(&mut self, from: Node, to: Node, edge: Edge) {
        if from != to {
            self.graph.add_edge(from, to, edge);
        }
    }
}

/// At least 1, so that every edge costs something.
pub(super) fn whole_pixels(length: f32) -> u32 {
    (length.round() as u32).max(1)
}
