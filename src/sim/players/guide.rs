//! Follows the fox's routes with the four buttons.

use macroquad::math::Vec2;

use super::tactic::Tactic;
use crate::sim::data::{Body, Buttons, TICK};
use crate::sim::space::{DistanceMap, Flight, Leap, NavGraph, Node, Stage};

/// Near enough to a spot to stop there, in pixels.
const CLOSE: f32 = 3.0;
/// The routes are measured again once the destination has moved this far.
const DRIFT: f32 = 64.0;
/// It looks this far for a leap, to have time to slow down for a standing one.
const PLACES_AHEAD: usize = 3;
/// The share of a leap's speed that is enough at take-off.
const FAST_ENOUGH: f32 = 0.9;

#[derive(Default)]
pub struct PathFollower {
    /// It takes off this many pixels late.
    lateness: f32,
    /// It takes any jump that makes the route at most this much longer.
    detour: u32,
    to_goal: DistanceMap,
    goal: Option<Node>,
    phase: LeapPhase,
}

#[derive(Clone, Copy, Default)]
enum LeapPhase {
    #[default]
    Walk,
    /// Making room for a run-up to the take-off.
    BackOff(Vec2, Leap),
    Approach(Vec2, Leap),
    Fly(Vec2, Flight),
}

impl PathFollower {
    pub fn new(tactic: &Tactic) -> Self {
        Self { lateness: tactic.lateness, detour: tactic.detour, ..Self::default() }
    }

    pub fn abandon_leap(&mut self) {
        self.phase = LeapPhase::Walk;
    }

    /// The buttons that take `fox` toward `destination`.
    pub fn lead(&mut self, fox: &Body, destination: Vec2, stage: &Stage) -> Buttons {
        if let Some(buttons) = self.run_errand(fox, stage) {
            return buttons;
        }
        self.phase = LeapPhase::Walk;
        self.walk(fox, destination, stage).unwrap_or_else(|| stop_at(fox, destination.x, stage))
    }

    /// `None` if no leap is under way or in view.
    fn run_errand(&mut self, fox: &Body, stage: &Stage) -> Option<Buttons> {
        match self.phase {
            LeapPhase::Fly(take_off, flight) => self.fly(fox, take_off, flight, stage),
            _ if !fox.grounded => None,
            LeapPhase::BackOff(take_off, leap) => Some(self.back_off(fox, take_off, leap, stage)),
            LeapPhase::Approach(take_off, leap) => Some(self.approach(fox, take_off, leap, stage)),
            LeapPhase::Walk => None,
        }
    }

    fn back_off(&mut self, fox: &Body, take_off: Vec2, leap: Leap, stage: &Stage) -> Buttons {
        let room = (take_off.x - fox.feet.x) * leap.heading;
        let wanted = stopping_distance(leap.velocity.x, stage).abs();
        if room + stopping_distance(fox.velocity.x, stage).abs() < wanted && !fox.blocked {
            return Buttons::toward(-leap.heading);
        }
        self.phase = LeapPhase::Approach(take_off, leap);
        Buttons::toward(leap.heading)
    }

    /// Runs up to the take-off or comes to rest on it, and then leaps.
    fn approach(&mut self, fox: &Body, take_off: Vec2, leap: Leap, stage: &Stage) -> Buttons {
        let movement = &stage.tuning.fox.movement;
        if leap.style.run_up {
            let past = (fox.feet.x - take_off.x) * leap.heading;
            if past < self.lateness - 1.0 && !fox.blocked {
                return Buttons::toward(leap.heading);
            }
        } else {
            let buttons = stop_at(fox, take_off.x, stage);
            let in_place = buttons == Buttons::default() || fox.blocked;
            let at_rest = fox.velocity.x.abs() <= movement.acceleration * TICK * 2.0;
            if !(in_place && at_rest) {
                return buttons;
            }
        }
        let mut flight = Flight::new(leap);
        let intent = flight.steer(true, movement).unwrap_or_default();
        self.phase = LeapPhase::Fly(fox.feet, flight);
        Buttons { jump: intent.jump.is_some(), ..Buttons::toward(intent.speed) }
    }

