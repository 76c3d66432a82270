//! What a step reports, for sound and effects to act on.

use macroquad::math::Vec2;

use super::body::{Body, Id};
use super::species::Kind;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    /// The body that did it, or to which it happened.
    pub id: Id,
    pub body_kind: Kind,
    /// That body's feet.
    pub at: Vec2,
}

impl Event {
    pub fn new(kind: EventKind, body: &Body) -> Self {
        Self { kind, id: body.id, body_kind: body.kind, at: body.feet }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EventKind {
    Jumped,
    /// `speed` is downward, in px/s.
    Landed {
        speed: f32,
    },
    Vaulted,
    Climbed,
    /// Went into a bush or came out of one.
    Rustled,
    /// Went into the pit.
    Fell,
    /// A rabbit came out, or a body returned after a lost life.
    Appeared,

    Dived,
    /// A dive hit the ground.
    Thudded,
    /// The fox or a rabbit landed on something and bounced.
    Pounced,
    /// The fox ran into a barrel.
    Tripped,
    /// A dog bit the fox.
    Bitten,

    /// Saw a threat or quarry while calm, or the hare became hunted.
    Alerted,
    /// This animal has been alert to the fox for long enough to have noticed it.
    Noticed,
    Calmed,
    /// The fox caught this rabbit or hare.
    Caught,
    /// The fox landed on this hare, which has pounces left.
    Hit,
    /// A dog took this rabbit.
    Taken,
    /// This rabbit has noticed the fox, and warns every dog in earshot.
    Thumped,
    /// This rabbit went to ground, in a warren or out of the fox's reach.
    Burrowed,

    Barked,
    Woke,
    Frightened,
    /// A frightened dog left by the world's edge.
    RanOff,

    /// The hare finished the carrots at its feet.
    Ate,
    Stunned,
    /// The hare saw a pounce coming, and dashed out of the way.
    Dodged,
    /// The hare got home.
    Escaped,
    /// This barrel was sent rolling.
    Knocked,

    /// `points` already includes the `multiplier`.
    Scored {
        points: u32,
        multiplier: u32,
    },
    /// The streak fell back to ×1.
    StreakLost,
    ExtraLife,
    Cleared,
}
