//! The autopilot, which plays through the same four buttons as a player.
//!
//! It is a Monte Carlo search. A rollout plays one random tactic on a copy of the world, and the
//! best-scoring one is then repeated for real, which works because a copy has the same future.
//! Meanwhile a little of each tick goes on rollouts from where that plan will end.

use std::collections::VecDeque;
use std::sync::Arc;

use macroquad::math::Vec2;

use super::steering::Steering;
use super::tactic::Tactic;
use crate::sim::data::{Body, Bounds, Buttons, EventKind, Id, Kind, Rng, TICKS_PER_SECOND};
use crate::sim::minds::Hare;
use crate::sim::rules::{Outcome, World};
use crate::sim::space::{DistanceMap, Node};

/// Ticks of rollout in one tick of play. This bounds the worst tick.
const BUDGET: u32 = 350;
/// Starting a rollout and finding its routes takes about as long as this many of its ticks.
const START_COST: u32 = 25;
/// It tries this many tactics at least, and more while none has survived unnoticed.
const ROLLOUTS_WITH_A_CATCH: u32 = 8;
const ROLLOUTS_WITHOUT: u32 = 20;
/// Keeping fewer moves than this would leave no time to search for the next.
const MIN_MOVES: usize = 10;

/// How far it looks ahead for a catch, in ticks.
const HORIZON: usize = 420;
/// It must live through this many ticks beyond any part that is kept.
const MARGIN: usize = 100;

// Score is counted in ticks saved.
const TICK_SCORE: f32 = -1.0;
const CATCH_SCORE: f32 = 2000.0;
const POINT_SCORE: f32 = 5.0;
/// No one feat counts for more points than this, or it would risk the field to show off.
const POINTS_THAT_COUNT: f32 = 400.0;
const PRESS_SCORE: f32 = -6.0;
/// A wait in a bush that ends in a catch is worth more than its time, up to a point.
const WAIT_SCORE: f32 = 2.0;
const MAX_WAIT: u32 = 120;
/// Being noticed outweighs any catch, until it has gone this many ticks without one.
const PATIENCE: u32 = 1200;
const NOTICED_SCORE: f32 = -5000.0;
const IMPATIENT_NOTICED_SCORE: f32 = -90.0;
/// Being noticed this many ticks after a catch still counts, since the bounce is to blame.
const BOUNCE: usize = 50;
const STRANDED_SCORE: f32 = -20_000.0;
const DEATH_SCORE: f32 = -100_000.0;

pub struct Autopilot {
    seed: u64,
    since_catch: u32,
    moves: VecDeque<Move>,
    /// The tick and the fox's feet that it expects next.
    expected: Option<(u32, Vec2)>,
    search: Option<Search>,
}

impl Autopilot {
    pub fn new(seed: u64) -> Self {
        Self { seed, since_catch: 0, moves: VecDeque::new(), expected: None, search: None }
    }

    /// The buttons for the next step of `world`. It notices by itself when the world is a new one.
    pub fn buttons(&mut self, world: &World) -> Buttons {
        if !world.progress.is_running() {
            self.moves.clear();
            return Buttons::default();
        }
        self.since_catch = if has_caught(world) { 0 } else { self.since_catch + 1 };
        let as_planned = self.expected == Some((world.tick, world.fox().feet));
        let mut search = match self.search.take() {
            Some(search) if as_planned && Arc::ptr_eq(&search.world.stage, &world.stage) => search,
            _ => {
                let stale: Vec<Move> = self.moves.drain(..).collect();
                self.commit(world.clone(), &stale, MIN_MOVES)
            }
        };
        search.run_rollouts();
        if self.moves.is_empty() {
            let best = search.best.unwrap_or_default();
            search = self.commit(world.clone(), &best.moves, best.keep.max(MIN_MOVES));
        }
        self.search = Some(search);
        let next = self.moves.pop_front().expect("committing leaves a move to make");
        self.expected = Some((world.tick + 1, next.feet));
        next.buttons
    }

    /// Commits to the first `count` of `moves`, and starts a search from where they end.
    fn commit(&mut self, mut world: World, moves: &[Move], count: usize) -> Search {
        let mut all = moves.iter().map(|planned| planned.buttons);
        let mut held = Buttons::default();
        for _ in 0..count.max(1) {
            held = all.next().unwrap_or_default();
            world.step(held);
            self.moves.push_back(Move { buttons: held, feet: world.fox().feet });
        }
        let noticed_score =
            if self.since_catch < PATIENCE { NOTICED_SCORE } else { IMPATIENT_NOTICED_SCORE };
        Search::new(world, held, all.rev().collect(), noticed_score, self.seed)
    }
}

