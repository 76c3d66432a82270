//! What lies behind the field: sky, sun, moon, stars, clouds and three parallax layers of hills.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::noise::noise;
use super::theme::HillLayer;
use crate::draw::context::DrawContext;
use crate::draw::lighting::Lighting;
use crate::draw::palette::{CREAM, WHITE, mix};
use crate::draw::sprites::anim::{self, Anim};
use crate::draw::sprites::art::{Art, SpriteStyle};

/// Each layer's share of the camera's motion, from the farthest to the nearest.
const PARALLAX: [f32; 3] = [0.06, 0.16, 0.36];
/// The whole country at once, for screens with no field.
const VISTA: [HillLayer; 3] = [
    HillLayer { strip: anim::MOUNTAINS, depth: 42.0, haze: 0.0, lights: None },
    HillLayer { strip: anim::HILLS, depth: 64.0, haze: 0.0, lights: None },
    HillLayer { strip: anim::PINES, depth: 78.0, haze: 0.0, lights: None },
];
/// The horizon's height above the bottom of the view, with the camera at its lowest.
const HORIZON: f32 = 100.0;
/// Clouds and birds come round again after this many pixels.
const CIRCUIT: f32 = 1080.0;
/// A strip has one frame, or this many side by side.
const STRIP_FRAMES: i32 = 8;
/// The level stretch of the hills strip, from its bottom left corner.
const FARM_SPOT: Vec2 = vec2(300.0, -81.0);

/// Fills the view. `scroll` is how far the camera has moved right, and down from its lowest.
pub fn draw_backdrop(ctx: &DrawContext, scroll: Vec2) {
    let view = ctx.area.size();
    sky_and_hills(ctx.art, view, ctx.lighting, &ctx.theme.hills, scroll, ctx.ticks);
    flock(ctx, scroll.x);
}

/// The backdrop behind endless level ground, for screens with no field.
/// The grass is 34 px above the bottom of the view.
pub fn draw_meadow(art: &Art, view: Vec2, lighting: &Lighting, scroll_x: f32, ticks: u32) {
    sky_and_hills(art, view, lighting, &VISTA, vec2(scroll_x, 0.0), ticks);
    for (_, x) in repeats(anim::MEADOW, view.x, scroll_x) {
        art.frame(anim::MEADOW, 0, vec2(x, view.y), SpriteStyle::tinted(lighting.light));
    }
}

fn sky_and_hills(
    art: &Art,
    view: Vec2,
    lighting: &Lighting,
    hills: &[HillLayer; 3],
    scroll: Vec2,
    ticks: u32,
) {
    let horizon = (view.y - HORIZON).max(view.y / 2.0).round();
    // The hills sink as the camera climbs, but never out of sight.
    let climb = (-scroll.y).min(240.0);
    let feet = [0, 1, 2]
        .map(|layer| (horizon + hills[layer].depth + climb * PARALLAX[layer] * 0.6).round());
    let sky = vec2(view.x, horizon);
    bands(art, sky, feet[0], lighting);
    stars(art, sky, lighting, ticks);
    sun_and_moon(art, sky, lighting);
    clouds(art, sky, lighting, ticks as f32 / 40.0 + scroll.x * 0.03);
    let lit = faded(WHITE, lighting.darkness * 3.0);
    for (layer, &HillLayer { strip, haze, lights, .. }) in hills.iter().enumerate() {
        let (foot, tint) = (
            feet[layer],
            mix(lighting.hills[layer], mix(lighting.sky[6], WHITE, 1.2 - lighting.darkness), haze),
        );
        for (frame, x) in repeats(strip, view.x, scroll.x * PARALLAX[layer]) {
            art.frame(strip, frame, vec2(x, foot), SpriteStyle::tinted(tint));
            // Some cells have no window, so this row is not counted as frames.
            if let Some(windows) = lights.and_then(|row| art.cell(row.sheet, row.row, frame)) {
                art.stamp(windows, vec2(x, foot), lit);
            }
            if strip == anim::HILLS {
                art.play(anim::FARM, ticks, vec2(x, foot) + FARM_SPOT, SpriteStyle::tinted(tint));
                art.frame(anim::FARM_WINDOWS, 0, vec2(x, foot) + FARM_SPOT, lit);
            }
        }
        let next_foot = feet.get(layer + 1).copied().unwrap_or(view.y);
        art.extend_down(strip, Rect::new(0.0, foot, view.x, next_foot - foot), tint);
    }
}

