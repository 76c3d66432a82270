//! A spatial hash: finds the moving things that overlap an area, without testing them all.
//!
//! Space is cut into cells, and an item belongs to the cell of its top left corner. A query looks
//! through the cells under its area, grown up and left by the largest item so that none is missed.
//!
//! Two choices make that look short:
//!
//! - Only the row is hashed, and the column is added after. Cells that lie side by side then have
//!   buckets side by side, so a query reads them as one slice.
//! - Rows are stored in overlapping pairs, called bands. Band `n` holds rows `n - 1` and `n`, so an
//!   area up to a cell high lies within one band. A taller one reads every second band.
//!
//! Everything moves, so nothing is updated: the hash is rebuilt each tick by a counting sort.

use std::ops::ControlFlow;

use macroquad::math::{Vec2, vec2};
use wide::f32x4;

use crate::sim::data::Bounds;

/// Narrow, since a query reads all its columns as one slice. Tall, since each band is another.
const USUAL_CELL: Vec2 = vec2(24.0, 64.0);
/// Covers the rounding of an item's size, in pixels. No column is narrower.
const ROUNDING: f32 = 0.25;
const BUCKETS_PER_ITEM: usize = 4;
/// How many entries a query tests in one go. Most slices are no longer.
const CHUNK: usize = 6;

#[derive(Clone, Debug, Default)]
pub struct SpatialHash {
    layout: CellLayout,
    /// Bucket `n` is `entries[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    /// Two for each item, and then a `CHUNK` of padding.
    entries: Vec<HashEntry>,
}

/// Left, top, and right and bottom negated, so that one comparison tests all four.
type Edges = [f32; 4];

#[derive(Clone, Copy, Debug)]
struct HashEntry {
    edges: Edges,
    band: u32,
    item: u32,
}

/// In no band and out of every area, so never found.
const PADDING: HashEntry = HashEntry { edges: [f32::MAX; 4], band: u32::MAX, item: 0 };

impl SpatialHash {
    /// Replaces the contents, reusing the memory. An item is known by its index in `items`.
    pub fn rebuild(&mut self, items: &[Bounds]) {
        let Self { layout, starts, entries } = self;
        if items.is_empty() {
            entries.clear();
            return;
        }
        *layout = CellLayout::fitted_to(items);

        // Count each bucket's entries, and add up the counts to find where each bucket ends.
        starts.clear();
        starts.resize(layout.bucket_count() + 1, 0);
        for &item in items {
            for (_, bucket) in layout.homes(item) {
                starts[bucket] += 1;
            }
        }
        let mut total = 0;
        for start in starts.iter_mut() {
            total += *start;
            *start = total;
        }

        // Fill each bucket from its end, which leaves `starts` at its beginning.
        entries.truncate(total as usize);
        entries.resize(total as usize + CHUNK, PADDING);
        for (&bounds, item) in items.iter().zip(0..) {
            let edges = lanes(bounds.min, -bounds.max).to_array();
            for (band, bucket) in layout.homes(bounds) {
                starts[bucket] -= 1;
                entries[starts[bucket] as usize] = HashEntry { edges, band, item };
            }
        }
    }

    /// Calls `found` once with the index of each item that overlaps or touches `area`, until it
    /// breaks.
    #[inline(always)]
    pub fn query(&self, area: Bounds, mut found: impl FnMut(usize) -> ControlFlow<()>) {
        if self.entries.is_empty() || !overlaps(self.layout.covered, area) {
            return;
        }
        let [left, top, right, bottom] = self.layout.cells_under(area);
        let mut band = top + 1;
        while band <= bottom + 1 {
            let mut next = self.starts[self.layout.bucket(band, left)] as usize;
            let end = self.starts[self.layout.bucket(band, right) + 1] as usize;
            while next < end {
                // The chunk may run past `end`. What lies there is too far right, or in another band.
                let chunk = &self.entries[next..next + CHUNK];
                let mut hits = hits_in(chunk, area);
                while hits != 0 {
                    let entry = &chunk[hits.trailing_zeros() as usize];
                    // Bands can share buckets, and an item must be found only through its own.
                    if entry.band == band && found(entry.item as usize).is_break() {
                        return;
                    }
                    hits &= hits - 1; // Clears the lowest bit.
                }
                next += CHUNK;
            }
            band += 2;
        }
    }

