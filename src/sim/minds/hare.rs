//! The hare makes for its carrots and its burrow, by routes that grow wilder with its paranoia.
//! Each pounce that it survives leaves it more paranoid, and it dodges those that it sees coming.

use macroquad::math::Vec2;

use super::context::AiContext;
use super::quarry::Quarry;
use super::route_choice::{Route, Threat};
use super::stimulus::{Sense, Stimulus};
use crate::sim::data::{
    Body, Event, EventKind, HareTuning, Kind, Origin, RngStream, Spawn, State, TICK, Tuning, ticks,
};
use crate::sim::space::{Flight, Leap, LeapStyle, MoveIntent, Node};

/// After this many hops toward one waypoint, hopping is not going to get it there.
const MAX_HOPS: u32 = 2;

#[derive(Clone, Debug, Default)]
pub struct Hare {
    /// At 0 it is sure of its way, below 1 it is unsure, and at 1 it is hunted.
    pub paranoia: f32,
    /// How many of the field's goals it is done with: the carrots that it has eaten.
    pub goal: usize,
    pub route: Route,
    pub stimulus: Option<Stimulus>,
    /// Where it takes the fox to be.
    fox: Option<Vec2>,
    pub flight: Option<Flight>,
    was_hunted: bool,
    /// Still sliding away from its waypoint, after a fast landing or a turn.
    skidding: bool,
    /// How often it has hopped on the way to this waypoint.
    hops: u32,
    /// Ticks for which it has seen or heard the fox since it last forgot about it.
    sensed: u32,
    // Ticks left of each of these.
    memory: u32,
    ebb_delay: u32,
    meal: u32,
    glance: u32,
    stun: u32,
    bolt: u32,
    turn_delay: u32,
}

pub fn update_hares(entities: &mut hecs::World, ctx: &mut AiContext) {
    let hares =
        entities.query_mut::<(&mut Hare, &mut Body, &mut Quarry, &Origin, &mut MoveIntent)>();
    for (hare, body, quarry, origin, intent) in hares {
        hare.ebb_to(least_paranoia(&origin.0, quarry), ctx);
        hare.look_and_listen(body, ctx);
        hare.track_fox(body, ctx);
        hare.bolt_if_hit(body, ctx);
        hare.notice_fox(body, quarry, ctx);
        // It learns to dodge from its first pounce.
        let is_wary = quarry.aware && quarry.pounces_left < origin.0.pounces;
        if is_wary {
            hare.dodge(body, ctx);
        }
        quarry.evading = is_wary || hare.bolt > 0;
        *intent = hare.think(body, ctx);
    }
}

/// The floor to which its paranoia ebbs. Each pounce raises it, to 1 when one pounce is left.
fn least_paranoia(origin: &Spawn, quarry: &Quarry) -> f32 {
    if quarry.pounces_left >= origin.pounces {
        return origin.paranoia;
    }
    let share_left = (quarry.pounces_left - 1) as f32 / (origin.pounces - 1) as f32;
    1.0 - (1.0 - origin.paranoia) * share_left
}

impl Hare {
    pub fn new(paranoia: f32) -> Self {
        Self { paranoia, was_hunted: paranoia >= 1.0, ..Self::default() }
    }

    /// Whether it has just sensed the fox, and may be about to notice it.
    pub fn has_glimpsed(&self, tuning: &Tuning) -> bool {
        self.sensed > 0 && self.sensed < ticks(tuning.hare.notice_time)
    }

    fn think(&mut self, body: &mut Body, ctx: &mut AiContext) -> MoveIntent {
        self.stun = self.stun.saturating_sub(1);
        self.bolt = self.bolt.saturating_sub(1);
        self.turn_delay = self.turn_delay.saturating_sub(1);
        body.state = match self.bolt {
            0 if self.is_hunted() => State::Hunted,
            0 => State::Travel,
            _ => State::Bolt,
        };
        // Even a stunned hare finishes its leap, or it would fall short.
        if let Some(intent) = self.flight.as_mut().and_then(|flight| flight.steer(body.grounded)) {
            return intent;
        }
        self.flight = None;
        if self.stun > 0 {
            body.state = State::Stunned;
        } else if self.meal > 0 {
            self.eat(body, ctx);
        } else if self.glance > 0 && !self.is_hunted() {
            self.glance_back(body, ctx);
        } else if body.grounded {
            return self.travel(body, ctx);
        }
        MoveIntent::STAND
    }

