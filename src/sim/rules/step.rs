//! One tick of the rules.

use hecs::Component;
use macroquad::math::Vec2;

use super::comings::{replace_lost_rabbits, see_off_leavers};
use super::contact::{Contact, find_meetings};
use super::progress::Outcome;
use super::world::World;
use crate::sim::data::{Body, Buttons, Event, Feat, What};
use crate::sim::minds::{Barrel, Dog, Fox, Hare, Moment, Rabbit};
use crate::sim::space::{Drive, Stage};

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
        self.scratch.census.take(&mut self.entities);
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
            self.progress.tally.chain = 0;
        }
        if self.stage.is_in_pit(body) {
            body.previous = body.feet;
            return None;
        }
        let buttons = if self.progress.is_running() { buttons } else { Buttons::default() };
        let drive = fox.steer(body, buttons, &self.stage.tuning);
        move_and_report(body, drive, &self.stage, &mut self.events);
        fox.settle(body, &mut self.events).then_some(body.feet)
    }

    fn move_all<M: Component>(&mut self) {
        for (body, drive) in self.entities.query_mut::<(&mut Body, &Drive)>().with::<&M>() {
            move_and_report(body, *drive, &self.stage, &mut self.events);
        }
    }

    fn meet_and_think(&mut self, thud: Option<Vec2>) {
        let dice = self.dice();
        let Self { stage, entities, progress, events, scratch, .. } = self;
        let (census, leavers) = (&scratch.census, &mut scratch.leavers);
        let now = &mut Moment { stage, tuning: &stage.tuning, census, dice, thud, events };

        find_meetings(census, &mut scratch.meetings);
        for &pair in &scratch.meetings {
            Contact { entities, progress, now, leavers }.meet(pair);
            for (_, entity) in leavers.drain(..) {
                entities.despawn(entity).expect("no one leaves twice");
            }
        }

        think_all(entities, now, Rabbit::think);
        think_all(entities, now, Dog::think);
        think_all(entities, now, Barrel::think);
        // Last, so that it hears the others.
        scratch.census.listen(events);
        let census = &scratch.census;
        let now = &mut Moment { stage, tuning: &stage.tuning, census, dice, thud, events };
        think_all(entities, now, Hare::think);
        if now.events.iter().any(|event| event.what == What::Escaped) {
            progress.end(Outcome::Escaped);
        }
    }
}

/// Has each mind of one kind decide what its body does in the next tick.
fn think_all<M: Component>(
    entities: &mut hecs::World,
    now: &mut Moment,
    think: impl Fn(&mut M, &mut Body, &mut Moment) -> Drive,
) {
    for (mind, body, drive) in entities.query_mut::<(&mut M, &mut Body, &mut Drive)>() {
        *drive = think(mind, body, now);
    }
}

fn move_and_report(body: &mut Body, drive: Drive, stage: &Stage, events: &mut Vec<Event>) {
    let Body { velocity, hidden, scramble, .. } = *body;
    stage.advance(body, drive);
    let mut report = |what: What| events.push(Event::new(what, body));
    if drive.jump.is_some() {
        report(What::Jumped);
    }
    if body.just_landed() {
        report(What::Landed { speed: velocity.y.max(0.0) });
    }
    if body.hidden != hidden {
        report(What::Rustled);
    }
    if let (None, Some(begun)) = (scramble, body.scramble) {
        report(if begun.feat == Feat::Vault { What::Vaulted } else { What::Climbed });
    }
}
