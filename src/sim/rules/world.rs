//! One field in play. A copy of a world has the same future.

use std::collections::BTreeMap;
use std::sync::Arc;

use hecs::{Component, Entity};

use super::progress::{Outcome, Progress};
use super::score::time_bonus;
use crate::sim::data::{Body, Event, EventKind, Id, Kind, Rng, Spawn, State, mix, ticks};
use crate::sim::minds::{Barrel, Dog, Fox, Hare, Rabbit};
use crate::sim::space::{Broadphase, MoveIntent, Stage, place};

pub struct World {
    pub stage: Arc<Stage>,
    pub seed: u64,
    /// How many steps have been taken.
    pub tick: u32,
    pub progress: Progress,
    /// Each has a `Body`, a `MoveIntent`, and one of `Fox`, `Rabbit`, `Dog`, `Hare` and `Barrel`.
    pub entities: hecs::World,
    /// What happened during the last step.
    pub events: Vec<Event>,
    pub(super) fox: Entity,
    pub(super) scratch: Scratch,
}

/// Memory that each step refills, kept so that a steady tick allocates nothing.
#[derive(Default)]
pub(super) struct Scratch {
    pub broadphase: Broadphase,
    pub meetings: Vec<[(Id, Entity); 2]>,
    pub leavers: Vec<(Id, Entity)>,
}

impl World {
    pub fn new(stage: Arc<Stage>, seed: u64) -> Self {
        let mut world = Self::empty(stage.clone(), seed);
        world.progress.last_id = stage.field.last_id;
        stage.field.spawns.iter().for_each(|spawn| world.spawn(spawn, *spawn));
        world
    }

    pub fn fox(&self) -> Body {
        *self.entities.get::<&Body>(self.fox).expect("the fox is never despawned")
    }

    /// Whether the fox has just returned to the start, and cannot be bitten.
    pub fn fox_is_safe(&self) -> bool {
        self.entities.get::<&Fox>(self.fox).is_ok_and(|fox| fox.safe > 0)
    }

    /// Visits every body, in no particular order, without allocating.
    pub fn for_each_body(&self, visit: impl FnMut(&Body)) {
        self.entities.query::<&Body>().iter().for_each(visit);
    }

    /// Every body, in id order.
    pub fn bodies(&self) -> Vec<Body> {
        let mut bodies: Vec<Body> = self.entities.query::<&Body>().iter().copied().collect();
        bodies.sort_unstable_by_key(|body| body.id);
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
            [self.tick, scoreboard.score, scoreboard.caught, scoreboard.chain, *outcome as u32];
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
        totals.into_iter().chain(bodies).fold(0, |sum, word| mix(sum ^ u64::from(word)))
    }

    /// Returns the fox to the start, briefly safe, with all that it has caught. The hare and the
    /// dogs go back too, or its head start or their lying in wait would cost a second life.
    pub fn revive(&mut self) {
        let body = self.stage.body_at(self.stage.field.fox());
        let mut fox = Fox::default();
        fox.safe = ticks(self.stage.tuning.fox.safe_time);
        self.entities.insert(self.fox, (body, fox)).expect("the fox is never despawned");
        self.progress.outcome = Outcome::Running;
        self.progress.scoreboard.chain = 0;
        self.events.push(Event::new(EventKind::Appeared, &body));
        let hares = self.entities.query_mut::<(&mut Body, &mut MoveIntent, &mut Hare)>();
        for (body, intent, hare) in hares {
            *body = self.stage.body_at(&Spawn { id: body.id, ..hare.origin });
            *intent = MoveIntent::STAND;
            hare.start_again();
            self.events.push(Event::new(EventKind::Appeared, body));
        }
        self.call_off_dogs();
    }

    /// One that is running away is left to it.
    fn call_off_dogs(&mut self) {
        let (rng, posts) = (self.rng(), &self.stage.field.spawns);
        for (body, intent, dog) in
            self.entities.query_mut::<(&mut Body, &mut MoveIntent, &mut Dog)>()
        {
            let post = posts.binary_search_by_key(&body.id, |post| post.id);
            if let Some(post) = post.ok().filter(|_| body.state != State::Frightened) {
                *body = self.stage.body_at(&posts[post]);
                dog.start_at(&posts[post], body, rng, &self.stage.tuning);
                *intent = MoveIntent::STAND;
                self.events.push(Event::new(EventKind::Appeared, body));
            }
        }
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
            let floor = stage.terrain.gap(body.feet, body.size).floor;
            let outside = stage.terrain.within_sides(body.feet.x, body.size) != body.feet.x;
            if outside || floor < body.feet.y || body.grounded && floor > body.feet.y {
                place(body, &stage.terrain);
            }
            body.hidden = stage.hides(body);
        }
        for hare in self.entities.query_mut::<&mut Hare>() {
            hare.journey.forget();
        }
        self.stage = stage;
    }

    pub(super) fn rng(&self) -> Rng {
        Rng { seed: self.seed, tick: self.tick }
    }

    /// A rabbit or hare remembers its `origin`, so that it can be replaced.
    pub(super) fn spawn(&mut self, spawn: &Spawn, origin: Spawn) {
        let mut body = self.stage.body_at(spawn);
        self.progress.last_id = self.progress.last_id.max(spawn.id);
        match spawn.kind {
            Kind::Fox => {
                body.state = if body.hidden { State::Hidden } else { State::Free };
                self.fox = self.entities.spawn((body, MoveIntent::default(), Fox::default()));
            }
            Kind::Rabbit => self.add(body, Rabbit::new(origin)),
            Kind::Dog => {
                let mut dog = Dog::default();
                dog.start_at(spawn, &mut body, self.rng(), &self.stage.tuning);
                self.add(body, dog);
            }
            Kind::Hare => self.add(body, Hare::new(origin)),
            Kind::Barrel => self.add(body, Barrel::default()),
        }
    }

    fn add(&mut self, body: Body, mind: impl Component) {
        self.entities.spawn((body, MoveIntent::STAND, mind));
    }

    fn empty(stage: Arc<Stage>, seed: u64) -> Self {
        Self {
            stage,
            seed,
            tick: 0,
            progress: Progress::default(),
            entities: hecs::World::new(),
            events: Vec::new(),
            fox: Entity::DANGLING,
            scratch: Scratch::default(),
        }
    }

    /// Copies every entity that has the mind `M`, keeping their order. Returns the last.
    fn copy_all<M: Component + Clone>(&mut self, from: &Self) -> Option<Entity> {
        let mut originals = from.entities.query::<(&Body, &MoveIntent, &M)>();
        let mut last = None;
        for (body, intent, mind) in originals.iter() {
            last = Some(self.entities.spawn((*body, *intent, mind.clone())));
        }
        last
    }
}

/// hecs keeps the order within a kind, but a copy may list the kinds in another order and under
/// other handles. So no rule keeps an `Entity` between steps, and mixed kinds go in id order.
impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self::empty(self.stage.clone(), self.seed);
        copy.tick = self.tick;
        copy.progress = self.progress.clone();
        copy.events.clone_from(&self.events);
        copy.fox = copy.copy_all::<Fox>(self).expect("the fox is never despawned");
        copy.copy_all::<Rabbit>(self);
        copy.copy_all::<Dog>(self);
        copy.copy_all::<Hare>(self);
        copy.copy_all::<Barrel>(self);
        copy
    }
}
