//! One tick of the rules.

use macroquad::math::Vec2;

use super::contact::{find_contacts, resolve_contacts};
use super::progress::{Outcome, Progress};
use super::spawning::{despawn_leavers, return_absent_quarry};
use super::world::{Scratch, World};
use crate::sim::data::{Body, Buttons, Event, EventKind, Kind, MantleKind};
use crate::sim::minds::{
    AiContext, Fox, update_barrels, update_dogs, update_hares, update_rabbits,
};
use crate::sim::space::{MoveIntent, Stage};

impl World {
    /// Depends on nothing but the world and `buttons`. After an outcome the animals carry on, but
    /// the fox takes no part.
    pub fn step(&mut self, buttons: Buttons) -> &[Event] {
        let was_running = self.progress.is_running();
        self.tick += 1;
        self.events.clear();
        self.scratch.thumps.clear();
        let thud = self.move_fox(buttons);
        self.move_animals();
        self.scratch.broadphase.rebuild(&mut self.entities);

        let rng = self.rng();
        let Self { stage, entities, progress, events, scratch, .. } = self;
        let (Scratch { broadphase, contacts, thumps, .. }, tuning) = (scratch, &stage.tuning);
        let ctx = &mut AiContext { stage, tuning, broadphase, rng, thud, thumps, events };
        find_contacts(broadphase, contacts);
        resolve_contacts(contacts, entities, progress, ctx);
        think(entities, ctx);

        if events.iter().any(|event| event.kind == EventKind::Escaped) {
            progress.end(Outcome::Escaped);
        }
        despawn_leavers(self);
        return_absent_quarry(self);
        if was_running {
            self.update_streak();
        }
        &self.events
    }

    /// Returns where a dive hit the ground.
    fn move_fox(&mut self, buttons: Buttons) -> Option<Vec2> {
        let components = self.entities.query_one_mut::<(&mut Body, &mut Fox)>(self.fox);
        let (body, fox) = components.expect("the fox is never despawned");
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
        if let Some(bush) = self.stage.bush_around(body).filter(|_| self.progress.is_running()) {
            self.progress.hide_in(bush, body.feet);
        }
        fox.settle(body, &mut self.events).then_some(body.feet)
    }

    /// Counts what the medals ask. Being noticed or losing a life ends the streak.
    /// Nothing counts once the field is cleared.
    fn update_streak(&mut self) {
        let count = |kind| self.events.iter().filter(|event| event.kind == kind).count() as u32;
        let (noticed, stuns) = (count(EventKind::Noticed), count(EventKind::Stunned));
        let Progress { scoreboard, outcome, .. } = &mut self.progress;
        if *outcome == Outcome::Cleared {
            return;
        }
        scoreboard.noticed += noticed;
        scoreboard.stuns += stuns;
        if (noticed > 0 || *outcome != Outcome::Running) && scoreboard.streak > 0 {
            scoreboard.streak = 0;
            self.events.push(Event::new(EventKind::StreakLost, &self.fox()));
        }
    }

    /// Moves everything but the fox, as it decided in the last tick.
    fn move_animals(&mut self) {
        let first = self.events.len();
        for (body, intent) in
            self.entities.query_mut::<(&mut Body, &MoveIntent)>().without::<&Fox>()
        {
            move_and_report(body, *intent, &self.stage, &mut self.events);
        }
        // A copy of the world may have gone through the kinds in another order.
        self.events[first..].sort_by_key(|event| event.body_kind);
    }
}

/// Has each body decide what it does in the next tick. It hears those that decide before it.
fn think(entities: &mut hecs::World, ctx: &mut AiContext) {
    update_barrels(entities, ctx);
    for kind in Kind::ALL {
        match kind {
            Kind::Rabbit => update_rabbits(entities, ctx),
            Kind::Dog => update_dogs(entities, ctx),
            Kind::Hare => update_hares(entities, ctx),
            Kind::Fox | Kind::Barrel => {}
        }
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
