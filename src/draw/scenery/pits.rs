//! Shows each gap in the bottom of the field as a dark drop into water.

use macroquad::math::{Rect, vec2};

use crate::draw::context::DrawContext;
use crate::draw::palette::{INK, WHITE, mix};
use crate::draw::sprites::anim::looped;
use crate::draw::sprites::sheet::SpriteSheet;
use crate::sim::data::{Bounds, Field, Shape};

/// The water is at least this far under the top of every piece, and is between these depths.
const FREEBOARD: f32 = 22.0;
const SHALLOWEST: f32 = 10.0;
const DEEPEST: f32 = 56.0;
/// The shade starts this far under the lower bank's top, and runs this far behind both banks.
const BANK: f32 = 12.0;
/// The shade deepens in steps of this height.
const BAND: f32 = 4.0;
const BANDS: u32 = 7;
/// The rows of a picture of water that repeat downward.
const DEEP_ROWS: f32 = 16.0;

pub struct Pits {
    /// From left to right, each from the top of its shade to the bottom of the field.
    gaps: Vec<Bounds>,
    /// One for the whole field, so that the gaps look like one pond or river.
    pub water_level: f32,
}

impl Pits {
    pub fn new(field: &Field) -> Self {
        let mut banks: Vec<_> =
            field.pieces.iter().filter(|piece| piece.bounds.max.y >= field.size.y).collect();
        banks.sort_by(|a, b| a.bounds.min.x.total_cmp(&b.bounds.min.x));
        let lowest_top = field.pieces.iter().map(|piece| piece.bounds.min.y).fold(0.0, f32::max);
        let depth = (field.size.y - lowest_top - FREEBOARD).clamp(SHALLOWEST, DEEPEST);
        let water_level = (field.size.y - depth).round();
        let mut gaps = Vec::new();
        // The top right corner of the ground so far. A wall bounds no shade.
        let mut edge = vec2(0.0, f32::MIN);
        for bank in banks {
            let Bounds { min, max } = bank.bounds;
            let top = if bank.shape == Shape::Box { min.y + BANK } else { water_level };
            if min.x > edge.x {
                gaps.push(Bounds {
                    min: vec2(edge.x, edge.y.max(top)),
                    max: vec2(min.x, field.size.y),
                });
            }
            if max.x > edge.x {
                edge = vec2(max.x, top);
            }
        }
        if edge.x < field.size.x {
            let top = if edge.x > 0.0 { edge.y } else { water_level };
            gaps.push(Bounds { min: vec2(edge.x, top), max: field.size });
        }
        Self { gaps, water_level }
    }

    /// Comes on quickly under the banks, so that a pit too deep to see into shows it too.
    pub fn draw_shade(&self, ctx: &DrawContext) {
        for gap in self.in_view(ctx) {
            for band in 0..BANDS {
                let top = gap.min.y + band as f32 * BAND;
                let bottom = if band + 1 < BANDS { top + BAND } else { self.water_level + BAND };
                let at = ctx.to_view(vec2(gap.min.x, top));
                let strip = Rect::new(at.x, at.y, gap.size().x, (bottom - top).max(0.0));
                ctx.art.rect(strip, INK.with_alpha((band + 1) as f32 * 0.11));
            }
        }
    }

    /// Goes behind the ground, which hides the ends of its tiles.
    pub fn draw_water(&self, ctx: &DrawContext) {
        let water = looped(SpriteSheet::Water, ctx.theme.row, 7);
        let (width, bottom) = (water.size().x, ctx.area.size().y);
        let tint = mix(ctx.lighting.light, WHITE, 0.5);
        let mut drawn_to = f32::MIN;
        for gap in self.in_view(ctx) {
            let mut x = drawn_to.max((gap.min.x.max(ctx.area.min.x) / width).floor() * width);
            while x < gap.max.x.min(ctx.area.max.x) {
                let at = ctx.to_view(vec2(x, self.water_level));
                ctx.art.play_down_to(water, ctx.ticks, at, bottom, DEEP_ROWS, tint);
                x += width;
            }
            drawn_to = x;
        }
    }

    fn in_view(&self, ctx: &DrawContext) -> impl Iterator<Item = Bounds> {
        let gaps = self.gaps.iter().map(|gap| gap.grown(vec2(BANK, 0.0)));
        gaps.filter(|gap| gap.max.x > ctx.area.min.x && gap.min.x < ctx.area.max.x)
    }
}

#[cfg(test)]
mod tests {

    use super::{BANK, DEEPEST, FREEBOARD, Pits};
    use crate::draw::fixture::stage;

    fn spans(boxes: &[[f32; 4]]) -> Vec<[f32; 3]> {
        let pits = Pits::new(&stage(boxes).field).gaps;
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
        assert_eq!(spans(&[[0.0, 1000.0, 2000.0, 24.0]]), [[0.0, 2000.0, 2000.0 - DEEPEST]]);
    }

    #[test]
    fn the_water_is_under_the_lowest_stepping_stone() {
        let stage = stage(&[[0.0, 1800.0, 500.0, 200.0], [540.0, 1956.0, 40.0, 44.0]]);
        assert_eq!(Pits::new(&stage.field).water_level, 1956.0 + FREEBOARD);
    }
}
