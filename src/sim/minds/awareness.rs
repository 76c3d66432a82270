//! The component that rabbits and dogs share: wandering, growing alert and calming down.

use macroquad::math::Vec2;

use super::context::AiContext;
use super::stimulus::{Sense, Stimulus};
use crate::sim::data::{Body, EventKind, Id, Kind, State, Tuning, ticks};
use crate::sim::space::MoveIntent;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Awareness {
    /// The height at which it first touched ground, or last calmed down.
    pub home: Option<f32>,
    /// `None` while it is calm.
    pub alert: Option<Alert>,
    pub stimulus: Option<Stimulus>,
    /// Ticks left of a state that ends by itself.
    timer: u32,
}

/// A threat or a quarry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Alert {
    pub id: Id,
    pub kind: Kind,
    /// Its feet when last seen, which is where it is taken to be.
    pub last_seen: Vec2,
    /// Ticks since the animal became alert to it.
    pub age: u32,
    /// Ticks since it was last seen.
    pub unseen: u32,
}

impl Awareness {
    /// Lets one tick pass.
    pub fn tick(&mut self, body: &Body, ctx: &mut AiContext) {
        self.timer = self.timer.saturating_sub(1);
        if body.grounded {
            self.home.get_or_insert(body.feet.y);
        }
        if let Some(alert) = &mut self.alert {
            alert.age += 1;
            alert.unseen += 1;
            let is_due = alert.age == ticks(ctx.tuning.animals.notice_time).max(1);
            if is_due && alert.kind == Kind::Fox && body.state != State::Frightened {
                ctx.report(EventKind::Noticed, body);
            }
        }
    }

    pub fn begin(&mut self, body: &mut Body, state: State, duration: u32) {
        body.state = state;
        self.timer = duration;
    }

    pub fn time_is_up(&self) -> bool {
        self.timer == 0
    }

    /// Notes what is about to alert it, if it is still calm.
    pub fn sense(&mut self, sense: Sense, ctx: &AiContext) {
        if self.alert.is_none() {
            self.stimulus = Some(Stimulus { sense, tick: ctx.rng.tick });
        }
    }

    pub fn alert_to(&mut self, other: &Body) {
        let age = self.alert.filter(|alert| alert.id == other.id).map_or(0, |alert| alert.age);
        let Body { id, kind, feet, .. } = *other;
        self.alert = Some(Alert { id, kind, last_seen: feet, age, unseen: 0 });
    }

    /// Noticing takes a moment, or a fair pounce from behind would be seen as it lands.
    pub fn has_noticed(&self, id: Id, tuning: &Tuning) -> bool {
        let long_enough = ticks(tuning.animals.notice_time);
        self.alert.is_some_and(|alert| alert.id == id && alert.age >= long_enough)
    }

    /// Calms down if it is on the ground and has seen nothing for long enough.
    pub fn try_to_calm(&mut self, body: &mut Body, ctx: &mut AiContext) {
        let long_enough = ticks(ctx.tuning.animals.calm_time).max(1);
        if body.grounded && self.alert.is_some_and(|alert| alert.unseen >= long_enough) {
            self.alert = None;
            self.home = Some(body.feet.y);
            body.state = State::Wander;
            ctx.report(EventKind::Calmed, body);
        }
    }

    /// Walks back and forth, and turns its head to a noise.
    pub fn wander(&mut self, body: &mut Body, speed: f32, ctx: &AiContext) -> MoveIntent {
        let animals = &ctx.tuning.animals;
        // Only on the way down, so that it turns once and does not dither on a bevel.
        let descending = body.feet.y > body.previous.y;
        let strayed = self.home.is_some_and(|home| body.feet.y - home >= animals.turn_below);
        if let Some(thud) = ctx.thud_heard_by(body) {
            self.sense(Sense::Noise, ctx);
            body.facing = body.heading_to(thud.x);
            body.state = State::Wander;
        } else if body.state == State::Wander && (body.blocked || strayed && descending) {
            self.begin(body, State::Twitch, ticks(animals.twitch_time));
            body.velocity.x = 0.0;
        } else if body.state == State::Twitch && self.time_is_up() {
            body.facing = -body.facing;
            body.state = State::Wander;
        }
        let walking = body.state == State::Wander && body.grounded;
        if walking { MoveIntent::walk(body.facing * speed) } else { MoveIntent::STAND }
    }
}
