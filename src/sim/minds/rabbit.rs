//! A rabbit wanders and grazes until it sees the fox or a dog, and then it runs.

use super::mind::{Alert, Mind};
use super::moment::Moment;
use crate::sim::data::{Body, Kind, Purpose, Spawn, State, What, ticks};
use crate::sim::space::Drive;

#[derive(Clone, Debug, PartialEq)]
pub struct Rabbit {
    pub mind: Mind,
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
            mind: Mind::default(),
            origin,
            ever_noticed_fox: false,
            since_flight: None,
            dashing: false,
        }
    }

    pub fn think(&mut self, body: &mut Body, now: &mut Moment) -> Drive {
        self.mind.age(body);
        if let Some(threat) = now.nearest_seen(body, &[Kind::Fox, Kind::Dog], |_| true) {
            self.startle(body, threat, now);
        }
        self.mind.try_to_calm(body, now);
        self.since_flight = match self.mind.alert {
            Some(_) => Some(0),
            None => self.since_flight.map(|ticks| ticks + 1),
        };
        let Some(threat) = self.mind.alert else { return self.idle(body, now) };
        self.ever_noticed_fox |=
            threat.kind == Kind::Fox && self.mind.has_noticed(threat.id, now.tuning);
        self.flee(body, threat, now)
    }

    pub fn startle(&mut self, body: &mut Body, threat: &Body, now: &mut Moment) {
        if self.mind.alert.is_none() {
            self.run_toward(body, -body.heading_to(threat.feet.x), now);
            now.report(What::Alerted, body);
        }
        self.mind.alert_to(threat);
    }

    fn idle(&mut self, body: &mut Body, now: &Moment) -> Drive {
        let rabbit = &now.tuning.rabbit;
        if body.state == State::Graze {
            if !self.mind.time_is_up() && now.thud_heard_by(body).is_none() {
                return Drive::STAND;
            }
            body.state = State::Wander;
        } else if body.state == State::Wander
            && body.grounded
            && now.dice.every(rabbit.graze_every, body.id, Purpose::Rest)
        {
            let (shortest, longest) = (rabbit.graze_shortest, rabbit.graze_longest);
            let duration = now.dice.duration(shortest, longest, body.id, Purpose::RestLength);
            self.mind.begin(body, State::Graze, duration);
            body.velocity.x = 0.0;
            return Drive::STAND;
        }
        self.mind.wander(body, rabbit.walk_speed, now)
    }

    fn flee(&mut self, body: &mut Body, threat: Alert, now: &Moment) -> Drive {
        let rabbit = &now.tuning.rabbit;
        let away = -body.heading_to(threat.last_seen.x);
        self.dashing &= body.facing != away && !body.blocked;
        if body.state == State::Cower {
            // A threat that it touches but cannot see was last known of a tick ago.
            if self.mind.time_is_up() && threat.unseen <= 1 {
                self.run_toward(body, -body.facing, now);
                self.dashing = true;
            }
        } else if self.mind.time_is_up() && !self.dashing {
            if body.facing != away && threat.last_seen.x != body.feet.x {
                self.run_toward(body, away, now);
            } else if body.blocked && body.grounded {
                self.mind.begin(body, State::Cower, ticks(rabbit.cower_time));
            }
        }
        let below = body.grounded && body.feet.y - threat.last_seen.y >= rabbit.jump_below;
        let jump = below.then_some(rabbit.legs.jump_height);
        let speed = if body.state == State::Cower { 0.0 } else { rabbit.legs.run_speed };
        Drive { jump, ..Drive::run(body.facing * speed) }
    }

    /// Commits to a heading for a while, so that it does not shiver between two threats.
    fn run_toward(&mut self, body: &mut Body, heading: f32, now: &Moment) {
        body.facing = heading;
        self.dashing = false;
        self.mind.begin(body, State::Flee, ticks(now.tuning.rabbit.hold_heading));
    }
}
