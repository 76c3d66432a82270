//! Checks each tick of the soak for what must never happen, such as a body that is stuck.
//!
//! Every limit is worked out from the tuning and from how the body has moved, and none from the
//! game's own routes: a fault in those must not excuse itself.

use std::collections::HashMap;

use macroquad::math::{IVec2, Vec2};
use pounce::sim::data::{Body, EventKind, Id, Kind, State, TICK, Tuning, ticks};
use pounce::sim::minds::Awareness;
use pounce::sim::rules::World;

use crate::scene::{SKIN, Solid};

/// A hare has got somewhere once it stands this many pixels away.
const HARE_STEP: f32 = 32.0;
/// It never returns to a waypoint, so only a few routes to one goal can cross the same spot.
const MAX_HARE_CROSSINGS: u32 = 8;

pub struct Watchdog {
    solid: Solid,
    /// The field was built so that the hare can reach every goal, so it may give up on none.
    hare_has_a_way: bool,
    histories: HashMap<Id, BodyHistory>,
}

impl Watchdog {
    pub fn new(world: &World, hare_has_a_way: bool) -> Self {
        Self { solid: Solid::of(&world.stage), hare_has_a_way, histories: HashMap::new() }
    }

    /// Forgets the past of each body that has just been put in its place.
    pub fn forget_respawned(&mut self, world: &World) {
        for event in world.events.iter().filter(|event| event.kind == EventKind::Appeared) {
            self.forget(event.id);
        }
    }

    pub fn forget(&mut self, id: Id) {
        self.histories.remove(&id);
    }

    pub fn check(&mut self, world: &World) {
        let tuning = &world.stage.tuning;
        // A rabbit comes out of a warren under the id that it went in with.
        self.forget_respawned(world);
        let thumped = world.events.iter().any(|event| event.kind == EventKind::Thumped);
        for (body, awareness) in world.entities.query::<(&Body, Option<&Awareness>)>().iter() {
            assert!(body.feet.is_finite() && body.velocity.is_finite(), "not finite: {body:?}");
            assert!(self.solid.depth(body) <= SKIN, "inside terrain: {body:?}");
            let history = self.histories.entry(body.id).or_default();
            for event in world.events.iter().filter(|event| event.id == body.id) {
                history.note(event.kind);
            }
            if thumped && body.state == State::Investigate {
                history.state = None;
            }
            history.check_state(body, tuning, self.hare_has_a_way);
            history.check_flight(body, tuning);
            history.check_calming(body, awareness, tuning);
            if body.kind == Kind::Hare {
                history.check_journey(body, tuning);
                if self.hare_has_a_way
                    && world.events.iter().any(|it| it.kind == EventKind::Escaped)
                {
                    assert_eq!(history.meals, world.stage.field.carrots.len(), "skipped carrots");
                }
            }
        }
        check_quarry_count(world);
    }
}

/// Each rabbit and hare is in play, caught, or due back in time.
fn check_quarry_count(world: &World) {
    let is_quarry = |kind: Kind| matches!(kind, Kind::Rabbit | Kind::Hare);
    let placed = world.stage.field.spawns.iter().filter(|spawn| is_quarry(spawn.kind)).count();
    let in_play = world.bodies().iter().filter(|body| is_quarry(body.kind)).count();
    let (caught, waiting) =
        (world.progress.scoreboard.caught as usize, world.progress.absent.len());
    let rabbit = &world.stage.tuning.rabbit;
    let longest = ticks(rabbit.hide_time.max(rabbit.replace_time));
    assert!(world.progress.absent.iter().all(|it| world.tick - it.since <= longest), "never back");
    assert_eq!(in_play + caught + waiting, placed, "a rabbit or hare is missing");
}

#[derive(Default)]
struct BodyHistory {
    state: Option<State>,
    ticks_in_state: u32,
    ticks_in_air: u32,
    ticks_motionless_in_air: u32,
    /// The least y of its feet since it left the ground.
    apex: f32,
    /// Ticks on the ground since it could have calmed down.
    ticks_overdue_to_calm: u32,
    meals: usize,
    journey: HareJourney,
}

/// How a hare has moved since its last goal.
#[derive(Default)]
struct HareJourney {
    /// Where it last got to.
    anchor: Vec2,
    /// The speed that it could have reached by now, and how far that would have taken it.
    speed: f32,
    possible_distance: f32,
    crossings: HashMap<IVec2, u32>,
}

impl BodyHistory {
    fn note(&mut self, event: EventKind) {
        match event {
            // Each of these starts a state's time again.
            EventKind::Knocked | EventKind::Stunned | EventKind::Tripped => self.state = None,
            EventKind::Alerted | EventKind::Hit | EventKind::Dodged => self.state = None,
            EventKind::Jumped | EventKind::Pounced | EventKind::Bitten => self.ticks_in_air = 0,
            EventKind::Ate => (self.meals, self.journey) = (self.meals + 1, HareJourney::default()),
            _ => {}
        }
    }

