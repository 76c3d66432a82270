//! Builds a bush of any size from round clumps of leaves, hay or needles.

use macroquad::math::{FloatExt, Vec2, vec2};

use super::noise::noise;
use crate::draw::context::DrawContext;
use crate::draw::palette::{INK, WHITE, mix};
use crate::draw::sprites::anim::Anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::Bounds;

const CLUMP_RADIUS: f32 = 7.0;
const SPACING: Vec2 = vec2(9.0, 7.0);
/// How far the shoulders fall away, and over what width.
const SHOULDER: Vec2 = vec2(16.0, 9.0);
const RUSTLE_REACH: f32 = 22.0;
const HOLLOW_RADII: Vec2 = vec2(18.0, 11.0);

/// How animals disturb the bushes.
#[derive(Clone, Copy, Debug)]
pub struct Stir {
    /// Leaves shake around this point.
    pub rustle: Option<Vec2>,
    /// Leaves are dark around a hidden fox, so that its player can find it.
    pub hollow: Option<Vec2>,
}

/// The whole bush.
pub fn draw_bush(ctx: &DrawContext, bush: Bounds, stir: Stir) {
    let [rim, shade, crown, _] = ctx.theme.cover;
    // All the rims go first, so that only the outermost show.
    for_each_clump(ctx, bush, |at, _| clump(ctx, bush, rim, at, stir));
    for_each_clump(ctx, bush, |at, is_top| {
        let sunlit = is_top || noise(at.x as i32, at.y as i32, 30) < 0.3;
        clump(ctx, bush, if sunlit { crown } else { shade }, at, stir);
    });
}

/// The stalks that cover the legs of whoever is hiding.
pub fn draw_bush_front(ctx: &DrawContext, bush: Bounds, stir: Stir) {
    let [.., stalks] = ctx.theme.cover;
    for x in columns(ctx, bush) {
        clump(ctx, bush, stalks, vec2(x, bush.max.y + 4.0), Stir { hollow: None, ..stir });
    }
}

/// The x of each column of clumps that is in view.
fn columns(ctx: &DrawContext, bush: Bounds) -> impl Iterator<Item = f32> + use<> {
    let span = (bush.size().x - 2.0 * CLUMP_RADIUS).max(0.0);
    let gaps = (span / SPACING.x).ceil();
    let (left, step) = (bush.centre().x - span / 2.0, (span / gaps.max(1.0)).max(1.0));
    let first = ((ctx.area.min.x - left) / step - 2.0).max(0.0) as i32;
    let last = ((ctx.area.max.x - left) / step + 2.0).min(gaps) as i32;
    (first..=last).map(move |column| left + column as f32 * step)
}

/// Visits the clumps in view, from the top down, and says which are on top.
fn for_each_clump(ctx: &DrawContext, bush: Bounds, mut visit: impl FnMut(Vec2, bool)) {
    let first = ((ctx.area.min.y - bush.min.y) / SPACING.y - 4.0).max(0.0) as i32;
    let last = ((ctx.area.max.y.min(bush.max.y) - bush.min.y) / SPACING.y + 1.0) as i32;
    for row in first..=last {
        for x in columns(ctx, bush) {
            let inward = (x - bush.min.x).min(bush.max.x - x) - CLUMP_RADIUS;
            let fall = (1.0 - inward / SHOULDER.x).clamp(0.0, 1.0).powi(2) * SHOULDER.y;
            let top = bush.min.y + CLUMP_RADIUS - 2.0 + fall + noise(x as i32, 0, 31) * 3.0;
            let y = top.min(bush.max.y - 3.0) + row as f32 * SPACING.y;
            if y < bush.max.y {
                visit(vec2(x + (noise(x as i32, row, 32) * 4.0 - 2.0), y), row == 0);
            }
        }
    }
}

fn clump(ctx: &DrawContext, bush: Bounds, leaves: Anim, at: Vec2, stir: Stir) {
    let hash = noise(at.x as i32, at.y as i32, 33);
    let shaken = stir.rustle.is_some_and(|rustle| rustle.distance(at) < RUSTLE_REACH);
    let (pace, sway) = if shaken { (0.6, 1.4) } else { (0.025, 0.6) };
    let offset = vec2(((ctx.ticks as f32 * pace + hash * 6.0).sin() * sway).round(), 0.0);
    let scale = 0.4.lerp(1.0, (bush.size().min_element() / 12.0).min(1.0));
    // Brighter than the ground, so that cover shows in the dark.
    let light = mix(ctx.light(at), WHITE, 0.4);
    let shade = stir.hollow.map_or(0.0, |hollow| 1.0 - ((at - hollow) / HOLLOW_RADII).length());
    let style = SpriteStyle::tinted(mix(light, INK, (shade * 2.0).min(0.72))).scaled(scale);
    ctx.art.frame(leaves, (hash * 64.0) as usize, ctx.to_view(at).round() + offset, style);
}
