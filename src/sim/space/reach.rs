//! Where the fox can get to, and whether it can get back.

use std::collections::BTreeSet;

use macroquad::math::Vec2;
use petgraph::algo::kosaraju_scc;

use super::leap::Probe;
use super::nav_graph::{Node, Routes};
use crate::sim::data::{Field, Kind};

/// The fox's routes, divided into zones: the graph's strongly connected components. Within a zone
/// it can go anywhere and return.
#[derive(Debug)]
pub struct Reachability {
    pub routes: Routes,
    /// Edges lead only to zones earlier in this list, so the fox starts in the last.
    pub zones: Vec<Vec<Node>>,
    zone_of_node: Vec<u32>,
    /// The zone of the start, and those in which the designer put rabbits.
    hunting_grounds: BTreeSet<usize>,
    /// Those at which a rabbit can be hunted.
    pub warrens: Vec<Vec2>,
}

impl Reachability {
    pub fn new(field: &Field, probe: &Probe) -> Self {
        let routes = Routes::explore(probe, [field.fox().feet].into_iter());
        let zones = kosaraju_scc(&routes.graph);
        let mut zone_of_node = vec![0; routes.graph.node_count()];
        for (zone, nodes) in zones.iter().enumerate() {
            nodes.iter().for_each(|node| zone_of_node[node.index()] = zone as u32);
        }
        let mut reach = Self {
            routes,
            zones,
            zone_of_node,
            hunting_grounds: BTreeSet::new(),
            warrens: Vec::new(),
        };
        let rabbit = Probe::new(Kind::Rabbit, probe.terrain, probe.tuning);
        let homes = field.spawns_of(Kind::Rabbit).filter_map(|spawn| rabbit.rest(spawn.feet));
        let zones = homes.filter_map(|feet| reach.zone_at(feet));
        reach.hunting_grounds = zones.chain(reach.start_zone()).collect();
        let usable = |at: &Vec2| rabbit.rest(*at).is_some_and(|feet| reach.is_huntable(feet));
        reach.warrens = field.warrens.iter().copied().filter(usable).collect();
        reach
    }

    /// `None` if the fox starts over the pit.
    pub fn start_zone(&self) -> Option<usize> {
        self.zones.len().checked_sub(1)
    }

    pub fn zone(&self, node: Node) -> usize {
        self.zone_of_node[node.index()] as usize
    }

    /// `None` where the fox cannot get to.
    pub fn zone_at(&self, feet: Vec2) -> Option<usize> {
        self.routes.node_at(feet).map(|node| self.zone(node))
    }

    /// Whether a rabbit standing at `feet` can be hunted without the fox being stranded for it.
    pub fn is_huntable(&self, feet: Vec2) -> bool {
        self.zone_at(feet).is_some_and(|zone| self.hunting_grounds.contains(&zone))
    }
}
