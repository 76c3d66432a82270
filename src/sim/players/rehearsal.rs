//! Plays one tactic on a copy of the world, and says how well it went.

use macroquad::math::Vec2;

use super::hunter::Hunter;
use super::tactic::Tactic;
use crate::sim::data::{Body, Buttons, EventKind, Id, Kind, State, TICKS_PER_SECOND};
use crate::sim::rules::{Outcome, World};
use crate::sim::space::{DistanceMap, Node};

/// How far it looks ahead for a catch, in ticks.
const HORIZON: usize = 420;
/// It must live through this many ticks beyond any part that is kept.
const MARGIN: usize = 100;

// Merit is counted in ticks saved.
const A_TICK: f32 = -1.0;
const A_CATCH: f32 = 2000.0;
const A_POINT: f32 = 5.0;
/// No one feat counts for more points than this, or it would risk the field to show off.
const MOST_POINTS: f32 = 400.0;
const A_PRESS: f32 = -6.0;
/// A wait in a bush that ends in a catch is worth more than its time, up to a point.
const A_TICK_IN_WAIT: f32 = 2.0;
const LONGEST_WAIT: u32 = 120;
const AN_ALARM: f32 = -90.0;
const BEING_STRANDED: f32 = -20_000.0;
const LOSING_A_LIFE: f32 = -100_000.0;

/// One tick of a rehearsal: the buttons, and where they left the fox.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub buttons: Buttons,
    pub feet: Vec2,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub moves: Vec<Move>,
    /// How many of the moves to keep. The rest only prove that those are safe.
    pub keep: usize,
    pub score: f32,
    pub survived: bool,
    pub caught: bool,
}

pub struct Rollout {
    world: World,
    hunter: Hunter,
    quarry: Option<Id>,
    /// Ticks spent still in a bush.
    waited: u32,
    review: Plan,
}

impl Rollout {
    pub fn new(world: &World, tactic: Tactic, held: Buttons) -> Self {
        let quarry = tactic.quarry;
        Self {
            world: world.clone(),
            hunter: Hunter::new(tactic, held),
            quarry,
            waited: 0,
            review: Plan::default(),
        }
    }

    /// Plays one tick, and returns the review if that was the last.
    pub fn play(&mut self) -> Option<Plan> {
        let buttons = self.hunter.buttons(&self.world);
        self.world.step(buttons);
        if !self.review.caught {
            self.weigh_tick(buttons);
        }
        self.review.moves.push(Move { buttons, feet: self.world.fox().feet });
        self.is_over().then(|| self.conclude())
    }

    fn weigh_tick(&mut self, buttons: Buttons) {
        let Self { world, waited, review, .. } = self;
        let fox = world.fox();
        *waited += u32::from(fox.hidden && fox.velocity.x == 0.0);
        let pressed = review.moves.last().is_some_and(|last| last.buttons != buttons);
        review.score += if pressed { A_TICK + A_PRESS } else { A_TICK };
        // An alarm far away is not the fox's doing.
        let is_near = |at: Vec2| at.distance(fox.feet) < 2.0 * world.stage.tuning.dog.sight;
        for event in &world.events {
            review.score += match event.kind {
                EventKind::Scored { points, .. } => A_POINT * (points as f32).min(MOST_POINTS),
                EventKind::Alerted if is_near(event.at) => AN_ALARM,
                EventKind::Caught => A_CATCH + A_TICK_IN_WAIT * LONGEST_WAIT.min(*waited) as f32,
                _ => 0.0,
            };
        }
        if world.events.iter().any(|event| event.kind == EventKind::Caught) {
            review.caught = true;
            review.keep = review.moves.len() + 1;
        }
    }

    /// It goes on a little longer to see the fox land.
    fn is_over(&self) -> bool {
        let end = if self.review.caught { self.review.keep + MARGIN } else { HORIZON };
        let end = if self.world.fox().grounded { end } else { end + MARGIN };
        !self.world.progress.is_running() || self.review.moves.len() >= end
    }

    fn conclude(&mut self) -> Plan {
        let review = std::mem::take(&mut self.review);
        let played = review.moves.len();
        match self.world.progress.outcome {
            Outcome::Cleared => Plan { survived: true, keep: played, ..review },
            Outcome::Running => {
                let quarry = self.quarry.filter(|_| !review.caught);
                let score = review.score + prospects(&self.world, quarry);
                let keep = if review.caught { review.keep } else { HORIZON / 3 };
                Plan { survived: true, keep, score, ..review }
            }
            // The later the better: there is then more time to find a way out.
            _ => Plan { keep: played / 4, score: LOSING_A_LIFE + played as f32, ..review },
        }
    }
}

/// The merit of where the fox has ended up: less the longer it has to run to its `quarry`.
fn prospects(world: &World, quarry: Option<Id>) -> f32 {
    let left = quarries(world);
    let Some(&(length, body)) =
        left.iter().find(|(_, body)| Some(body.id) == quarry).or(left.first())
    else {
        return 0.0;
    };
    let Some(length) = length else { return BEING_STRANDED };
    if quarry.is_none() {
        return 0.0;
    }
    let hunted = if body.state == State::Hunted { 3.0 * AN_ALARM } else { 0.0 };
    let run = length as f32 / world.stage.tuning.fox.movement.run_speed * TICKS_PER_SECOND as f32;
    hunted - run
}

/// The hare, or else the rabbits, or else the dogs that took them, each with the length of the
/// route to it. Those from which the fox could get back come first, nearest first.
pub fn quarries(world: &World) -> Vec<(Option<u32>, Body)> {
    let (reach, probe) = (world.stage.reach(), world.stage.probe(Kind::Fox));
    let place_of = |body: &Body| -> Option<Node> {
        reach.routes.place_at(body.feet).or_else(|| reach.routes.place_at(probe.rest(body.feet)?))
    };
    let here = place_of(&world.fox());
    let mut from_fox = DistanceMap::default();
    if let Some(here) = here {
        from_fox.measure_from(&reach.routes.map, here);
    }
    let bodies = world.bodies();
    let present = |kind: &Kind| bodies.iter().any(|body| body.kind == *kind);
    let wanted = [Kind::Hare, Kind::Rabbit, Kind::Dog].into_iter().find(present);
    let mut found = Vec::new();
    for body in bodies.into_iter().filter(|body| Some(body.kind) == wanted) {
        let there = place_of(&body);
        let length = there.and_then(|there| from_fox.at(there));
        let one_way = there.map(|there| reach.zone(there)) != here.map(|here| reach.zone(here));
        found.push(((length.is_none(), one_way, length, body.id), body));
    }
    found.sort_unstable_by_key(|&(rank, _)| rank);
    found.into_iter().map(|((.., length, _), body)| (length, body)).collect()
}
