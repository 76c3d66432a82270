//! What stands still on the ground: bushes, holes, carrots and lanterns, and the fireflies.

use macroquad::math::{Vec2, vec2};

use super::bush::{draw_bush, draw_bush_front};
use super::noise::noise;
use crate::draw::context::{DRAW_LIMIT, DrawContext};
use crate::draw::lighting::LAMPLIGHT;
use crate::draw::palette::{GOLD, LIME};
use crate::draw::sprites::anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::{Bounds, Field};
use crate::sim::space::{COARSE_CELL, StaticGrid};

/// No prop reaches further from its foot, nor a bush from its rectangle.
const OVERHANG: Vec2 = vec2(24.0, 52.0);
const FLAME_HEIGHT: f32 = 28.0;
/// Each square of this side may have one firefly.
const FIREFLY_PLOT: f32 = 56.0;

#[derive(Clone, Copy)]
enum Prop {
    Warren,
    Burrow,
    Lantern,
    Bush,
    /// With their place in the order of eating.
    Carrots(usize),
}

pub struct Props {
    /// From back to front. Only a bush's bounds are more than a point.
    props: Vec<(Prop, Bounds)>,
    index: StaticGrid<u32>,
    in_view: Vec<u32>,
}

impl Props {
    pub fn new(field: &Field) -> Self {
        let point = |prop: Prop, &foot: &Vec2| (prop, Bounds::between(foot, foot));
        let carrots = field.carrots.iter().enumerate();
        let props: Vec<(Prop, Bounds)> = (field.warrens.iter().map(|at| point(Prop::Warren, at)))
            .chain(field.burrow.iter().map(|at| point(Prop::Burrow, at)))
            .chain(field.lanterns.iter().map(|at| point(Prop::Lantern, at)))
            .chain(field.bushes.iter().map(|&bush| (Prop::Bush, bush)))
            .chain(carrots.map(|(order, at)| point(Prop::Carrots(order), at)))
            .collect();
        let entries: Vec<(Bounds, u32)> = props.iter().map(|prop| prop.1).zip(0..).collect();
        let index = StaticGrid::new(field.size, COARSE_CELL, &entries);
        Self { index, props, in_view: Vec::with_capacity(256) }
    }

    /// All that goes behind a hidden animal.
    pub fn draw_back(&mut self, ctx: &DrawContext, carrots_eaten: usize, rustle: Option<Vec2>) {
        let area = ctx.area.grown(OVERHANG);
        let near = self.index.within(area).copied();
        self.in_view.clear();
        self.in_view.extend(near.filter(|&prop| self.props[prop as usize].1.overlaps(area)));
        self.in_view.sort_unstable();
        self.in_view.dedup();
        self.in_view.truncate(DRAW_LIMIT);
        for (prop, bounds) in self.props_in_view() {
            let picture = match prop {
                Prop::Bush => {
                    draw_bush(ctx, bounds, rustle);
                    continue;
                }
                Prop::Lantern if ctx.lighting.darkness > 0.1 => {
                    draw_lit_lantern(ctx, bounds.min);
                    continue;
                }
                Prop::Lantern => anim::LANTERN_OUT,
                Prop::Warren => anim::WARREN,
                Prop::Burrow => anim::BURROW,
                Prop::Carrots(order) if order < carrots_eaten => anim::CARROTS_EATEN,
                Prop::Carrots(_) => anim::CARROTS,
            };
            let style = SpriteStyle::tinted(ctx.body_light(bounds.min));
            ctx.art.play(picture, ctx.ticks, ctx.to_view(bounds.min), style);
        }
    }

    /// What goes in front of a hidden animal. Call it after `draw_back`.
    pub fn draw_front(&self, ctx: &DrawContext, rustle: Option<Vec2>) {
        for (prop, bounds) in self.props_in_view() {
            if matches!(prop, Prop::Bush) {
                draw_bush_front(ctx, bounds, rustle);
            }
        }
        draw_fireflies(ctx);
    }

    fn props_in_view(&self) -> impl Iterator<Item = (Prop, Bounds)> {
        self.in_view.iter().map(|&prop| self.props[prop as usize])
    }
}

fn draw_lit_lantern(ctx: &DrawContext, foot: Vec2) {
    let at = ctx.to_view(foot).round();
    let breath = (ctx.ticks as f32 / 14.0 + foot.x).sin();
    for radius in [15.0 + breath, 9.0 + breath / 2.0] {
        let glow = LAMPLIGHT.with_alpha(0.16 * ctx.lighting.darkness);
        ctx.art.disc(at - vec2(0.0, FLAME_HEIGHT), radius, glow);
    }
    ctx.art.play(anim::LANTERN, ctx.ticks, at, SpriteStyle::PLAIN);
}

/// They drift a little above the ground, and glow slowly on and off.
fn draw_fireflies(ctx: &DrawContext) {
    let plot_of = |point: Vec2| (point / FIREFLY_PLOT).floor().as_ivec2();
    let (first, last) = (plot_of(ctx.area.min) - 1, plot_of(ctx.area.max) + 1);
    for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
        let phase = ctx.ticks as f32 / 50.0 + noise(x, y, 40) * 100.0;
        let glow = (phase.sin() * 2.0 + 0.6).min(1.0);
        if glow <= 0.0 || noise(x, y, 41) >= ctx.lighting.darkness * 0.9 {
            continue;
        }
        let top = vec2(x as f32 + noise(x, y, 42), y as f32) * FIREFLY_PLOT;
        let hit = ctx.stage.terrain.first_hit(top, top + vec2(0.0, FIREFLY_PLOT));
        if let Some(share) = hit.filter(|&share| share > 0.0) {
            let drift = vec2((phase * 0.43).sin() * 16.0, (phase * 0.71).cos() * 9.0 - 22.0);
            let at = ctx.to_view((top + vec2(0.0, share * FIREFLY_PLOT) + drift).round());
            let halo = SpriteStyle::tinted(LIME.with_alpha(glow * 0.4));
            ctx.art.frame(anim::SPARKLE, 0, at, halo);
            ctx.art.pixel(at - 1.0, GOLD.with_alpha(glow));
        }
    }
}