    /// Makes it hunted and aware of the fox at once, unless it is bolting or stunned.
    pub fn startle(&mut self, ctx: &AiContext) {
        if self.bolt == 0 && self.stun == 0 {
            self.sense(Sense::Touch, ctx);
            self.alarm(1.0, ctx);
            self.sense_fox(ticks(ctx.tuning.hare.notice_time), ctx);
        }
    }

    /// Nothing touches a bolting hare, or it would lie stunned while pounces passed through it.
    pub fn stun(&mut self, body: &Body, ctx: &mut AiContext) {
        if self.bolt == 0 && self.stun == 0 {
            self.stun = ticks(ctx.tuning.hare.stun_time);
            ctx.report(EventKind::Stunned, body);
        }
    }

    fn is_hunted(&self) -> bool {
        self.paranoia >= 1.0
    }

    fn pace(&self, tuning: &HareTuning) -> f32 {
        if self.bolt > 0 { tuning.bolt_speed } else { tuning.pace(self.is_hunted()) }
    }

    /// Adds to its paranoia, which then holds for a while before it ebbs.
    fn alarm(&mut self, amount: f32, ctx: &AiContext) {
        self.paranoia = (self.paranoia + amount).min(1.0);
        self.ebb_delay = ticks(ctx.tuning.animals.calm_time);
    }

    fn sense(&mut self, sense: Sense, ctx: &AiContext) {
        self.stimulus = Some(Stimulus { sense, tick: ctx.rng.tick });
    }

    fn sense_fox(&mut self, duration: u32, ctx: &AiContext) {
        self.sensed += duration.max(1);
        self.memory = ticks(ctx.tuning.animals.calm_time).max(1) + 1;
    }

    fn ebb_to(&mut self, least: f32, ctx: &AiContext) {
        self.ebb_delay = self.ebb_delay.saturating_sub(1);
        if self.ebb_delay == 0 {
            self.paranoia = (self.paranoia - TICK / ctx.tuning.hare.ebb_time).max(least);
        }
    }

    /// Any noise adds to its paranoia. Only a sign of the fox itself counts toward noticing it.
    fn look_and_listen(&mut self, body: &Body, ctx: &AiContext) {
        let (hare, fox) = (&ctx.tuning.hare, ctx.broadphase.fox());
        let is_within = |range: f32| !fox.hidden && fox.feet.distance(body.feet) <= range;
        let sees = ctx.nearest_seen(body, &[Kind::Fox], |_| true).is_some();
        let hears_run = fox.grounded && fox.velocity.x != 0.0 && is_within(hare.footfall_hearing);
        let hears_landing = fox.just_landed() && is_within(hare.landing_hearing);
        let noises = self.noises_heard(body, ctx);
        if sees || hears_run || hears_landing || noises > 0 {
            self.sense(if sees { Sense::Sight } else { Sense::Noise }, ctx);
        }
        if sees {
            self.alarm(TICK / hare.good_look, ctx);
        }
        if noises > 0 {
            self.alarm(hare.noise_paranoia * noises as f32, ctx);
        }
        if hears_run {
            self.alarm(TICK / hare.footfall_time, ctx);
        }
        // Or the landing that follows every pounce would end the streak.
        if body.state == State::Bolt {
            return;
        }
        if sees || hears_run {
            self.sense_fox(1, ctx);
        }
        if hears_landing {
            self.alarm(hare.noise_paranoia, ctx);
            self.sense_fox(ticks(hare.notice_time), ctx);
        }
    }

    fn noises_heard(&self, body: &Body, ctx: &AiContext) -> usize {
        let is_noise = |event: &&Event| match event.kind {
            EventKind::Thudded | EventKind::Barked => true,
            // Its own barrels would keep it hunted for ever.
            EventKind::Knocked => !self.is_hunted(),
            _ => false,
        };
        ctx.heard_by(body, ctx.tuning.hare.hearing).filter(is_noise).count()
    }

    /// Once hunted it knows where the fox is, unless that is hiding.
    fn track_fox(&mut self, body: &Body, ctx: &mut AiContext) {
        let fox = ctx.broadphase.fox();
        if self.is_hunted() && !fox.hidden {
            self.fox = Some(fox.feet);
        }
        if self.is_hunted() && !self.was_hunted {
            // What it chose while it was unsure no longer holds, so it may swerve.
            self.route.next = None;
            self.glance = 0;
            ctx.report(EventKind::Alerted, body);
        }
        self.was_hunted = self.is_hunted();
    }

