//! The one table of what differs between kinds of body.

use macroquad::math::{Vec2, vec2};

use super::state::State;
use super::tuning::{Movement, Tuning};

#[derive(Clone, Copy, Debug)]
pub struct Species {
    /// As it is written in fields, traces and the tuning.
    pub name: &'static str,
    pub first_state: State,
    /// `None` if it cannot run or jump by itself.
    pub movement: Option<fn(&Tuning) -> &Movement>,
    /// How far it sees, in pixels.
    pub sight: fn(&Tuning) -> f32,
    /// What the fox earns by catching it. One that has points gets the `Quarry` component.
    pub points: Option<fn(&Tuning) -> u32>,
    /// It wanders until it is alerted, and so gets the `Awareness` component.
    pub wanders: bool,
    /// It vaults low walls and climbs ledges.
    pub mantles: bool,
}

/// Declares `Kind` from the rows of the table, so that the two cannot disagree.
macro_rules! species {
    ($($kind:ident => $row:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Kind { $($kind),* }

        impl Kind {
            pub const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            pub const fn species(self) -> Species {
                match self { $(Self::$kind => $row),* }
            }
        }
    };
}

species! {
    Fox => Species {
        name: "fox",
        first_state: State::Free,
        movement: Some(|tuning| &tuning.fox.movement),
        sight: |_| 0.0,
        points: None,
        wanders: false,
        mantles: true,
    },
    Rabbit => Species {
        name: "rabbit",
        first_state: State::Wander,
        movement: Some(|tuning| &tuning.rabbit.movement),
        sight: |tuning| tuning.rabbit.sight,
        points: Some(|tuning| tuning.score.rabbit),
        wanders: true,
        mantles: false,
    },
    Dog => Species {
        name: "dog",
        first_state: State::Wander,
        movement: Some(|tuning| &tuning.dog.movement),
        sight: |tuning| tuning.dog.sight,
        points: None,
        wanders: true,
        mantles: false,
    },
    Hare => Species {
        name: "hare",
        first_state: State::Travel,
        movement: Some(|tuning| &tuning.hare.movement),
        sight: |tuning| tuning.hare.sight,
        points: Some(|tuning| tuning.score.hare),
        wanders: false,
        mantles: true,
    },
    Barrel => Species {
        name: "barrel",
        first_state: State::Standing,
        movement: None,
        sight: |_| 0.0,
        points: None,
        wanders: false,
        mantles: false,
    },
}

impl Kind {
    pub fn name(self) -> &'static str {
        self.species().name
    }
}

impl Tuning {
    /// `None` for a barrel.
    pub fn movement(&self, kind: Kind) -> Option<&Movement> {
        kind.species().movement.map(|movement| movement(self))
    }

    pub fn size(&self, kind: Kind) -> Vec2 {
        let barrel = vec2(self.barrel.width, self.barrel.height);
        self.movement(kind).map_or(barrel, |movement| vec2(movement.width, movement.height))
    }

    /// How far above an animal's feet a pounce on it must come from.
    pub fn pounce_height(&self, kind: Kind) -> f32 {
        self.size(kind).y * self.animals.pounce_depth
    }

    /// On the way up, in px/s/s. Each creature's follows from its jump.
    pub fn gravity(&self, kind: Kind) -> f32 {
        let of_jump = |movement: &Movement| {
            2.0 * movement.jump_height / (movement.jump_time * movement.jump_time)
        };
        self.movement(kind).map_or(self.barrel.gravity, of_jump)
    }

    /// How many times stronger gravity is on the way down.
    pub fn fall_gravity(&self, kind: Kind) -> f32 {
        self.motion.fall_gravity * if kind == Kind::Fox { self.fox.fall_gravity } else { 1.0 }
    }

    pub fn acceleration(&self, kind: Kind) -> f32 {
        self.movement(kind).map_or(self.barrel.acceleration, |movement| movement.acceleration)
    }
}
