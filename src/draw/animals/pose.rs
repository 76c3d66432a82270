//! Which animation each state shows, and what drives it.

use crate::draw::sprites::anim::{self, Anim};
use crate::sim::data::{Body, EventKind, State};

/// Slower than this, in px/s, a body is standing still.
const STILL: f32 = 4.0;
/// A jump is at its top while it rises or falls slower than this.
const HANG: f32 = 70.0;

/// What advances an animation's frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    Time,
    /// One frame for this many pixels covered: as far as a planted foot is drawn moving back.
    Stride(f32),
    /// A share of the whole animation, from 0 to 1.
    Progress(f32),
}

/// The last thing that happened to a body.
#[derive(Clone, Copy, Debug, Default)]
pub struct LastEvent {
    pub kind: Option<EventKind>,
    /// In ticks.
    pub age: u32,
}

impl LastEvent {
    pub fn within(self, kind: EventKind, ticks: u32) -> bool {
        self.kind == Some(kind) && self.age < ticks
    }
}

pub fn fox(body: &Body, last: LastEvent) -> (Anim, Playback) {
    let landed =
        matches!(last.kind, Some(EventKind::Landed { .. } | EventKind::Thudded)) && last.age < 9;
    match body.state {
        State::Bitten => timed(anim::FOX_BITTEN),
        State::Diving => timed(anim::FOX_DIVE),
        _ if body.mantle.is_some() => mantle(body, anim::FOX_VAULT, anim::FOX_CLIMB),
        _ if !body.grounded && body.velocity.y.abs() < HANG => timed(anim::FOX_APEX),
        _ if !body.grounded => airborne(body, anim::FOX_RISE, anim::FOX_FALL),
        _ if last.kind == Some(EventKind::Cleared) && !moving(body) => timed(anim::FOX_CHEER),
        State::Hidden if moving(body) => (anim::FOX_SNEAK, Playback::Stride(4.0)),
        State::Hidden => timed(anim::FOX_HIDE),
        State::Slowed => (anim::FOX_STUMBLE, Playback::Stride(4.0)),
        _ if body.velocity.x * body.facing < -STILL => timed(anim::FOX_SKID),
        _ if moving(body) => (anim::FOX_RUN, Playback::Stride(5.0)),
        _ if landed => timed(anim::FOX_LAND),
        _ => timed(anim::FOX_IDLE),
    }
}

pub fn rabbit(body: &Body, last: LastEvent) -> (Anim, Playback) {
    match body.state {
        _ if last.within(EventKind::Alerted, 10) => timed(anim::RABBIT_STARTLE),
        _ if !body.grounded => airborne(body, anim::RABBIT_RISE, anim::RABBIT_FALL),
        _ if last.within(EventKind::Thumped, 12) => timed(anim::RABBIT_THUMP),
        State::Twitch => timed(anim::RABBIT_TWITCH),
        State::Graze => timed(anim::RABBIT_GRAZE),
        State::Cower => timed(anim::RABBIT_COWER),
        State::Flee if moving(body) => (anim::RABBIT_FLEE, Playback::Stride(9.0)),
        State::Flee => timed(anim::RABBIT_PEEK),
        _ if moving(body) => (anim::RABBIT_WALK, Playback::Stride(2.0)),
        _ => timed(anim::RABBIT_IDLE),
    }
}

pub fn dog(body: &Body, last: LastEvent) -> (Anim, Playback) {
    const GALLOP: Playback = Playback::Stride(6.0);
    match body.state {
        State::Frightened => (anim::DOG_FRIGHTENED, GALLOP),
        _ if last.within(EventKind::Bitten, 36) || last.within(EventKind::Taken, 36) => {
            timed(anim::DOG_BITE)
        }
        _ if !body.grounded => airborne(body, anim::DOG_RISE, anim::DOG_FALL),
        State::Sleep => timed(anim::DOG_SLEEP),
        State::Wake => timed(anim::DOG_WAKE),
        State::Twitch => timed(anim::DOG_TWITCH),
        State::Search => timed(anim::DOG_SEARCH),
        State::Crouch => timed(anim::DOG_CROUCH),
        State::Investigate if moving(body) => (anim::DOG_WALK, Playback::Stride(5.0)),
        State::Chase if !moving(body) => timed(anim::DOG_BITE),
        State::Chase if last.within(EventKind::Barked, 14) => (anim::DOG_BARK, GALLOP),
        State::Chase => (anim::DOG_CHASE, GALLOP),
        _ if moving(body) => (anim::DOG_WALK, Playback::Stride(2.0)),
        _ => timed(anim::DOG_IDLE),
    }
}

pub fn hare(body: &Body, last: LastEvent) -> (Anim, Playback) {
    match body.state {
        State::Stunned => timed(anim::HARE_STUNNED),
        _ if last.within(EventKind::Hit, 6) => timed(anim::HARE_STUNNED),
        _ if body.mantle.is_some() => mantle(body, anim::HARE_VAULT, anim::HARE_CLIMB),
        _ if !body.grounded => airborne(body, anim::HARE_RISE, anim::HARE_FALL),
        _ if last.within(EventKind::Knocked, 12) => timed(anim::HARE_KICK),
        State::Eat => timed(anim::HARE_EAT),
        State::Dither => timed(anim::HARE_DITHER),
        _ if !moving(body) => timed(anim::HARE_IDLE),
        State::Hunted | State::Bolt => (anim::HARE_SPRINT, Playback::Stride(5.0)),
        _ => (anim::HARE_TRAVEL, Playback::Stride(5.0)),
    }
}

pub fn barrel(body: &Body, _: LastEvent) -> (Anim, Playback) {
    match body.state {
        State::Rolling => (anim::BARREL_ROLLING, Playback::Stride(5.0)),
        State::Toppled => timed(anim::BARREL_TOPPLED),
        _ => timed(anim::BARREL),
    }
}

fn timed(anim: Anim) -> (Anim, Playback) {
    (anim, Playback::Time)
}

pub fn moving(body: &Body) -> bool {
    body.velocity.x.abs() > STILL && body.feet != body.previous
}

fn airborne(body: &Body, rise: Anim, fall: Anim) -> (Anim, Playback) {
    timed(if body.velocity.y < 0.0 { rise } else { fall })
}

fn mantle(body: &Body, vault: Anim, climb: Anim) -> (Anim, Playback) {
    let progress = body.mantle.map_or(0.0, |mantle| mantle.progress(body.feet));
    (if body.is_climbing() { climb } else { vault }, Playback::Progress(progress))
}
