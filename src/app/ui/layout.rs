//! Where widgets go: in a grid, or in strips cut from a rectangle.

use macroquad::math::{Rect, Vec2, vec2};

/// Between the cells of a grid.
pub const GAP: f32 = 4.0;

/// Above a page, for its heading and the way back.
const HEADER: f32 = 27.0;
/// Below it, for a line of hints. A view shorter than `ROOMY` goes without.
const FOOTER: f32 = 20.0;
const ROOMY: f32 = 222.0;

pub fn has_footer(view: Vec2) -> bool {
    view.y >= ROOMY
}

/// The body of a screen, between its heading and its footer: `size`, or as much of it as fits.
/// Every screen is laid out from this or from `strip`, so that a small window clips nothing.
pub fn page(view: Vec2, size: Vec2) -> Rect {
    let room = view.y - HEADER - if has_footer(view) { FOOTER } else { GAP };
    let height = size.y.min(room);
    strip(view, HEADER + (room - height) / 2.0, vec2(size.x, height))
}

/// Centred across the view from `top` down, and no wider than fits.
pub fn strip(view: Vec2, top: f32, size: Vec2) -> Rect {
    let width = size.x.min(view.x - 2.0 * GAP);
    Rect::new(((view.x - width) / 2.0).floor(), top.floor(), width, size.y)
}

/// `count` cells of one size that fill `area`, row by row.
pub fn grid(area: Rect, columns: usize, count: usize) -> Vec<Rect> {
    let shape = vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch = ((area.size() + GAP) / shape).floor();
    let origin = area.point() + ((area.size() + GAP - pitch * shape) / 2.0).floor();
    let cell = |index: usize| {
        let corner = origin + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        Rect::new(corner.x, corner.y, pitch.x - GAP, pitch.y - GAP)
    };
    (0..count).map(cell).collect()
}

/// Smaller on every side, or larger if `by` is negative.
pub fn inset(rect: Rect, by: f32) -> Rect {
    Rect::new(rect.x + by, rect.y + by, rect.w - 2.0 * by, rect.h - 2.0 * by)
}

/// Cuts a strip of this height off the top of `rect`.
pub fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let strip = Rect { h: height, ..*rect };
    rect.y += height;
    rect.h -= height;
    strip
}

pub fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    rect.h -= height;
    Rect { y: rect.bottom(), h: height, ..*rect }
}

pub fn cut_left(rect: &mut Rect, width: f32) -> Rect {
    let strip = Rect { w: width, ..*rect };
    rect.x += width;
    rect.w -= width;
    strip
}
