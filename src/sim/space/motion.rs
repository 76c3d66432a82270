//! The one routine that moves every body, the workbench's arcs and the navigation probes.
//!
//! A body moves in short steps, across and then up or down, and only ever to a place that the
//! terrain has just said is free. So at no speed can it pass into or through the ground.

use macroquad::math::{Vec2, vec2};

use super::terrain::Terrain;
use crate::sim::data::{Body, Kind, Mantle, MantleKind, TICK, Tuning, ticks};

/// Shorter than the smallest body, and within the terrain's `CLEARANCE_RANGE` on the steepest walk.
const MAX_STEP: f32 = 4.0;
/// A blocked step is halved this many times, to end close against the wall.
const HALVINGS: u32 = 4;
/// Covers the rounding of heights at the far end of the largest field.
const ROUNDING: f32 = 0.02;
const MIN_SLIDE: f32 = 0.25;
/// A point placed by eye this near above the ground is on it.
const SNAP: f32 = 1.0;

/// What a mind asks of its body for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveIntent {
    /// The speed across that it accelerates toward.
    pub speed: f32,
    /// The height of a jump to start now.
    pub jump: Option<f32>,
    /// Stop at a drop as at a wall.
    pub stops_at_ledge: bool,
    /// Jump has been held since take-off, so the fox hangs at the top.
    pub holds_jump: bool,
}

impl MoveIntent {
    pub const STAND: Self = Self::walk(0.0);

    pub const fn walk(speed: f32) -> Self {
        Self { speed, jump: None, stops_at_ledge: true, holds_jump: false }
    }

    pub const fn run(speed: f32) -> Self {
        Self { speed, jump: None, stops_at_ledge: false, holds_jump: false }
    }
}

/// Moves `body` through one tick.
pub fn advance(body: &mut Body, intent: MoveIntent, terrain: &Terrain, tuning: &Tuning) {
    body.previous = body.feet;
    body.was_grounded = body.grounded;
    body.blocked = false;
    let mut mover = Mover { body, intent, terrain, tuning };
    match mover.body.mantle {
        Some(climb) if climb.kind == MantleKind::Climb => mover.climb(climb.to),
        _ => mover.travel(),
    }
}

/// How fast `body` changes its speed across toward `wanted`, in px/s/s.
pub fn acceleration(body: &Body, wanted: f32, tuning: &Tuning) -> f32 {
    let usual = tuning.acceleration(body.kind);
    if body.kind != Kind::Fox {
        return usual;
    }
    let effort = match body.velocity.x {
        speed if speed * wanted < 0.0 => tuning.fox.turning,
        speed if wanted.abs() < speed.abs() => tuning.fox.braking,
        _ => 1.0,
    };
    usual * effort * if body.grounded { 1.0 } else { tuning.fox.air_control }
}

/// Throws `body` upward so that its feet rise by `height`.
pub fn launch(body: &mut Body, height: f32, tuning: &Tuning) {
    body.velocity.y = -(2.0 * tuning.gravity(body.kind) * height).sqrt();
    body.grounded = false;
    body.mantle = None;
    body.hang = 0;
}

/// Moves `body` out of any terrain by the shortest way up or sideways, and stands it on the
/// ground if it is there.
pub fn place(body: &mut Body, terrain: &Terrain) {
    let (asked, size) = (body.feet, body.size);
    let clear = |shift: f32| {
        let beside = vec2(terrain.within_sides(asked.x + shift, size), asked.y);
        terrain.lift_clear(beside, size, f32::INFINITY).unwrap_or(beside)
    };
    body.feet = clear(0.0);
    // Ground just under the feet lifts them. Anything else may be a wall, to be stepped out of.
    let gap = terrain.clearance(body.feet, size);
    if body.feet.y < asked.y && (gap.slide != 0.0 || asked.y - body.feet.y > size.y) {
        let shifts = (-size.x as i32..=size.x as i32).map(|shift| clear(shift as f32));
        let nearest = shifts.min_by(|a, b| a.distance(asked).total_cmp(&b.distance(asked)));
        body.feet = nearest.unwrap_or(body.feet);
    }
    let gap = terrain.clearance(body.feet, size);
    body.grounded = gap.floor - body.feet.y <= SNAP && gap.slide == 0.0 && body.velocity.y >= 0.0;
    if body.grounded {
        body.feet.y = gap.floor;
    }
    body.previous = body.feet;
    body.was_grounded = body.grounded;
    body.mantle = None;
}

struct Mover<'a> {
    body: &'a mut Body,
    intent: MoveIntent,
    terrain: &'a Terrain,
    tuning: &'a Tuning,
}

