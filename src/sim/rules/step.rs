//! One tick of the rules.

use hecs::Component;
use macroquad::math::Vec2;

use super::contact::{Contact, find_meetings};
use super::progress::Outcome;
use super::spawning::{replace_lost_rabbits, see_off_leavers};
use super::world::World;
use crate::sim::data::{Body, Buttons, Event, EventKind, MantleKind};
use crate::sim::minds::{AiContext, Barrel, Dog, Fox, Hare, Rabbit};
use crate::sim::space::{MoveIntent, Stage};

impl World {
    /// Depends on nothing but the world and `buttons`. After an outcome the animals carry on, but
    /// the fox takes no part.
    pub fn step(&mut self, buttons: Buttons) -> &[Event] {
        self.tick += 1;
        self.events.clear();
        let thud = self.move_fox(buttons);
        self.move_all::<Rabbit>();
        self.move_all::<Dog>();
        self.move_all::<Hare>();
        self.move_all::<Barrel>();
        self.scratch.broadphase.take(&mut self.entities);
        self.meet_and_think(thud);
        see_off_leavers(self);
        replace_lost_rabbits(self);
        &self.events
    }

    /// Returns where a dive hit the ground.
    fn move_fox(&mut self, buttons: Buttons) -> Option<Vec2> {
        let parts = self.entities.query_one_mut::<(&mut Body, &mut Fox)>(self.fox);
        let (body, fox) = parts.expect("the fox is never despawned");
        if body.grounded {
            self.progress.scoreboard.chain = 0;
        }
        if self.stage.is_in_pit(body) {
            body.previous = body.feet;
            return None;
        }
        let buttons = if self.progress.is_running() { buttons } else { Buttons::default() };
        let intent = fox.steer(body, buttons, &self.stage.tuning);
        move_and_report(body, intent, &self.stage, &mut self.events);
        fox.settle(body, &mut self.events).then_some(body.feet)
    }

    fn move_all<M: Component>(&mut self) {
        for (body, intent) in self.entities.query_mut::<(&mut Body, &MoveIntent)>().with::<&M>() {
            move_and_report(body, *intent, &self.stage, &mut self.events);
        }
    }

    fn meet_and_think(&mut self, thud: Option<Vec2>) {
        let rng = self.rng();
        let Self { stage, entities, progress, events, scratch, .. } = self;
        let (broadphase, leavers) = (&scratch.broadphase, &mut scratch.leavers);
        let ctx = &mut AiContext { stage, tuning: &stage.tuning, broadphase, rng, thud, events };

        find_meetings(broadphase, &mut scratch.meetings);
        for &pair in &scratch.meetings {
            Contact { entities, progress, ctx, leavers }.meet(pair);
            for (_, entity) in leavers.drain(..) {
                entities.despawn(entity).expect("no one leaves twice");
            }
        }

        think_all(entities, ctx, Rabbit::think);
        think_all(entities, ctx, Dog::think);
        think_all(entities, ctx, Barrel::think);
        // Last, so that it hears the others.
        scratch.broadphase.listen(events);
        let broadphase = &scratch.broadphase;
        let ctx = &mut AiContext { stage, tuning: &stage.tuning, broadphase, rng, thud, events };
        think_all(entities, ctx, Hare::think);
        if ctx.events.iter().any(|event| event.kind == EventKind::Escaped) {
            progress.end(Outcome::Escaped);
        }
    }
}

/// Has each mind of one kind decide what its body does in the next tick.
fn think_all<M: Component>(
    entities: &mut hecs::World,
    ctx: &mut AiContext,
    think: impl Fn(&mut M, &mut Body, &mut AiContext) -> MoveIntent,
) {
    for (mind, body, intent) in entities.query_mut::<(&mut M, &mut Body, &mut MoveIntent)>() {
        *intent = think(mind, body, ctx);
    }
}

fn move_and_report(body: &mut Body, intent: MoveIntent, stage: &Stage, events: &mut Vec<Event>) {
    let Body { velocity, hidden, mantle, .. } = *body;
    stage.advance(body, intent);
    let mut report = |what: EventKind| events.push(Event::new(what, body));
    if intent.jump.is_some() {
        report(EventKind::Jumped);
    }
    if body.just_landed() {
        report(EventKind::Landed { speed: velocity.y.max(0.0) });
    }
    if body.hidden != hidden {
        report(EventKind::Rustled);
    }
    if let (None, Some(begun)) = (mantle, body.mantle) {
        report(if begun.kind == MantleKind::Vault {
            EventKind::Vaulted
        } else {
            EventKind::Climbed
        });
    }
}
