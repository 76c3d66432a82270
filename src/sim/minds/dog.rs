//! A dog patrols and naps, comes to look at a thump, chases what it sees, and flees when it is
//! caught unaware.

use hecs::Entity;

use super::awareness::{Alert, Awareness};
use super::context::AiContext;
use super::stimulus::Sense;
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
    /// The x of the thump, and the x that the dog was at when it heard it.
    spot: f32,
    post: f32,
    phase: TripPhase,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum TripPhase {
    Heard,
    Going,
    Looking,
    LookingBehind,
    Returning,
}

/// The components that a dog thinks with.
pub struct DogAi<'a> {
    pub body: &'a mut Body,
    pub awareness: &'a mut Awareness,
    pub dog: &'a mut Dog,
}

type Components<'a> = (&'a mut Body, &'a mut Awareness, &'a mut Dog);

pub fn update_dogs(entities: &mut hecs::World, ctx: &mut AiContext) {
    for ((body, awareness, dog), intent) in entities.query_mut::<(Components, &mut MoveIntent)>() {
        *intent = DogAi { body, awareness, dog }.think(ctx);
    }
}

impl<'a> DogAi<'a> {
    pub fn of(entities: &'a mut hecs::World, entity: Entity) -> Self {
        let (body, awareness, dog) =
            entities.query_one_mut::<Components>(entity).expect("it is a dog");
        Self { body, awareness, dog }
    }

    fn think(&mut self, ctx: &mut AiContext) -> MoveIntent {
        self.awareness.tick(self.body, ctx);
        self.dog.bark_cooldown = self.dog.bark_cooldown.saturating_sub(1);
        self.listen(ctx);
        let intent = match self.body.state {
            State::Sleep | State::Wake => self.doze(ctx),
            State::Frightened => self.flee(ctx),
            _ => self.hunt(ctx),
        };
        self.dog.descent = if self.body.grounded { self.body.velocity.y.max(0.0) } else { 0.0 };
        intent
    }

    /// Starts to wake, which leaves whoever is at `x` a moment to get away.
    pub fn disturb(&mut self, x: f32, sense: Sense, ctx: &mut AiContext) {
        self.awareness.sense(sense, ctx);
        self.dog.wakes_facing = self.body.heading_to(x);
        if self.body.state == State::Sleep {
            self.awareness.begin(self.body, State::Wake, ticks(ctx.tuning.dog.wake_time));
            ctx.report(EventKind::Woke, self.body);
        }
    }

    pub fn frighten(&mut self, threat: &Body, ctx: &mut AiContext) {
        self.awareness.sense(Sense::Touch, ctx);
        self.body.state = State::Frightened;
        (self.dog.plan, self.dog.investigation) = (None, None);
        self.awareness.alert_to(threat);
        ctx.report(EventKind::Frightened, self.body);
    }

    /// Whether it has given `other` fair warning, and so bites it.
    pub fn is_chasing(&self, other: &Body) -> bool {
        matches!(self.body.state, State::Chase | State::Search)
            && self.awareness.alert.is_some_and(|alert| alert.kind == other.kind)
    }

    fn listen(&mut self, ctx: &mut AiContext) {
        if self.awareness.alert.is_none()
            && let Some(thump) = ctx.thump_heard_by(self.body)
        {
            let post = self.dog.investigation.map_or(self.body.feet.x, |trip| trip.post);
            self.dog.investigation =
                Some(Investigation { spot: thump.x, post, phase: TripPhase::Heard });
            self.disturb(thump.x, Sense::Noise, ctx);
        }
    }

    fn doze(&mut self, ctx: &mut AiContext) -> MoveIntent {
        if let Some(thud) = ctx.thud_heard_by(self.body) {
            self.disturb(thud.x, Sense::Noise, ctx);
        }
        if self.awareness.time_is_up() {
            if self.body.state == State::Wake {
                self.body.facing = self.dog.wakes_facing;
            }
            self.body.state = State::Wander;
        }
        MoveIntent::STAND
    }

