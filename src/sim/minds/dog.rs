//! A dog patrols and naps, chases what it sees, and bolts when it is caught unaware.

use super::awareness::{Alert, Awareness};
use super::context::AiContext;
use crate::sim::data::{Body, EventKind, Kind, Rng, RngStream, Spawn, State, TICK, Tuning, ticks};
use crate::sim::space::MoveIntent;

/// Slopes drawn as one line differ by rounding, which is no change of speed. In px/s.
const SAME_SPEED: f32 = 1.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dog {
    pub mind: Awareness,
    pub plan: Option<JumpPlan>,
    /// The fox has frightened it at least once, and has been paid for that.
    pub frightened_by_fox: bool,
    /// Ticks until it barks again.
    bark_cooldown: u32,
    /// Its downward speed along the ground a tick ago.
    descent: f32,
    /// The way that it turns once awake, toward where it was last disturbed.
    wakes_facing: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JumpPlan {
    /// Where the quarry went up.
    pub x: f32,
    /// The nearest that the dog has come to it, and the ticks since then.
    nearest: f32,
    stalled: u32,
}

impl Dog {
    pub fn think(&mut self, body: &mut Body, ctx: &mut AiContext) -> MoveIntent {
        self.mind.age(body);
        self.bark_cooldown = self.bark_cooldown.saturating_sub(1);
        let intent = match body.state {
            State::Sleep | State::Wake => self.doze(body, ctx),
            State::Frightened => self.bolt(body, ctx),
            _ => self.hunt(body, ctx),
        };
        self.descent = if body.grounded { body.velocity.y.max(0.0) } else { 0.0 };
        intent
    }

    /// Is as it was at `post` when the field began. What it has been paid for stays paid.
    pub fn start_at(&mut self, post: &Spawn, body: &mut Body, rng: Rng, tuning: &Tuning) {
        *self = Self { frightened_by_fox: self.frightened_by_fox, ..Self::default() };
        if post.asleep {
            self.fall_asleep(body, rng, tuning);
        }
    }

    /// Starts to wake, which leaves whoever is at `x` a moment to get away.
    pub fn disturb(&mut self, body: &mut Body, x: f32, ctx: &mut AiContext) {
        self.wakes_facing = body.heading_to(x);
        if body.state == State::Sleep {
            self.mind.begin(body, State::Wake, ticks(ctx.tuning.dog.wake_time));
            ctx.report(EventKind::Woke, body);
        }
    }

    pub fn frighten(&mut self, body: &mut Body, threat: &Body, ctx: &mut AiContext) {
        body.state = State::Frightened;
        self.plan = None;
        self.mind.alert_to(threat);
        ctx.report(EventKind::Frightened, body);
    }

    fn fall_asleep(&mut self, body: &mut Body, rng: Rng, tuning: &Tuning) {
        let (shortest, longest) = (tuning.dog.sleep_shortest, tuning.dog.sleep_longest);
        let duration = rng.duration(shortest, longest, body.id, RngStream::RestLength);
        self.mind.begin(body, State::Sleep, duration);
        body.velocity.x = 0.0;
    }

    fn doze(&mut self, body: &mut Body, ctx: &mut AiContext) -> MoveIntent {
        if let Some(thud) = ctx.thud_heard_by(body) {
            self.disturb(body, thud.x, ctx);
        }
        if self.mind.time_is_up() {
            if body.state == State::Wake {
                body.facing = self.wakes_facing;
            }
            body.state = State::Wander;
        }
        MoveIntent::STAND
    }

    fn bolt(&mut self, body: &mut Body, ctx: &mut AiContext) -> MoveIntent {
        if let Some(Alert { id, kind, .. }) = self.mind.alert
            && let Some(threat) = ctx.nearest_seen(body, &[kind], |other| other.id == id)
        {
            self.mind.alert_to(threat);
        }
        self.mind.try_to_calm(body, ctx);
        if self.mind.alert.is_none() {
            return MoveIntent::STAND;
        }
        let ground_falls_away = body.grounded && body.velocity.y > self.descent + SAME_SPEED;
        run(body, ground_falls_away || can_clear_wall(body, ctx), ctx)
    }

    fn hunt(&mut self, body: &mut Body, ctx: &mut AiContext) -> MoveIntent {
        let look_for = |kind: Kind| ctx.nearest_seen(body, &[kind], |_| true);
        if let Some(quarry) = look_for(Kind::Fox).or_else(|| look_for(Kind::Rabbit)) {
            self.give_chase(body, quarry, ctx);
        }
        if self.plan.is_none() {
            self.mind.try_to_calm(body, ctx);
        }
        match (self.mind.alert, self.plan) {
            (None, _) => self.patrol(body, ctx),
            (Some(quarry), Some(plan)) => self.follow_plan(body, plan, quarry, ctx),
            (Some(quarry), None) => self.chase(body, quarry, ctx),
        }
    }

    fn patrol(&mut self, body: &mut Body, ctx: &AiContext) -> MoveIntent {
        let at_ease = body.state == State::Wander && body.grounded;
        if at_ease && ctx.rng.every(ctx.tuning.dog.sleep_every, body.id, RngStream::Rest) {
            self.fall_asleep(body, ctx.rng, ctx.tuning);
            return MoveIntent::STAND;
        }
        self.mind.wander(body, ctx.tuning.dog.walk_speed, ctx)
    }

    fn give_chase(&mut self, body: &mut Body, quarry: &Body, ctx: &mut AiContext) {
        match self.mind.alert {
            None => ctx.report(EventKind::Alerted, body),
            Some(alert) if alert.id != quarry.id => self.plan = None,
            Some(_) => {}
        }
        body.state = State::Chase;
        self.mind.alert_to(quarry);
        if self.bark_cooldown == 0 {
            self.bark_cooldown = ticks(ctx.tuning.dog.bark_every);
            ctx.report(EventKind::Barked, body);
        }
        if body.grounded && body.feet.y - quarry.feet.y >= ctx.tuning.dog.plan_above {
            self.plan.get_or_insert(JumpPlan { x: quarry.feet.x, nearest: f32::MAX, stalled: 0 });
        }
    }

    fn follow_plan(
        &mut self,
        body: &mut Body,
        plan: JumpPlan,
        quarry: Alert,
        ctx: &AiContext,
    ) -> MoveIntent {
        let distance = (plan.x - body.feet.x).abs();
        if body.grounded && distance <= ctx.tuning.dog.jump_within {
            self.plan = None;
            body.facing = body.heading_to(quarry.last_seen.x);
            return run(body, true, ctx);
        }
        let stalled = if distance < plan.nearest { 0 } else { plan.stalled + 1 };
        let plan = JumpPlan { nearest: plan.nearest.min(distance), stalled, ..plan };
        self.plan = (stalled < ticks(ctx.tuning.dog.plan_patience)).then_some(plan);
        body.facing = body.heading_to(plan.x);
        let intent = run(body, can_clear_wall(body, ctx), ctx);
        // However fast it is, it must not stride over the spot.
        let most = distance.max(ctx.tuning.dog.jump_within) / TICK;
        body.velocity.x = body.velocity.x.clamp(-most, most);
        MoveIntent { speed: intent.speed.clamp(-most, most), ..intent }
    }

    /// Runs to where the quarry is or was, and looks both ways if it is not there.
    fn chase(&mut self, body: &mut Body, quarry: Alert, ctx: &AiContext) -> MoveIntent {
        let (x, look_time) = (quarry.last_seen.x, ticks(ctx.tuning.dog.look_time));
        if body.state == State::Search {
            if self.mind.time_is_up() {
                body.facing = -body.facing;
                self.mind.begin(body, State::Search, look_time);
            }
            return MoveIntent::STAND;
        }
        let jump = can_clear_wall(body, ctx);
        let stride = body.velocity.x.abs() * TICK;
        let arrived = (x - body.feet.x) * body.facing <= stride || body.blocked && !jump;
        if quarry.unseen > 0 && arrived {
            // In the air it carries on, or it would turn back into the gap that it is jumping.
            if body.grounded {
                self.mind.begin(body, State::Search, look_time);
                return MoveIntent::STAND;
            }
        } else {
            body.facing = body.heading_to(x);
        }
        run(body, jump, ctx)
    }
}

fn run(body: &Body, jump: bool, ctx: &AiContext) -> MoveIntent {
    let movement = &ctx.tuning.dog.movement;
    MoveIntent {
        jump: jump.then_some(movement.jump_height),
        ..MoveIntent::run(body.facing * movement.run_speed)
    }
}

fn can_clear_wall(body: &Body, ctx: &AiContext) -> bool {
    let (terrain, height) = (&ctx.stage.terrain, ctx.tuning.dog.movement.jump_height);
    body.blocked
        && body.grounded
        && terrain.ledge(body.feet, body.size, body.facing, height).is_some()
}
