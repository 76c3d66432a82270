//! Marks each gap in the bottom of the field as deadly, with a red glow and spikes.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::noise::noise;
use crate::draw::context::DrawContext;
use crate::draw::palette::{BEDROCK, RED, mix};
use crate::draw::sprites::anim;
use crate::draw::sprites::art::SpriteStyle;
use crate::sim::data::{Bounds, Field, Shape};

const EMBER: Color = Color::from_hex(0x701838);
/// How high the glow rises where no bank bounds it.
const OPEN_DEPTH: f32 = 40.0;
/// The glow starts this far under the lower bank's top, and runs this far behind both banks.
const BANK: f32 = 12.0;
const BAND: f32 = 4.0;
const SPIKE_SPACING: f32 = 9.0;

/// From left to right, each from the top of its glow to the bottom of the field.
pub struct Pits(Vec<Bounds>);

impl Pits {
    pub fn new(field: &Field) -> Self {
        let mut banks: Vec<_> =
            field.pieces.iter().filter(|piece| piece.bounds.max.y >= field.size.y).collect();
        banks.sort_by(|a, b| a.bounds.min.x.total_cmp(&b.bounds.min.x));
        let open = field.size.y - OPEN_DEPTH;
        let mut pits = Vec::new();
        // The top right corner of the ground so far. A wall bounds no glow.
        let mut edge = vec2(0.0, f32::MIN);
        for bank in banks {
            let Bounds { min, max } = bank.bounds;
            let top = if bank.shape == Shape::Box { min.y + BANK } else { open };
            if min.x > edge.x {
                pits.push(Bounds {
                    min: vec2(edge.x, edge.y.max(top)),
                    max: vec2(min.x, field.size.y),
                });
            }
            if max.x > edge.x {
                edge = vec2(max.x, top);
            }
        }
        if edge.x < field.size.x {
            let top = if edge.x > 0.0 { edge.y } else { open };
            pits.push(Bounds { min: vec2(edge.x, top), max: field.size });
        }
        Self(pits)
    }

    /// Goes behind the ground.
    pub fn draw(&self, ctx: &DrawContext) {
        let area = ctx.area.grown(vec2(BANK, 0.0));
        let first = self.0.partition_point(|pit| pit.max.x < area.min.x);
        for &pit in self.0[first..].iter().take_while(|pit| pit.min.x < area.max.x) {
            draw_glow(ctx, pit);
            draw_spikes(ctx, pit);
        }
        let (view, bottom) = (ctx.area.size(), ctx.to_view(ctx.stage.field.size).y);
        let floor = Color::from_vec(BEDROCK.to_vec() * ctx.lighting.light.to_vec());
        ctx.art.rect(Rect::new(0.0, bottom, view.x, (view.y - bottom).max(0.0)), floor);
    }
}

/// It comes on quickly under the banks, so that a pit too deep to see into shows it too.
fn draw_glow(ctx: &DrawContext, pit: Bounds) {
    let left = ctx.to_view(pit.min).x - BANK;
    let hidden = ((pit.max.y - ctx.area.max.y) / BAND).max(0.0) as u32;
    let bands = ((pit.max.y - pit.min.y.max(ctx.area.min.y - BAND)) / BAND) as u32;
    for band in hidden..bands {
        let top = pit.max.y - (band + 1) as f32 * BAND;
        let heat = 1.0 - (pit.max.y - top) / 56.0;
        let color = mix(EMBER, RED, heat).with_alpha(((top - pit.min.y + BAND) / 28.0).min(1.0));
        let strip = Rect::new(left, top - ctx.area.min.y, pit.size().x + 2.0 * BANK, BAND);
        ctx.art.rect(strip, color);
    }
}

fn draw_spikes(ctx: &DrawContext, pit: Bounds) {
    let count = (pit.size().x / SPIKE_SPACING).ceil();
    let step = pit.size().x / count;
    let first = ((ctx.area.min.x - BANK - pit.min.x) / step).max(0.0) as i32;
    let last = ((ctx.area.max.x + BANK - pit.min.x) / step).min(count) as i32;
    for spike in first..last {
        let foot = vec2(pit.min.x + (spike as f32 + 0.5) * step, pit.max.y);
        let shape = (noise(foot.x as i32, 0, 60) * 64.0) as usize;
        ctx.art.frame(anim::SPIKES, shape, ctx.to_view(foot), SpriteStyle::PLAIN);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::fixture::stage;

    fn spans(boxes: &[[f32; 4]]) -> Vec<[f32; 3]> {
        let pits = Pits::new(&stage(boxes).field).0;
        pits.iter().map(|pit| [pit.min.x, pit.max.x, pit.min.y]).collect()
    }

    #[test]
    fn a_gap_is_a_pit_up_to_its_lower_bank_and_a_notch_is_none() {
        let (first, last) = ([0.0, 1900.0, 500.0, 100.0], [530.0, 1800.0, 1470.0, 200.0]);
        assert_eq!(spans(&[last, first]), [[500.0, 530.0, 1900.0 + BANK]]);
        assert!(spans(&[first, [500.0, 1900.0, 1500.0, 100.0]]).is_empty());
    }

    #[test]
    fn under_floating_ground_all_is_pit() {
        assert_eq!(spans(&[[0.0, 1000.0, 2000.0, 24.0]]), [[0.0, 2000.0, 2000.0 - OPEN_DEPTH]]);
    }
}