    /// The cell to which `item` belongs.
    pub fn cell_holding(&self, item: Bounds) -> Bounds {
        let CellLayout { origin, cell, .. } = self.layout;
        Bounds::new(origin + ((item.min - origin) / cell).floor() * cell, cell)
    }
}

/// A bit for each entry that overlaps `area`. All are tested before any is acted on, because one
/// branch that the processor guesses wrong costs more than the whole chunk.
#[inline]
fn hits_in(chunk: &[HashEntry], area: Bounds) -> u32 {
    let mut hits = 0;
    for (bit, entry) in chunk.iter().enumerate() {
        hits |= u32::from(overlaps(entry.edges, area)) << bit;
    }
    hits
}

#[inline]
fn overlaps(edges: Edges, area: Bounds) -> bool {
    f32x4::from_array(edges).simd_le(lanes(area.max, -area.min)).all()
}

/// Where the cells lie. Each `f32x4` applies to an area's left, top, right and bottom.
#[derive(Clone, Copy, Debug, Default)]
struct CellLayout {
    origin: Vec2,
    cell: Vec2,
    /// Holds every item. An area outside it would otherwise search the nearest cells for nothing.
    covered: Edges,
    /// The origin, moved so that an area grows up and left by the largest item.
    offset: f32x4,
    cells_per_pixel: f32x4,
    last_cell: f32x4,
    /// A band starts at one of this many buckets, and may run on past them.
    table_size: u32,
}

impl CellLayout {
    fn fitted_to(items: &[Bounds]) -> Self {
        let (mut least, mut most) = (f32x4::splat(f32::MAX), f32x4::splat(f32::MIN));
        for item in items {
            let corner_and_size = lanes(item.min, item.size());
            (least, most) = (least.fast_min(corner_and_size), most.fast_max(corner_and_size));
        }
        let ([left, top, ..], [right, bottom, width, height]) = (least.to_array(), most.to_array());
        let (origin, extent) = (vec2(left, top), vec2(right - left, bottom - top));
        let largest_item = vec2(width, height) + ROUNDING;
        let table_size = (items.len() * BUCKETS_PER_ITEM) as u32;
        let cell = cell_size(extent, table_size as f32);
        let offset = lanes(origin + largest_item, origin);
        let cells_per_pixel = lanes(1.0 / cell, 1.0 / cell);
        let last_cell = lanes(extent, extent) * cells_per_pixel;
        let covered = lanes(origin, -(vec2(right, bottom) + largest_item)).to_array();
        Self { origin, cell, covered, offset, cells_per_pixel, last_cell, table_size }
    }

    fn bucket_count(&self) -> usize {
        self.table_size as usize + self.last_cell.to_array()[0] as usize
    }

    /// The first column and row, and the last, that can hold an item that overlaps `area`.
    #[inline]
    fn cells_under(&self, area: Bounds) -> [u32; 4] {
        let cells = (lanes(area.min, area.max) - self.offset) * self.cells_per_pixel;
        let inside = cells.fast_max(f32x4::ZERO).fast_min(self.last_cell);
        inside.fast_trunc_int().to_array().map(i32::cast_unsigned)
    }

    /// The two bands that hold `item`, each with its bucket there.
    #[inline]
    fn homes(&self, item: Bounds) -> [(u32, usize); 2] {
        let [.., column, row] = self.cells_under(Bounds::point(item.min));
        [row, row + 1].map(|band| (band, self.bucket(band, column)))
    }

    /// Fibonacci hashing: multiples of 2³² over the golden ratio spread any run of bands evenly.
    #[inline]
    fn bucket(&self, band: u32, column: u32) -> usize {
        let hash = u64::from(band.wrapping_mul(0x9e37_79b9));
        ((hash * u64::from(self.table_size)) >> u32::BITS) as usize + column as usize
    }
}

/// Cells grow where a few items lie far apart, so that the work follows their number. In a crowd,
/// columns narrow until they use the whole table, so that a query reads few near misses.
fn cell_size(extent: Vec2, buckets: f32) -> Vec2 {
    let sparse = USUAL_CELL.max(extent / buckets);
    let bands = extent.y / sparse.y + 2.0;
    let crowded_width = (extent.x * bands / buckets).max(ROUNDING);
    vec2(sparse.x.min(crowded_width), sparse.y)
}

#[inline]
fn lanes(first: Vec2, second: Vec2) -> f32x4 {
    f32x4::from_array([first.x, first.y, second.x, second.y])
}