/// The frames of a strip that cross the view, each with its left edge.
fn repeats(strip: Anim, width: f32, scroll: f32) -> impl Iterator<Item = (usize, f32)> {
    let (period, scroll) = (strip.size().x, scroll.round());
    let cells = (scroll / period).floor() as i32..((scroll + width) / period).ceil() as i32;
    cells.map(move |cell| (cell.rem_euclid(STRIP_FRAMES) as usize, cell as f32 * period - scroll))
}

/// A few birds or bats, which cross the sky now and then.
fn flock(ctx: &DrawContext, scroll_x: f32) {
    let style = SpriteStyle::tinted(ctx.lighting.hills[2]);
    let lead = (ctx.ticks as f32 * 0.3 - scroll_x * 0.1).rem_euclid(CIRCUIT) - 16.0;
    for bird in 0..4 {
        let ticks = ctx.ticks + bird as u32 * 37;
        let bob = (ticks as f32 / 45.0).sin() * 4.0;
        let at = vec2(lead - bird as f32 * 24.0, 52.0 + noise(bird, 0, 6) * 30.0 + bob);
        ctx.art.play(ctx.theme.flier, ticks, at, style);
    }
}

fn faded(color: Color, opacity: f32) -> SpriteStyle {
    SpriteStyle::tinted(color.with_alpha(opacity.clamp(0.0, 1.0)))
}

/// Flat bands, each dithered into the one above, and narrower toward the horizon.
fn bands(art: &Art, sky: Vec2, bottom: f32, lighting: &Lighting) {
    const TOPS: [f32; 7] = [0.0, 0.19, 0.38, 0.55, 0.69, 0.81, 0.92];
    // Whole steps of the dither pattern keep it in register from band to band.
    let top = |band: usize| TOPS.get(band).map_or(bottom, |top| (top * sky.y / 4.0).round() * 4.0);
    for (band, &color) in lighting.sky.iter().enumerate() {
        art.rect(Rect::new(0.0, top(band), sky.x, top(band + 1) - top(band)), color);
        for (_, x) in repeats(anim::DITHER, sky.x, 0.0) {
            art.frame(anim::DITHER, 0, vec2(x, top(band)), SpriteStyle::tinted(color));
        }
    }
}

fn stars(art: &Art, sky: Vec2, lighting: &Lighting, ticks: u32) {
    for star in 0..(sky.x * sky.y / 800.0).min(160.0) as i32 {
        let place = vec2(noise(star, 0, 1), noise(star, 0, 2));
        let twinkle = (ticks as f32 / 40.0 + noise(star, 0, 3) * 40.0).sin() * 0.25 + 0.75;
        let opacity = (lighting.darkness * 1.3 - place.y * 1.1).min(1.0) * twinkle;
        if opacity > 0.05 && star % 16 == 0 {
            art.frame(anim::SPARKLE, 0, place * sky, faded(CREAM, opacity));
        } else if opacity > 0.05 {
            art.pixel(place * sky, CREAM.with_alpha(opacity * (0.4 + 0.6 * noise(star, 0, 4))));
        }
    }
}

fn sun_and_moon(art: &Art, sky: Vec2, lighting: &Lighting) {
    let lights = [
        (anim::MOON, lighting.moon, 14.0, faded(WHITE, 0.3 + lighting.darkness)),
        (anim::SUN, lighting.sun, 23.0, SpriteStyle::tinted(lighting.sun_color)),
    ];
    for (body, place, radius, style) in lights {
        if place.y > -0.4 {
            let centre = (vec2(place.x, 1.0 - place.y) * sky).round();
            for halo in [1.75, 1.3] {
                art.disc(centre, radius * halo, style.tint.with_alpha(radius / 170.0));
            }
            art.frame(body, 0, centre, style);
        }
    }
}

fn clouds(art: &Art, sky: Vec2, lighting: &Lighting, drift: f32) {
    const COUNT: i32 = 9;
    let margin = anim::CLOUD.size().x / 2.0;
    for cloud in 0..COUNT {
        let height = (cloud as f32 * 0.618).fract();
        let start = (cloud as f32 + noise(cloud, 0, 5) * 0.6) * CIRCUIT / COUNT as f32;
        let x = (start - drift * (1.5 - height)).rem_euclid(CIRCUIT) - margin;
        let at = vec2(x, sky.y * (0.22 + 0.42 * height));
        for (layer, color) in [anim::CLOUD, anim::CLOUD_GLOW].into_iter().zip(lighting.clouds) {
            art.frame(layer, cloud as usize, at, SpriteStyle::tinted(color));
        }
    }
}
