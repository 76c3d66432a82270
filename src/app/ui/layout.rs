//! Where widgets go: in a grid, or in strips cut from a rectangle.

use macroquad::math::{Rect, Vec2, vec2};

/// Between the cells of a grid.
pub const GAP: f32 = 4.0;

/// Cells of one size, in rows.
#[derive(Clone, Copy, Debug)]
pub struct MenuLayout {
    /// The middle of the top edge.
    pub top: Vec2,
    pub cell: Vec2,
    pub columns: usize,
    pub count: usize,
}

impl MenuLayout {
    pub fn row(top: Vec2, cell: Vec2, count: usize) -> Self {
        Self { top, cell, columns: count, count }
    }

    pub fn column(top: Vec2, cell: Vec2, count: usize) -> Self {
        Self { top, cell, columns: 1, count }
    }

    pub fn cell(&self, index: usize) -> Rect {
        let pitch = self.cell + GAP;
        let left = self.top.x - (self.columns as f32 * pitch.x - GAP) / 2.0;
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        let corner = (vec2(left, self.top.y) + place * pitch).floor();
        Rect::new(corner.x, corner.y, self.cell.x, self.cell.y)
    }

    /// A finger in the gap between two cells gets the nearer.
    pub fn cell_at(&self, point: Vec2) -> Option<usize> {
        (0..self.count).find(|&index| inset(self.cell(index), -GAP / 2.0).contains(point))
    }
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
