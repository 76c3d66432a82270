//! Paints one square of terrain from its place's tiles. It looks at which pixels are solid, not at
//! the pieces, so whatever overlaps is one mass.

use macroquad::color::Color;
use macroquad::math::{IVec2, Vec2, ivec2};
use macroquad::texture::Image;

use super::platforms::platforms_in;
use super::theme::Theme;
use crate::draw::palette::{INK, mix};
use crate::sim::data::Bounds;
use crate::sim::space::Stage;

/// The side of the square.
pub const CHUNK: i32 = 64;
/// Air this far away still lightens the soil.
const MARGIN: i32 = 32;
const SIDE: usize = (CHUNK + 2 * MARGIN) as usize;

/// A place has two tiles of this size: its fill, and then the bands below.
const TILE: IVec2 = ivec2(256, 128);
/// The rows at which the ground's top and a platform's top are drawn. Each has `GROWTH` rows above
/// it for what grows there, and is laid over the fill down to where the next band starts.
const GROUND_TOP: i32 = 16;
const PLATFORM_TOP: i32 = 64;
const GROWTH: i32 = 16;
/// The first row of a platform's fill, and of what hangs under a ceiling.
const PLATFORM_FILL: i32 = 80;
const FRINGE: i32 = 112;

/// The solid pixels in and around a chunk.
pub struct Soil<'a> {
    tiles: &'a Image,
    /// The place's row of tiles.
    row: i32,
    /// The field pixel at the top left of the margin.
    origin: IVec2,
    /// One bit a pixel, from the top down.
    columns: [u128; SIDE],
    /// Row by row, the distance to air above or beside, up to `MARGIN`.
    depths: [[u8; SIDE]; SIDE],
    /// Those thin enough to be a bough, a plank or a shelf.
    platforms: Vec<Bounds>,
}

impl<'a> Soil<'a> {
    /// For the chunk with this top left corner. Past the field's sides and bottom, the last
    /// pixels carry on.
    pub fn around(stage: &Stage, tiles: &'a Image, corner: IVec2) -> Self {
        let (terrain, origin) = (&stage.terrain, corner - MARGIN);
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
        let is_thin = |platform: &Bounds| platform.size().y <= (FRINGE - PLATFORM_FILL) as f32;
        let platforms = platforms_in(stage, area).filter(is_thin).collect();
        let row = Theme::of(stage.field.place).row as i32;
        Self { tiles, row, origin, columns, depths: depths(&columns), platforms }
    }

    /// The unlit colour of a field pixel in the chunk, or `None` for clear air.
    pub fn color(&self, pixel: IVec2) -> Option<Color> {
        let local = pixel - self.origin;
        let (x, y) = (local.x as usize, local.y as u32);
        // This pixel is the top bit of the one and the bottom bit of the other.
        let (upward, downward) = (self.columns[x] << (127 - y), self.columns[x] >> y);
        if downward & 1 == 0 {
            return self.growth(
                pixel,
                downward.trailing_zeros() as i32,
                upward.leading_zeros() as i32,
            );
        }
        let (below_top, above_bottom) =
            (upward.leading_ones() as i32 - 1, downward.trailing_ones() - 1);
        let walled = (self.columns[x - 1] & self.columns[x + 1]) >> y & 1 == 1;
        if above_bottom == 0 && below_top > 1 || !walled && below_top > 2 {
            return Some(INK);
        }
        let (fill, top, end) = match self.platform_top(pixel) {
            Some(top) => {
                (self.band(pixel.x, PLATFORM_FILL + pixel.y - top), PLATFORM_TOP, PLATFORM_FILL)
            }
            None => (self.texel(pixel.rem_euclid(TILE)), GROUND_TOP, PLATFORM_TOP - GROWTH),
        };
        let cover = (top + below_top < end).then(|| self.band(pixel.x, top + below_top));
        let color = cover.map_or(fill, |cover| mix(fill, cover.with_alpha(1.0), cover.a));
        // Darker with depth and toward an underside, so that the eye stays on the surface.
        let depth = (self.depths[y as usize][x].saturating_sub(12) / 4) as f32 * 0.07;
        Some(mix(color, INK, if above_bottom < 3 && below_top > 3 { 0.35 } else { depth }))
    }

    /// How much of the dark this solid pixel is spared, so that every ledge shows at night.
    pub fn shine(&self, pixel: IVec2) -> f32 {
        let local = pixel - self.origin;
        let is_lip = self.columns[local.x as usize] >> (local.y - 2) & 1 == 0;
        if is_lip { 0.6 } else { self.platform_top(pixel).map_or(0.1, |_| 0.4) }
    }

    /// What stands on the floor, or hangs from the ceiling, that is this near.
    fn growth(&self, pixel: IVec2, to_floor: i32, to_ceiling: i32) -> Option<Color> {
        let standing = (to_floor <= GROWTH).then(|| {
            let on_platform = self.platform_top(pixel + IVec2::Y * to_floor).is_some();
            (if on_platform { PLATFORM_TOP } else { GROUND_TOP }) - to_floor
        });
        let hanging = (to_ceiling <= TILE.y - FRINGE).then_some(FRINGE + to_ceiling - 1);
        let rows = standing.into_iter().chain(hanging);
        rows.map(|row| self.band(pixel.x, row)).find(|color| color.a > 0.0)
    }

    /// The top row of the platform that this pixel is in, if it is in one.
    fn platform_top(&self, pixel: IVec2) -> Option<i32> {
        let centre = pixel.as_vec2() + 0.5;
        let platform = self.platforms.iter().find(|platform| platform.contains(centre))?;
        Some((platform.min.y - 0.5).ceil() as i32)
    }

    fn band(&self, x: i32, row: i32) -> Color {
        self.texel(ivec2(TILE.x + x.rem_euclid(TILE.x), row))
    }

    fn texel(&self, at: IVec2) -> Color {
        self.tiles.get_pixel(at.x as u32, (self.row * TILE.y + at.y) as u32)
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

#[cfg(test)]
mod tests {

    use macroquad::color::Color;
    use macroquad::math::{IVec2, ivec2};

    use super::{CHUNK, Soil};
    use crate::draw::fixture::stage;
    use crate::draw::sprites::atlas;
    use crate::draw::sprites::sheet::SpriteSheet;

    fn picture(boxes: &[[f32; 4]], corner: IVec2) -> Vec<Option<Color>> {
        let (_, tiles) = atlas::pack().swap_remove(SpriteSheet::Ground as usize);
        let soil = Soil::around(&stage(boxes), &tiles, corner);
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
