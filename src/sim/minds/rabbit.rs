//! A rabbit wanders and grazes until it sees the fox or a dog, and then it runs for a warren. If
//! it has noticed the fox, it thumps.

use hecs::Entity;
use macroquad::math::Vec2;

use super::awareness::{Alert, Awareness};
use super::context::AiContext;
use super::quarry::Quarry;
use super::stimulus::Sense;
use crate::sim::data::{Body, EventKind, Kind, RngStream, State, ticks};
use crate::sim::space::MoveIntent;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rabbit {
    /// Ticks since it last fled, if it ever has.
    pub since_flight: Option<u32>,
    /// The warren that it is fleeing into.
    pub warren: Option<Vec2>,
    /// Ticks until it may go back into a warren, or a fox beside one could never catch it.
    pub shelter_cooldown: u32,
    /// Running at its threat to get out of a corner.
    dashing: bool,
}

/// The components that a rabbit thinks with.
pub struct RabbitAi<'a> {
    pub body: &'a mut Body,
    pub awareness: &'a mut Awareness,
    pub rabbit: &'a mut Rabbit,
    pub quarry: &'a mut Quarry,
}

type Components<'a> = (&'a mut Body, &'a mut Awareness, &'a mut Rabbit, &'a mut Quarry);

pub fn update_rabbits(entities: &mut hecs::World, ctx: &mut AiContext) {
    for ((body, awareness, rabbit, quarry), intent) in
        entities.query_mut::<(Components, &mut MoveIntent)>()
    {
        *intent = RabbitAi { body, awareness, rabbit, quarry }.think(ctx);
    }
}

impl<'a> RabbitAi<'a> {
    pub fn of(entities: &'a mut hecs::World, entity: Entity) -> Self {
        let (body, awareness, rabbit, quarry) =
            entities.query_one_mut::<Components>(entity).expect("it is a rabbit");
        Self { body, awareness, rabbit, quarry }
    }

    fn think(&mut self, ctx: &mut AiContext) -> MoveIntent {
        self.awareness.tick(self.body, ctx);
        self.rabbit.shelter_cooldown = self.rabbit.shelter_cooldown.saturating_sub(1);
        if let Some(threat) = ctx.nearest_seen(self.body, &[Kind::Fox, Kind::Dog], |_| true) {
            self.startle(threat, Sense::Sight, ctx);
        }
        self.awareness.try_to_calm(self.body, ctx);
        self.rabbit.since_flight = match self.awareness.alert {
            Some(_) => Some(0),
            None => self.rabbit.since_flight.map(|ticks| ticks + 1),
        };
        let aware = self.awareness.has_noticed(ctx.broadphase.fox().id, ctx.tuning);
        if aware && !self.quarry.aware {
            ctx.thumps.push(self.body.feet);
            ctx.report(EventKind::Thumped, self.body);
        }
        self.quarry.aware = aware;
        match self.awareness.alert {
            Some(threat) => self.flee(threat, ctx),
            None => self.idle(ctx),
        }
    }

    pub fn startle(&mut self, threat: &Body, sense: Sense, ctx: &mut AiContext) {
        self.awareness.sense(sense, ctx);
        if self.awareness.alert.is_none() {
            self.run_toward(-self.body.heading_to(threat.feet.x), ctx);
            ctx.report(EventKind::Alerted, self.body);
        }
        self.awareness.alert_to(threat);
    }

    fn idle(&mut self, ctx: &AiContext) -> MoveIntent {
        self.rabbit.warren = None;
        let rabbit = &ctx.tuning.rabbit;
        if self.body.state == State::Graze {
            if !self.awareness.time_is_up() && ctx.thud_heard_by(self.body).is_none() {
                return MoveIntent::STAND;
            }
            self.body.state = State::Wander;
        } else if self.body.state == State::Wander
            && self.body.grounded
            && ctx.rng.every(rabbit.graze_every, self.body.id, RngStream::Rest)
        {
            let (shortest, longest) = (rabbit.graze_shortest, rabbit.graze_longest);
            let duration = ctx.rng.duration(shortest, longest, self.body.id, RngStream::RestLength);
            self.awareness.begin(self.body, State::Graze, duration);
            self.body.velocity.x = 0.0;
            return MoveIntent::STAND;
        }
        self.awareness.wander(self.body, rabbit.walk_speed, ctx)
    }

    fn flee(&mut self, threat: Alert, ctx: &AiContext) -> MoveIntent {
        let rabbit = &ctx.tuning.rabbit;
        self.rabbit.warren =
            ctx.stage.warren_under(self.body).filter(|_| self.rabbit.shelter_cooldown == 0);
        if self.rabbit.warren.is_some() {
            self.body.velocity.x = 0.0;
            return MoveIntent::STAND;
        }
        let away = -self.body.heading_to(threat.last_seen.x);
        self.rabbit.dashing &= self.body.facing != away && !self.body.blocked;
        if self.body.state == State::Cower {
            // A threat that it touches but cannot see was last known of a tick ago.
            if self.awareness.time_is_up() && threat.unseen <= 1 {
                self.run_toward(-self.body.facing, ctx);
                self.rabbit.dashing = true;
            }
        } else if self.awareness.time_is_up() && !self.rabbit.dashing {
            if self.body.facing != away && threat.last_seen.x != self.body.feet.x {
                self.run_toward(away, ctx);
            } else if self.body.blocked && self.body.grounded {
                self.awareness.begin(self.body, State::Cower, ticks(rabbit.cower_time));
            }
        }
        let below =
            self.body.grounded && self.body.feet.y - threat.last_seen.y >= rabbit.jump_below;
        let jump = below.then_some(rabbit.movement.jump_height);
        let speed = if self.body.state == State::Cower { 0.0 } else { rabbit.movement.run_speed };
        MoveIntent { jump, ..MoveIntent::run(self.body.facing * speed) }
    }

    /// Commits to a heading for a while, so that it does not shiver between two threats.
    fn run_toward(&mut self, heading: f32, ctx: &AiContext) {
        self.body.facing = heading;
        self.rabbit.dashing = false;
        self.awareness.begin(self.body, State::Flee, ticks(ctx.tuning.rabbit.hold_heading));
    }
}