    /// `None` once it has landed, or found no way off the ground.
    fn fly(
        &mut self,
        fox: &Body,
        take_off: Vec2,
        mut flight: Flight,
        stage: &Stage,
    ) -> Option<Buttons> {
        if fox.grounded && fox.blocked {
            return None;
        }
        let movement = &stage.tuning.fox.movement;
        let intent = flight.steer(fox.grounded, movement)?;
        self.phase = LeapPhase::Fly(take_off, flight);
        let height = flight.leap.style.height * movement.jump_height;
        let jump = height > 0.0 && still_short(fox, take_off.y - height, stage);
        Some(Buttons { jump, ..Buttons::toward(intent.speed) })
    }

    /// `None` when there is nothing for it but to head straight there.
    fn walk(&mut self, fox: &Body, destination: Vec2, stage: &Stage) -> Option<Buttons> {
        let routes = &stage.reach().routes;
        let here = routes.place_at(fox.feet).filter(|_| fox.grounded)?;
        self.aim(destination, stage);
        if routes.stretch(here) == routes.stretch(self.goal?) {
            return None;
        }
        let (first, _) = self.to_goal.best_way(&routes.map, here)?;
        let mut place = here;
        for _ in 0..PLACES_AHEAD {
            let Some((next, way)) = self.to_goal.best_way(&routes.map, place) else { break };
            if let Some(leap) = self.jump_worth_taking(place, &routes.map).or(way.leap) {
                self.phase = errand_for(fox, routes.map[place], leap, stage);
                return self.run_errand(fox, stage);
            }
            place = next;
        }
        Some(Buttons::toward(routes.map[first].x - routes.map[here].x))
    }

    fn jump_worth_taking(&self, place: Node, map: &NavGraph) -> Option<Leap> {
        let shortest = self.to_goal.at(place)?;
        let jumps = self.to_goal.ways_on(map, place).filter(|&(_, way, whole)| {
            let gains = whole - way.length < shortest && whole <= shortest + self.detour;
            gains && way.leap.is_some_and(|leap| leap.style.height > 0.0)
        });
        jumps.min_by_key(|&(.., whole)| whole)?.1.leap
    }

    fn aim(&mut self, destination: Vec2, stage: &Stage) {
        let routes = &stage.reach().routes;
        let Some(place) = routes.place_at(destination) else { return };
        let still_good = self.goal.is_some_and(|goal| {
            routes.stretch(goal) == routes.stretch(place)
                && routes.map[goal].distance(destination) < DRIFT
        });
        if !still_good {
            self.goal = Some(place);
            self.to_goal.measure_to(&routes.map, place, |_| true);
        }
    }
}

/// Backs off first if the fox could not otherwise be up to speed at `take_off`.
fn errand_for(fox: &Body, take_off: Vec2, leap: Leap, stage: &Stage) -> LeapPhase {
    let room = (take_off.x - fox.feet.x) * leap.heading;
    let speed = (fox.velocity.x * leap.heading).max(0.0);
    let reached = (speed * speed + 2.0 * stage.tuning.fox.movement.acceleration * room).sqrt();
    if !leap.style.run_up || reached >= FAST_ENOUGH * leap.velocity.x.abs() {
        LeapPhase::Approach(take_off, leap)
    } else {
        LeapPhase::BackOff(take_off, leap)
    }
}

/// The buttons that bring `fox` to rest at `x`, with one press and no overshoot.
pub fn stop_at(fox: &Body, x: f32, stage: &Stage) -> Buttons {
    let short_by = x - fox.feet.x - stopping_distance(fox.velocity.x, stage);
    Buttons::toward(if short_by.abs() > CLOSE { short_by } else { 0.0 })
}

/// With the sign of `speed`.
fn stopping_distance(speed: f32, stage: &Stage) -> f32 {
    speed * speed.abs() / (2.0 * stage.tuning.fox.movement.acceleration)
}

/// Whether letting go of jump now would leave the fox below the height `top`.
fn still_short(fox: &Body, top: f32, stage: &Stage) -> bool {
    let coasting = fox.velocity.y * stage.tuning.fox.jump_cut;
    fox.velocity.y < 0.0
        && fox.feet.y - coasting * coasting / (2.0 * stage.tuning.gravity(fox.kind)) > top
}