    /// It forgets the fox as it bolts, so that it can be stalked afresh.
    fn bolt_if_hit(&mut self, body: &Body, ctx: &AiContext) {
        if ctx.events.iter().any(|event| event.kind == EventKind::Hit && event.id == body.id) {
            self.start_bolt(ctx.tuning.hare.bolt_time, ctx);
            (self.stun, self.memory) = (0, 0);
        }
    }

    /// It notices a fox that it has sensed for long enough, until it forgets it or is stunned.
    fn notice_fox(&mut self, body: &Body, quarry: &mut Quarry, ctx: &mut AiContext) {
        self.memory = self.memory.saturating_sub(1);
        if self.memory == 0 || self.stun > 0 {
            self.sensed = 0;
        }
        let aware = self.sensed >= ticks(ctx.tuning.hare.notice_time).max(1);
        if aware && !quarry.aware {
            ctx.report(EventKind::Noticed, body);
        }
        quarry.aware = aware;
    }

    /// Dashes out from under a fox that is coming down close by.
    fn dodge(&mut self, body: &Body, ctx: &mut AiContext) {
        let (hare, fox) = (&ctx.tuning.hare, ctx.broadphase.fox());
        let is_coming_down = !fox.grounded && fox.velocity.y > 0.0 && fox.feet.y < body.feet.y;
        if self.bolt == 0 && is_coming_down && fox.feet.distance(body.feet) <= hare.dodge_range {
            self.start_bolt(hare.dodge_time, ctx);
            ctx.report(EventKind::Dodged, body);
        }
    }

    fn start_bolt(&mut self, seconds: f32, ctx: &AiContext) {
        self.alarm(1.0, ctx);
        self.bolt = ticks(seconds);
        self.ebb_delay += self.bolt;
        // It gulps what is left of its carrots.
        self.meal = self.meal.min(1);
    }

    fn eat(&mut self, body: &mut Body, ctx: &mut AiContext) {
        let hare = &ctx.tuning.hare;
        body.state = State::Eat;
        self.meal -= 1;
        if self.is_hunted() {
            self.meal = self.meal.min(ticks(hare.hunted_eat_time));
        }
        if self.meal == 0 {
            self.goal += 1;
            ctx.report(EventKind::Ate, body);
        } else if self.meal == ticks(hare.glance_time) && self.paranoia > 0.0 {
            body.facing = -body.facing;
        }
    }

    /// Stops short as a warning, and then looks over its shoulder.
    fn glance_back(&mut self, body: &mut Body, ctx: &AiContext) {
        body.state = State::Dither;
        if self.glance == ticks(ctx.tuning.hare.glance_time) {
            body.facing = -body.facing;
        }
        self.glance -= 1;
    }

    fn travel(&mut self, body: &mut Body, ctx: &mut AiContext) -> MoveIntent {
        let (waypoints, hare) = (ctx.stage.waypoints(), &ctx.tuning.hare);
        self.route.waypoint = self.route.waypoint.or_else(|| waypoints.nearest(body.feet));
        let (Some(waypoint), Some(&goal)) = (self.route.waypoint, waypoints.goals.get(self.goal))
        else {
            // With nowhere to go, it stays and nibbles.
            body.state = State::Eat;
            return MoveIntent::STAND;
        };
        let x = waypoints.graph[waypoint].x;
        let distance = (x - body.feet.x).abs();
        let stride = self.pace(hare).max(body.velocity.x.abs()) * TICK;

        let undecided = goal != Some(waypoint) && self.route.next.is_none();
        if undecided && distance <= hare.choose_ahead.max(stride) {
            self.choose_route(body, waypoint, goal, ctx);
            if self.route.next.is_none() {
                // No route leads to this goal, so it makes for the next.
                self.goal += 1;
                return MoveIntent::STAND;
            }
        }
        if distance < stride || self.has_passed(body, x) {
            self.arrive(body, waypoint, ctx)
        } else if self.is_held_up(body, x) {
            self.get_past(body, waypoint, ctx)
        } else {
            self.lope_toward(body, x, ctx)
        }
    }

    pub fn threat(&self, body: &Body) -> Threat {
        Threat { paranoia: self.paranoia, hare: body.feet, fox: self.fox }
    }

