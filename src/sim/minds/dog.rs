//! A dog patrols and naps, chases what it sees, and bolts when it is caught unaware.

use hecs::Query;

use super::awareness::{Alert, Awareness};
use super::context::AiContext;
use crate::sim::data::{Body, EventKind, Kind, Rng, RngStream, State, TICK, Tuning, ticks};
use crate::sim::space::MoveIntent;

/// Slopes drawn as one line differ by rounding, which is no change of speed. In px/s.
const SAME_SPEED: f32 = 1.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dog {
    pub plan: Option<JumpPlan>,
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

/// The components that a dog thinks with.
#[derive(Query)]
pub struct DogAi<'a> {
    pub body: &'a mut Body,
    pub mind: &'a mut Awareness,
    pub dog: &'a mut Dog,
}

pub fn update_dogs(entities: &mut hecs::World, ctx: &mut AiContext) {
    for (mut dog, intent) in entities.query_mut::<(DogAi, &mut MoveIntent)>() {
        *intent = dog.think(ctx);
    }
}

impl DogAi<'_> {
    fn think(&mut self, ctx: &mut AiContext) -> MoveIntent {
        self.mind.tick(self.body, ctx);
        self.dog.bark_cooldown = self.dog.bark_cooldown.saturating_sub(1);
        let intent = match self.body.state {
            State::Sleep | State::Wake => self.doze(ctx),
            State::Frightened => self.bolt(ctx),
            _ => self.hunt(ctx),
        };
        self.dog.descent = if self.body.grounded { self.body.velocity.y.max(0.0) } else { 0.0 };
        intent
    }

    /// Starts to wake, which leaves whoever is at `x` a moment to get away.
    pub fn disturb(&mut self, x: f32, ctx: &mut AiContext) {
        self.dog.wakes_facing = self.body.heading_to(x);
        if self.body.state == State::Sleep {
            self.mind.begin(self.body, State::Wake, ticks(ctx.tuning.dog.wake_time));
            ctx.report(EventKind::Woke, self.body);
        }
    }

    pub fn frighten(&mut self, threat: &Body, ctx: &mut AiContext) {
        self.body.state = State::Frightened;
        self.dog.plan = None;
        self.mind.alert_to(threat);
        ctx.report(EventKind::Frightened, self.body);
    }

    fn doze(&mut self, ctx: &mut AiContext) -> MoveIntent {
        if let Some(thud) = ctx.thud_heard_by(self.body) {
            self.disturb(thud.x, ctx);
        }
        if self.mind.time_is_up() {
            if self.body.state == State::Wake {
                self.body.facing = self.dog.wakes_facing;
            }
            self.body.state = State::Wander;
        }
        MoveIntent::STAND
    }

    fn bolt(&mut self, ctx: &mut AiContext) -> MoveIntent {
        if let Some(Alert { id, kind, .. }) = self.mind.alert
            && let Some(threat) = ctx.nearest_seen(self.body, &[kind], |other| other.id == id)
        {
            self.mind.alert_to(threat);
        }
        self.mind.try_to_calm(self.body, ctx);
        if self.mind.alert.is_none() {
            return MoveIntent::STAND;
        }
        let ground_falls_away =
            self.body.grounded && self.body.velocity.y > self.dog.descent + SAME_SPEED;
        run(self.body, ground_falls_away || can_clear_wall(self.body, ctx), ctx)
    }

    fn hunt(&mut self, ctx: &mut AiContext) -> MoveIntent {
        let look_for = |kind: Kind| ctx.nearest_seen(self.body, &[kind], |_| true);
        if let Some(quarry) = look_for(Kind::Fox).or_else(|| look_for(Kind::Rabbit)) {
            self.give_chase(quarry, ctx);
        }
        if self.dog.plan.is_none() {
            self.mind.try_to_calm(self.body, ctx);
        }
        match (self.mind.alert, self.dog.plan) {
            (None, _) => self.patrol(ctx),
            (Some(quarry), Some(plan)) => self.follow_plan(plan, quarry, ctx),
            (Some(quarry), None) => self.chase(quarry, ctx),
        }
    }

    fn patrol(&mut self, ctx: &AiContext) -> MoveIntent {
        let at_ease = self.body.state == State::Wander && self.body.grounded;
        if at_ease && ctx.rng.every(ctx.tuning.dog.sleep_every, self.body.id, RngStream::Rest) {
            fall_asleep(self.body, self.mind, ctx.rng, ctx.tuning);
            return MoveIntent::STAND;
        }
        self.mind.wander(self.body, ctx.tuning.dog.walk_speed, ctx)
    }

    fn give_chase(&mut self, quarry: &Body, ctx: &mut AiContext) {
        match self.mind.alert {
            None => ctx.report(EventKind::Alerted, self.body),
            Some(alert) if alert.id != quarry.id => self.dog.plan = None,
            Some(_) => {}
        }
        self.body.state = State::Chase;
        self.mind.alert_to(quarry);
        if self.dog.bark_cooldown == 0 {
            self.dog.bark_cooldown = ticks(ctx.tuning.dog.bark_every);
            ctx.report(EventKind::Barked, self.body);
        }
        if self.body.grounded && self.body.feet.y - quarry.feet.y >= ctx.tuning.dog.plan_above {
            self.dog.plan.get_or_insert(JumpPlan {
                x: quarry.feet.x,
                nearest: f32::MAX,
                stalled: 0,
            });
        }
    }

    fn follow_plan(&mut self, plan: JumpPlan, quarry: Alert, ctx: &AiContext) -> MoveIntent {
        let distance = (plan.x - self.body.feet.x).abs();
        if self.body.grounded && distance <= ctx.tuning.dog.jump_within {
            self.dog.plan = None;
            self.body.facing = self.body.heading_to(quarry.last_seen.x);
            return run(self.body, true, ctx);
        }
        let stalled = if distance < plan.nearest { 0 } else { plan.stalled + 1 };
        let plan = JumpPlan { nearest: plan.nearest.min(distance), stalled, ..plan };
        self.dog.plan = (stalled < ticks(ctx.tuning.dog.plan_patience)).then_some(plan);
        self.body.facing = self.body.heading_to(plan.x);
        let intent = run(self.body, can_clear_wall(self.body, ctx), ctx);
        // However fast it is, it must not stride over the spot.
        let most = distance.max(ctx.tuning.dog.jump_within) / TICK;
        self.body.velocity.x = self.body.velocity.x.clamp(-most, most);
        MoveIntent { speed: intent.speed.clamp(-most, most), ..intent }
    }

    /// Runs to where the quarry is or was, and looks both ways if it is not there.
    fn chase(&mut self, quarry: Alert, ctx: &AiContext) -> MoveIntent {
        let (x, look_time) = (quarry.last_seen.x, ticks(ctx.tuning.dog.look_time));
        if self.body.state == State::Search {
            if self.mind.time_is_up() {
                self.body.facing = -self.body.facing;
                self.mind.begin(self.body, State::Search, look_time);
            }
            return MoveIntent::STAND;
        }
        let jump = can_clear_wall(self.body, ctx);
        let stride = self.body.velocity.x.abs() * TICK;
        let arrived =
            (x - self.body.feet.x) * self.body.facing <= stride || self.body.blocked && !jump;
        if quarry.unseen > 0 && arrived {
            // In the air it carries on, or it would turn back into the gap that it is jumping.
            if self.body.grounded {
                self.mind.begin(self.body, State::Search, look_time);
                return MoveIntent::STAND;
            }
        } else {
            self.body.facing = self.body.heading_to(x);
        }
        run(self.body, jump, ctx)
    }
}

pub fn fall_asleep(body: &mut Body, mind: &mut Awareness, rng: Rng, tuning: &Tuning) {
    let (shortest, longest) = (tuning.dog.sleep_shortest, tuning.dog.sleep_longest);
    mind.begin(body, State::Sleep, rng.duration(shortest, longest, body.id, RngStream::RestLength));
    body.velocity.x = 0.0;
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
