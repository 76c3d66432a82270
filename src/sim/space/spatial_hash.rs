//! Finds the moving things near a place. It is rebuilt every tick, by a counting sort.
//!
//! Each item is stored once, in the cell of its top left corner, and queries grow by the largest
//! item. Cells are numbered along rows, so each row that a query crosses is one slice.

use macroquad::math::{UVec2, Vec2, vec2};

use crate::sim::data::Bounds;

/// Wide and flat like the queries, which follow the ground.
const FINEST_CELL: Vec2 = vec2(32.0, 32.0);
const MOST_CELLS_AN_ITEM: f32 = 4.0;

#[derive(Clone, Debug, Default)]
pub struct SpatialHash {
    origin: Vec2,
    cells_per_pixel: Vec2,
    last_cell: UVec2,
    largest: Vec2,
    /// Cell `n` is `entries[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    entries: Vec<(Bounds, u32)>,
}

impl SpatialHash {
    /// Replaces the contents, reusing the memory. An item is known by its index in `items`.
    pub fn rebuild(&mut self, items: &[Bounds]) {
        self.entries.resize(items.len(), Default::default());
        let Some(&first) = items.first() else { return };
        let mut corners = Bounds::between(first.min, first.min);
        self.largest = Vec2::ZERO;
        for item in items {
            corners = corners.union(Bounds { min: item.min, max: item.min });
            self.largest = self.largest.max(item.size());
        }
        self.fit_cells(corners, items.len());

        self.starts.clear();
        self.starts.resize(self.index(self.last_cell) + 2, 0);
        for item in items {
            let cell = self.index(self.cell_of(item.min));
            self.starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (index, &item) in items.iter().enumerate().rev() {
            let cell = self.index(self.cell_of(item.min));
            self.starts[cell] -= 1;
            self.entries[self.starts[cell] as usize] = (item, index as u32);
        }
    }

    /// The cell in which one of the items is stored.
    pub fn cell_holding(&self, item: Bounds) -> Bounds {
        let corner = self.origin + self.cell_of(item.min).as_vec2() / self.cells_per_pixel;
        Bounds::new(corner, 1.0 / self.cells_per_pixel)
    }

    /// Calls `found` once with the index of each item that overlaps `area`.
    pub fn query(&self, area: Bounds, mut found: impl FnMut(usize)) {
        if self.entries.is_empty() {
            return;
        }
        let (first, last) = (self.cell_of(area.min - self.largest), self.cell_of(area.max));
        for row in first.y..last.y + 1 {
            let start = self.starts[self.index(UVec2::new(first.x, row))];
            let end = self.starts[self.index(UVec2::new(last.x, row)) + 1];
            for &(bounds, index) in &self.entries[start as usize..end as usize] {
                if bounds.overlaps(area) {
                    found(index as usize);
                }
            }
        }
    }

    /// Covers `corners` with cells, coarser where the items are few, so that work follows `count`.
    fn fit_cells(&mut self, corners: Bounds, count: usize) {
        let wanted = corners.size() / FINEST_CELL + 1.0;
        let excess = wanted.element_product() / (count as f32 * MOST_CELLS_AN_ITEM);
        self.origin = corners.min;
        self.cells_per_pixel = 1.0 / (FINEST_CELL * excess.sqrt().max(1.0));
        self.last_cell = (corners.size() * self.cells_per_pixel).as_uvec2();
    }

    fn cell_of(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) * self.cells_per_pixel).as_uvec2().min(self.last_cell)
    }

    fn index(&self, cell: UVec2) -> usize {
        (cell.y * (self.last_cell.x + 1) + cell.x) as usize
    }
}
