//! Finds the moving things near a place. It is rebuilt every tick, by a counting sort.
//!
//! Each item is stored once, in the cell of its top left corner, and queries grow by the largest
//! item. Only a cell's row is hashed: its column is added after, so each row that a query crosses
//! is one slice. Items lie in blocks of four, which are tested at once.

use macroquad::math::{UVec2, Vec2, Vec4, vec2};

use crate::sim::data::Bounds;

/// Tall, because each row costs a query more than a few extra items do.
const FINEST_CELL: Vec2 = vec2(32.0, 64.0);
const BUCKETS_AN_ITEM: usize = 4;
/// 2³² over the golden ratio, whose multiples spread any run of rows evenly over the buckets.
const GOLDEN: u32 = 0x9e37_79b9;
/// Covers the rounding of an item's size.
const SLACK: f32 = 0.25;
const LANES: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct SpatialHash {
    layout: Layout,
    largest: Vec2,
    /// Bucket `n` holds the slots `starts[n]..starts[n + 1]`.
    starts: Vec<u32>,
    blocks: Vec<Block>,
    /// Each item's bucket and row, between the passes of the sort.
    homes: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    left: Vec4,
    top: Vec4,
    right: Vec4,
    bottom: Vec4,
    /// Rows can share buckets, and an item must be found only through its own.
    row: Vec4,
    index: [u32; LANES],
}

impl SpatialHash {
    /// Replaces the contents, reusing the memory. An item is known by its index in `items`.
    pub fn rebuild(&mut self, items: &[Bounds]) {
        self.blocks.resize(items.len().div_ceil(LANES), Block::default());
        let Some(last) = self.blocks.last_mut() else { return };
        // Slots left over are in no row.
        last.row = Vec4::NAN;
        let (mut extent, mut largest) = (items[0], Vec2::ZERO);
        for item in items {
            extent = extent.union(*item);
            largest = largest.max(item.size());
        }
        let layout = Layout::new(extent, items.len());
        (self.layout, self.largest) = (layout, largest + SLACK);

        let cells = items.iter().map(|item| layout.cell_of(item.min));
        self.homes.clear();
        self.homes.extend(cells.map(|cell| (layout.row_start(cell.y) + cell.x, cell.y)));
        self.starts.clear();
        self.starts.resize(layout.buckets() + 1, 0);
        for &(bucket, _) in &self.homes {
            self.starts[bucket as usize] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        for (index, (item, &(bucket, row))) in items.iter().zip(&self.homes).enumerate() {
            self.starts[bucket as usize] -= 1;
            let slot = self.starts[bucket as usize] as usize;
            let (block, lane) = (&mut self.blocks[slot / LANES], slot % LANES);
            (block.left[lane], block.top[lane]) = item.min.into();
            (block.right[lane], block.bottom[lane]) = item.max.into();
            (block.row[lane], block.index[lane]) = (row as f32, index as u32);
        }
    }

    /// Calls `found` once with the index of each item that overlaps `area`, stopping at `most` of
    /// them. The order follows from the items alone.
    #[inline]
    pub fn query(&self, area: Bounds, mut most: usize, mut found: impl FnMut(usize)) {
        let layout = &self.layout;
        if self.blocks.is_empty() || !layout.extent.overlaps(area) {
            return;
        }
        let (first, last) = (layout.cell_of(area.min - self.largest), layout.cell_of(area.max));
        for row in first.y..last.y + 1 {
            let row_start = layout.row_start(row);
            let start = self.starts[(row_start + first.x) as usize] as usize;
            let end = self.starts[(row_start + last.x + 1) as usize] as usize;
            for block in &self.blocks[start / LANES..end.div_ceil(LANES)] {
                let mut hits = block.hits(area, row);
                while hits != 0 {
                    let Some(fewer) = most.checked_sub(1) else { return };
                    found(block.index[hits.trailing_zeros() as usize % LANES] as usize);
                    (hits, most) = (hits & (hits - 1), fewer);
                }
            }
        }
    }

    /// The cell in which `item` is stored.
    pub fn cell_holding(&self, item: Bounds) -> Bounds {
        let cell = 1.0 / self.layout.cells_per_pixel;
        Bounds::new(self.layout.extent.min + self.layout.cell_of(item.min).as_vec2() * cell, cell)
    }
}

impl Block {
    /// One bit for each item of `row` that overlaps `area`.
    #[inline]
    fn hits(&self, area: Bounds, row: u32) -> u32 {
        let overlapping = self.left.cmple(Vec4::splat(area.max.x))
            & self.top.cmple(Vec4::splat(area.max.y))
            & self.right.cmpge(Vec4::splat(area.min.x))
            & self.bottom.cmpge(Vec4::splat(area.min.y));
        (overlapping & self.row.cmpeq(Vec4::splat(row as f32))).bitmask()
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Layout {
    extent: Bounds,
    cells_per_pixel: Vec2,
    last_cell: Vec2,
    /// A row starts at one of this many buckets, and may run on past them.
    row_starts: u32,
}

impl Layout {
    /// Cells grow where a few items lie far apart, so that work follows `count` and not `extent`.
    fn new(extent: Bounds, count: usize) -> Self {
        let row_starts = (count * BUCKETS_AN_ITEM) as u32;
        let cells_per_pixel = 1.0 / FINEST_CELL.max(extent.size() / row_starts as f32);
        Self { extent, cells_per_pixel, last_cell: extent.size() * cells_per_pixel, row_starts }
    }

    fn buckets(&self) -> usize {
        self.row_starts as usize + self.last_cell.x as usize
    }

    #[inline]
    fn cell_of(&self, point: Vec2) -> UVec2 {
        ((point - self.extent.min) * self.cells_per_pixel).min(self.last_cell).as_uvec2()
    }

    #[inline]
    fn row_start(&self, row: u32) -> u32 {
        ((u64::from(row.wrapping_mul(GOLDEN)) * u64::from(self.row_starts)) >> u32::BITS) as u32
    }
}
