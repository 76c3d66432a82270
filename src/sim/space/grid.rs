//! A uniform grid over the things that never move: terrain, bushes and lanterns.
//!
//! Unlike the spatial hash it is built once, so it can afford to copy an item into every cell that
//! the item touches. Then a long piece of ground widens no query, and all that is near a point is
//! one slice.

use macroquad::math::{UVec2, Vec2};

use crate::sim::data::Bounds;

/// The cell size for what is looked up many times a tick: each cell holds little.
pub const FINE_CELL: f32 = 32.0;
/// The cell size for what is sparse: the whole grid stays in the cache.
pub const COARSE_CELL: f32 = 128.0;
/// Bounds the memory of a field with many huge pieces, each of which touches every cell.
const MAX_EXTRA_COPIES: usize = 1 << 22;

#[derive(Debug)]
pub struct StaticGrid<T> {
    layout: GridLayout,
    /// Cell `n` is `items[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> StaticGrid<T> {
    /// Cells double in size from `finest_cell` until the grid is worth its memory. Whatever lies
    /// outside `world` belongs to the nearest cell.
    pub fn new(world: Vec2, finest_cell: f32, entries: &[(Bounds, T)]) -> Self {
        let mut layout = GridLayout::new(world, finest_cell);
        let too_fine = |layout: GridLayout| {
            let extra_copies: usize =
                entries.iter().map(|entry| layout.count_in(entry.0) - 1).sum();
            let mostly_empty = layout.cell_count() > 64 * (entries.len() + 1);
            mostly_empty || extra_copies > MAX_EXTRA_COPIES
        };
        while too_fine(layout) {
            layout = GridLayout::new(world, 2.0 / layout.cells_per_pixel);
        }
        // A counting sort, as in the spatial hash.
        let mut starts = vec![0_u32; layout.cell_count() + 1];
        for cell in entries.iter().flat_map(|entry| layout.cells_in(entry.0)) {
            starts[cell] += 1;
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut items = vec![T::default(); total as usize];
        for &(bounds, item) in entries.iter().rev() {
            for cell in layout.cells_in(bounds) {
                starts[cell] -= 1;
                items[starts[cell] as usize] = item;
            }
        }
        Self { layout, starts, items }
    }

    /// Every item whose bounds hold `point`, among a few that are merely close.
    pub fn at(&self, point: Vec2) -> &[T] {
        self.cell(self.layout.index(self.layout.cell_of(point)))
    }

    /// Every item whose bounds touch `area`, among a few that are close. Some come more than once.
    pub fn within(&self, area: Bounds) -> impl Iterator<Item = &T> {
        self.layout.cells_in(area).flat_map(|cell| self.cell(cell))
    }

    fn cell(&self, index: usize) -> &[T] {
        &self.items[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

#[derive(Clone, Copy, Debug)]
struct GridLayout {
    cells_per_pixel: f32,
    last: UVec2,
}

impl GridLayout {
    fn new(world: Vec2, cell: f32) -> Self {
        Self { cells_per_pixel: 1.0 / cell, last: (world / cell).as_uvec2() }
    }

    fn cell_count(self) -> usize {
        self.index(self.last) + 1
    }

    fn cell_of(self, point: Vec2) -> UVec2 {
        (point * self.cells_per_pixel).as_uvec2().min(self.last)
    }

    fn index(self, cell: UVec2) -> usize {
        (cell.y * (self.last.x + 1) + cell.x) as usize
    }

    fn count_in(self, area: Bounds) -> usize {
        (self.cell_of(area.max) - self.cell_of(area.min) + 1).element_product() as usize
    }

    fn cells_in(self, area: Bounds) -> impl Iterator<Item = usize> {
        let (first, last) = (self.cell_of(area.min), self.cell_of(area.max));
        (first.y..last.y + 1).flat_map(move |y| {
            self.index(UVec2::new(first.x, y))..self.index(UVec2::new(last.x, y)) + 1
        })
    }
}
