//! Finds the moving things near a place. It is rebuilt every tick, by a counting sort.
//!
//! Each item is stored once, in the cell of its top left corner, and queries grow by the largest
//! item. Only a cell's row is hashed: its column is added after, so each row that a query crosses
//! is one run of slots. Slots lie in blocks of four, which are tested at once.

use macroquad::math::{Vec2, vec2};
use wide::f32x4;

use crate::sim::data::Bounds;

/// Tall, because each row costs a query more than a few extra items do.
const FINEST_CELL: Vec2 = vec2(32.0, 64.0);
const BUCKETS_AN_ITEM: usize = 2;
/// 2³² over the golden ratio, whose multiples spread any run of rows evenly over the buckets.
const GOLDEN: u32 = 0x9e37_79b9;
/// Covers the rounding of an item's size.
const SLACK: f32 = 0.25;
const LANES: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct SpatialHash {
    layout: Layout,
    /// Bucket `n` holds the slots `starts[n]..starts[n + 1]`.
    starts: Vec<u32>,
    blocks: Vec<Block>,
    /// Each item's bucket and row, between the passes of the sort.
    homes: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Block {
    left: [f32; LANES],
    top: [f32; LANES],
    right: [f32; LANES],
    bottom: [f32; LANES],
    /// Rows can share buckets, and an item must be found only through its own.
    row: [f32; LANES],
    index: [u32; LANES],
}

impl SpatialHash {
    /// Replaces the contents, reusing the memory. An item is known by its index in `items`.
    pub fn rebuild(&mut self, items: &[Bounds]) {
        self.blocks.resize(items.len().div_ceil(LANES), Block::default());
        let Some(last) = self.blocks.last_mut() else { return };
        // Slots left over are in no row.
        last.row = [f32::NAN; LANES];
        self.layout = Layout::new(items);
        let Self { layout, starts, blocks, homes } = self;

        starts.clear();
        starts.resize(layout.buckets() + 1, 0);
        homes.clear();
        homes.extend(items.iter().map(|item| {
            let [.., column, row] = layout.cells(Bounds { min: item.min, max: item.min });
            let bucket = layout.row_start(row) + column;
            starts[bucket as usize] += 1;
            (bucket, row)
        }));
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }
        for (index, (item, &(bucket, row))) in items.iter().zip(&*homes).enumerate() {
            starts[bucket as usize] -= 1;
            let slot = starts[bucket as usize] as usize;
            let (block, lane) = (&mut blocks[slot / LANES], slot % LANES);
            (block.left[lane], block.top[lane]) = item.min.into();
            (block.right[lane], block.bottom[lane]) = item.max.into();
            (block.row[lane], block.index[lane]) = (row as f32, index as u32);
        }
    }

    /// Calls `found` once with the index of each item that overlaps `area`, stopping at `most` of
    /// them. The order follows from the items alone.
    #[inline]
    pub fn query(&self, area: Bounds, mut most: usize, mut found: impl FnMut(usize)) {
        if self.blocks.is_empty() {
            return;
        }
        let [left, top, right, bottom] = self.layout.cells(area);
        for row in top..bottom + 1 {
            let row_start = self.layout.row_start(row);
            let start = self.starts[(row_start + left) as usize] as usize;
            let end = self.starts[(row_start + right + 1) as usize] as usize;
            // Gathering the hits of several blocks saves a hard guess at the end of each.
            for run in self.blocks[start / LANES..end.div_ceil(LANES)].chunks(64 / LANES) {
                let gather =
                    |hits: u64, block: &Block| hits << LANES | u64::from(block.hits(area, row));
                let mut hits = run.iter().rfold(0, gather);
                while hits != 0 {
                    let Some(fewer) = most.checked_sub(1) else { return };
                    let slot = hits.trailing_zeros() as usize;
                    found(run[slot / LANES].index[slot % LANES] as usize);
                    (hits, most) = (hits & (hits - 1), fewer);
                }
            }
        }
    }

    /// The cell in which `item` is stored.
    pub fn cell_holding(&self, item: Bounds) -> Bounds {
        let Layout { origin, cell, .. } = self.layout;
        Bounds::new(origin + ((item.min - origin) / cell).floor() * cell, cell)
    }
}

impl Block {
    /// One bit for each item of `row` that overlaps `area`.
    #[inline]
    fn hits(&self, area: Bounds, row: u32) -> u32 {
        let overlapping = f32x4::from_array(self.left).simd_le(f32x4::splat(area.max.x))
            & f32x4::from_array(self.top).simd_le(f32x4::splat(area.max.y))
            & f32x4::from_array(self.right).simd_ge(f32x4::splat(area.min.x))
            & f32x4::from_array(self.bottom).simd_ge(f32x4::splat(area.min.y));
        (overlapping & f32x4::from_array(self.row).simd_eq(f32x4::splat(row as f32))).to_bitmask()
    }
}

/// Each `f32x4` applies to an area's left, top, right and bottom.
#[derive(Clone, Copy, Debug, Default)]
struct Layout {
    origin: Vec2,
    cell: Vec2,
    /// The origin, moved so that an area grows up and left by the largest item.
    offset: f32x4,
    cells_per_pixel: f32x4,
    last_cell: f32x4,
    /// A row starts at one of this many buckets, and may run on past them.
    row_starts: u32,
}

impl Layout {
    /// Cells grow where a few items lie far apart, so that work follows their number.
    fn new(items: &[Bounds]) -> Self {
        let (mut least, mut most) = (f32x4::splat(f32::MAX), f32x4::splat(f32::MIN));
        for item in items {
            let corner_and_size = lanes(item.min, item.size());
            (least, most) = (least.fast_min(corner_and_size), most.fast_max(corner_and_size));
        }
        let ([left, top, ..], [right, bottom, width, height]) = (least.to_array(), most.to_array());
        let (origin, extent) = (vec2(left, top), vec2(right - left, bottom - top));
        let row_starts = (items.len() * BUCKETS_AN_ITEM) as u32;
        let cell = FINEST_CELL.max(extent / row_starts as f32);
        let offset = lanes(origin + vec2(width, height) + SLACK, origin);
        let cells_per_pixel = lanes(1.0 / cell, 1.0 / cell);
        let last_cell = lanes(extent, extent) * cells_per_pixel;
        Self { origin, cell, offset, cells_per_pixel, last_cell, row_starts }
    }

    fn buckets(&self) -> usize {
        self.row_starts as usize + self.last_cell.to_array()[0] as usize
    }

    /// The first column and row, and the last, that can hold an item that overlaps `area`.
    #[inline]
    fn cells(&self, area: Bounds) -> [u32; 4] {
        let cells = (lanes(area.min, area.max) - self.offset) * self.cells_per_pixel;
        let inside = cells.fast_max(f32x4::ZERO).fast_min(self.last_cell);
        inside.fast_trunc_int().to_array().map(i32::cast_unsigned)
    }

    #[inline]
    fn row_start(&self, row: u32) -> u32 {
        ((u64::from(row.wrapping_mul(GOLDEN)) * u64::from(self.row_starts)) >> u32::BITS) as u32
    }
}

#[inline]
fn lanes(first: Vec2, second: Vec2) -> f32x4 {
    f32x4::from_array([first.x, first.y, second.x, second.y])
}
