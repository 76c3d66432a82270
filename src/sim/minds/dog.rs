//! A dog patrols and naps, chases what it sees, and bolts when it is caught unaware.

use super::mind::{Alert, Mind};
use super::moment::Moment;
use crate::sim::data::{Body, Dice, Kind, Purpose, Spawn, State, TICK, Tuning, What, ticks};
use crate::sim::space::Drive;

/// Slopes drawn as one line differ by rounding, which is no change of speed. In px/s.
const SAME_SPEED: f32 = 1.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dog {
    pub mind: Mind,
    pub plan: Option<JumpPlan>,
    /// The fox has frightened it at least once, and has been paid for that.
    pub frightened_by_fox: bool,
    /// Ticks until it barks again.
    hush: u32,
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
    pub fn think(&mut self, body: &mut Body, now: &mut Moment) -> Drive {
        self.mind.age(body);
        self.hush = self.hush.saturating_sub(1);
        let drive = match body.state {
            State::Sleep | State::Wake => self.doze(body, now),
            State::Frightened => self.bolt(body, now),
            _ => self.hunt(body, now),
        };
        self.descent = if body.grounded { body.velocity.y.max(0.0) } else { 0.0 };
        drive
    }

    /// Is as it was at `post` when the field began. What it has been paid for stays paid.
    pub fn start_at(&mut self, post: &Spawn, body: &mut Body, dice: Dice, tuning: &Tuning) {
        *self = Self { frightened_by_fox: self.frightened_by_fox, ..Self::default() };
        if post.asleep {
            self.fall_asleep(body, dice, tuning);
        }
    }

    /// Starts to wake, which leaves whoever is at `x` a moment to get away.
    pub fn disturb(&mut self, body: &mut Body, x: f32, now: &mut Moment) {
        self.wakes_facing = body.heading_to(x);
        if body.state == State::Sleep {
            self.mind.begin(body, State::Wake, ticks(now.tuning.dog.wake_time));
            now.report(What::Woke, body);
        }
    }

    pub fn frighten(&mut self, body: &mut Body, threat: &Body, now: &mut Moment) {
        body.state = State::Frightened;
        self.plan = None;
        self.mind.alert_to(threat);
        now.report(What::Frightened, body);
    }

    fn fall_asleep(&mut self, body: &mut Body, dice: Dice, tuning: &Tuning) {
        let (shortest, longest) = (tuning.dog.sleep_shortest, tuning.dog.sleep_longest);
        let duration = dice.duration(shortest, longest, body.id, Purpose::RestLength);
        self.mind.begin(body, State::Sleep, duration);
        body.velocity.x = 0.0;
    }

    fn doze(&mut self, body: &mut Body, now: &mut Moment) -> Drive {
        if let Some(thud) = now.thud_heard_by(body) {
            self.disturb(body, thud.x, now);
        }
        if self.mind.time_is_up() {
            if body.state == State::Wake {
                body.facing = self.wakes_facing;
            }
            body.state = State::Wander;
        }
        Drive::STAND
    }

    fn bolt(&mut self, body: &mut Body, now: &mut Moment) -> Drive {
        if let Some(Alert { id, kind, .. }) = self.mind.alert
            && let Some(threat) = now.nearest_seen(body, &[kind], |other| other.id == id)
        {
            self.mind.alert_to(threat);
        }
        self.mind.try_to_calm(body, now);
        if self.mind.alert.is_none() {
            return Drive::STAND;
        }
        let ground_falls_away = body.grounded && body.velocity.y > self.descent + SAME_SPEED;
        run(body, ground_falls_away || can_clear_wall(body, now), now)
    }

    fn hunt(&mut self, body: &mut Body, now: &mut Moment) -> Drive {
        let look_for = |kind: Kind| now.nearest_seen(body, &[kind], |_| true);
        if let Some(quarry) = look_for(Kind::Fox).or_else(|| look_for(Kind::Rabbit)) {
            self.give_chase(body, quarry, now);
        }
        if self.plan.is_none() {
            self.mind.try_to_calm(body, now);
        }
        match (self.mind.alert, self.plan) {
            (None, _) => self.patrol(body, now),
            (Some(quarry), Some(plan)) => self.follow_plan(body, plan, quarry, now),
            (Some(quarry), None) => self.chase(body, quarry, now),
        }
    }

    fn patrol(&mut self, body: &mut Body, now: &Moment) -> Drive {
        let at_ease = body.state == State::Wander && body.grounded;
        if at_ease && now.dice.every(now.tuning.dog.sleep_every, body.id, Purpose::Rest) {
            self.fall_asleep(body, now.dice, now.tuning);
            return Drive::STAND;
        }
        self.mind.wander(body, now.tuning.dog.walk_speed, now)
    }

    fn give_chase(&mut self, body: &mut Body, quarry: &Body, now: &mut Moment) {
        match self.mind.alert {
            None => now.report(What::Alerted, body),
            Some(alert) if alert.id != quarry.id => self.plan = None,
            Some(_) => {}
        }
        body.state = State::Chase;
        self.mind.alert_to(quarry);
        if self.hush == 0 {
            self.hush = ticks(now.tuning.dog.bark_every);
            now.report(What::Barked, body);
        }
        if body.grounded && body.feet.y - quarry.feet.y >= now.tuning.dog.plan_above {
            self.plan.get_or_insert(JumpPlan { x: quarry.feet.x, nearest: f32::MAX, stalled: 0 });
        }
    }

    fn follow_plan(
        &mut self,
        body: &mut Body,
        plan: JumpPlan,
        quarry: Alert,
        now: &Moment,
    ) -> Drive {
        let distance = (plan.x - body.feet.x).abs();
        if body.grounded && distance <= now.tuning.dog.jump_within {
            self.plan = None;
            body.facing = body.heading_to(quarry.last_seen.x);
            return run(body, true, now);
        }
        let stalled = if distance < plan.nearest { 0 } else { plan.stalled + 1 };
        let plan = JumpPlan { nearest: plan.nearest.min(distance), stalled, ..plan };
        self.plan = (stalled < ticks(now.tuning.dog.plan_patience)).then_some(plan);
        body.facing = body.heading_to(plan.x);
        let drive = run(body, can_clear_wall(body, now), now);
        // However fast it is, it must not stride over the spot.
        let most = distance.max(now.tuning.dog.jump_within) / TICK;
        body.velocity.x = body.velocity.x.clamp(-most, most);
        Drive { speed: drive.speed.clamp(-most, most), ..drive }
    }

    /// Runs to where the quarry is or was, and looks both ways if it is not there.
    fn chase(&mut self, body: &mut Body, quarry: Alert, now: &Moment) -> Drive {
        let (x, look_time) = (quarry.last_seen.x, ticks(now.tuning.dog.look_time));
        if body.state == State::Search {
            if self.mind.time_is_up() {
                body.facing = -body.facing;
                self.mind.begin(body, State::Search, look_time);
            }
            return Drive::STAND;
        }
        let jump = can_clear_wall(body, now);
        let stride = body.velocity.x.abs() * TICK;
        let arrived = (x - body.feet.x) * body.facing <= stride || body.blocked && !jump;
        if quarry.unseen > 0 && arrived {
            // In the air it carries on, or it would turn back into the gap that it is jumping.
            if body.grounded {
                self.mind.begin(body, State::Search, look_time);
                return Drive::STAND;
            }
        } else {
            body.facing = body.heading_to(x);
        }
        run(body, jump, now)
    }
}

fn run(body: &Body, jump: bool, now: &Moment) -> Drive {
    let legs = &now.tuning.dog.legs;
    Drive { jump: jump.then_some(legs.jump_height), ..Drive::run(body.facing * legs.run_speed) }
}

fn can_clear_wall(body: &Body, now: &Moment) -> bool {
    let (terrain, height) = (&now.stage.terrain, now.tuning.dog.legs.jump_height);
    body.blocked
        && body.grounded
        && terrain.ledge(body.feet, body.size, body.facing, height).is_some()
}
