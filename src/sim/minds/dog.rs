//! A dog patrols and naps, comes to look at a thump, chases what it sees, and bolts when it is
//! caught unaware.

use hecs::Query;
use macroquad::math::vec2;

use super::awareness::{Alert, Awareness};
use super::context::AiContext;
use crate::sim::data::{Body, EventKind, Kind, Rng, RngStream, State, TICK, Tuning, ticks};
use crate::sim::space::MoveIntent;

/// Slopes drawn as one line differ by rounding, which is no change of speed. In px/s.
const SAME_SPEED: f32 = 1.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dog {
    pub plan: Option<JumpPlan>,
    investigation: Option<Investigation>,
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
    /// The nearest that the dog has come to it.
    nearest: f32,
    /// Ticks since it last came nearer.
    stalled: u32,
}

/// A trip to look at a thump. Going back afterwards puts the field as its designer laid it out.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Investigation {
    /// Where it heard the thump, or `None` once it has looked there.
    spot: Option<f32>,
    /// Where it set out from.
    post: f32,
    /// Ticks until it gives up on getting there, or back.
    patience: u32,
    /// Looks left to take at the spot.
    looks: u32,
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
        self.listen(ctx);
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
        (self.dog.plan, self.dog.investigation) = (None, None);
        self.mind.alert_to(threat);
        ctx.report(EventKind::Frightened, self.body);
    }

    /// Whether it has given `other` fair warning, and so bites it.
    pub fn is_chasing(&self, other: &Body) -> bool {
        matches!(self.body.state, State::Chase | State::Search)
            && self.mind.alert.is_some_and(|alert| alert.kind == other.kind)
    }

    fn listen(&mut self, ctx: &mut AiContext) {
        if self.mind.alert.is_none()
            && let Some(thump) = ctx.thump_heard_by(self.body)
        {
            let post = self.dog.investigation.map_or(self.body.feet.x, |trip| trip.post);
            let patience = ticks(ctx.tuning.dog.trot_time);
            self.dog.investigation =
                Some(Investigation { spot: Some(thump.x), post, patience, looks: 2 });
            self.disturb(thump.x, ctx);
        }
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
            (None, _) => match self.dog.investigation {
                Some(trip) => self.investigate(trip, ctx),
                None => self.patrol(ctx),
            },
            (Some(_), _) if self.body.state == State::Crouch => {
                if self.mind.time_is_up() {
                    self.body.state = State::Chase;
                }
                MoveIntent::STAND
            }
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

    fn investigate(&mut self, mut trip: Investigation, ctx: &AiContext) -> MoveIntent {
        let (dog, x) = (&ctx.tuning.dog, trip.spot.unwrap_or(trip.post));
        let mut intent = MoveIntent::STAND;
        if trip.patience > 0 {
            let was_trotting = self.body.state == State::Investigate
                && self.body.facing == self.body.heading_to(x);
            let jump = was_trotting && can_clear_wall(self.body, ctx);
            let is_stopped = was_trotting && self.body.blocked && self.body.grounded && !jump;
            let is_there = (x - self.body.feet.x).abs() <= self.body.size.x / 2.0;
            trip.patience = if is_stopped || is_there { 0 } else { trip.patience - 1 };
            self.body.state = State::Investigate;
            self.body.facing = self.body.heading_to(x);
            intent = trot(self.body, jump, ctx);
        } else if trip.spot.is_none() && self.body.grounded {
            (self.dog.investigation, self.mind.home) = (None, None);
            self.body.state = State::Wander;
            return intent;
        } else if self.body.state != State::Search || self.mind.time_is_up() {
            self.body.facing *= if self.body.state == State::Search { -1.0 } else { 1.0 };
            self.mind.begin(self.body, State::Search, ticks(dog.look_time));
            trip = match trip.looks.checked_sub(1) {
                Some(looks) => Investigation { looks, ..trip },
                None => Investigation { spot: None, patience: ticks(dog.trot_time), ..trip },
            };
        }
        self.dog.investigation = Some(trip);
        intent
    }

    /// Goes for `quarry`. A chase starts with a crouch, which gives a person time to react.
    pub fn give_chase(&mut self, quarry: &Body, ctx: &mut AiContext) {
        let before = self.mind.alert;
        if before.is_none_or(|alert| alert.id != quarry.id) {
            (self.dog.plan, self.dog.investigation) = (None, None);
        }
        if before.is_none_or(|alert| alert.kind != quarry.kind) {
            self.mind.begin(self.body, State::Crouch, ticks(ctx.tuning.dog.crouch_time));
            self.body.facing = self.body.heading_to(quarry.feet.x);
            self.dog.bark_cooldown = 0;
            ctx.report(EventKind::Alerted, self.body);
        } else if self.body.state != State::Crouch {
            self.body.state = State::Chase;
        }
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
        let limit = distance.max(ctx.tuning.dog.jump_within) / TICK;
        self.body.velocity.x = self.body.velocity.x.clamp(-limit, limit);
        MoveIntent { speed: intent.speed.clamp(-limit, limit), ..intent }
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

/// It steps off no ledge that it could not jump back up.
fn trot(body: &Body, jump: bool, ctx: &AiContext) -> MoveIntent {
    let (dog, nose) = (&ctx.tuning.dog, body.centre() + vec2(body.facing * body.size.x, 0.0));
    let ground = ctx.stage.terrain.first_hit(nose, nose + vec2(0.0, dog.movement.jump_height));
    MoveIntent {
        speed: body.facing * dog.trot_speed,
        jump: jump.then_some(dog.movement.jump_height),
        stops_at_ledge: ground.is_none(),
    }
}

fn can_clear_wall(body: &Body, ctx: &AiContext) -> bool {
    let (terrain, height) = (&ctx.stage.terrain, ctx.tuning.dog.movement.jump_height);
    body.blocked
        && body.grounded
        && terrain.ledge(body.feet, body.size, body.facing, height).is_some()
}
