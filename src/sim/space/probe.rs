//! Tries walks and leaps with the real motion routine, so that routes cannot drift from it.

use macroquad::math::{Vec2, vec2};

use super::leap::{Flight, Leap, LeapStyle};
use super::motion::{MoveIntent, advance};
use super::placing::place;
use super::terrain::Terrain;
use crate::sim::data::{Body, Kind, Movement, TICK, Tuning, ticks};

/// Long enough to fall through the tallest field, in seconds.
const LONGEST_FLIGHT: f32 = 90.0;
/// Counted as extra length for a leap that hits something, so that a clean one is preferred.
const BUMP: f32 = 40.0;
/// The same for one that starts from a standstill.
const HALT: f32 = 16.0;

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
        for _ in 0..ticks(LONGEST_FLIGHT) {
            if body.grounded || self.is_in_pit(&body) {
                break;
            }
            advance(&mut body, MoveIntent::STAND, self.terrain, self.tuning);
        }
        (body.grounded && !self.is_in_pit(&body)).then_some(body.feet)
    }

    /// How far a careful walk from `feet` to `x` gets. It may end partway through a vault.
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

    /// Where `leap` lands, and the length of its path.
    pub fn fly(&self, feet: Vec2, leap: Leap) -> Option<(Vec2, f32)> {
        let (mut body, mut flight) = (self.standing_at(feet), Flight::new(leap));
        body.velocity = leap.velocity;
        let (mut length, mut bumped) = (if leap.style.run_up { 0.0 } else { HALT }, false);
        for _ in 0..ticks(LONGEST_FLIGHT) {
            let Some(intent) = flight.steer(body.grounded, self.movement) else {
                return Some((body.feet, length + if bumped { BUMP } else { 0.0 }));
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
        let velocity = move |style: LeapStyle| if style.run_up { run_up } else { Vec2::ZERO };
        styles.iter().map(move |&style| Leap { style, heading, velocity: velocity(style) })
    }

    pub fn can_stand(&self, body: &Body) -> bool {
        self.terrain.gap(body.feet, body.size).slide == 0.0
    }

    fn is_in_pit(&self, body: &Body) -> bool {
        body.feet.y > self.terrain.point_of_no_return
    }

    fn standing_at(&self, feet: Vec2) -> Body {
        Body { grounded: true, ..Body::new(0, self.kind, self.tuning.size(self.kind), feet) }
    }
}
