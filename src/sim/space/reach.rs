//! Where the fox can get to, and whether it can get back.

use std::collections::BTreeSet;
use std::iter::successors;

use macroquad::math::Vec2;
use petgraph::algo::kosaraju_scc;

use super::paths::Node;
use super::probe::Probe;
use super::routes::Routes;
use super::spatial_hash::SpatialHash;
use crate::sim::data::{Bounds, Field, Kind};

/// The search for a warren starts within this many pixels, and doubles.
const FIRST_LOOK: f32 = 256.0;

/// The fox's routes, divided into zones. Within a zone it can go anywhere and return.
#[derive(Debug)]
pub struct Reachability {
    pub routes: Routes,
    /// Ways lead only to zones earlier in this list, so the fox starts in the last.
    pub zones: Vec<Vec<Node>>,
    zone_of_place: Vec<usize>,
    /// The zone of the start, and those in which the designer put rabbits.
    hunting_grounds: BTreeSet<usize>,
    /// Those at which a rabbit can be hunted.
    warrens: Vec<Vec2>,
    warrens_by_place: SpatialHash,
}

impl Reachability {
    pub fn new(field: &Field, probe: &Probe) -> Self {
        let routes = Routes::explore(probe, [field.fox().feet].into_iter());
        let zones = kosaraju_scc(&routes.map);
        let mut zone_of_place = vec![0; routes.map.node_count()];
        for (zone, places) in zones.iter().enumerate() {
            places.iter().for_each(|place| zone_of_place[place.index()] = zone);
        }
        let mut reach = Self {
            routes,
            zones,
            zone_of_place,
            hunting_grounds: BTreeSet::new(),
            warrens: Vec::new(),
            warrens_by_place: SpatialHash::default(),
        };
        let rabbit = Probe::new(Kind::Rabbit, probe.terrain, probe.tuning);
        let homes = field.spawns_of(Kind::Rabbit).filter_map(|spawn| rabbit.rest(spawn.feet));
        let zones = homes.filter_map(|feet| reach.zone_at(feet));
        reach.hunting_grounds = zones.chain(reach.start_zone()).collect();
        let usable = |at: &Vec2| rabbit.rest(*at).is_some_and(|feet| reach.is_huntable(feet));
        reach.warrens = field.warrens.iter().copied().filter(usable).collect();
        let spots: Vec<Bounds> = reach.warrens.iter().map(|&at| Bounds::between(at, at)).collect();
        reach.warrens_by_place.rebuild(&spots);
        reach
    }

    /// Of the warrens at which a rabbit can be hunted, the nearest, and of equals the first.
    pub fn nearest_warren(&self, point: Vec2) -> Option<Vec2> {
        let rank = |index: usize| (self.warrens[index].distance_squared(point), index);
        let mut nearest = (self.warrens.first()?.distance_squared(point), 0);
        for range in successors(Some(FIRST_LOOK), |range| Some(2.0 * range)) {
            let area = Bounds::around(point, Vec2::splat(range));
            self.warrens_by_place.query(area, |index| {
                if rank(index) < nearest {
                    nearest = rank(index);
                }
                std::ops::ControlFlow::Continue(())
            });
            if nearest.0 <= range * range {
                break;
            }
        }
        Some(self.warrens[nearest.1])
    }

    /// `None` if the fox starts over the pit.
    pub fn start_zone(&self) -> Option<usize> {
        self.zones.len().checked_sub(1)
    }

    pub fn zone(&self, place: Node) -> usize {
        self.zone_of_place[place.index()]
    }

    /// `None` where the fox cannot get to.
    pub fn zone_at(&self, feet: Vec2) -> Option<usize> {
        self.routes.place_at(feet).map(|place| self.zone(place))
    }

    /// Whether a rabbit standing at `feet` can be hunted without the fox being stranded for it.
    pub fn is_huntable(&self, feet: Vec2) -> bool {
        self.zone_at(feet).is_some_and(|zone| self.hunting_grounds.contains(&zone))
    }
}
