//! A rabbit wanders and grazes until it sees the fox or a dog, and then it runs.

use super::awareness::{Alert, Awareness};
use super::context::AiContext;
use crate::sim::data::{Body, EventKind, Kind, RngStream, Spawn, State, ticks};
use crate::sim::space::MoveIntent;

#[derive(Clone, Debug, PartialEq)]
pub struct Rabbit {
    pub mind: Awareness,
    /// Where the first of its line began, for its replacement.
    pub origin: Spawn,
    pub ever_noticed_fox: bool,
    /// Ticks since it last fled, if it ever has.
    pub since_flight: Option<u32>,
    /// Running at its threat to get out of a corner.
    dashing: bool,
}

impl Rabbit {
    pub fn new(origin: Spawn) -> Self {
        Self {
            mind: Awareness::default(),
            origin,
            ever_noticed_fox: false,
            since_flight: None,
            dashing: false,
        }
    }

    pub fn think(&mut self, body: &mut Body, ctx: &mut AiContext) -> MoveIntent {
        self.mind.age(body);
        if let Some(threat) = ctx.nearest_seen(body, &[Kind::Fox, Kind::Dog], |_| true) {
            self.startle(body, threat, ctx);
        }
        self.mind.try_to_calm(body, ctx);
        self.since_flight = match self.mind.alert {
            Some(_) => Some(0),
            None => self.since_flight.map(|ticks| ticks + 1),
        };
        let Some(threat) = self.mind.alert else { return self.idle(body, ctx) };
        self.ever_noticed_fox |=
            threat.kind == Kind::Fox && self.mind.has_noticed(threat.id, ctx.tuning);
        self.flee(body, threat, ctx)
    }

    pub fn startle(&mut self, body: &mut Body, threat: &Body, ctx: &mut AiContext) {
        if self.mind.alert.is_none() {
            self.run_toward(body, -body.heading_to(threat.feet.x), ctx);
            ctx.report(EventKind::Alerted, body);
        }
        self.mind.alert_to(threat);
    }

    fn idle(&mut self, body: &mut Body, ctx: &AiContext) -> MoveIntent {
        let rabbit = &ctx.tuning.rabbit;
        if body.state == State::Graze {
            if !self.mind.time_is_up() && ctx.thud_heard_by(body).is_none() {
                return MoveIntent::STAND;
            }
            body.state = State::Wander;
        } else if body.state == State::Wander
            && body.grounded
            && ctx.rng.every(rabbit.graze_every, body.id, RngStream::Rest)
        {
            let (shortest, longest) = (rabbit.graze_shortest, rabbit.graze_longest);
            let duration = ctx.rng.duration(shortest, longest, body.id, RngStream::RestLength);
            self.mind.begin(body, State::Graze, duration);
            body.velocity.x = 0.0;
            return MoveIntent::STAND;
        }
        self.mind.wander(body, rabbit.walk_speed, ctx)
    }

    fn flee(&mut self, body: &mut Body, threat: Alert, ctx: &AiContext) -> MoveIntent {
        let rabbit = &ctx.tuning.rabbit;
        let away = -body.heading_to(threat.last_seen.x);
        self.dashing &= body.facing != away && !body.blocked;
        if body.state == State::Cower {
            // A threat that it touches but cannot see was last known of a tick ago.
            if self.mind.time_is_up() && threat.unseen <= 1 {
                self.run_toward(body, -body.facing, ctx);
                self.dashing = true;
            }
        } else if self.mind.time_is_up() && !self.dashing {
            if body.facing != away && threat.last_seen.x != body.feet.x {
                self.run_toward(body, away, ctx);
            } else if body.blocked && body.grounded {
                self.mind.begin(body, State::Cower, ticks(rabbit.cower_time));
            }
        }
        let below = body.grounded && body.feet.y - threat.last_seen.y >= rabbit.jump_below;
        let jump = below.then_some(rabbit.movement.jump_height);
        let speed = if body.state == State::Cower { 0.0 } else { rabbit.movement.run_speed };
        MoveIntent { jump, ..MoveIntent::run(body.facing * speed) }
    }

    /// Commits to a heading for a while, so that it does not shiver between two threats.
    fn run_toward(&mut self, body: &mut Body, heading: f32, ctx: &AiContext) {
        body.facing = heading;
        self.dashing = false;
        self.mind.begin(body, State::Flee, ticks(ctx.tuning.rabbit.hold_heading));
    }
}
