//! Where every body is during this tick, so that minds can look at each other while they change.

use hecs::Entity;

use super::spatial_hash::SpatialHash;
use crate::sim::data::{Body, Bounds, Kind};

/// Each kind has a spatial hash to itself, so a crowd of rabbits never wades through itself in
/// search of a dog.
#[derive(Debug, Default)]
pub struct Census {
    herds: [Herd; Kind::ALL.len()],
}

#[derive(Debug, Default)]
struct Herd {
    members: Vec<(Entity, Body)>,
    bounds: Vec<Bounds>,
    hash: SpatialHash,
}

impl Census {
    pub fn take(&mut self, entities: &mut hecs::World) {
        for herd in &mut self.herds {
            herd.members.clear();
            herd.bounds.clear();
        }
        for (entity, body) in entities.query_mut::<(Entity, &Body)>() {
            let herd = &mut self.herds[body.kind as usize];
            herd.members.push((entity, *body));
            herd.bounds.push(body.swept_bounds());
        }
        for herd in &mut self.herds {
            herd.hash.rebuild(&herd.bounds);
        }
    }

    pub fn fox(&self) -> &Body {
        &self.all(Kind::Fox)[0].1
    }

    pub fn all(&self, kind: Kind) -> &[(Entity, Body)] {
        &self.herds[kind as usize].members
    }

    /// Calls `found` for each body of this kind that was in `area` during the tick.
    pub fn near<'a>(&'a self, kind: Kind, area: Bounds, mut found: impl FnMut(Entity, &'a Body)) {
        let herd = &self.herds[kind as usize];
        herd.hash.query(area, |index| found(herd.members[index].0, &herd.members[index].1));
    }
}
