//! The component that every moving thing has. Drawing and tracing need little else.

use macroquad::math::{Vec2, vec2};

use super::bounds::Bounds;
use super::species::Kind;
use super::state::State;

/// An object's id in its field. Replacement rabbits get new ones.
pub type Id = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MantleKind {
    Vault,
    Climb,
}

/// A vault over a low wall, or a climb onto a ledge, that is under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mantle {
    pub kind: MantleKind,
    pub from: Vec2,
    pub to: Vec2,
}

impl Mantle {
    /// From 0 to 1 by distance covered, so that an animation can keep step with the travel.
    pub fn progress(&self, feet: Vec2) -> f32 {
        let (done, whole) = ((feet - self.from).abs(), (self.to - self.from).abs());
        let share = match self.kind {
            MantleKind::Vault => done.x / whole.x,
            MantleKind::Climb => done.element_sum() / whole.element_sum(),
        };
        share.min(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub id: Id,
    pub kind: Kind,
    pub state: State,
    pub size: Vec2,
    /// The middle of the feet.
    pub feet: Vec2,
    /// `feet` one tick ago.
    pub previous: Vec2,
    /// On the ground, `y` is the rise or fall that comes of following it.
    pub velocity: Vec2,
    /// -1 or 1.
    pub facing: f32,
    pub grounded: bool,
    pub was_grounded: bool,
    /// Stopped during this tick by a wall, or by a drop that it would not take.
    pub blocked: bool,
    /// Standing in a bush.
    pub hidden: bool,
    pub mantle: Option<Mantle>,
    /// Ticks for which it may still hang at the top of a jump.
    pub hang: u32,
}

impl Body {
    /// At rest in the air, facing right.
    pub fn new(id: Id, kind: Kind, size: Vec2, feet: Vec2) -> Self {
        Self {
            id,
            kind,
            state: kind.species().first_state,
            size,
            feet,
            previous: feet,
            velocity: Vec2::ZERO,
            facing: 1.0,
            grounded: false,
            was_grounded: false,
            blocked: false,
            hidden: false,
            mantle: None,
            hang: 0,
        }
    }

    pub fn centre(&self) -> Vec2 {
        self.feet - vec2(0.0, self.size.y / 2.0)
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.centre(), self.size / 2.0)
    }

    /// Everywhere that it has been during this tick.
    pub fn swept_bounds(&self) -> Bounds {
        let (now, back) = (self.bounds(), self.previous - self.feet);
        now.union(Bounds { min: now.min + back, max: now.max + back })
    }

    /// -1 or 1 toward `x`, or the way it faces if it is there.
    pub fn heading_to(&self, x: f32) -> f32 {
        if x == self.feet.x { self.facing } else { (x - self.feet.x).signum() }
    }

    pub fn just_landed(&self) -> bool {
        self.grounded && !self.was_grounded
    }

    pub fn is_climbing(&self) -> bool {
        self.mantle.is_some_and(|mantle| mantle.kind == MantleKind::Climb)
    }
}
