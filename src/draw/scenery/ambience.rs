//! Dresses a field from its shapes alone: the verge behind the ground, the plants in front of it,
//! and small life.

use macroquad::math::{Vec2, vec2};

use super::noise::noise;
use super::platforms::{ground_below, is_solid};
use crate::draw::context::DrawContext;
use crate::draw::palette::{GOLD, LIME};
use crate::draw::sprites::anim;
use crate::draw::sprites::art::SpriteStyle;

/// The width of one piece of verge, such as a length of fence.
const VERGE_WIDTH: f32 = 32.0;
/// The foreground moves this much faster than the field.
const FOREGROUND_PARALLAX: f32 = 0.2;
/// No plant in the foreground is taller, so ground this thick shows all that stands on it.
const FOREGROUND_HEIGHT: f32 = 42.0;

/// The index and the middle of each upright strip of the field, this wide, in or near the view.
fn columns(ctx: &DrawContext, width: f32) -> impl Iterator<Item = (i32, f32)> + use<> {
    let column_of = |x: f32| (x / width).floor() as i32;
    let columns = column_of(ctx.area.min.x) - 1..=column_of(ctx.area.max.x) + 1;
    columns.map(move |column| (column, (column as f32 + 0.5) * width))
}

/// The height of the highest ground at `x`, unless that is a pit.
fn ground_at(ctx: &DrawContext, x: f32) -> Option<f32> {
    let ground = ground_below(&ctx.stage.terrain, vec2(x, 0.0)).round();
    (ground < ctx.stage.field.size.y).then_some(ground)
}

/// Flowers, fences or pines, wherever the ground is level.
pub fn draw_verge(ctx: &DrawContext) {
    let ((verge, run), style) = (ctx.theme.verge, SpriteStyle::tinted(ctx.background_light()));
    for (column, x) in columns(ctx, VERGE_WIDTH) {
        if noise(column.div_euclid(run), 0, 80) < 0.45
            && let Some(y) = ground_at(ctx, x - VERGE_WIDTH / 2.0)
            && [x, x + VERGE_WIDTH / 2.0].iter().all(|&x| ground_at(ctx, x) == Some(y))
        {
            let shape = (noise(column, 0, 81).powi(2) * ctx.art.frames(verge) as f32) as usize;
            ctx.art.frame(verge, shape, ctx.to_view(vec2(x, y)), style);
        }
    }
}

/// Plants along the bottom. They keep to thick ground, so that they hide no animal and no pit.
pub fn draw_foreground(ctx: &DrawContext) {
    let (view, bottom) = (ctx.area.size(), ctx.stage.field.size.y);
    let y = view.y + 2.0 + (bottom - ctx.area.max.y).max(0.0) * (1.0 + FOREGROUND_PARALLAX);
    for (column, x) in columns(ctx, 40.0) {
        let is_thick = |step: i32| {
            let x = (x + step as f32 * 24.0).min(ctx.stage.field.size.x - 1.0).max(1.0);
            is_solid(&ctx.stage.terrain, vec2(x, bottom - FOREGROUND_HEIGHT))
        };
        if noise(column, 0, 82) < 0.8 && (-3..=3).all(is_thick) {
            let x = view.x / 2.0 + (x - ctx.area.centre().x) * (1.0 + FOREGROUND_PARALLAX);
            let at = vec2(x, y + (noise(column, 0, 83) * 8.0).floor());
            let style = SpriteStyle::tinted(ctx.lighting.light).facing(noise(column, 0, 84) - 0.5);
            ctx.art.frame(ctx.theme.foreground, (noise(column, 0, 85) * 64.0) as usize, at, style);
        }
    }
}

/// Butterflies, moths or mist, and fireflies that glow slowly on and off.
pub fn draw_small_life(ctx: &DrawContext) {
    let style = SpriteStyle::tinted(ctx.lighting.light);
    for (at, _) in drifting(ctx, 170.0) {
        ctx.art.play(ctx.theme.drifter, ctx.ticks, at, style);
    }
    if ctx.theme.fireflies {
        for (at, phase) in drifting(ctx, 44.0) {
            let glow = (phase.sin() * 2.0 + 0.6).min(ctx.lighting.darkness * 3.0).clamp(0.0, 1.0);
            ctx.art.frame(anim::SPARKLE, 0, at, SpriteStyle::tinted(LIME.with_alpha(glow * 0.4)));
            ctx.art.pixel(at - 1.0, GOLD.with_alpha(glow));
        }
    }
}

/// One point in the view for each `spacing` px of ground, on a Lissajous curve above it, with its
/// phase along that curve.
fn drifting(ctx: &DrawContext, spacing: f32) -> impl Iterator<Item = (Vec2, f32)> {
    columns(ctx, spacing).filter_map(|(column, x)| {
        let phase = ctx.ticks as f32 / 50.0 + noise(column, 0, 40) * 100.0;
        let drift = vec2((phase * 0.43).sin() * 18.0, (phase * 0.71).cos() * 7.0 - 26.0);
        Some((ctx.to_view(vec2(x, ground_at(ctx, x)?) + drift).round(), phase))
    })
}
