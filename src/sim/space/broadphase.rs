//! Where every body is during this tick, so that minds can look at each other while they change.

use std::ops::ControlFlow;

use hecs::Entity;
use macroquad::math::Vec2;

use super::spatial_hash::SpatialHash;
use crate::sim::data::{Body, Bounds, Event, EventKind, Kind};

/// A body attends to no more than this many of one kind in a tick. Without a limit, the work for
/// a pile of animals would grow with the square of their number.
pub const MAX_NEIGHBOURS: usize = 32;

/// Each kind has a spatial hash to itself, so a crowd of rabbits never wades through itself in
/// search of a dog.
#[derive(Debug, Default)]
pub struct Broadphase {
    layers: [Layer<(Entity, Body)>; Kind::ALL.len()],
    noises: Layer<Event>,
}

impl Broadphase {
    pub fn take(&mut self, entities: &mut hecs::World) {
        self.layers.iter_mut().for_each(Layer::clear);
        for (entity, body) in entities.query_mut::<(Entity, &Body)>() {
            self.layers[body.kind as usize].push((entity, *body), body.swept_bounds());
        }
        self.layers.iter_mut().for_each(Layer::index);
    }

    /// Notes where the events that can be heard took place.
    pub fn listen(&mut self, events: &[Event]) {
        self.noises.clear();
        for event in events {
            if matches!(event.kind, EventKind::Thudded | EventKind::Barked | EventKind::Knocked) {
                self.noises.push(*event, Bounds::between(event.at, event.at));
            }
        }
        self.noises.index();
    }

    pub fn fox(&self) -> &Body {
        &self.layers[Kind::Fox as usize].members[0].1
    }

    /// Calls `found` for each body of this kind that was in `area` during the tick.
    pub fn near<'a>(&'a self, kind: Kind, area: Bounds, mut found: impl FnMut(&'a Body)) {
        self.layers[kind as usize].near(area, |(_, body)| found(body));
    }

    /// Calls `found` for each two bodies of these kinds whose paths came close during the tick.
    pub fn close_pairs(&self, kinds: [Kind; 2], mut found: impl FnMut([&(Entity, Body); 2])) {
        let [firsts, seconds] = kinds.map(|kind| &self.layers[kind as usize]);
        for (first, &area) in firsts.members.iter().zip(&firsts.bounds) {
            seconds.near(area, |second| found([first, second]));
        }
    }

    /// Calls `heard` for each noise within `range` of `at`.
    pub fn noises(&self, at: Vec2, range: f32, mut heard: impl FnMut(EventKind)) {
        self.noises.near(Bounds::around(at, Vec2::splat(range)), |noise| {
            if noise.at.distance(at) <= range {
                heard(noise.kind);
            }
        });
    }
}

#[derive(Debug)]
struct Layer<T> {
    members: Vec<T>,
    bounds: Vec<Bounds>,
    hash: SpatialHash,
}

impl<T> Default for Layer<T> {
    fn default() -> Self {
        Self { members: Vec::new(), bounds: Vec::new(), hash: SpatialHash::default() }
    }
}

impl<T> Layer<T> {
    fn clear(&mut self) {
        self.members.clear();
        self.bounds.clear();
    }

    fn push(&mut self, member: T, bounds: Bounds) {
        self.members.push(member);
        self.bounds.push(bounds);
    }

    fn index(&mut self) {
        self.hash.rebuild(&self.bounds);
    }

    fn near<'a>(&'a self, area: Bounds, mut found: impl FnMut(&'a T)) {
        let mut count = 0;
        self.hash.query(area, |index| {
            found(&self.members[index]);
            count += 1;
            if count < MAX_NEIGHBOURS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
}
