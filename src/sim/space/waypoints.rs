//! The hare's routes, boiled down to the places where they fork.
//!
//! Of all the leaps from one stretch to another, only the best in each direction is kept, and its
//! take-off is a waypoint. So are the goals, and a place every so often along a stretch, which
//! gives the hare something by which to weigh staying on it.

use std::collections::BTreeMap;

use macroquad::math::Vec2;
use petgraph::visit::EdgeRef;

use super::paths::{Edge, NavGraph, Node};
use super::probe::Probe;
use super::routes::{Routes, whole};
use crate::sim::data::{Field, Kind};

/// A take-off, its landing on another stretch, and the way between.
type Crossing = (Node, Node, Edge);

#[derive(Debug)]
pub struct Waypoints {
    /// Each way leads to a waypoint in range: one with no other on the path to it.
    pub map: NavGraph,
    /// One for each of the field's goals, or `None` if the hare cannot get there.
    pub goals: Vec<Option<Node>>,
    routes: Routes,
    /// The waypoint at each place of the routes that has one.
    marked: BTreeMap<Node, Node>,
}

impl Waypoints {
    pub fn new(field: &Field, probe: &Probe) -> Self {
        let starts = || field.spawns_of(Kind::Hare).map(|spawn| spawn.feet);
        let routes = Routes::explore(probe, starts());
        let mut all =
            Self { map: NavGraph::new(), goals: Vec::new(), routes, marked: BTreeMap::new() };
        let mut mark_point = |point: Vec2| Some(all.mark(all.routes.place_at(probe.rest(point)?)?));
        let goals = field.goals().map(&mut mark_point).collect();
        for start in starts() {
            mark_point(start);
        }
        all.goals = goals;

        let crossings = best_crossings(&all.routes);
        all.routes.forget_ways();
        for &(take_off, ..) in &crossings {
            all.mark(take_off);
        }
        all.mark_long_stretches(probe.tuning.hare.waypoint_spacing as u32);
        for (place, waypoint) in all.marked.clone() {
            for heading in [-1.0, 1.0] {
                if let Some((next, length)) = all.next_waypoint(place, heading) {
                    all.map.add_edge(waypoint, next, Edge { length, leap: None });
                }
            }
        }
        for (from, landing, way) in crossings {
            let onward: Vec<(Node, u32)> = all.first_waypoints(landing).collect();
            for (next, walk) in onward {
                all.map.add_edge(
                    all.marked[&from],
                    next,
                    Edge { length: way.length + walk, ..way },
                );
            }
        }
        all
    }

    /// The nearest waypoint that a hare standing at `feet` can walk to.
    pub fn nearest(&self, feet: Vec2) -> Option<Node> {
        let nearby = self.first_waypoints(self.routes.place_at(feet)?);
        nearby.min_by_key(|&(_, length)| length).map(|(waypoint, _)| waypoint)
    }

    fn mark(&mut self, place: Node) -> Node {
        *self.marked.entry(place).or_insert_with(|| self.map.add_node(self.routes.map[place]))
    }

    /// Divides each long walk between two waypoints evenly.
    fn mark_long_stretches(&mut self, spacing: u32) {
        for place in self.marked.clone().into_keys() {
            let Some((_, length)) = self.next_waypoint(place, 1.0) else { continue };
            let part = length / (length / spacing).max(1);
            let mut due = part;
            let walk = self.walk(place, 1.0).take_while(|&(_, gone)| gone + part / 2 < length);
            let between: Vec<(Node, u32)> = walk.collect();
            for (place, gone) in between {
                if gone >= due {
                    self.mark(place);
                    due += part;
                }
            }
        }
    }

    /// The waypoint at `place`, or else the first on either side, with the walk to each.
    fn first_waypoints(&self, place: Node) -> impl Iterator<Item = (Node, u32)> {
        let here = self.marked.get(&place).map(|&waypoint| (waypoint, 0));
        let beside = |heading: f32| self.next_waypoint(place, heading).filter(|_| here.is_none());
        [here, beside(-1.0), beside(1.0)].into_iter().flatten()
    }

    fn next_waypoint(&self, from: Node, heading: f32) -> Option<(Node, u32)> {
        self.walk(from, heading).find_map(|(place, gone)| Some((*self.marked.get(&place)?, gone)))
    }

    fn walk(&self, from: Node, heading: f32) -> impl Iterator<Item = (Node, u32)> {
        self.routes.walk(from, heading).map(|(place, gone)| (place, whole(gone)))
    }
}

/// For each two stretches and each direction, the way that wastes least length on the distance
/// that it covers.
fn best_crossings(routes: &Routes) -> Vec<Crossing> {
    let mut best: BTreeMap<(usize, usize, bool), (i64, Crossing)> = BTreeMap::new();
    // Last found first, so that of equals the first found is left.
    for edge in routes.map.node_indices().rev().flat_map(|place| routes.map.edges(place)) {
        let (from, to, way) = (edge.source(), edge.target(), *edge.weight());
        let across = routes.map[to].x - routes.map[from].x;
        let waste = 2 * i64::from(way.length) - across.abs() as i64;
        let key = (routes.stretch(from), routes.stretch(to), across > 0.0);
        if key.0 != key.1 && best.get(&key).is_none_or(|known| waste <= known.0) {
            best.insert(key, (waste, (from, to, way)));
        }
    }
    best.into_values().map(|(_, crossing)| crossing).collect()
}
