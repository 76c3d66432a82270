//! The hare's routes, boiled down to the places where they fork.
//!
//! Of all the leaps from one surface to another, only the best in each direction is kept, and its
//! take-off is a waypoint. So are the goals, and a node every so often along a surface, which
//! gives the hare something by which to weigh staying on it.

use std::collections::BTreeMap;
use std::iter::once;

use macroquad::math::Vec2;
use petgraph::visit::EdgeRef;

use super::leap::Probe;
use super::nav_graph::{Edge, NEAR, NavGraph, Node, Routes, whole_pixels};
use crate::sim::data::{Field, Kind};

/// A take-off, its landing on another surface, and the edge between.
type Crossing = (Node, Node, Edge);

#[derive(Debug)]
pub struct Waypoints {
    /// Each edge leads to a waypoint in range: one with no other on the path to it.
    pub graph: NavGraph,
    /// One for each of the field's goals, or `None` if the hare cannot get there.
    pub goals: Vec<Option<Node>>,
    routes: Routes,
    /// The waypoint at each node of the routes that has one.
    marked: BTreeMap<Node, Node>,
}

impl Waypoints {
    pub fn new(field: &Field, probe: &Probe) -> Self {
        let starts = || field.spawns_of(Kind::Hare).map(|spawn| spawn.feet);
        let routes = Routes::explore(probe, starts());
        let mut waypoints =
            Self { graph: NavGraph::new(), goals: Vec::new(), routes, marked: BTreeMap::new() };
        let mut mark_point =
            |point: Vec2| Some(waypoints.mark(waypoints.routes.node_at(probe.rest(point)?)?));
        let goals = field.goals().map(&mut mark_point).collect();
        for start in starts() {
            mark_point(start);
        }
        waypoints.goals = goals;

        let crossings = best_crossings(&waypoints.routes);
        waypoints.routes.forget_edges();
        for &(take_off, ..) in &crossings {
            waypoints.mark(take_off);
        }
        waypoints.divide_long_walks(probe.tuning.hare.waypoint_spacing as u32);
        for (node, waypoint) in waypoints.marked.clone() {
            for heading in [-1.0, 1.0] {
                if let Some((next, length)) = waypoints.next_waypoint(node, heading) {
                    waypoints.graph.add_edge(waypoint, next, Edge { length, leap: None });
                }
            }
        }
        for (from, landing, edge) in crossings {
            let onward: Vec<(Node, u32)> = waypoints.first_waypoints(landing).collect();
            for (next, walk) in onward {
                waypoints.graph.add_edge(
                    waypoints.marked[&from],
                    next,
                    Edge { length: edge.length + walk, ..edge },
                );
            }
        }
        waypoints
    }

    /// The nearest waypoint that a hare standing at `feet` can walk to.
    pub fn nearest(&self, feet: Vec2) -> Option<Node> {
        let nearby = self.first_waypoints(self.routes.node_at(feet)?);
        nearby.min_by_key(|&(_, length)| length).map(|(waypoint, _)| waypoint)
    }

    /// The next node on the walk from `feet` to `waypoint`. `None` if that is on another
    /// surface and not close by.
    pub fn next_foothold(&self, feet: Vec2, waypoint: Node) -> Option<Vec2> {
        let (routes, target) = (&self.routes, self.graph[waypoint]);
        let (here, heading) = (routes.node_at(feet)?, (target.x - feet.x).signum());
        if routes.surface(here) != routes.surface(routes.node_at(target)?) {
            return (feet.distance(target) <= NEAR).then_some(target);
        }
        let onward = once(here).chain(routes.walk(here, heading).map(|(node, _)| node));
        onward.map(|node| routes.graph[node]).find(|at| (at.x - feet.x) * heading > 0.0)
    }

    fn mark(&mut self, node: Node) -> Node {
        *self.marked.entry(node).or_insert_with(|| self.graph.add_node(self.routes.graph[node]))
    }

    /// Divides each long walk between two waypoints evenly.
    fn divide_long_walks(&mut self, spacing: u32) {
        for node in self.marked.clone().into_keys() {
            let Some((_, length)) = self.next_waypoint(node, 1.0) else { continue };
            let part = length / (length / spacing).max(1);
            let mut due = part;
            let walk = self.walk(node, 1.0).take_while(|&(_, gone)| gone + part / 2 < length);
            let between: Vec<(Node, u32)> = walk.collect();
            for (node, gone) in between {
                if gone >= due {
                    self.mark(node);
                    due += part;
                }
            }
        }
    }

    /// The waypoint at `node`, or else the first on either side, with the walk to each.
    fn first_waypoints(&self, node: Node) -> impl Iterator<Item = (Node, u32)> {
        let here = self.marked.get(&node).map(|&waypoint| (waypoint, 0));
        let beside = |heading: f32| self.next_waypoint(node, heading).filter(|_| here.is_none());
        [here, beside(-1.0), beside(1.0)].into_iter().flatten()
    }

    fn next_waypoint(&self, from: Node, heading: f32) -> Option<(Node, u32)> {
        self.walk(from, heading).find_map(|(node, gone)| Some((*self.marked.get(&node)?, gone)))
    }

    fn walk(&self, from: Node, heading: f32) -> impl Iterator<Item = (Node, u32)> {
        self.routes.walk(from, heading).map(|(node, gone)| (node, whole_pixels(gone)))
    }
}

/// For each two surfaces and each direction, the edge that wastes least length on the distance
/// that it covers.
fn best_crossings(routes: &Routes) -> Vec<Crossing> {
    let mut best: BTreeMap<(usize, usize, bool), (i64, Crossing)> = BTreeMap::new();
    // Last found first, so that of equals the first found is left.
    for edge in routes.graph.node_indices().rev().flat_map(|node| routes.graph.edges(node)) {
        let (from, to, edge) = (edge.source(), edge.target(), *edge.weight());
        let across = routes.graph[to].x - routes.graph[from].x;
        let waste = 2 * i64::from(edge.length) - across.abs() as i64;
        let key = (routes.surface(from), routes.surface(to), across > 0.0);
        if key.0 != key.1 && best.get(&key).is_none_or(|known| waste <= known.0) {
            best.insert(key, (waste, (from, to, edge)));
        }
    }
    best.into_values().map(|(_, crossing)| crossing).collect()
}
