//! A barrel stands by the path until the hare knocks it over or a dive sends it rolling.

use macroquad::math::Vec2;

use super::context::AiContext;
use crate::sim::data::{Body, EventKind, Kind, State, ticks};
use crate::sim::space::MoveIntent;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Barrel {
    /// Who set it rolling, while it rolls.
    pub sent_by: Option<Kind>,
    ticks_left: u32,
}

pub fn update_barrels(entities: &mut hecs::World, ctx: &mut AiContext) {
    for (barrel, body, intent) in entities.query_mut::<(&mut Barrel, &mut Body, &mut MoveIntent)>()
    {
        *intent = barrel.think(body, ctx);
    }
}

impl Barrel {
    fn think(&mut self, body: &mut Body, ctx: &mut AiContext) -> MoveIntent {
        let barrel = &ctx.tuning.barrel;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if body.state == State::Rolling && (self.ticks_left == 0 || body.blocked) {
            body.state = State::Toppled;
            self.sent_by = None;
        }
        let is_beside = |thud: &Vec2| {
            let level_with_middle = *thud + body.centre() - body.feet;
            thud.distance(body.feet) <= barrel.dive_reach
                && ctx.stage.terrain.first_hit(level_with_middle, body.centre()).is_none()
        };
        if let Some(thud) = ctx.thud.filter(is_beside) {
            self.knock(body, Kind::Fox, -body.heading_to(thud.x), ctx);
        }
        let rolling = body.state == State::Rolling;
        MoveIntent::run(if rolling { body.facing * barrel.roll_speed } else { 0.0 })
    }

    pub fn knock(&mut self, body: &mut Body, by: Kind, heading: f32, ctx: &mut AiContext) {
        let barrel = &ctx.tuning.barrel;
        let time = if by == Kind::Fox { barrel.dive_roll_time } else { barrel.hare_roll_time };
        *self = Self { sent_by: Some(by), ticks_left: ticks(time) };
        body.state = State::Rolling;
        body.facing = heading;
        body.blocked = false;
        ctx.report(EventKind::Knocked, body);
    }
}
