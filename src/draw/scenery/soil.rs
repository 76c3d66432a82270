//! Paints one square of terrain. It looks only at which pixels are solid, never at the pieces,
//! so whatever overlaps is one mass.

use macroquad::color::Color;
use macroquad::math::{IVec2, Vec2, ivec2};

use super::noise::{dither, noise};
use crate::draw::palette::{self, BEDROCK, CLAY, EARTH, GREEN, INK, LIME, PEAT, PINE};
use crate::sim::data::Bounds;
use crate::sim::space::Terrain;

/// The side of the square.
pub const CHUNK: i32 = 64;
/// Air this far away still lightens the soil.
const MARGIN: i32 = 32;
const SIDE: usize = (CHUNK + 2 * MARGIN) as usize;
const LOAM: Color = Color::from_hex(0x5a3530);
const PETALS: [Color; 4] = [palette::CREAM, palette::GOLD, palette::PINK, palette::SKY];

/// The solid pixels in and around a chunk.
pub struct Soil {
    /// The field pixel at the top left of the margin.
    origin: IVec2,
    /// One bit a pixel, from the top down.
    columns: [u128; SIDE],
    /// Row by row, the distance to air above or beside, up to `MARGIN`.
    depths: [[u8; SIDE]; SIDE],
}

impl Soil {
    /// For the chunk with this top left corner. Past the field's sides and bottom, the last
    /// pixels carry on.
    pub fn around(terrain: &Terrain, corner: IVec2) -> Self {
        let origin = corner - MARGIN;
        let last = terrain.size - 0.5;
        let inside = |pixel: IVec2| {
            let centre = (pixel.as_vec2() + 0.5).min(last);
            Vec2::new(centre.x.max(0.5), centre.y)
        };
        let area = Bounds { min: inside(origin), max: inside(origin + SIDE as i32) };
        let rows_from = |y: f32| {
            let row = (y.round() as i32 - origin.y).max(0);
            u128::MAX.checked_shl(row as u32).unwrap_or(0)
        };
        let mut columns = [0; SIDE];
        for slab in terrain.slabs_near(area) {
            for (index, column) in columns.iter_mut().enumerate() {
                let x = inside(origin + ivec2(index as i32, 0)).x;
                if (slab.left..slab.right).contains(&x) && slab.top_at(x) < last.y {
                    let bottom = slab.bottom_at(x);
                    let below = if bottom < last.y { rows_from(bottom) } else { 0 };
                    *column |= rows_from(slab.top_at(x)) & !below;
                }
            }
        }
        Self { origin, columns, depths: depths(&columns) }
    }

    /// The unlit colour of a field pixel in the chunk, or `None` for clear air.
    pub fn color(&self, pixel: IVec2) -> Option<Color> {
        let local = pixel - self.origin;
        let (x, y) = (local.x as usize, local.y as u32);
        // This pixel is the top bit of the one and the bottom bit of the other.
        let (upward, downward) = (self.columns[x] << (127 - y), self.columns[x] >> y);
        if downward & 1 == 0 {
            return self.growth(pixel, downward.trailing_zeros(), upward.leading_zeros());
        }
        let (below_top, above_bottom) = (upward.leading_ones() - 1, downward.trailing_ones() - 1);
        let walled = (self.columns[x - 1] & self.columns[x + 1]) >> y & 1 == 1;
        let turf =
            5 + (noise(pixel.x >> 1, 0, 10) * 2.4 + noise(pixel.x, 0, 11).powi(5) * 3.0) as u32;
        Some(match below_top {
            _ if above_bottom == 0 && below_top > 1 || !walled && below_top > 2 => INK,
            0 => LIME,
            1 if noise(pixel.x, 0, 12) < 0.8 => LIME,
            _ if below_top < turf - 1 => GREEN,
            _ if below_top <= turf => PINE,
            _ if below_top <= turf + 2 => PEAT,
            _ => earth(pixel, self.depths[y as usize][x], above_bottom),
        })
    }

    /// Grass and flowers stand on the ground, and roots hang from under it.
    fn growth(&self, pixel: IVec2, to_floor: u32, to_ceiling: u32) -> Option<Color> {
        if to_ceiling <= 9 {
            let length = (noise(pixel.x, pixel.y - to_ceiling as i32, 13) - 0.86) * 64.0;
            return (to_ceiling as f32 <= length).then_some(if length > 6.0 { PINE } else { PEAT });
        }
        if to_floor > 8 {
            return None;
        }
        let lushness = noise(pixel.x >> 3, 0, 14);
        let blade = (noise(pixel.x, 0, 15).powi(4) * (1.5 + 4.0 * lushness)) as u32;
        let grass = if blade > 2 && to_floor < blade { GREEN } else { LIME };
        self.flower(pixel).or((to_floor <= blade).then_some(grass))
    }

