//! The polygons in which an animal can see.

use macroquad::math::{Vec2, vec2};

use crate::sim::data::{Body, Bounds, State, Tuning};

/// One polygon ahead of the eye and its mirror image behind. A body is seen when its centre is in
/// a checked polygon and no terrain lies between that and the eye.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    pub eye: Vec2,
    pub facing: f32,
    pub reach: f32,
    /// Only an animal that is being chased checks the polygon behind.
    pub checks_behind: bool,
    near_half_height: f32,
    spread: f32,
}

impl Sight {
    /// `None` for a body that is not looking.
    pub fn of(body: &Body, in_the_dark: bool, tuning: &Tuning) -> Option<Self> {
        let eyes_shut =
            matches!(body.state, State::Sleep | State::Wake | State::Stunned | State::Bolt);
        let reach = if eyes_shut { 0.0 } else { (body.kind.species().sight)(tuning) };
        let chased = [State::Flee, State::Cower, State::Frightened, State::Hunted];
        (reach > 0.0).then(|| Self {
            eye: body.feet - vec2(0.0, body.size.y * tuning.sight.eye_height),
            facing: body.facing,
            reach: if in_the_dark { reach * tuning.sight.night_reach } else { reach },
            checks_behind: chased.contains(&body.state),
            near_half_height: tuning.sight.near_half_height,
            spread: tuning.sight.spread,
        })
    }

    pub fn half_height(&self, distance: f32) -> f32 {
        self.near_half_height + self.spread * distance
    }

    /// -1 or 1 for each polygon that is checked, the front one first.
    pub fn headings(&self) -> impl Iterator<Item = f32> + use<> {
        [self.facing, -self.facing].into_iter().take(1 + usize::from(self.checks_behind))
    }

    /// The corners of the polygon toward `heading`: near top, far top, far bottom, near bottom.
    pub fn polygon(&self, heading: f32) -> [Vec2; 4] {
        let (x, near, far) =
            (heading * self.reach, self.half_height(0.0), self.half_height(self.reach));
        [vec2(0.0, -near), vec2(x, -far), vec2(x, far), vec2(0.0, near)].map(|at| self.eye + at)
    }

    pub fn bounds(&self) -> Bounds {
        let far = vec2(self.facing * self.reach, self.half_height(self.reach));
        let back = if self.checks_behind { far } else { vec2(0.0, far.y) };
        Bounds::between(self.eye - back, self.eye + far)
    }

    /// Whether `point` is in a checked polygon, terrain aside.
    pub fn covers(&self, point: Vec2) -> bool {
        let offset = point - self.eye;
        (self.checks_behind || offset.x * self.facing >= 0.0)
            && offset.x.abs() <= self.reach
            && offset.y.abs() <= self.half_height(offset.x.abs())
    }
}
