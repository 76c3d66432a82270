//! Points to what matters: from the edge of the view if it is out of it, and else from above.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use crate::draw::animals::appearance::Appearance;
use crate::draw::context::DrawContext;
use crate::draw::palette::{GOLD, INK, RED, SKY, mix};
use crate::draw::sprites::anim::{self, Anim};
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::{Body, Bounds, State};
use crate::sim::rules::World;

/// Keeps a marker and its arrow in view, and below the score.
const TOP_LEFT_ROOM: Vec2 = vec2(22.0, 58.0);
const BOTTOM_RIGHT_ROOM: Vec2 = vec2(22.0, 22.0);
/// Between markers that would overlap.
const PITCH: f32 = 21.0;
/// A dog that is coming is marked once it is this near the view.
const DOG_WARNING: f32 = 160.0;

/// Marks the nearest quarry unless one is in view, the nearest dog that is coming from out of
/// view, and the hare's `goal`. They keep to the `clear` part of the view.
pub fn draw_markers(ctx: &DrawContext, world: &World, goal: Option<usize>, clear: Bounds) {
    if !world.progress.is_running() {
        return;
    }
    let (field, in_view) = (&ctx.stage.field, |body: &Body| ctx.shows(body.centre(), 4.0));
    let kind = field.quarry();
    let quarry = nearest(world, |body| body.kind == kind)
        .filter(|_| nearest(world, |body| body.kind == kind && in_view(body)).is_none());
    let dog = nearest(world, |body| {
        let is_coming = matches!(body.state, State::Crouch | State::Chase | State::Investigate)
            && body.facing == body.heading_to(ctx.area.centre().x);
        is_coming && !in_view(body) && ctx.shows(body.feet, DOG_WARNING)
    });

    let mut last = Vec2::NEG_INFINITY;
    let mut mark_from_edge = |feet: Vec2, icon: Anim, color: Color| {
        let target = ctx.to_view(feet) - Vec2::Y * 12.0;
        let edge = target.min(clear.max - BOTTOM_RIGHT_ROOM).max(clear.min + TOP_LEFT_ROOM).round();
        last = if edge.distance(last) < PITCH { vec2(edge.x, last.y - PITCH) } else { edge };
        draw_marker(ctx, icon, last, target - edge, color);
    };
    for (body, color) in [(dog, RED), (quarry, GOLD)] {
        if let Some(body) = body {
            mark_from_edge(ctx.feet(&body), Appearance::of(body.kind).icon, color);
        }
    }
    if let Some((index, feet)) = goal.and_then(|goal| field.goals().enumerate().nth(goal)) {
        let is_home = index == field.carrots.len();
        let (icon, lift) = if is_home { (anim::HOME, 48.0) } else { (anim::ICON_CARROT, 36.0) };
        let above = ctx.to_view(feet) - Vec2::Y * lift;
        if !ctx.shows(feet - Vec2::Y * 12.0, 0.0) {
            mark_from_edge(feet, icon, SKY);
        } else if above.y >= TOP_LEFT_ROOM.y {
            // Any higher, it would lie among the score's figures.
            draw_marker(ctx, icon, above, Vec2::Y, SKY);
        }
    }
}

/// The nearest to the fox of the bodies that `fit`.
fn nearest(world: &World, fit: impl Fn(&Body) -> bool) -> Option<Body> {
    let (fox, mut bodies) = (world.fox().feet, world.entities.query::<&Body>());
    bodies
        .iter()
        .filter(|body| fit(body))
        .min_by_key(|body| body.feet.distance(fox) as u32)
        .copied()
}

fn draw_marker(ctx: &DrawContext, icon: Anim, at: Vec2, toward: Vec2, color: Color) {
    let eighths = (toward.to_angle() / TAU * 8.0).round().rem_euclid(8.0);
    let reach = 14.0 + (ctx.ticks as f32 / 9.0).sin() * 1.5;
    let tip = at + Vec2::from_angle(eighths / 8.0 * TAU) * reach;
    ctx.art.disc(at, 10.0, color);
    ctx.art.disc(at, 9.0, mix(INK, color, 0.25));
    ctx.art.icon(icon, at);
    ctx.art.frame(anim::SIGN_POINTER, eighths as usize, tip, SpriteStyle::tinted(color));
}