struct Search {
    world: World,
    held: Buttons,
    /// The rest of the last plan, which is known to be safe, in reverse order.
    remainder: Vec<Buttons>,
    quarries: Vec<Body>,
    ambushes: Vec<Vec2>,
    noticed_score: f32,
    rng: Rng,
    attempts: u32,
    current: Option<Rollout>,
    best: Option<Plan>,
}

impl Search {
    fn new(
        world: World,
        held: Buttons,
        remainder: Vec<Buttons>,
        noticed_score: f32,
        seed: u64,
    ) -> Self {
        let quarries: Vec<Body> = quarries(&world).into_iter().map(|(_, body)| body).collect();
        let ambushes = ambush_spots(&world, quarries.first());
        let rng = Rng { seed, tick: world.tick };
        Self {
            world,
            held,
            remainder,
            quarries,
            ambushes,
            noticed_score,
            rng,
            attempts: 0,
            current: None,
            best: None,
        }
    }

    fn run_rollouts(&mut self) {
        let mut spent = 0;
        while spent < BUDGET {
            spent += 1;
            if self.current.is_none() && !self.is_satisfied() {
                self.current = Some(self.next_rollout());
                spent += START_COST;
            }
            let Some(rollout) = &mut self.current else { return };
            let has_better = self.best.as_ref().is_some_and(|best| best.survived && !best.noticed);
            if rollout.plan.noticed && has_better && self.noticed_score == NOTICED_SCORE {
                self.current = None;
            } else if let Some(plan) = rollout.play(self.noticed_score) {
                self.current = None;
                if self.best.as_ref().is_none_or(|best| plan.score > best.score) {
                    self.best = Some(plan);
                }
            }
        }
    }

    fn is_satisfied(&self) -> bool {
        let enough =
            |best: &Plan| if best.caught { ROLLOUTS_WITH_A_CATCH } else { ROLLOUTS_WITHOUT };
        !self.world.progress.is_running()
            || self
                .best
                .as_ref()
                .is_some_and(|best| best.survived && !best.noticed && self.attempts >= enough(best))
    }

    fn next_rollout(&mut self) -> Rollout {
        let mut tactic = Tactic::random(self.attempts, self.rng, &self.quarries, &self.ambushes);
        if self.attempts == 0 {
            tactic.opening = std::mem::take(&mut self.remainder);
        }
        self.attempts += 1;
        Rollout::new(&self.world, tactic, self.held)
    }
}

/// One tick of a rollout: the buttons, and where they left the fox.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Move {
    buttons: Buttons,
    feet: Vec2,
}

#[derive(Clone, Debug, Default)]
struct Plan {
    moves: Vec<Move>,
    /// How many of the moves to keep. The rest only prove that those are safe.
    keep: usize,
    score: f32,
    survived: bool,
    caught: bool,
    noticed: bool,
}

struct Rollout {
    world: World,
    steering: Steering,
    quarry: Option<Id>,
    /// Ticks spent still in a bush.
    waited: u32,
    plan: Plan,
}

impl Rollout {
    fn new(world: &World, tactic: Tactic, held: Buttons) -> Self {
        let quarry = tactic.quarry;
        Self {
            world: world.clone(),
            steering: Steering::new(tactic, held),
            quarry,
            waited: 0,
            plan: Plan::default(),
        }
    }

    /// Plays one tick, and returns the plan if that was the last.
    fn play(&mut self, noticed_score: f32) -> Option<Plan> {
        let World { entities, stage, .. } = &self.world;
        let buttons = self.steering.buttons(
            &self.world.fox(),
            entities.query::<&Body>().iter().copied(),
            stage,
        );
        self.world.step(buttons);
        if !self.plan.caught {
            self.score_tick(buttons);
        }
        let is_to_blame = !self.plan.caught || self.plan.moves.len() < self.plan.keep + BOUNCE;
        if is_to_blame
            && self.world.progress.is_running()
            && self.world.events.iter().any(|event| event.kind == EventKind::Noticed)
        {
            self.plan.noticed = true;
            self.plan.score += noticed_score;
        }
        self.plan.moves.push(Move { buttons, feet: self.world.fox().feet });
        self.is_over().then(|| self.conclude())
    }

    fn score_tick(&mut self, buttons: Buttons) {
        let Self { world, waited, plan, .. } = self;
        let fox = world.fox();
        *waited += u32::from(fox.hidden && fox.velocity.x == 0.0);
        let pressed = plan.moves.last().is_some_and(|last| last.buttons != buttons);
        plan.score += if pressed { TICK_SCORE + PRESS_SCORE } else { TICK_SCORE };
        for event in &world.events {
            plan.score += match event.kind {
                // A hare would be home by the time that every dog had been seen off.
                EventKind::Scored { .. } if world.stage.field.has_hare() => 0.0,
                EventKind::Scored { points, .. } => {
                    POINT_SCORE * (points as f32).min(POINTS_THAT_COUNT)
                }
                _ => 0.0,
            };
        }
        if has_caught(world) {
            plan.score += CATCH_SCORE + WAIT_SCORE * MAX_WAIT.min(*waited) as f32;
            plan.caught = true;
            plan.keep = plan.moves.len() + 1;
        }
    }

