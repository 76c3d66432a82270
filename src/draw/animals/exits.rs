//! Shows a body on its way out, after the rules have finished with it.

use macroquad::math::{Vec2, vec2};

use super::appearance::{Appearance, ExitStyle};
use crate::draw::context::DrawContext;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::{Body, Event, EventKind, Field, Kind};
use crate::sim::minds::Hare;
use crate::sim::rules::World;

const TICKS: u32 = 22;
/// In pixels a tick.
const RUN_SPEED: f32 = 2.5;
/// An animal that goes to ground hops about this high, and ends this far under.
const HOP: f32 = 9.0;
const DEPTH: f32 = 22.0;
/// The fox leaps this high out of the water, so that its fall shows even in a deep pit.
const TOSS: f32 = 88.0;
const TOSS_TICKS: u32 = 56;

#[derive(Default)]
pub struct Exits {
    under_way: Vec<Exit>,
}

struct Exit {
    style: ExitStyle,
    feet: Vec2,
    /// Toward the nearer side of the field.
    heading: f32,
    age: u32,
}

impl Exit {
    fn length(&self) -> u32 {
        if matches!(self.style, ExitStyle::Toss(_)) { TOSS_TICKS } else { TICKS }
    }
}

impl Exits {
    pub fn react(&mut self, event: &Event, field: &Field) {
        let fox_fell = event.kind == EventKind::Fell && event.body_kind == Kind::Fox;
        if fox_fell
            || matches!(event.kind, EventKind::RanOff | EventKind::Burrowed | EventKind::Escaped)
        {
            let style = Appearance::of(event.body_kind).exit;
            let heading = (event.at.x - field.size.x / 2.0).signum();
            self.under_way.push(Exit { style, feet: event.at, heading, age: 0 });
        }
    }

    pub fn tick(&mut self) {
        self.under_way.iter_mut().for_each(|exit| exit.age += 1);
        self.under_way.retain(|exit| exit.age < exit.length());
    }

    /// Goes behind the ground, which hides an animal as it sinks.
    pub fn draw(&self, ctx: &DrawContext) {
        for exit @ &Exit { style, feet, heading, age } in &self.under_way {
            let time = age as f32 + ctx.blend;
            let share = time / exit.length() as f32;
            let dive = Vec2::Y * share * (DEPTH * share - 6.0 * HOP * (1.0 - share));
            let (pose, offset) = match style {
                ExitStyle::Toss(pose) => (pose, Vec2::NEG_Y * 4.0 * TOSS * share * (1.0 - share)),
                ExitStyle::RunOff(pose) => (pose, vec2(heading * RUN_SPEED * time, 0.0)),
                ExitStyle::Dive(rise, fall) => (if share < 0.35 { rise } else { fall }, dive),
            };
            let style = SpriteStyle::tinted(ctx.body_light(feet)).facing(heading);
            ctx.art.play(pose, age, ctx.to_view(feet + offset), style);
        }
    }
}

/// Whether this is a hare that has gone down its burrow. The rules leave it standing at the door.
pub fn is_indoors(body: &Body, world: &World) -> bool {
    let field = &world.stage.field;
    let is_home =
        |(other, hare): (&Body, &Hare)| other.id == body.id && hare.goal > field.carrots.len();
    body.kind == Kind::Hare
        && field.burrow.is_some_and(|door| door.distance(body.feet) < 32.0)
        && world.entities.query::<(&Body, &Hare)>().iter().any(is_home)
}