    /// A state that ends by itself does so in time.
    fn check_state(&mut self, body: &Body, tuning: &Tuning, hare_has_a_way: bool) {
        if self.state.replace(body.state) != Some(body.state) {
            self.ticks_in_state = 0;
        }
        // These wait for a landing, and `check_flight` limits the wait.
        let waits = !body.grounded
            && matches!(body.state, State::Cower | State::Diving | State::Investigate);
        self.ticks_in_state += u32::from(!waits);
        let limit = match body.state {
            State::Twitch => tuning.animals.twitch_time,
            State::Graze => tuning.rabbit.graze_longest.max(tuning.rabbit.graze_shortest),
            State::Cower => tuning.rabbit.cower_time + tuning.animals.calm_time,
            State::Sleep => tuning.dog.sleep_longest.max(tuning.dog.sleep_shortest),
            State::Wake => tuning.dog.wake_time,
            State::Crouch => tuning.dog.crouch_time,
            State::Investigate => tuning.dog.trot_time,
            State::Bolt => tuning.hare.bolt_time.max(tuning.hare.dodge_time),
            State::Slowed => tuning.barrel.slow_longest.max(tuning.barrel.slow_shortest),
            State::Rolling => tuning.barrel.dive_roll_time.max(tuning.barrel.hare_roll_time),
            State::Stunned => tuning.hare.stun_time,
            State::Diving => 0.0,
            State::Climbing => climb_time(body, tuning),
            // A hare with no way home stays and nibbles.
            State::Eat if hare_has_a_way => tuning.hare.eat_time,
            _ => return,
        };
        assert!(self.ticks_in_state <= ticks(limit) + 2, "stuck in a state: {body:?}");
    }

    /// It is in the air for no longer than its highest jump, its fall so far and a climb can take.
    fn check_flight(&mut self, body: &Body, tuning: &Tuning) {
        let hangs = !body.grounded && body.feet == body.previous;
        self.ticks_motionless_in_air = if hangs { self.ticks_motionless_in_air + 1 } else { 0 };
        assert!(self.ticks_motionless_in_air < 60, "hanging in the air: {body:?}");

        self.ticks_in_air = if body.grounded { 0 } else { self.ticks_in_air + 1 };
        self.apex = if self.ticks_in_air <= 1 { body.feet.y } else { self.apex.min(body.feet.y) };
        let (gravity, fallen) = (tuning.gravity(body.kind), body.feet.y - self.apex);
        let jump = body.kind.species().movement.map_or(0.0, |of| of(tuning).jump_height);
        let highest = jump.max(tuning.fox.bounce_height).max(tuning.fox.held_bounce_height);
        let rise = (2.0 * highest / gravity).sqrt();
        let fall = (2.0 * fallen / (gravity * tuning.fall_gravity(body.kind))).sqrt()
            + fallen / tuning.motion.fall_speed;
        let limit = rise + fall + climb_time(body, tuning) + 2.0;
        assert!(self.ticks_in_air <= ticks(limit), "never lands: {body:?}");
    }

    /// It calms down on the ground, though a dog first runs to the jump that it has planned.
    fn check_calming(&mut self, body: &Body, awareness: Option<&Awareness>, tuning: &Tuning) {
        let unseen = awareness.and_then(|it| it.alert).map_or(0, |alert| alert.unseen);
        if unseen <= ticks(tuning.animals.calm_time) {
            self.ticks_overdue_to_calm = 0;
            return;
        }
        self.ticks_overdue_to_calm += u32::from(body.grounded);
        let (dog, movement) = (&tuning.dog, &tuning.dog.movement);
        let run = dog.sight / movement.run_speed + (2.0 * dog.sight / movement.acceleration).sqrt();
        let limit = if body.kind == Kind::Dog {
            dog.crouch_time + run + 2.0 * dog.plan_patience
        } else {
            0.0
        };
        assert!(self.ticks_overdue_to_calm <= ticks(limit) + 1, "never calms: {body:?}");
    }

    /// A travelling hare neither stays on one spot nor goes round in circles.
    fn check_journey(&mut self, body: &Body, tuning: &Tuning) {
        let (hare, journey) = (&tuning.hare, &mut self.journey);
        let may_be_glancing = self.ticks_in_state <= 2 * ticks(hare.glance_time);
        let pace = match body.state {
            State::Hunted => hare.movement.run_speed,
            State::Bolt => hare.bolt_speed,
            State::Travel => hare.walk_speed,
            State::Dither if !may_be_glancing => hare.walk_speed * (1.0 - hare.dither),
            _ => 0.0,
        };
        // However fast it is, no more is asked of it than one step a second.
        journey.speed =
            (journey.speed + hare.movement.acceleration * TICK).min(pace).min(HARE_STEP);
        // A slow fall is no fault, so a long flight counts as one second.
        if self.ticks_in_air <= ticks(1.0) {
            journey.possible_distance += journey.speed * TICK;
        }
        if body.grounded && body.feet.distance(journey.anchor) >= HARE_STEP {
            (journey.anchor, journey.possible_distance) = (body.feet, 0.0);
            let crossings =
                journey.crossings.entry((body.feet / HARE_STEP).as_ivec2()).or_default();
            *crossings += 1;
            assert!(*crossings <= MAX_HARE_CROSSINGS, "the hare goes in circles: {body:?}");
        }
        // Time to turn round, and for a few leaps and climbs that end close by.
        let seconds = 8.0 + 2.0 * climb_time(body, tuning);
        assert!(
            journey.possible_distance <= HARE_STEP * seconds,
            "the hare gets nowhere: {body:?}"
        );
    }
}

/// In seconds: up the wall, and over its lip.
fn climb_time(body: &Body, tuning: &Tuning) -> f32 {
    (tuning.motion.climb_reach + body.size.x) / tuning.motion.climb_speed
}
