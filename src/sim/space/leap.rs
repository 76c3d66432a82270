//! The leaps by which a body gets from one surface to another, and a probe that tries them.
//!
//! The probe moves a body with the real motion routine, so routes cannot drift from play.

use macroquad::math::{Vec2, vec2};

use super::motion::{MoveIntent, advance, place};
use super::terrain::Terrain;
use crate::sim::data::{Body, Bounds, Kind, LeapTuning, Movement, TICK, Tuning, ticks};

/// Long enough to fall through the tallest field, in seconds.
const MAX_FLIGHT_TIME: f32 = 90.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeapStyle {
    Long,
    /// To pass under a ceiling.
    Low,
    Short,
    Standing,
    UpAndOver,
    RoundOverhang,
    RunOff,
    StepOff,
    /// Off a ledge and back in under it.
    Tuck,
    /// Over a lip that a walk only just failed to pass.
    Hop,
}

impl LeapStyle {
    pub const JUMPS: [Self; 6] =
        [Self::Long, Self::Low, Self::Short, Self::Standing, Self::UpAndOver, Self::RoundOverhang];
    pub const DROPS: [Self; 3] = [Self::RunOff, Self::StepOff, Self::Tuck];

    pub fn has_run_up(self) -> bool {
        matches!(self, Self::Long | Self::Low | Self::Short | Self::RunOff)
    }

    /// As a share of the full jump.
    pub fn height(self, tuning: &LeapTuning) -> f32 {
        match self {
            Self::RunOff | Self::StepOff | Self::Tuck => 0.0,
            Self::Low => tuning.low_height,
            Self::Hop => tuning.hop_height,
            _ => 1.0,
        }
    }

