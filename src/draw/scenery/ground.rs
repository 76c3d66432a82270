//! Draws the terrain from a cache of square chunks, each painted and lit on the CPU when it first
//! comes into view.

use macroquad::color::Color;
use macroquad::math::{IVec2, Rect, Vec2, ivec2, vec2};
use macroquad::texture::{Image, Texture2D};

use super::noise::dither;
use super::soil::{CHUNK, Soil};
use crate::draw::context::DrawContext;
use crate::draw::lighting::pool_strength;
use crate::draw::palette::{AMBER, INK, WHITE, mix};
use crate::draw::sprites::art::{blank_texture, corners, paste};
use crate::draw::sprites::canvas::MAX_VIEW_SIDE;

/// The cache wraps round in both directions, and is just larger than any view.
const SLOTS: i32 = MAX_VIEW_SIDE as i32 / CHUNK + 1;
/// A pool of light is dithered between this many strengths.
const POOL_STEPS: f32 = 4.0;

pub struct Ground {
    texture: Texture2D,
    slots: Vec<Option<CachedChunk>>,
    canvas: Image,
    /// The art's count of reloads when the cache was painted.
    reloads: u32,
}

#[derive(Clone, Copy)]
struct CachedChunk {
    chunk: IVec2,
    /// How many rows at the top are clear, and need not be drawn.
    clear_rows: i32,
}

impl Ground {
    /// Needs the window to be open.
    pub fn new() -> Self {
        Self {
            texture: blank_texture((SLOTS * CHUNK) as u32),
            slots: vec![None; (SLOTS * SLOTS) as usize],
            canvas: Image::gen_image_color(CHUNK as u16, CHUNK as u16, WHITE),
            reloads: 0,
        }
    }

    pub fn forget(&mut self) {
        self.slots.fill(None);
    }

    pub fn draw(&mut self, ctx: &DrawContext) {
        if std::mem::replace(&mut self.reloads, ctx.art.reloads) != ctx.art.reloads {
            self.forget();
        }
        let chunk_of = |point: Vec2| (point / CHUNK as f32).floor().as_ivec2();
        let (first, last) = (chunk_of(ctx.area.min), chunk_of(ctx.area.max - 1.0));
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                self.draw_chunk(ctx, ivec2(x, y));
            }
        }
    }

    fn draw_chunk(&mut self, ctx: &DrawContext, chunk: IVec2) {
        let place = chunk.rem_euclid(IVec2::splat(SLOTS));
        let index = (place.y * SLOTS + place.x) as usize;
        let cached = self.slots[index].filter(|slot| slot.chunk == chunk);
        let slot = cached.unwrap_or_else(|| self.paint(ctx, chunk, place));
        self.slots[index] = Some(slot);
        if slot.clear_rows < CHUNK {
            let part = corners(vec2(0.0, slot.clear_rows as f32), Vec2::splat(CHUNK as f32));
            let (at, source) = (ctx.to_view((chunk * CHUNK).as_vec2()), (place * CHUNK).as_vec2());
            let points = part.map(|point| (at + point, (source + point) / (SLOTS * CHUNK) as f32));
            ctx.art.fan(&self.texture, points.into_iter(), WHITE);
        }
    }

    fn paint(&mut self, ctx: &DrawContext, chunk: IVec2, place: IVec2) -> CachedChunk {
        let corner = chunk * CHUNK;
        let soil = Soil::around(ctx.stage, &ctx.art.ground_tiles, corner);
        let pixels = self.canvas.get_image_data_mut();
        for (index, rgba) in (0..).zip(pixels.iter_mut()) {
            let pixel = corner + ivec2(index % CHUNK, index / CHUNK);
            *rgba = lit(ctx, pixel, &soil).into();
        }
        let first_drawn = pixels.iter().position(|rgba| rgba[3] > 0);
        if first_drawn.is_some() {
            paste(&self.texture, &self.canvas, (place * CHUNK).as_uvec2());
        }
        CachedChunk { chunk, clear_rows: first_drawn.map_or(CHUNK, |index| index as i32 / CHUNK) }
    }
}

/// Ground takes the light's colour, and air glows with it.
fn lit(ctx: &DrawContext, pixel: IVec2, soil: &Soil) -> Color {
    let steps = pool_strength(ctx.stage, pixel.as_vec2() + 0.5) * POOL_STEPS;
    let rounded_up = dither(pixel.x, pixel.y, steps.fract() * 2.0 - 1.0);
    let strength = (steps.floor() + f32::from(u8::from(rounded_up))) / POOL_STEPS;
    match soil.color(pixel) {
        Some(color) => {
            let light = mix(ctx.lighting.in_pool(strength), WHITE, soil.shine(pixel));
            Color::from_vec(color.to_vec() * light.to_vec())
        }
        None => AMBER.with_alpha(strength * ctx.lighting.darkness * 0.26),
    }
}

/// Shades what lies past the walls of a field that is narrower than the view.
pub fn draw_walls(ctx: &DrawContext) {
    let (view, shade) = (ctx.area.size(), INK.with_alpha(0.55));
    if ctx.stage.field.size.x < view.x {
        let (left, right) = (ctx.to_view(Vec2::ZERO).x, ctx.to_view(ctx.stage.field.size).x);
        ctx.art.rect(Rect::new(0.0, 0.0, left, view.y), shade);
        ctx.art.rect(Rect::new(right, 0.0, view.x - right, view.y), shade);
    }
}
