//! Steering: works the fox's four buttons by reflex, from what is on screen, with no look-ahead.
//! It follows paths, pounces on what comes in range and jumps over dogs, as a `Tactic` asks.

use macroquad::math::{Vec2, vec2};

use crate::sim::data::{Body, Bounds, Buttons, Id, Kind, Rng, RngStream, State, TICK};
use crate::sim::space::{
    DistanceMap, Flight, Leap, LeapStyle, NavGraph, Node, Stage, acceleration,
};

/// It hangs back when this many pixels short of being seen.
const CAUTION: f32 = 40.0;
/// It goes at most this far out of its way to a bush.
const BUSH_RANGE: f32 = 90.0;

/// Near enough to a spot to stop there, in pixels.
const CLOSE: f32 = 3.0;
/// The routes are measured again once the destination has moved this far.
const DRIFT: f32 = 64.0;
/// It looks this far for a leap, to have time to slow down for a standing one.
const NODES_AHEAD: usize = 3;
/// The share of a leap's speed that is enough at take-off.
const FAST_ENOUGH: f32 = 0.9;

/// These are a player's habits, not rules, so they are no part of the tuning. Distances are shares
/// of the fox's own running jump, so they suit any tuning.
#[derive(Clone, Debug, Default)]
pub struct Tactic {
    /// Buttons to hold first, one a tick, last first.
    pub opening: Vec<Buttons>,
    /// Whom to go for. `None` only keeps out of trouble.
    pub quarry: Option<Id>,
    /// A place to lie in wait, rather than go after the quarry.
    pub ambush: Option<Vec2>,
    /// Ticks to wait there before going after it. `None` waits for good.
    pub ambush_for: Option<u32>,
    /// Hang back, in a bush if there is one, while an animal looks this way.
    pub patient: bool,
    /// Pounce on unwary dogs, rather than jump over them.
    pub bold: bool,
    pub dives: bool,
    /// How far from the quarry to spring.
    pub strike_range: f32,
    /// How far from a dog to jump over it.
    pub dodge_range: f32,
    /// How many pixels late to take off for a leap.
    pub lateness: f32,
    /// How many pixels longer a route may be, for the sake of jumping sooner.
    pub detour: u32,
}

impl Tactic {
    /// The first attempts are plain and stealthy. Later ones, made when those fail, grow wilder.
    pub fn random(attempt: u32, rng: Rng, quarries: &[Body], ambushes: &[Vec2]) -> Self {
        let mut rolls = (attempt * 64..).map(|index| rng.roll(index, RngStream::Tactic));
        let mut between = |low: f32, high: f32| low + (high - low) * rolls.next().unwrap_or(0.0);
        let wildness = (attempt as f32 / 16.0).min(1.0);
        let quarry = quarries.get(between(0.0, 1.0 + 2.0 * wildness) as usize).or(quarries.first());
        let ambush = ambushes.get(between(0.0, 1.5 * ambushes.len() as f32) as usize);

        let mut opening = Vec::new();
        while between(0.0, 1.0) < 0.75 * wildness && opening.len() < 60 {
            let heading = between(-1.0, 2.0).floor();
            let buttons = Buttons { jump: between(0.0, 1.0) < 0.4, ..Buttons::toward(heading) };
            let longest = if buttons == Buttons::default() { 150.0 } else { 45.0 };
            opening.resize(opening.len() + between(10.0, longest) as usize, buttons);
        }
        Self {
            opening,
            quarry: quarry.map(|body| body.id),
            ambush: ambush.copied(),
            ambush_for: Some(between(0.0, 300.0) as u32),
            patient: attempt.is_multiple_of(2),
            bold: between(0.0, 1.0) < 0.75,
            dives: between(0.0, 1.0) < 0.25,
            strike_range: between(0.45, 0.95),
            dodge_range: between(0.3, 0.7),
            lateness: between(-6.0, 6.0) * wildness,
            detour: between(0.0, 24.0 + 40.0 * wildness) as u32,
        }
    }
}

#[derive(Clone)]
pub struct Steering {
    tactic: Tactic,
    follower: PathFollower,
    /// Whom it is in the air to land on.
    victim: Option<Id>,
    /// The way that it is jumping over a dog.
    dodge: Option<f32>,
    held: Buttons,
    /// The animals of this tick.
    others: Vec<Body>,
}

impl Steering {
    pub fn new(tactic: Tactic, held: Buttons) -> Self {
        Self {
            follower: PathFollower::new(&tactic),
            tactic,
            victim: None,
            dodge: None,
            held,
            others: Vec::new(),
        }
    }