    fn choose_route(&mut self, body: &Body, from: Node, goal: Option<Node>, ctx: &AiContext) {
        let Some(goal) = goal else { return };
        let threat = self.threat(body);
        let roll = ctx.rng.roll(body.id, RngStream::Waypoint);
        self.route.choose([from, goal], ctx.stage.waypoints(), threat, roll, &ctx.tuning.hare);
    }

    /// Starting just past the waypoint at `x`, it need not step back there in order to walk on.
    fn has_passed(&self, body: &Body, x: f32) -> bool {
        self.route.next.is_some_and(|next| {
            next.edge.leap.is_none() && body.heading_to(next.at.x) != body.heading_to(x)
        })
    }

    /// Whether something stops it on its way to `x`, rather than at the end of a skid.
    fn is_held_up(&self, body: &Body, x: f32) -> bool {
        body.blocked && body.was_grounded && !self.skidding && body.facing == body.heading_to(x)
    }

    /// Hops over what holds it up. In a notch or under a low roof that may never work, so then it
    /// scrambles on to the next node, or picks a new waypoint if its hops have led it astray.
    fn get_past(&mut self, body: &mut Body, waypoint: Node, ctx: &AiContext) -> MoveIntent {
        if self.hops < MAX_HOPS {
            self.hops += 1;
            let hop = Leap { style: LeapStyle::Hop, heading: body.facing, velocity: Vec2::ZERO };
            return self.take_off(body, hop, ctx);
        }
        match ctx.stage.waypoints().next_foothold(body.feet, waypoint) {
            Some(foothold) => body.feet = foothold,
            None => self.route = Route::default(),
        }
        MoveIntent::STAND
    }

    /// While it is unsure it slows at a fork, and now and then stops to look behind.
    fn lope_toward(&mut self, body: &mut Body, x: f32, ctx: &AiContext) -> MoveIntent {
        let hare = &ctx.tuning.hare;
        let mut speed = self.pace(hare);
        if self.paranoia > 0.0 && !self.is_hunted() {
            if self.route.next.is_some() && self.route.choices.len() > 1 {
                body.state = State::Dither;
                speed *= 1.0 - hare.dither * self.paranoia;
            } else if ctx.rng.every(hare.glance_every / self.paranoia, body.id, RngStream::Rest) {
                self.glance = 2 * ticks(hare.glance_time);
            }
        }
        if speed > 0.0 && !self.try_to_face(body, body.heading_to(x), ctx) {
            speed = 0.0;
        }
        self.skidding = body.velocity.x * body.facing < 0.0;
        MoveIntent::walk(body.facing * speed)
    }

    /// It holds each heading for a moment, or it would shiver among waypoints that lie close.
    fn try_to_face(&mut self, body: &mut Body, heading: f32, ctx: &AiContext) -> bool {
        if body.facing != heading && self.turn_delay == 0 {
            body.facing = heading;
            self.turn_delay = ticks(ctx.tuning.hare.hold_heading);
        }
        body.facing == heading
    }

    fn arrive(&mut self, body: &mut Body, waypoint: Node, ctx: &mut AiContext) -> MoveIntent {
        let leap = self.route.next.and_then(|next| next.edge.leap);
        if leap.is_some_and(|leap| !self.try_to_face(body, leap.heading, ctx)) {
            body.velocity.x = 0.0;
            return MoveIntent::STAND;
        }
        self.hops = 0;
        let Some(next) = self.route.next.take() else { return self.reach_goal(body, ctx) };
        self.route.waypoint = Some(next.waypoint);
        let Some(leap) = leap else { return MoveIntent::walk(body.velocity.x) };
        // From the very spot and at the very speed of the probe, it lands as the probe did.
        body.feet = ctx.stage.waypoints().graph[waypoint];
        self.take_off(body, leap, ctx)
    }

    fn take_off(&mut self, body: &mut Body, leap: Leap, ctx: &AiContext) -> MoveIntent {
        body.velocity = leap.velocity;
        body.mantle = None;
        let flight =
            self.flight.insert(Flight::new(leap, &ctx.tuning.hare.movement, &ctx.tuning.leaps));
        flight.steer(true).unwrap_or(MoveIntent::STAND)
    }

    fn reach_goal(&mut self, body: &Body, ctx: &mut AiContext) -> MoveIntent {
        self.route.lift_ban();
        if self.goal < ctx.stage.field.carrots.len() {
            self.meal = ticks(ctx.tuning.hare.eat_time).max(1);
        } else {
            self.goal += 1;
            ctx.report(EventKind::Escaped, body);
        }
        MoveIntent::STAND
    }
}
