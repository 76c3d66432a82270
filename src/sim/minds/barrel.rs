//! A barrel stands by the path until the hare knocks it over or a dive sends it rolling.

use super::moment::Moment;
use crate::sim::data::{Body, Kind, State, What, ticks};
use crate::sim::space::Drive;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Barrel {
    /// Who set it rolling, while it rolls.
    pub sent_by: Option<Kind>,
    ticks_left: u32,
}

impl Barrel {
    pub fn think(&mut self, body: &mut Body, now: &mut Moment) -> Drive {
        let barrel = &now.tuning.barrel;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if body.state == State::Rolling && (self.ticks_left == 0 || body.blocked) {
            body.state = State::Toppled;
            self.sent_by = None;
        }
        if let Some(thud) = now.thud.filter(|thud| thud.distance(body.feet) <= barrel.dive_reach) {
            self.knock(body, Kind::Fox, -body.heading_to(thud.x), now);
        }
        let rolling = body.state == State::Rolling;
        Drive::run(if rolling { body.facing * barrel.roll_speed } else { 0.0 })
    }

    pub fn knock(&mut self, body: &mut Body, by: Kind, heading: f32, now: &mut Moment) {
        let barrel = &now.tuning.barrel;
        let time = if by == Kind::Fox { barrel.dive_roll_time } else { barrel.hare_roll_time };
        *self = Self { sent_by: Some(by), ticks_left: ticks(time) };
        body.state = State::Rolling;
        body.facing = heading;
        body.blocked = false;
        now.report(What::Knocked, body);
    }
}