    fn flower(&self, pixel: IVec2) -> Option<Color> {
        let bed = pixel.x >> 4;
        let stem = bed * 16 + 2 + (noise(bed, 0, 16) * 12.0) as i32;
        let local = ivec2(stem, pixel.y) - self.origin;
        let to_floor = (self.columns[local.x as usize] >> local.y).trailing_zeros() as i32;
        let petal = *PETALS.get((noise(bed, pixel.y + to_floor, 17) * 14.0) as usize)?;
        match ((pixel.x - stem).abs(), to_floor - 4 - bed.rem_euclid(2)) {
            (0, 0) => Some(palette::ORANGE),
            (1, 0) | (0, -1 | 1) => Some(petal),
            (0, ..0) => Some(GREEN),
            _ => None,
        }
    }
}

/// A distance transform, in one pass down and one each way along every row.
fn depths(columns: &[u128; SIDE]) -> [[u8; SIDE]; SIDE] {
    let mut depths = [[0; SIDE]; SIDE];
    let mut row = [MARGIN as u8; SIDE];
    for (y, depths) in depths.iter_mut().enumerate() {
        for (depth, column) in row.iter_mut().zip(columns) {
            *depth = if column >> y & 1 == 1 { (*depth + 1).min(MARGIN as u8) } else { 0 };
        }
        for x in 1..SIDE {
            row[x] = row[x].min(row[x - 1] + 2);
        }
        for x in (1..SIDE).rev() {
            row[x - 1] = row[x - 1].min(row[x] + 2);
        }
        *depths = row;
    }
    depths
}

/// Darker with depth and toward an underside, in wavy layers, with stones.
fn earth(pixel: IVec2, depth: u8, above_bottom: u32) -> Color {
    const SHADES: [Color; 5] = [CLAY, EARTH, LOAM, PEAT, BEDROCK];
    let underside = 1.0 - above_bottom as f32 / 9.0;
    let gloom = ((f32::from(depth) - 14.0) / 9.0).max(underside * 2.0).clamp(0.0, 2.0);
    let shade = 1 + gloom as i32 + i32::from(dither(pixel.x, pixel.y, gloom.fract() * 1.6 - 0.3));
    let ripple = ((pixel.x >> 2).rem_euclid(14) - 7).abs() / 2;
    let seam =
        (pixel.y + ripple).rem_euclid(19) == 0 && noise(pixel.x >> 3, pixel.y >> 4, 18) < 0.5;
    SHADES[(shade + stone(pixel).unwrap_or(seam.into())).clamp(0, 4) as usize]
}

/// How many shades darker a stone makes this pixel, if it is in one or in its shadow.
fn stone(pixel: IVec2) -> Option<i32> {
    let plot = ivec2(pixel.x >> 4, pixel.y.div_euclid(12));
    let radius = noise(plot.x, plot.y, 19).powi(2) * 4.0;
    if radius < 0.9 {
        return None;
    }
    let place = Vec2::new(4.0 + noise(plot.x, plot.y, 20) * 8.0, 3.0 + radius.fract() * 5.0);
    let offset = (pixel - plot * ivec2(16, 12)).as_vec2() - place.floor() + 0.5;
    let covers = |drop: f32| Vec2::new(offset.x, (offset.y - drop) * 1.5).length() < radius;
    match (covers(0.0), covers(1.0)) {
        (true, false) if radius > 2.0 => Some(-2),
        (true, _) => Some(-1),
        (false, true) => Some(1),
        (false, false) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::fixture::stage;

    fn picture(boxes: &[[f32; 4]], corner: IVec2) -> Vec<Option<Color>> {
        let soil = Soil::around(&stage(boxes).terrain, corner);
        (0..CHUNK * CHUNK).map(|n| soil.color(corner + ivec2(n % CHUNK, n / CHUNK))).collect()
    }

    #[test]
    fn overlapping_boxes_look_like_one_and_touching_boxes_do_not() {
        let corner = ivec2(256, 256);
        let one = picture(&[[100.0, 270.0, 400.0, 40.0]], corner);
        let halves = |start: f32| [[100.0, 270.0, 190.0, 40.0], [start, 270.0, 220.0, 40.0]];
        assert_eq!(picture(&halves(280.0), corner), one);
        assert_ne!(picture(&halves(290.0), corner), one);
    }

    #[test]
    fn no_seam_shows_between_chunks() {
        let boxes = [[100.0, 290.0, 400.0, 90.0], [250.0, 240.0, 45.0, 80.0]];
        let (one, shifted) = (picture(&boxes, ivec2(256, 256)), picture(&boxes, ivec2(288, 288)));
        for (x, y) in (0..32).flat_map(|x| (0..32).map(move |y| (x, y))) {
            assert_eq!(one[(y + 32) * 64 + x + 32], shifted[y * 64 + x], "{x}, {y}");
        }
    }

    #[test]
    fn ground_that_reaches_the_bottom_of_the_field_carries_on_below_it() {
        let below = |height: f32| picture(&[[0.0, 1900.0, 500.0, height]], ivec2(128, 2048));
        assert!(below(100.0).iter().all(Option::is_some));
        assert!(below(90.0).iter().all(Option::is_none));
    }
}
