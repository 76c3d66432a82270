//! Points from the edge of the view to quarry that is out of it.

use std::f32::consts::TAU;

use macroquad::math::{Vec2, vec2};

use crate::draw::animals::appearance::Appearance;
use crate::draw::context::DrawContext;
use crate::draw::palette::GOLD;
use crate::draw::sprites::anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::{Body, Bounds, Kind};
use crate::sim::rules::World;

/// Keeps a marker and its arrow in view, and below the score.
const TOP_LEFT_ROOM: Vec2 = vec2(20.0, 56.0);
const BOTTOM_RIGHT_ROOM: Vec2 = vec2(20.0, 22.0);

/// Marks the nearest of the field's quarry, unless one is in view. It keeps to the `clear` part.
pub fn draw_marker(ctx: &DrawContext, world: &World, clear: Bounds) {
    let kind = if ctx.stage.field.has_hare() { Kind::Hare } else { Kind::Rabbit };
    let (fox, mut in_view, mut nearest) = (world.fox().feet, false, None::<Body>);
    world.for_each_body(|body| {
        if body.kind == kind {
            in_view |= ctx.shows(body.centre(), 4.0);
            if nearest.is_none_or(|other| fox.distance(body.feet) < fox.distance(other.feet)) {
                nearest = Some(*body);
            }
        }
    });
    let Some(quarry) = nearest.filter(|_| !in_view && world.progress.is_running()) else { return };
    let target = ctx.to_view(ctx.feet(&quarry)) - Vec2::Y * quarry.size.y;
    let at = target.min(clear.max - BOTTOM_RIGHT_ROOM).max(clear.min + TOP_LEFT_ROOM).round();
    let eighths = ((target - at).to_angle() / TAU * 8.0).round().rem_euclid(8.0);
    let reach = 12.0 + (ctx.ticks as f32 / 9.0).sin() * 1.5;
    let tip = at + Vec2::from_angle(eighths / 8.0 * TAU) * reach;
    ctx.art.icon(Appearance::of(kind).icon, at);
    ctx.art.frame(anim::SIGN_POINTER, eighths as usize, tip, SpriteStyle::tinted(GOLD));
}