impl Mover<'_> {
    fn travel(&mut self) {
        let gain = acceleration(self.body, self.intent.speed, self.tuning) * TICK;
        let speed = self.body.velocity.x;
        self.body.velocity.x = self.intent.speed.clamp(speed - gain, speed + gain);
        if let Some(height) = self.intent.jump {
            launch(self.body, height, self.tuning);
        }
        let drop = if self.body.grounded { 0.0 } else { self.apply_gravity() };
        let whole = vec2(self.body.velocity.x * TICK, drop);
        let steps = (whole.abs().max_element() / MAX_STEP) as u32 + 1;
        let mut step = whole / steps as f32;
        for _ in 0..steps {
            if step.x != 0.0 && !self.cross(step.x) {
                step.x = 0.0;
                self.body.velocity.x = 0.0;
                self.body.blocked = true;
            }
            if !self.body.grounded && !self.rise_or_fall(step.y) {
                step.y = 0.0;
                self.body.velocity.y = 0.0;
            }
        }
        self.end_vault();
        if self.body.was_grounded && self.intent.jump.is_none() {
            // Following the ground down is speed that a body takes with it over an edge.
            let descent = (self.body.feet.y - self.body.previous.y) / TICK;
            let carried = descent.max(self.body.velocity.y).max(0.0);
            self.body.velocity.y = if self.body.grounded { descent } else { carried };
        }
        self.start_climb();
    }

    /// Returns this tick's drop. The tick that reaches the top of a jump ends there, so that the
    /// feet rise by exactly the jump's height whatever it is.
    fn apply_gravity(&mut self) -> f32 {
        let (gravity, before) = (self.tuning.gravity(self.body.kind), self.body.velocity.y);
        if before < 0.0 {
            let after = (before + gravity * TICK).min(0.0);
            self.body.velocity.y = after;
            if after == 0.0 && self.body.kind == Kind::Fox {
                self.body.hang = ticks(self.tuning.fox.apex_hang);
            }
            (after * after - before * before) / (2.0 * gravity)
        } else if before == 0.0 && self.body.hang > 0 && self.intent.holds_jump {
            self.body.hang -= 1;
            0.0
        } else {
            let fastest = self.tuning.motion.fall_speed.max(before);
            let gain = gravity * self.tuning.fall_gravity(self.body.kind) * TICK;
            self.body.hang = 0;
            self.body.velocity.y = (before + gain).min(fastest);
            (before + self.body.velocity.y) / 2.0 * TICK
        }
    }

    /// Returns false if something stopped it.
    fn cross(&mut self, distance: f32) -> bool {
        if self.stride(distance) || self.vault(distance) {
            return true;
        }
        self.edge_closer(distance);
        false
    }

    fn edge_closer(&mut self, mut distance: f32) {
        for _ in 0..HALVINGS {
            distance /= 2.0;
            self.stride(distance);
        }
    }

    /// Moves across by all of `distance` or not at all, hugging any ground that can be walked.
    fn stride(&mut self, distance: f32) -> bool {
        let body = &mut *self.body;
        let x = body.feet.x + distance;
        if self.terrain.within_sides(x, body.size) != x {
            return false;
        }
        let gap = self.terrain.clearance(vec2(x, body.feet.y), body.size);
        let drop = gap.floor - body.feet.y;
        let in_reach = drop.abs() <= distance.abs() * self.terrain.steepest + ROUNDING;
        let footing = in_reach && gap.slide == 0.0 && gap.floor >= gap.ceiling;
        if self.intent.stops_at_ledge
            && body.grounded
            && !(footing && gap.floor <= self.terrain.size.y)
        {
            return false;
        }
        if footing && (body.grounded || drop < 0.0) {
            body.feet = vec2(x, gap.floor);
        } else if drop >= 0.0 {
            body.feet.x = x;
            body.grounded = false;
        } else {
            return false;
        }
        true
    }

    /// Returns false on meeting a ceiling or a floor.
    fn rise_or_fall(&mut self, distance: f32) -> bool {
        let gap = self.terrain.clearance(self.body.feet, self.body.size);
        let target = self.body.feet.y + distance;
        if target < gap.ceiling {
            self.body.feet.y = gap.ceiling;
            return self.slip_past_corner(target);
        }
        if target < gap.floor || distance < 0.0 {
            self.body.feet.y = target;
            return true;
        }
        self.body.feet.y = gap.floor;
        self.body.grounded = gap.slide == 0.0 || !self.slide(gap.slide, target);
        !self.body.grounded
    }

    /// Slides down steep ground toward the height `target`. Returns false in a wedge.
    fn slide(&mut self, heading: f32, target: f32) -> bool {
        let (Body { feet, size, .. }, terrain) = (*self.body, self.terrain);
        let longest = ((target - feet.y) / terrain.steepest).max(MIN_SLIDE);
        let lower = (0..=HALVINGS).find_map(|halvings| {
            let x = terrain.within_sides(feet.x + heading * longest / (1 << halvings) as f32, size);
            let floor = terrain.clearance(vec2(x, feet.y), size).floor;
            (floor > feet.y + ROUNDING).then_some(vec2(x, floor.min(target)))
        });
        self.body.feet = lower.unwrap_or(feet);
        lower.is_some()
    }

    fn slip_past_corner(&mut self, target: f32) -> bool {
        let (Body { feet, size, .. }, terrain) = (*self.body, self.terrain);
        let past_on = |side: f32| {
            (1..=self.tuning.motion.corner_slip as u32)
                .map(|nudge| feet.x + side * nudge as f32)
                .take_while(|&x| terrain.within_sides(x, size) == x)
                .take_while(|&x| terrain.fits(vec2(x, feet.y), size))
                .find(|&x| terrain.has_headroom(vec2(x, feet.y), size, size.y))
        };
        let past = past_on(self.body.facing).or_else(|| past_on(-self.body.facing));
        if let Some(x) = past {
            self.body.feet = vec2(x, target);
        }
        past.is_some()
    }

    /// The top of the wall that a mantling body is pushing against, if that is within `reach`.
    fn ledge_ahead(&self, feet: Vec2, reach: f32) -> Option<Vec2> {
        let Body { kind, size, .. } = *self.body;
        if !kind.species().mantles || self.intent.speed == 0.0 {
            return None;
        }
        self.terrain.ledge(feet, size, self.intent.speed.signum(), reach)
    }

    /// Takes a low wall in its stride, by treating it as ground.
    fn vault(&mut self, distance: f32) -> bool {
        let Body { feet, size, grounded, .. } = *self.body;
        let pushing = grounded && distance * self.intent.speed > 0.0;
        let (ahead, reach) = (vec2(feet.x + distance, feet.y), self.tuning.motion.vault_height);
        let ledge = pushing.then(|| self.ledge_ahead(ahead, reach)).flatten();
        let Some(ledge) = ledge else { return false };
        let can_rise_to = |y: f32| self.terrain.has_headroom(feet, size, feet.y - y.min(ledge.y));
        match self.terrain.lift_clear(ahead, size, reach) {
            Some(over) if over.y < feet.y && can_rise_to(over.y) => self.body.feet = over,
            _ => return false,
        }
        let to = ledge + vec2(distance.signum() * size.x, 0.0);
        self.body.mantle.get_or_insert(Mantle { kind: MantleKind::Vault, from: feet, to });
        true
    }

    fn end_vault(&mut self) {
        let body = &mut *self.body;
        let Some(vault) = body.mantle else { return };
        let onward = body.velocity.x * (vault.to.x - body.feet.x) > 0.0;
        if !(onward && body.grounded) {
            body.mantle = None;
            body.grounded &= self.terrain.clearance(body.feet, body.size).slide == 0.0;
        }
    }

    fn start_climb(&mut self) {
        let Body { feet, size, .. } = *self.body;
        if !self.body.blocked || self.body.grounded || self.body.velocity.y < 0.0 {
            return;
        }
        if let Some(to) = self.ledge_ahead(feet, self.tuning.motion.climb_reach)
            && self.terrain.has_headroom(feet, size, feet.y - to.y)
        {
            self.body.mantle = Some(Mantle { kind: MantleKind::Climb, from: feet, to });
            self.body.velocity = Vec2::ZERO;
        }
    }

    /// Goes up the wall and over its lip, across wherever there is room.
    fn climb(&mut self, ledge: Vec2) {
        let (body, pace) = (&mut *self.body, self.tuning.motion.climb_speed * TICK);
        let up = vec2(body.feet.x, (body.feet.y - pace).max(ledge.y));
        let over = vec2(ledge.x.clamp(up.x - pace, up.x + pace), up.y);
        let next = [over, up].into_iter().find(|&feet| self.terrain.fits(feet, body.size));
        body.feet = next.unwrap_or(body.feet);
        body.velocity = (body.feet - body.previous) / TICK;
        body.grounded = body.feet == ledge;
        if body.grounded || body.feet == body.previous {
            body.mantle = None;
            body.velocity.y = 0.0;
        }
    }
}
