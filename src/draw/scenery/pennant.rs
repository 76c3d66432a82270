//! The pennant on the bush at which the fox would return.

use macroquad::math::{Vec2, vec2};

use crate::draw::context::DrawContext;
use crate::draw::sprites::anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::Bounds;
use crate::sim::rules::World;

const RISE_TICKS: f32 = 14.0;
/// It rises by this much, from a foot this far into the leaves.
const RISE: f32 = 20.0;
const DEPTH: f32 = 8.0;

pub struct Pennant {
    bush: Option<Bounds>,
    /// False if the rules would return the fox at the start instead.
    flies: bool,
    /// Ticks since it moved there.
    age: f32,
}

impl Pennant {
    pub fn new(world: &World) -> Self {
        Self {
            bush: world.progress.checkpoint.map(|checkpoint| checkpoint.bush),
            flies: true,
            age: RISE_TICKS,
        }
    }

    /// Returns where its tip will be, if it has just moved to another bush.
    pub fn follow(&mut self, world: &World) -> Option<Vec2> {
        let moved = Self::new(world);
        self.age += 1.0;
        if moved.bush == self.bush {
            return None;
        }
        *self = Self { age: 0.0, flies: world.return_point().is_some(), ..moved };
        self.bush.filter(|_| self.flies).map(|bush| foot(bush) - Vec2::Y * RISE)
    }

    /// Goes behind its bush, out of which it rises.
    pub fn draw(&self, ctx: &DrawContext) {
        if let Some(bush) = self.bush.filter(|_| self.flies) {
            let sunk = (1.0 - self.age / RISE_TICKS).max(0.0).powi(2) * RISE;
            let at = ctx.to_view(foot(bush)) + Vec2::Y * sunk;
            ctx.art.play(anim::PENNANT, ctx.ticks, at, SpriteStyle::PLAIN);
        }
    }
}

fn foot(bush: Bounds) -> Vec2 {
    vec2(bush.centre().x, bush.min.y + DEPTH)
}