    fn flee(&mut self, ctx: &mut AiContext) -> MoveIntent {
        if let Some(Alert { id, kind, .. }) = self.awareness.alert
            && let Some(threat) = ctx.nearest_seen(self.body, &[kind], |other| other.id == id)
        {
            self.awareness.alert_to(threat);
        }
        self.awareness.try_to_calm(self.body, ctx);
        if self.awareness.alert.is_none() {
            return MoveIntent::STAND;
        }
        let ground_falls_away =
            self.body.grounded && self.body.velocity.y > self.dog.descent + SAME_SPEED;
        run(self.body, ground_falls_away || can_clear_wall(self.body, ctx), ctx)
    }

    fn hunt(&mut self, ctx: &mut AiContext) -> MoveIntent {
        let look_for = |kind: Kind| ctx.nearest_seen(self.body, &[kind], |_| true);
        if let Some(quarry) = look_for(Kind::Fox).or_else(|| look_for(Kind::Rabbit)) {
            self.give_chase(quarry, Sense::Sight, ctx);
        }
        if self.dog.plan.is_none() {
            self.awareness.try_to_calm(self.body, ctx);
        }
        let Some(quarry) = self.awareness.alert else {
            return match self.dog.investigation {
                Some(trip) => self.investigate(trip, ctx),
                None => self.patrol(ctx),
            };
        };
        match self.dog.plan {
            _ if self.body.state == State::Crouch => self.crouch(),
            Some(plan) => self.follow_plan(plan, quarry, ctx),
            None => self.chase(quarry, ctx),
        }
    }

    fn patrol(&mut self, ctx: &AiContext) -> MoveIntent {
        let at_ease = self.body.state == State::Wander && self.body.grounded;
        if at_ease && ctx.rng.every(ctx.tuning.dog.sleep_every, self.body.id, RngStream::Rest) {
            fall_asleep(self.body, self.awareness, ctx.rng, ctx.tuning);
            return MoveIntent::STAND;
        }
        self.awareness.wander(self.body, ctx.tuning.dog.walk_speed, ctx)
    }

    fn investigate(&mut self, trip: Investigation, ctx: &AiContext) -> MoveIntent {
        // It keeps to its course in the air, so that it lands where it judged that it would.
        if self.body.grounded {
            self.dog.investigation =
                self.next_phase(trip, ctx).map(|phase| Investigation { phase, ..trip });
        }
        if self.body.state == State::Investigate { trot(self.body, ctx) } else { MoveIntent::STAND }
    }

    /// Begins the trip's next phase if this one is done. Returns `None` once the dog is back.
    fn next_phase(&mut self, trip: Investigation, ctx: &AiContext) -> Option<TripPhase> {
        match trip.phase {
            TripPhase::Heard => {
                self.set_out_for(trip.spot, ctx);
                Some(TripPhase::Going)
            }
            TripPhase::Going if self.stops_trotting_to(trip.spot, ctx) => {
                self.look(self.body.facing, ctx);
                Some(TripPhase::Looking)
            }
            TripPhase::Looking if self.awareness.time_is_up() => {
                self.look(-self.body.facing, ctx);
                Some(TripPhase::LookingBehind)
            }
            TripPhase::LookingBehind if self.awareness.time_is_up() => {
                self.set_out_for(trip.post, ctx);
                Some(TripPhase::Returning)
            }
            TripPhase::Returning if self.stops_trotting_to(trip.post, ctx) => {
                (self.body.state, self.awareness.home) = (State::Wander, None);
                None
            }
            unfinished => Some(unfinished),
        }
    }

    fn set_out_for(&mut self, x: f32, ctx: &AiContext) {
        (self.body.facing, self.body.blocked) = (self.body.heading_to(x), false);
        self.awareness.begin(self.body, State::Investigate, ticks(ctx.tuning.dog.trot_time));
    }

    /// Whether its nose has reached `x`, or it can get no nearer, or it has had enough.
    fn stops_trotting_to(&self, x: f32, ctx: &AiContext) -> bool {
        (x - self.body.feet.x) * self.body.facing <= self.body.size.x / 2.0
            || self.body.blocked && trot(self.body, ctx).jump.is_none()
            || self.awareness.time_is_up()
    }

