//! Plays through the same four buttons as a player, by rehearsing on copies of the world.
//!
//! A copy has the same future, so a rehearsed run can be repeated exactly. While it repeats one,
//! it spends a little of each tick rehearsing the next, from where that one will end.

use std::collections::VecDeque;
use std::sync::Arc;

use macroquad::math::Vec2;

use super::rehearsal::{Move, Plan, Rollout, quarries};
use super::tactic::Tactic;
use crate::sim::data::{Body, Buttons, Kind, Rng};
use crate::sim::minds::Hare;
use crate::sim::rules::World;

/// Ticks of rehearsal in one tick of play. This bounds the worst tick.
const EFFORT: u32 = 350;
/// Starting a rehearsal and finding its routes takes about as long as this many of its ticks.
const EFFORT_TO_START: u32 = 25;
/// It rehearses this many tactics at least, and more while none has caught or survived.
const ENOUGH_WITH_A_CATCH: u32 = 8;
const ENOUGH_WITHOUT: u32 = 20;
/// Keeping fewer moves than this would leave no time to rehearse the next.
const FEWEST_MOVES: usize = 10;

pub struct Autopilot {
    /// Ticks for which it carries on regardless when the world departs from its rehearsal.
    pub reaction: usize,
    seed: u64,
    moves: VecDeque<Move>,
    /// The tick and the fox's feet that it expects next.
    expected: Option<(u32, Vec2)>,
    search: Option<Search>,
}

impl Autopilot {
    pub fn new(seed: u64) -> Self {
        Self { reaction: FEWEST_MOVES, seed, moves: VecDeque::new(), expected: None, search: None }
    }

    /// The buttons for the next step of `world`. It notices by itself when the world is a new one.
    pub fn buttons(&mut self, world: &World) -> Buttons {
        if !world.progress.is_running() {
            self.moves.clear();
            return Buttons::default();
        }
        let as_rehearsed = self.expected == Some((world.tick, world.fox().feet));
        let mut search = match self.search.take() {
            Some(search) if as_rehearsed && Arc::ptr_eq(&search.world.stage, &world.stage) => {
                search
            }
            _ => {
                let stale: Vec<Move> = self.moves.drain(..).collect();
                self.adopt(world.clone(), &stale, self.reaction)
            }
        };
        search.rehearse();
        if self.moves.is_empty() {
            let best = search.best.unwrap_or_default();
            search = self.adopt(world.clone(), &best.moves, best.keep.max(FEWEST_MOVES));
        }
        self.search = Some(search);
        let next = self.moves.pop_front().expect("adopting leaves a move to make");
        self.expected = Some((world.tick + 1, next.feet));
        next.buttons
    }

    /// Commits to the first `count` of `moves`, and starts a search from where they end.
    fn adopt(&mut self, mut world: World, moves: &[Move], count: usize) -> Search {
        let mut all = moves.iter().map(|planned| planned.buttons);
        let mut held = Buttons::default();
        for _ in 0..count.max(1) {
            held = all.next().unwrap_or_default();
            world.step(held);
            self.moves.push_back(Move { buttons: held, feet: world.fox().feet });
        }
        Search::new(world, held, all.rev().collect(), self.seed)
    }
}

struct Search {
    world: World,
    held: Buttons,
    /// The rest of the last run, which is known to be safe, last first.
    remainder: Vec<Buttons>,
    quarries: Vec<Body>,
    ambushes: Vec<Vec2>,
    rng: Rng,
    attempts: u32,
    current: Option<Rollout>,
    best: Option<Plan>,
}

impl Search {
    fn new(world: World, held: Buttons, remainder: Vec<Buttons>, seed: u64) -> Self {
        let quarries: Vec<Body> = quarries(&world).into_iter().map(|(_, body)| body).collect();
        let eaten = world.entities.query::<&Hare>().iter().map(|hare| hare.goal).min();
        let goals = world.stage.field.goals().skip(eaten.unwrap_or(usize::MAX));
        let ambushes = goals.filter_map(|goal| world.stage.probe(Kind::Fox).rest(goal)).collect();
        let rng = Rng { seed, tick: world.tick };
        Self {
            world,
            held,
            remainder,
            quarries,
            ambushes,
            rng,
            attempts: 0,
            current: None,
            best: None,
        }
    }

    fn rehearse(&mut self) {
        let mut effort = 0;
        while effort < EFFORT {
            effort += 1;
            if self.current.is_none() && !self.is_satisfied() {
                self.current = Some(self.next_rehearsal());
                effort += EFFORT_TO_START;
            }
            let Some(rehearsal) = &mut self.current else { return };
            if let Some(review) = rehearsal.play() {
                self.current = None;
                if self.best.as_ref().is_none_or(|best| review.score > best.score) {
                    self.best = Some(review);
                }
            }
        }
    }

    fn is_satisfied(&self) -> bool {
        let enough = |best: &Plan| if best.caught { ENOUGH_WITH_A_CATCH } else { ENOUGH_WITHOUT };
        !self.world.progress.is_running()
            || self.best.as_ref().is_some_and(|best| best.survived && self.attempts >= enough(best))
    }

    fn next_rehearsal(&mut self) -> Rollout {
        let mut tactic = Tactic::draw(self.attempts, self.rng, &self.quarries, &self.ambushes);
        if self.attempts == 0 {
            tactic.opening = std::mem::take(&mut self.remainder);
        }
        self.attempts += 1;
        Rollout::new(&self.world, tactic, self.held)
    }
}