    /// Keeps the path that it has found, which may still serve.
    pub fn change_tactic(&mut self, tactic: Tactic) {
        (self.follower.lateness, self.follower.detour) = (tactic.lateness, tactic.detour);
        self.follower.abandon_leap();
        self.tactic = tactic;
    }

    /// Starts with a hop and a dive, whose thud turns heads and rolls barrels.
    pub fn dive_here(&mut self) {
        let none = Buttons::default();
        let (dive, jump) = (Buttons { dive: true, ..none }, Buttons { jump: true, ..none });
        self.tactic.opening = [[dive; 3], [jump; 3], [none; 3]].concat();
    }

    /// Whether it is in the middle of something that a change of tactic would spoil.
    pub fn is_busy(&self) -> bool {
        !self.tactic.opening.is_empty() || matches!(self.follower.phase, LeapPhase::Fly(..))
    }

    /// The buttons for the next tick, given the `bodies` that the player sees.
    pub fn buttons(
        &mut self,
        fox: &Body,
        bodies: impl Iterator<Item = Body>,
        stage: &Stage,
    ) -> Buttons {
        let quarry = self.tactic.quarry;
        self.others.clear();
        self.others.extend(bodies.filter(|body| body.kind == Kind::Dog || Some(body.id) == quarry));
        self.held = self.tactic.opening.pop().unwrap_or_else(|| self.react(fox, stage));
        self.held
    }

    fn react(&mut self, fox: &Body, stage: &Stage) -> Buttons {
        self.others.sort_by_key(|body| body.kind);
        if fox.grounded {
            self.victim = None;
            self.dodge = None;
        }
        if let Some(victim) = self.others.iter().find(|other| Some(other.id) == self.victim) {
            // Once it has bounced it lets a dog go, rather than follow it into a pit.
            if victim.state == State::Frightened {
                return Buttons { jump: self.held.jump, ..Buttons::default() };
            }
            return self.home_in(fox, victim, stage);
        }
        if let Some(heading) = self.dodge {
            return Buttons { jump: fox.velocity.y < 0.0, ..Buttons::toward(heading) };
        }
        let travel = self.travel(fox, stage);
        // Jump has to be let go before it can be pressed.
        if fox.grounded && self.held.jump {
            self.follower.abandon_leap();
            return Buttons { jump: false, ..travel };
        }
        if let Some(victim) =
            self.others.iter().find(|other| self.can_strike(fox, other, travel, stage))
        {
            self.victim = Some(victim.id);
            self.follower.abandon_leap();
            return self.home_in(fox, victim, stage);
        }
        if let Some(dog) = self.others.iter().find(|other| self.must_dodge(fox, other, stage)) {
            self.dodge = Some(fox.heading_to(dog.feet.x));
            self.follower.abandon_leap();
            return Buttons { jump: true, ..Buttons::toward(fox.heading_to(dog.feet.x)) };
        }
        travel
    }

    fn travel(&mut self, fox: &Body, stage: &Stage) -> Buttons {
        if let Tactic { ambush: Some(spot), ambush_for: Some(left), .. } = &mut self.tactic
            && spot.distance(fox.feet) < fox.size.x
        {
            *left = left.saturating_sub(1);
            self.tactic.ambush = (*left > 0).then_some(*spot);
        }
        let quarry = self.others.iter().find(|other| Some(other.id) == self.tactic.quarry);
        let Some(destination) = self.tactic.ambush.or(quarry.map(|quarry| quarry.feet)) else {
            // Its quarry has gone to ground, but a leap under way must still be landed.
            return self.follower.continue_leap(fox, stage).unwrap_or_else(|| {
                self.follower.abandon_leap();
                Buttons::default()
            });
        };
        let watched = || self.others.iter().any(|other| is_about_to_see(other, fox, stage));
        if self.tactic.patient && fox.grounded && watched() {
            self.follower.abandon_leap();
            return nearest_bush(fox, stage).map_or(Buttons::default(), |x| stop_at(fox, x, stage));
        }
        self.follower.follow(fox, destination, stage)
    }

    fn can_strike(&self, fox: &Body, other: &Body, travel: Buttons, stage: &Stage) -> bool {
        let toward = fox.heading_to(other.feet.x);
        let unwary = matches!(other.state, State::Wander | State::Twitch | State::Sleep);
        let wanted = match other.kind {
            Kind::Dog => self.tactic.bold && unwary && travel.heading() == toward,
            // In wait, it lets the quarry go by and takes it from behind.
            _ => !(self.tactic.patient && fox.hidden && is_about_to_see(other, fox, stage)),
        };
        let Some(time) = time_to_land_on(fox, other, stage).filter(|_| wanted) else {
            return false;
        };
        let gap = (other.feet.x + other.velocity.x * time - fox.feet.x).abs();
        let share = if fox.grounded { self.tactic.strike_range } else { 1.0 };
        gap <= share * stage.tuning.fox.movement.run_speed * time
            && stage.terrain.first_hit(fox.feet - vec2(0.0, fox.size.y), other.centre()).is_none()
    }

