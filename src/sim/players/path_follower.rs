//! Follows the shortest path over the fox's navigation graph, by working its buttons.

use macroquad::math::Vec2;

use super::tactic::Tactic;
use crate::sim::data::{Body, Buttons, TICK};
use crate::sim::space::{
    DistanceMap, Flight, Leap, LeapStyle, NavGraph, Node, Stage, acceleration,
};

/// Near enough to a spot to stop there, in pixels.
const CLOSE: f32 = 3.0;
/// The routes are measured again once the destination has moved this far.
const DRIFT: f32 = 64.0;
/// It looks this far for a leap, to have time to slow down for a standing one.
const NODES_AHEAD: usize = 3;
/// The share of a leap's speed that is enough at take-off.
const FAST_ENOUGH: f32 = 0.9;

#[derive(Clone, Default)]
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

    /// Keeps the path that it has found, which may still serve.
    pub fn change_tactic(&mut self, tactic: &Tactic) {
        (self.lateness, self.detour) = (tactic.lateness, tactic.detour);
        self.abandon_leap();
    }

    pub fn is_flying(&self) -> bool {
        matches!(self.phase, LeapPhase::Fly(..))
    }

    pub fn abandon_leap(&mut self) {
        self.phase = LeapPhase::Walk;
    }

    /// The buttons that take `fox` toward `destination`.
    pub fn follow(&mut self, fox: &Body, destination: Vec2, stage: &Stage) -> Buttons {
        if let Some(buttons) = self.continue_leap(fox, stage) {
            return buttons;
        }
        self.phase = LeapPhase::Walk;
        self.walk(fox, destination, stage).unwrap_or_else(|| stop_at(fox, destination.x, stage))
    }

    /// `None` if no leap is under way or in view.
    pub fn continue_leap(&mut self, fox: &Body, stage: &Stage) -> Option<Buttons> {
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
        let wanted =
            leap.velocity.x * leap.velocity.x / (2.0 * stage.tuning.acceleration(fox.kind));
        if room + stopping_distance(fox, -fox.velocity.x, stage).abs() < wanted && !fox.blocked {
            return Buttons::toward(-leap.heading);
        }
        self.phase = LeapPhase::Approach(take_off, leap);
        Buttons::toward(leap.heading)
    }

    /// Runs up to the take-off or comes to rest on it, and then leaps.
    fn approach(&mut self, fox: &Body, take_off: Vec2, leap: Leap, stage: &Stage) -> Buttons {
        let movement = &stage.tuning.fox.movement;
        if leap.style.has_run_up() {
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
        let mut flight = Flight::new(leap, movement, &stage.tuning.leaps);
        let intent = flight.steer(true).unwrap_or_default();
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
        let intent = flight.steer(fox.grounded)?;
        self.phase = LeapPhase::Fly(take_off, flight);
        let height = flight.leap.style.height(&stage.tuning.leaps) * movement.jump_height;
        let hangs = intent.holds_jump && stage.tuning.fox.apex_hang > 0.0;
        let to_the_top = hangs && (fox.velocity.y < 0.0 || fox.hang > 0);
        let jump = to_the_top || height > 0.0 && still_short(fox, take_off.y - height, stage);
        Some(Buttons { jump, ..Buttons::toward(intent.speed) })
    }

    /// `None` if the goal is on this surface or has no route, so that it heads straight there.
    fn walk(&mut self, fox: &Body, destination: Vec2, stage: &Stage) -> Option<Buttons> {
        let routes = &stage.reach().routes;
        let here = routes.node_at(fox.feet).filter(|_| fox.grounded)?;
        self.aim(destination, stage);
        if routes.surface(here) == routes.surface(self.goal?) {
            return None;
        }
        let (first, _) = self.to_goal.best_step(&routes.graph, here)?;
        let mut node = here;
        for _ in 0..NODES_AHEAD {
            let Some((next, edge)) = self.to_goal.best_step(&routes.graph, node) else { break };
            if let Some(leap) = self.jump_worth_taking(node, &routes.graph).or(edge.leap) {
                self.phase = phase_for(fox, routes.graph[node], leap, stage);
                return self.continue_leap(fox, stage);
            }
            node = next;
        }
        Some(Buttons::toward(routes.graph[first].x - routes.graph[here].x))
    }

    fn jump_worth_taking(&self, node: Node, graph: &NavGraph) -> Option<Leap> {
        let shortest = self.to_goal.at(node)?;
        let jumps = self.to_goal.steps(graph, node).filter(|&(_, edge, whole)| {
            let gains = whole - edge.length < shortest && whole <= shortest + self.detour;
            gains && edge.leap.is_some_and(|leap| LeapStyle::JUMPS.contains(&leap.style))
        });
        jumps.min_by_key(|&(.., whole)| whole)?.1.leap
    }

    fn aim(&mut self, destination: Vec2, stage: &Stage) {
        let routes = &stage.reach().routes;
        let Some(node) = routes.node_at(destination) else { return };
        let still_good = self.goal.is_some_and(|goal| {
            routes.surface(goal) == routes.surface(node)
                && routes.graph[goal].distance(destination) < DRIFT
        });
        if !still_good {
            self.goal = Some(node);
            self.to_goal = DistanceMap::to_goal(&routes.graph, node, |_| true);
        }
    }
}

/// Backs off first if the fox could not otherwise be up to speed at `take_off`.
fn phase_for(fox: &Body, take_off: Vec2, leap: Leap, stage: &Stage) -> LeapPhase {
    let room = (take_off.x - fox.feet.x) * leap.heading;
    let speed = (fox.velocity.x * leap.heading).max(0.0);
    let reached = (speed * speed + 2.0 * stage.tuning.fox.movement.acceleration * room).sqrt();
    if !leap.style.has_run_up() || reached >= FAST_ENOUGH * leap.velocity.x.abs() {
        LeapPhase::Approach(take_off, leap)
    } else {
        LeapPhase::BackOff(take_off, leap)
    }
}

/// The buttons that bring `fox` to rest at `x`, with one press and no overshoot.
pub fn stop_at(fox: &Body, x: f32, stage: &Stage) -> Buttons {
    let short_by = x - fox.feet.x - stopping_distance(fox, 0.0, stage);
    Buttons::toward(if short_by.abs() > CLOSE { short_by } else { 0.0 })
}

/// How far `fox` slides before it is still, while it makes for the speed `wanted`. It is signed.
fn stopping_distance(fox: &Body, wanted: f32, stage: &Stage) -> f32 {
    // With no air control it would slide for ever.
    let slowing = acceleration(fox, wanted, &stage.tuning).max(1.0);
    fox.velocity.x * fox.velocity.x.abs() / (2.0 * slowing)
}

/// Whether letting go of jump now would leave the fox below the height `top`.
fn still_short(fox: &Body, top: f32, stage: &Stage) -> bool {
    let coasting = fox.velocity.y * stage.tuning.fox.jump_cut;
    fox.velocity.y < 0.0
        && fox.feet.y - coasting * coasting / (2.0 * stage.tuning.gravity(fox.kind)) > top
}
