//! One field in play. A copy of a world has the same future.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use hecs::Entity;
use macroquad::math::Vec2;

use super::contact::Contact;
use super::progress::{Outcome, Progress};
use super::registry::Registry;
use super::score::time_bonus;
use crate::sim::data::{
    Body, Event, EventKind, Id, Kind, Origin, Rng, Spawn, State, checksum, ticks,
};
use crate::sim::minds::{Awareness, Barrel, Dog, Fox, Hare, Quarry, Rabbit, Route, fall_asleep};
use crate::sim::space::{Broadphase, MoveIntent, Stage, place};

pub struct World {
    pub stage: Arc<Stage>,
    pub seed: u64,
    /// How many steps have been taken.
    pub tick: u32,
    pub progress: Progress,
    /// `add_components` says which components each has.
    pub entities: hecs::World,
    /// What happened during the last step.
    pub events: Vec<Event>,
    registry: Registry,
    pub(super) fox: Entity,
    pub(super) scratch: Scratch,
}

/// Memory that each step refills, kept so that a steady tick allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    pub broadphase: Broadphase,
    pub contacts: Vec<Contact>,
    pub thumps: Vec<Vec2>,
    pub leavers: Vec<(Id, Entity)>,
}

impl World {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        let mut world = Self {
            stage: stage.clone(),
            seed,
            tick: 0,
            progress: Progress { last_id: stage.field.last_id, ..Progress::default() },
            entities: hecs::World::new(),
            events: Vec::new(),
            registry: Registry::default(),
            fox: Entity::DANGLING,
            scratch: Scratch::default(),
        };
        for spawn in &stage.field.spawns {
            let entity = world.spawn(spawn, *spawn);
            if spawn.kind == Kind::Fox {
                world.fox = entity;
            }
        }
        world
    }

    pub fn fox(&self) -> Body {
        *self.entities.get::<&Body>(self.fox).expect("the fox is never despawned")
    }

    /// Whether the fox has just returned from a lost life, and cannot be bitten.
    pub fn fox_is_safe(&self) -> bool {
        self.entities.get::<&Fox>(self.fox).is_ok_and(|fox| fox.safe > 0)
    }

    /// Whether an animal has just seen the fox, and is about to notice it.
    pub fn is_fox_glimpsed(&self) -> bool {
        let (fox, tuning) = (self.fox().id, &self.stage.tuning);
        let glimpses = |awareness: &Awareness| {
            awareness.alert.is_some_and(|alert| alert.id == fox)
                && !awareness.has_noticed(fox, tuning)
        };
        self.entities.query::<&Awareness>().iter().any(glimpses)
            || self.entities.query::<&Hare>().iter().any(|hare| hare.has_glimpsed(tuning))
    }

    /// Visits every body, in no particular order, without allocating.
    pub fn for_each_body(&self, visit: impl FnMut(&Body)) {
        self.entities.query::<&Body>().iter().for_each(visit);
    }

    /// Every body, in id order.
    pub fn bodies(&self) -> Vec<Body> {
        let mut bodies: Vec<Body> = self.entities.query::<&Body>().iter().copied().collect();
        bodies.sort_by_key(|body| body.id);
        bodies
    }

    /// Each hare's paranoia, by its id.
    pub fn paranoias(&self) -> BTreeMap<Id, f32> {
        let mut hares = self.entities.query::<(&Body, &Hare)>();
        hares.iter().map(|(body, hare)| (body.id, hare.paranoia)).collect()
    }

    /// What clearing the field is worth now, or was worth.
    pub fn time_bonus(&self) -> u32 {
        match self.progress.outcome {
            Outcome::Cleared => self.progress.scoreboard.time_bonus,
            _ => time_bonus(self.tick, &self.stage.tuning.score),
        }
    }

    /// The same on every platform for the same field, tuning, seed and buttons.
    pub fn checksum(&self) -> u64 {
        let Progress { scoreboard, outcome, .. } = &self.progress;
        let totals =
            [self.tick, scoreboard.score, scoreboard.caught, scoreboard.streak, *outcome as u32];
        let paranoias = self.paranoias();
        let bodies = self.bodies().into_iter().flat_map(|body| {
            let Body { feet, velocity, facing, .. } = body;
            let paranoia = paranoias.get(&body.id).copied().unwrap_or(0.0);
            // Adding zero makes -0 into 0: platforms disagree on which of the two is the lesser.
            let reals = [feet.x, feet.y, velocity.x, velocity.y, facing, paranoia].map(|x| x + 0.0);
            [body.id, body.state as u32, body.grounded.into()]
                .into_iter()
                .chain(reals.map(f32::to_bits))
        });
        checksum(totals.into_iter().chain(bodies))
    }

    /// Where in its last bush the fox would return. `None` is the start.
    pub fn return_point(&self) -> Option<Vec2> {
        let (feet, reach) = (self.progress.checkpoint?.feet, self.stage.reach());
        // A bush from which there is no way back would trap the fox for good.
        (reach.zone_at(feet) == reach.start_zone()).then_some(feet)
    }

    /// Returns the fox to its last bush, briefly safe, with all that it has caught. The hare and
    /// the dogs go back to their starts, or its head start or their lying in wait would cost a
    /// second life.
    pub fn revive(&mut self) {
        self.progress.outcome = Outcome::Running;
        self.progress.scoreboard.chain = 0;
        let (start, bush) = (*self.stage.field.fox(), self.return_point());
        self.reset(self.fox, Spawn { feet: bush.unwrap_or(start.feet), ..start });
        let safe = ticks(self.stage.tuning.fox.safe_time);
        self.entities.get::<&mut Fox>(self.fox).expect("the fox is never despawned").safe = safe;

        let bodies = self.entities.query_mut::<(Entity, &Body, &Origin)>().into_iter();
        let mut returning: Vec<(Entity, Spawn)> = bodies
            .filter(|(_, body, _)| matches!(body.kind, Kind::Dog | Kind::Hare))
            .filter(|(_, body, _)| body.state != State::Frightened)
            .map(|(entity, body, origin)| (entity, Spawn { id: body.id, ..origin.0 }))
            .collect();
        returning.sort_unstable_by_key(|(_, spawn)| (Reverse(spawn.kind), spawn.id));
        returning.into_iter().for_each(|(entity, spawn)| self.reset(entity, spawn));
    }

    /// Carries on under an edited tuning or field. Everyone keeps their place, unless the field's
    /// cast was edited: then all but the fox start afresh.
    pub fn restage(&mut self, stage: Arc<Stage>) {
        let cast = |stage: &Stage| {
            let others = stage.field.spawns.iter().filter(|spawn| spawn.kind != Kind::Fox);
            (stage.field.fox().id, others.copied().collect::<Vec<Spawn>>())
        };
        if cast(&stage) != cast(&self.stage) {
            let fresh = Self { tick: self.tick, ..Self::new(stage.clone(), self.seed) };
            let fox = Body { id: stage.field.fox().id, state: State::Free, ..self.fox() };
            *self = fresh;
            self.entities.insert_one(self.fox, fox).expect("the fox is never despawned");
        }
        for body in self.entities.query_mut::<&mut Body>() {
            body.size = stage.tuning.size(body.kind);
            let floor = stage.terrain.clearance(body.feet, body.size).floor;
            let outside = stage.terrain.within_sides(body.feet.x, body.size) != body.feet.x;
            if outside || floor < body.feet.y || body.grounded && floor > body.feet.y {
                place(body, &stage.terrain);
            }
            body.hidden = stage.hides(body);
        }
        for hare in self.entities.query_mut::<&mut Hare>() {
            hare.route = Route::default();
        }
        self.progress.checkpoint.take_if(|last| !stage.field.bushes.contains(&last.bush));
        self.stage = stage;
    }

    pub(super) fn rng(&self) -> Rng {
        Rng { seed: self.seed, tick: self.tick }
    }

    /// Adds a body. A replacement keeps the `origin` of the one that it replaces.
    pub(super) fn spawn(&mut self, spawn: &Spawn, origin: Spawn) -> Entity {
        self.progress.last_id = self.progress.last_id.max(spawn.id);
        self.add_components(spawn, origin);
        self.entities.spawn(self.registry.build())
    }

    /// Puts a body back as it began, but for the pounces that it has taken.
    fn reset(&mut self, entity: Entity, spawn: Spawn) {
        let pounces =
            self.entities.get::<&Quarry>(entity).map_or(spawn.pounces, |it| it.pounces_left);
        self.add_components(&Spawn { pounces, ..spawn }, spawn);
        self.entities.insert(entity, self.registry.build()).expect("the entity exists");
        self.events.push(Event::new(EventKind::Appeared, &self.stage.body_at(&spawn)));
    }

    /// Says which components a body has: those of its abilities, and then its own.
    fn add_components(&mut self, spawn: &Spawn, origin: Spawn) {
        let (mut body, species) = (self.stage.body_at(spawn), spawn.kind.species());
        let mut awareness = Awareness::default();
        if spawn.asleep {
            fall_asleep(&mut body, &mut awareness, self.rng(), &self.stage.tuning);
        }
        let components = &mut self.registry;
        components.add(body);
        components.add(MoveIntent::STAND);
        components.add(Origin(origin));
        if species.wanders {
            components.add(awareness);
        }
        if species.points.is_some() {
            components.add(Quarry::new(spawn.pounces));
        }
        match spawn.kind {
            Kind::Fox => components.add(Fox::default()),
            Kind::Rabbit => components.add(Rabbit::default()),
            Kind::Dog => components.add(Dog::default()),
            Kind::Hare => components.add(Hare::new(spawn.paranoia)),
            Kind::Barrel => components.add(Barrel::default()),
        }
    }
}

impl Clone for World {
    fn clone(&self) -> Self {
        let (registry, entities) = self.registry.clone_with(&self.entities);
        Self {
            stage: self.stage.clone(),
            progress: self.progress.clone(),
            entities,
            registry,
            events: self.events.clone(),
            scratch: Scratch::default(),
            ..*self
        }
    }
}