    fn must_dodge(&self, fox: &Body, other: &Body, stage: &Stage) -> bool {
        let (offset, movement) = (other.feet - fox.feet, &stage.tuning.fox.movement);
        let closing = (fox.velocity.x - other.velocity.x) * offset.x.signum();
        let harmless =
            other.state == State::Frightened || fox.hidden && other.state == State::Wander;
        other.kind == Kind::Dog
            && fox.grounded
            && !harmless
            && offset.y.abs() < 2.0 * other.size.y
            && offset.x.abs() - other.size.x / 2.0
                < closing * 2.0 * movement.jump_time * self.tactic.dodge_range
    }

    /// Steers to where `victim` will be when the fox comes down.
    fn home_in(&self, fox: &Body, victim: &Body, stage: &Stage) -> Buttons {
        let time = time_to_land_on(fox, victim, stage).unwrap_or(0.0);
        let x = victim.feet.x + victim.velocity.x * time;
        let mut buttons = stop_at(fox, x, stage);
        // Near enough is not worth a flick of the thumb.
        if buttons.heading() != self.held.heading()
            && (x - fox.feet.x).abs() < victim.size.x / 2.0 + 2.0
        {
            buttons = Buttons::default();
        }
        let above = (victim.feet.x - fox.feet.x).abs() < victim.size.x / 2.0;
        buttons.dive = self.tactic.dives && above && !fox.grounded && fox.velocity.y >= 0.0;
        buttons.jump = fox.grounded || self.held.jump;
        buttons
    }
}

/// Seconds until the fox, jumping now if it is on the ground, falls to the height of `other`'s back.
fn time_to_land_on(fox: &Body, other: &Body, stage: &Stage) -> Option<f32> {
    let (tuning, gravity) = (&stage.tuning, stage.tuning.gravity(Kind::Fox));
    let rise_time =
        if fox.grounded { tuning.fox.movement.jump_time } else { -fox.velocity.y / gravity };
    let top = fox.feet.y - gravity * rise_time * rise_time / 2.0;
    let drop = other.feet.y - other.size.y - top;
    let hang = if rise_time > 0.0 { tuning.fox.apex_hang } else { fox.hang as f32 * TICK };
    let fall_time = (2.0 * drop / (gravity * tuning.fall_gravity(Kind::Fox))).sqrt();
    (drop >= 0.0).then_some(rise_time + hang + fall_time)
}

/// Whether a calm `watcher` looks toward the fox from not much beyond its sight.
fn is_about_to_see(watcher: &Body, fox: &Body, stage: &Stage) -> bool {
    let calm = matches!(watcher.state, State::Wander | State::Twitch | State::Graze);
    // Springing from a bush at one that has only just gone by would overshoot into its sight.
    let passing = fox.hidden && fox.feet.distance(watcher.feet) < 2.0 * watcher.size.x;
    calm && stage.sight(watcher).is_some_and(|mut sight| {
        sight.reach += CAUTION;
        passing || sight.covers(fox.centre())
    })
}

/// The x of the nearest bush at about the fox's own height.
fn nearest_bush(fox: &Body, stage: &Stage) -> Option<f32> {
    let area = Bounds::around(fox.centre(), Vec2::new(BUSH_RANGE, fox.size.y));
    let bushes = stage.bushes.within(area).filter(|bush| bush.overlaps(area));
    let distance = |x: &f32| (x - fox.feet.x).abs();
    bushes.map(|bush| bush.centre().x).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Follows the shortest path over the fox's navigation graph.
#[derive(Clone, Default)]
struct PathFollower {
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
    pub fn follow(&mut self, fox: &Body, destination: Vec2, stage: &Stage) -> Buttons {
        if let Some(buttons) = self.continue_leap(fox, stage) {
            return buttons;
        }
        self.phase = LeapPhase::Walk;
        self.walk(fox, destination, stage).unwrap_or_else(|| stop_at(fox, destination.x, stage))
    }

    /// `None` if no leap is under way or in view.
    fn continue_leap(&mut self, fox: &Body, stage: &Stage) -> Option<Buttons> {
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
fn stop_at(fox: &Body, x: f32, stage: &Stage) -> Buttons {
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