    /// It goes on a little longer to see the fox land.
    fn is_over(&self) -> bool {
        let end = if self.plan.caught { self.plan.keep + MARGIN } else { HORIZON };
        let end = if self.world.fox().grounded { end } else { end + MARGIN };
        !self.world.progress.is_running() || self.plan.moves.len() >= end
    }

    fn conclude(&mut self) -> Plan {
        let plan = std::mem::take(&mut self.plan);
        let played = plan.moves.len();
        match self.world.progress.outcome {
            Outcome::Cleared => Plan { survived: true, keep: played, ..plan },
            Outcome::Running => {
                let quarry = self.quarry.filter(|_| !plan.caught);
                let score = plan.score + score_position(&self.world, quarry);
                let keep = if plan.caught { plan.keep } else { HORIZON / 3 };
                Plan { survived: true, keep, score, ..plan }
            }
            // The later the better: there is then more time to find a way out.
            _ => Plan { keep: played / 4, score: DEATH_SCORE + played as f32, ..plan },
        }
    }
}

/// Whether a pounce has just landed on quarry.
pub(super) fn has_caught(world: &World) -> bool {
    world.events.iter().any(|event| matches!(event.kind, EventKind::Caught | EventKind::Hit))
}

/// Where it might lie in wait: at the hare's next goals, and in the bushes by those or by `quarry`.
fn ambush_spots(world: &World, quarry: Option<&Body>) -> Vec<Vec2> {
    let (stage, reach) = (&world.stage, Vec2::splat(1.5 * world.stage.tuning.rabbit.sight));
    let eaten = world.entities.query::<&Hare>().iter().map(|hare| hare.goal).min();
    let goals = || stage.field.goals().skip(eaten.unwrap_or(usize::MAX)).take(2);
    let areas = goals().chain(quarry.map(|it| it.feet)).map(|at| Bounds::around(at, reach));
    let bushes =
        areas.flat_map(|area| stage.bushes.within(area).filter(move |it| it.overlaps(area)));
    let spots = bushes.map(|bush| bush.centre()).chain(goals());
    spots.filter_map(|spot| stage.probe(Kind::Fox).rest(spot)).collect()
}

/// Scores where the fox has ended up: minus the ticks that it would take to run to `quarry`.
fn score_position(world: &World, quarry: Option<Id>) -> f32 {
    let left = quarries(world);
    let Some(&(length, _)) = left.iter().find(|(_, body)| Some(body.id) == quarry).or(left.first())
    else {
        return 0.0;
    };
    let Some(length) = length else { return STRANDED_SCORE };
    if quarry.is_none() {
        return 0.0;
    }
    let run = length as f32 / world.stage.tuning.fox.movement.run_speed * TICKS_PER_SECOND as f32;
    -run
}

/// The hare and the rabbits, or else the dogs that took them, each with the length of the route
/// to it. Those from which the fox could get back come first, nearest first.
pub fn quarries(world: &World) -> Vec<(Option<u32>, Body)> {
    let (reach, probe) = (world.stage.reach(), world.stage.probe(Kind::Fox));
    let node_of = |body: &Body| -> Option<Node> {
        reach.routes.node_at(body.feet).or_else(|| reach.routes.node_at(probe.rest(body.feet)?))
    };
    let here = node_of(&world.fox());
    let from_fox = here.map(|here| DistanceMap::from_start(&reach.routes.graph, here));
    let bodies = world.bodies();
    let is_quarry = |body: &Body| matches!(body.kind, Kind::Hare | Kind::Rabbit);
    let any_quarry = bodies.iter().any(is_quarry);
    let is_wanted = |body: &Body| is_quarry(body) || !any_quarry && body.kind == Kind::Dog;
    let mut found = Vec::new();
    for body in bodies.into_iter().filter(is_wanted) {
        let there = node_of(&body);
        let length = there.and_then(|there| from_fox.as_ref()?.at(there));
        let one_way = there.map(|there| reach.zone(there)) != here.map(|here| reach.zone(here));
        found.push(((length.is_none(), one_way, length, body.id), body));
    }
    found.sort_unstable_by_key(|&(rank, _)| rank);
    found.into_iter().map(|((.., length, _), body)| (length, body)).collect()
}