    fn look(&mut self, heading: f32, ctx: &AiContext) {
        self.body.facing = heading;
        self.awareness.begin(self.body, State::Search, ticks(ctx.tuning.dog.look_time));
    }

    /// Goes for `quarry`. A chase starts with a crouch, which gives a person time to react.
    pub fn give_chase(&mut self, quarry: &Body, sense: Sense, ctx: &mut AiContext) {
        self.awareness.sense(sense, ctx);
        let before = self.awareness.alert;
        if before.is_none_or(|alert| alert.id != quarry.id) {
            (self.dog.plan, self.dog.investigation) = (None, None);
        }
        if before.is_none_or(|alert| alert.kind != quarry.kind) {
            self.awareness.begin(self.body, State::Crouch, ticks(ctx.tuning.dog.crouch_time));
            self.body.facing = self.body.heading_to(quarry.feet.x);
            self.dog.bark_cooldown = 0;
            ctx.report(EventKind::Alerted, self.body);
        } else if self.body.state != State::Crouch {
            self.body.state = State::Chase;
        }
        self.awareness.alert_to(quarry);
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

    fn crouch(&mut self) -> MoveIntent {
        if self.awareness.time_is_up() {
            self.body.state = State::Chase;
        }
        MoveIntent::STAND
    }

    fn follow_plan(&mut self, plan: JumpPlan, quarry: Alert, ctx: &AiContext) -> MoveIntent {
        let distance = (plan.x - self.body.feet.x).abs();
        if distance <= ctx.tuning.dog.jump_within {
            // In the air it waits to land, or it would turn to and fro over the spot.
            if !self.body.grounded {
                return MoveIntent::STAND;
            }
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
        let x = quarry.last_seen.x;
        if self.body.state == State::Search {
            if self.awareness.time_is_up() {
                self.look(-self.body.facing, ctx);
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
                self.look(self.body.facing, ctx);
                return MoveIntent::STAND;
            }
        } else {
            self.body.facing = self.body.heading_to(x);
        }
        run(self.body, jump, ctx)
    }
}

pub fn fall_asleep(body: &mut Body, awareness: &mut Awareness, rng: Rng, tuning: &Tuning) {
    let (shortest, longest) = (tuning.dog.sleep_shortest, tuning.dog.sleep_longest);
    let duration = rng.duration(shortest, longest, body.id, RngStream::RestLength);
    awareness.begin(body, State::Sleep, duration);
    body.velocity.x = 0.0;
}

fn run(body: &Body, jump: bool, ctx: &AiContext) -> MoveIntent {
    let movement = &ctx.tuning.dog.movement;
    MoveIntent {
        jump: jump.then_some(movement.jump_height),
        ..MoveIntent::run(body.facing * movement.run_speed)
    }
}

/// It jumps a wall or steps off a ledge only if it will land where it can get back from.
fn trot(body: &Body, ctx: &AiContext) -> MoveIntent {
    let dog = &ctx.tuning.dog;
    let speed = body.facing * dog.trot_speed;
    let jump = can_clear_wall(body, ctx).then_some(dog.movement.jump_height);
    let onward = MoveIntent { jump, ..MoveIntent::run(speed) };
    if !body.grounded || lands_safely(*body, onward, ctx) {
        onward
    } else {
        MoveIntent::walk(speed)
    }
}

/// Tries `intent` on a copy of the body, which must come down no further than it can jump.
fn lands_safely(mut body: Body, mut intent: MoveIntent, ctx: &AiContext) -> bool {
    let lowest = body.feet.y + ctx.tuning.dog.movement.jump_height;
    for _ in 0..ticks(ctx.tuning.dog.trot_time) {
        ctx.stage.advance(&mut body, intent);
        if body.grounded || body.feet.y > lowest {
            break;
        }
        intent.jump = None;
    }
    body.grounded && body.feet.y <= lowest
}

fn can_clear_wall(body: &Body, ctx: &AiContext) -> bool {
    let (terrain, height) = (&ctx.stage.terrain, ctx.tuning.dog.movement.jump_height);
    body.blocked
        && body.grounded
        && terrain.ledge(body.feet, body.size, body.facing, height).is_some()
}