    /// The steering at first, the jump times after which that changes, and the steering then.
    /// 1 is onward and -1 is back.
    fn steering(self, tuning: &LeapTuning) -> (f32, f32, f32) {
        match self {
            Self::Long | Self::Low | Self::Standing | Self::RunOff => (1.0, 0.0, 1.0),
            Self::Short => (1.0, tuning.short_after, 0.0),
            Self::UpAndOver => (0.0, tuning.over_after, 1.0),
            Self::RoundOverhang => (-1.0, tuning.overhang_after, 1.0),
            Self::StepOff => (0.0, 0.0, 0.0),
            Self::Tuck => (0.0, tuning.tuck_after, -1.0),
            Self::Hop => (1.0, tuning.hop_for, 0.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leap {
    pub style: LeapStyle,
    /// -1 or 1.
    pub heading: f32,
    /// At take-off. It is downward too if the run-up is, since a drop carries that on.
    pub velocity: Vec2,
}

/// A leap under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub leap: Leap,
    air_ticks: u32,
    /// The tick at which it goes from the first of `speeds` to the second.
    change_at: u32,
    speeds: [f32; 2],
    /// What it does while it is still on the ground.
    take_off: MoveIntent,
}

impl Flight {
    pub fn new(leap: Leap, movement: &Movement, tuning: &LeapTuning) -> Self {
        let (first, change_after, then) = leap.style.steering(tuning);
        let (height, speed) = (leap.style.height(tuning), leap.heading * movement.run_speed);
        let jump = (height > 0.0).then_some(height * movement.jump_height);
        Self {
            leap,
            air_ticks: 0,
            change_at: ticks(change_after * movement.jump_time),
            speeds: [first * speed, then * speed],
            take_off: MoveIntent { jump, holds_jump: height == 1.0, ..MoveIntent::run(speed) },
        }
    }

    /// What to do in the next tick, or `None` once it has landed.
    pub fn steer(&mut self, grounded: bool) -> Option<MoveIntent> {
        if grounded && self.air_ticks > 0 {
            return None;
        }
        if grounded && self.take_off.jump.is_none() {
            return Some(self.take_off);
        }
        let speed = self.speeds[usize::from(self.air_ticks >= self.change_at)];
        self.air_ticks += 1;
        Some(MoveIntent { speed, jump: self.take_off.jump.filter(|_| grounded), ..self.take_off })
    }
}

/// Asks what one kind of body can do on a terrain, by having it try.
pub struct Probe<'a> {
    pub kind: Kind,
    pub movement: &'a Movement,
    pub terrain: &'a Terrain,
    pub tuning: &'a Tuning,
}

impl<'a> Probe<'a> {
    pub fn new(kind: Kind, terrain: &'a Terrain, tuning: &'a Tuning) -> Self {
        Self {
            kind,
            movement: tuning.movement(kind).expect("only creatures travel"),
            terrain,
            tuning,
        }
    }

    /// Where a body put down at `point` comes to stand, unless that is the pit.
    pub fn rest(&self, point: Vec2) -> Option<Vec2> {
        let mut body = self.standing_at(point);
        place(&mut body, self.terrain);
        for _ in 0..ticks(MAX_FLIGHT_TIME) {
            if body.grounded || self.is_in_pit(&body) {
                break;
            }
            advance(&mut body, MoveIntent::STAND, self.terrain, self.tuning);
        }
        (body.grounded && !self.is_in_pit(&body)).then_some(body.feet)
    }

    /// The body after a walk from `feet` toward `x`. It stops at a ledge, and may end mid-vault.
    pub fn walk(&self, feet: Vec2, x: f32) -> Body {
        let mut body = self.standing_at(feet);
        body.velocity.x = (x - feet.x) / TICK;
        let intent = MoveIntent::walk(body.velocity.x);
        advance(&mut body, intent, self.terrain, self.tuning);
        body
    }

    /// The velocity with which a body can reach `feet`, given the ground behind it.
    fn run_up(&self, feet: Vec2, heading: f32) -> Vec2 {
        let Movement { run_speed, acceleration, .. } = *self.movement;
        let wanted = run_speed * run_speed / (2.0 * acceleration);
        let back = self.walk(feet, feet.x - heading * wanted);
        let room = (back.feet.x - feet.x).abs();
        let speed = if back.blocked { (2.0 * acceleration * room).sqrt() } else { run_speed };
        let slope = feet.y - self.walk(feet, feet.x - heading).feet.y;
        vec2(heading, slope.max(0.0)) * speed
    }

    /// Where `leap` lands, and the length of its path, which counts extra if it is clumsy.
    pub fn fly(&self, feet: Vec2, leap: Leap) -> Option<(Vec2, f32)> {
        let (mut body, costs) = (self.standing_at(feet), &self.tuning.leaps);
        let mut flight = Flight::new(leap, self.movement, costs);
        body.velocity = leap.velocity;
        let (mut length, mut bumped) =
            (if leap.style.has_run_up() { 0.0 } else { costs.halt_cost }, false);
        for _ in 0..ticks(MAX_FLIGHT_TIME) {
            let Some(intent) = flight.steer(body.grounded) else {
                return Some((body.feet, length + if bumped { costs.bump_cost } else { 0.0 }));
            };
            advance(&mut body, intent, self.terrain, self.tuning);
            length += body.feet.distance(body.previous);
            bumped |= body.blocked;
            let no_way_off = body.was_grounded && body.grounded && body.blocked;
            if no_way_off || self.is_in_pit(&body) {
                break;
            }
        }
        None
    }

    /// Each of `styles` from `feet`, as it can be done there.
    pub fn leaps(
        &self,
        feet: Vec2,
        heading: f32,
        styles: &'a [LeapStyle],
    ) -> impl Iterator<Item = Leap> {
        let run_up = self.run_up(feet, heading);
        let velocity = move |style: LeapStyle| if style.has_run_up() { run_up } else { Vec2::ZERO };
        styles.iter().map(move |&style| Leap { style, heading, velocity: velocity(style) })
    }

    /// How far from its feet, across and up, any part of the body can get in a jump on the level.
    pub fn jump_reach(&self) -> Vec2 {
        let bounds = Bounds::new(vec2(0.0, 1_000.0), vec2(100_000.0, 100.0));
        let terrain = &Terrain::level(bounds, &self.tuning.terrain);
        let (feet, velocity) = (vec2(100.0, bounds.min.y), vec2(self.movement.run_speed, 0.0));
        let longest = Leap { style: LeapStyle::Long, heading: 1.0, velocity };
        let flown = Probe { terrain, ..*self }.fly(feet, longest);
        let across = flown.map_or(bounds.max.x, |(landing, _)| landing.x - feet.x);
        vec2(across, self.movement.jump_height) + self.tuning.size(self.kind)
    }

    pub fn can_stand(&self, body: &Body) -> bool {
        self.terrain.clearance(body.feet, body.size).slide == 0.0
    }

    fn is_in_pit(&self, body: &Body) -> bool {
        body.feet.y > self.terrain.point_of_no_return
    }

    fn standing_at(&self, feet: Vec2) -> Body {
        Body { grounded: true, ..Body::new(0, self.kind, self.tuning.size(self.kind), feet) }
    }
}
