//! One short-lived thing that flies, drifts or spreads, and has no effect on play.

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::anim::Anim;
use super::art::SpriteStyle;
use super::context::DrawContext;
use super::palette::GOLD;
use super::text::TextStyle;

#[derive(Clone, Copy, Debug)]
pub enum ParticleKind {
    Sprite(Anim),
    /// A shock that spreads along the ground to this radius.
    Ring(f32),
    Points {
        points: u32,
        multiplier: u32,
        /// Who they are for, if that may be out of view.
        icon: Option<Anim>,
    },
    Words(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub kind: ParticleKind,
    pub color: Color,
    pub at: Vec2,
    /// In pixels a tick.
    pub velocity: Vec2,
    /// Added to the downward speed each tick.
    pub weight: f32,
    /// Ticks until it is gone.
    pub life: u32,
    pub age: u32,
}

impl Particle {
    /// At rest.
    pub fn new(kind: ParticleKind, color: Color, at: Vec2, life: u32) -> Self {
        Self { kind, color, at, velocity: Vec2::ZERO, weight: 0.0, life, age: 0 }
    }

    /// Returns whether it lives on.
    pub fn tick(&mut self) -> bool {
        self.velocity = self.velocity * 0.92 + Vec2::Y * self.weight;
        self.at += self.velocity;
        self.age += 1;
        self.age < self.life
    }

    pub fn draw(&self, ctx: &DrawContext) {
        let art = ctx.art;
        let at = ctx.to_view(self.at - self.velocity * (1.0 - ctx.blend)).round();
        let fade = ((self.life - self.age) as f32 / 8.0).min(1.0);
        let color = self.color.with_alpha(self.color.a * fade);
        // Writing stays whole in view, even for a dog that has left the field.
        let legible = at.min(ctx.area.size() - vec2(36.0, 16.0)).max(vec2(36.0, 4.0));
        match self.kind {
            ParticleKind::Sprite(anim) => art.play(anim, self.age, at, SpriteStyle::tinted(color)),
            ParticleKind::Ring(radius) => {
                let left = 1.0 - (self.age as f32 + ctx.blend) / self.life as f32;
                for share in [1.0, 0.7] {
                    art.ring(at, vec2(1.0, 0.2) * radius * share * (1.0 - left.powi(3)), color);
                }
            }
            ParticleKind::Points { points, multiplier, icon } => {
                let width = art.text(points, legible, TextStyle::bold(color).centred());
                if let Some(icon) = icon {
                    art.frame(
                        icon,
                        0,
                        legible + vec2(-width / 2.0 - 8.0, 3.0),
                        SpriteStyle::tinted(color),
                    );
                }
                if multiplier > 1 {
                    let size = if self.age < 10 || multiplier > 2 { 2.0 } else { 1.0 };
                    let style = TextStyle::bold(GOLD.with_alpha(fade)).centred().scaled(size);
                    art.text(format_args!("×{multiplier}"), legible - Vec2::Y * 10.0 * size, style);
                }
            }
            ParticleKind::Words(words) => {
                art.text(words, legible, TextStyle::bold(color).centred());
            }
        }
    }
}
