//! What every moving thing has in common, and all that drawing and tracing need of it.

use macroquad::math::{Vec2, vec2};

use super::bounds::Bounds;

/// An object's id in its field. Replacement rabbits get new ones.
pub type Id = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Fox,
    Rabbit,
    Dog,
    Hare,
    Barrel,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Fox, Self::Rabbit, Self::Dog, Self::Hare, Self::Barrel];

    pub fn name(self) -> &'static str {
        match self {
            Self::Fox => "fox",
            Self::Rabbit => "rabbit",
            Self::Dog => "dog",
            Self::Hare => "hare",
            Self::Barrel => "barrel",
        }
    }
}

/// What a body is doing. Each has its own pose on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    // The fox.
    Free,
    Hidden,
    Diving,
    Slowed,
    Climbing,
    Bitten,
    // A calm rabbit or dog.
    Wander,
    /// Twitching an ear, about to turn round.
    Twitch,
    // A rabbit.
    Graze,
    Flee,
    Cower,
    // A dog.
    Sleep,
    Wake,
    Chase,
    /// Looking both ways where it last saw its quarry.
    Search,
    Frightened,
    // The hare.
    Travel,
    /// Hesitating at a fork, or looking over its shoulder.
    Dither,
    Hunted,
    Eat,
    Stunned,
    // A barrel.
    Standing,
    Rolling,
    Toppled,
}

impl State {
    /// The name in a trace, where a brief pose counts as the state that it is part of.
    pub fn name(self) -> &'static str {
        match self {
            Self::Free | Self::Bitten => "free",
            Self::Hidden => "hidden",
            Self::Diving => "diving",
            Self::Slowed => "slowed",
            Self::Climbing => "climbing",
            Self::Wander | Self::Twitch => "wander",
            Self::Graze => "graze",
            Self::Flee | Self::Cower => "flee",
            Self::Sleep | Self::Wake => "sleep",
            Self::Chase | Self::Search => "chase",
            Self::Frightened => "frightened",
            Self::Travel | Self::Dither | Self::Hunted => "travel",
            Self::Eat => "eat",
            Self::Stunned => "stunned",
            Self::Standing => "standing",
            Self::Rolling => "rolling",
            Self::Toppled => "toppled",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MantleKind {
    Vault,
    Climb,
}

/// A vault or climb under way.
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
}

impl Body {
    /// At rest in the air, facing right.
    pub fn new(id: Id, kind: Kind, size: Vec2, feet: Vec2) -> Self {
        let state = match kind {
            Kind::Fox => State::Free,
            Kind::Rabbit | Kind::Dog => State::Wander,
            Kind::Hare => State::Travel,
            Kind::Barrel => State::Standing,
        };
        Self {
            id,
            kind,
            state,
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
        let (ctx, back) = (self.bounds(), self.previous - self.feet);
        ctx.union(Bounds { min: ctx.min + back, max: ctx.max + back })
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
