//! Where the fox can get to, and whether it can get back.

use std::collections::BTreeSet;

use macroquad::math::Vec2;
use petgraph::algo::kosaraju_scc;

use super::paths::Place;
use super::routes::Routes;
use super::trial::Trial;
use crate::sim::data::{Field, Kind};

/// The fox's routes, divided into zones. Within a zone it can go anywhere and return.
#[derive(Debug)]
pub struct Reach {
    pub routes: Routes,
    /// Ways lead only to zones earlier in this list, so the fox starts in the last.
    pub zones: Vec<Vec<Place>>,
    zone_of_place: Vec<usize>,
    /// The zone of the start, and those in which the designer put rabbits.
    hunting_grounds: BTreeSet<usize>,
}

impl Reach {
    pub fn new(field: &Field, trial: &Trial) -> Self {
        let routes = Routes::explore(trial, [field.fox().feet].into_iter());
        let zones = kosaraju_scc(&routes.map);
        let mut zone_of_place = vec![0; routes.map.node_count()];
        for (zone, places) in zones.iter().enumerate() {
            places.iter().for_each(|place| zone_of_place[place.index()] = zone);
        }
        let mut reach = Self { routes, zones, zone_of_place, hunting_grounds: BTreeSet::new() };
        let rabbit = Trial::new(Kind::Rabbit, trial.terrain, trial.tuning);
        let homes = field.spawns_of(Kind::Rabbit).filter_map(|spawn| rabbit.rest(spawn.feet));
        let zones = homes.filter_map(|feet| reach.zone_at(feet));
        reach.hunting_grounds = zones.chain(reach.start_zone()).collect();
        reach
    }

    /// `None` if the fox starts over the pit.
    pub fn start_zone(&self) -> Option<usize> {
        self.zones.len().checked_sub(1)
    }

    pub fn zone(&self, place: Place) -> usize {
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
