//! Finds the moving things near a place. It is rebuilt every tick, by a counting sort.
//!
//! Each item is stored once, in the cell of its top left corner, and queries grow by the largest
//! item. Only a cell's row is hashed: its column is added after, so each row that a query crosses
//! is one run of slots.

use macroquad::math::{Vec2, vec2};
use wide::f32x4;

use super::batch::Batch;
use crate::sim::data::Bounds;

/// Tall, because each row costs a query more than a few extra items do.
const FINEST_CELL: Vec2 = vec2(48.0, 64.0);
const BUCKETS_AN_ITEM: usize = 4;
/// 2³² over the golden ratio, whose multiples spread any run of rows evenly over the buckets.
const GOLDEN: u32 = 0x9e37_79b9;
/// Covers the rounding of an item's size.
const SLACK: f32 = 0.25;
/// Most runs are shorter, and testing a few slots too many is quicker than asking where one ends.
const STRIDE: usize = 4;
/// A query for only so many items gives up on a row after this many slots more. Otherwise the
/// work for two piles that nearly touch would grow with the square of their size.
const PATIENCE: usize = 512;

#[derive(Clone, Debug, Default)]
pub struct SpatialHash {
    layout: Layout,
    /// Bucket `n` holds the slots `starts[n]..starts[n + 1]`.
    starts: Vec<u32>,
    /// With a `STRIDE` of vacant ones at the end.
    slots: Vec<Slot>,
    /// Each item's bucket and row, between the passes of the sort.
    homes: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    /// Left, top, and right and bottom negated, so that one comparison tests all four.
    edges: [f32; 4],
    row: u32,
    index: u32,
}

/// The slots in one row that may overlap the area numbered `asker`.
#[derive(Clone, Copy, Default)]
struct Run {
    asker: u32,
    row: u32,
    start: u32,
    end: u32,
}

impl SpatialHash {
    /// Replaces the contents, reusing the memory. An item is known by its index in `items`.
    pub fn rebuild(&mut self, items: &[Bounds]) {
        let Self { layout, starts, slots, homes } = self;
        homes.clear();
        if items.is_empty() {
            return;
        }
        *layout = Layout::new(items);
        starts.clear();
        starts.resize(layout.buckets() + 1, 0);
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
        slots.truncate(items.len());
        slots.resize(items.len() + STRIDE, Slot::VACANT);
        for ((item, &(bucket, row)), index) in items.iter().zip(&*homes).zip(0..) {
            starts[bucket as usize] -= 1;
            let edges = lanes(item.min, -item.max).to_array();
            slots[starts[bucket as usize] as usize] = Slot { edges, row, index };
        }
    }

    /// Calls `found` once with the index of each item that overlaps `area`, stopping at `most` of
    /// them, or at the end of its `PATIENCE`. The order follows from the items alone.
    #[inline]
    pub fn query(&self, area: Bounds, mut most: usize, mut found: impl FnMut(usize)) {
        if self.homes.is_empty() {
            return;
        }
        let [left, top, right, bottom] = self.layout.cells(area);
        for row in top..bottom + 1 {
            let Run { start, end, .. } = self.run(0, row, [left, right]);
            let slots = &self.slots[start as usize..end as usize];
            for slot in slots.iter().take(most.saturating_add(PATIENCE)) {
                if slot.is_in(area, row) {
                    let Some(fewer) = most.checked_sub(1) else { return };
                    most = fewer;
                    found(slot.index as usize);
                }
            }
        }
    }

    /// Many queries at once, which is quicker. Calls `found` with the indices of an area and an
    /// item, area by area. Here `most` counts for each row of cells, and only roughly.
    #[inline]
    pub fn query_all(&self, areas: &[Bounds], most: usize, mut found: impl FnMut(usize, usize)) {
        if self.homes.is_empty() || areas.is_empty() {
            return;
        }
        let mut runs = Batch::default();
        let mut scan = |runs: &[Run]| self.scan(runs, |asker| areas[asker], most, &mut found);
        for (&area, asker) in areas.iter().zip(0..) {
            let [left, top, right, bottom] = self.layout.cells(area);
            let first = self.run(asker, top, [left, right]);
            self.queue(first, [left, right], bottom, &mut runs, &mut scan);
        }
        runs.finish(scan);
    }

    /// Calls `found` once with the indices of each two items that overlap.
    #[inline]
    pub fn pairs(&self, mut found: impl FnMut(usize, usize)) {
        let mut runs = Batch::default();
        let mut found = |asker: usize, other| found(self.slots[asker].index as usize, other);
        let area_of = |asker: usize| self.slots[asker].bounds();
        let mut scan = |runs: &[Run]| self.scan(runs, area_of, usize::MAX, &mut found);
        // Each item looks only onward in its own row, and in the rows below.
        for (slot, asker) in self.slots[..self.homes.len()].iter().zip(0..) {
            let [left, _, right, bottom] = self.layout.cells(slot.bounds());
            let onward = Run { start: asker + 1, ..self.run(asker, slot.row, [left, right]) };
            self.queue(onward, [left, right], bottom, &mut runs, &mut scan);
        }
        runs.finish(scan);
    }

    /// The cell in which `item` is stored.
    pub fn cell_holding(&self, item: Bounds) -> Bounds {
        let Layout { origin, cell, .. } = self.layout;
        Bounds::new(origin + ((item.min - origin) / cell).floor() * cell, cell)
    }

    #[inline]
    fn run(&self, asker: u32, row: u32, [left, right]: [u32; 2]) -> Run {
        let slot_at = |column: u32| self.starts[(self.layout.row_start(row) + column) as usize];
        Run { asker, row, start: slot_at(left), end: slot_at(right + 1) }
    }

    /// Queues `first`, and the runs under it down to the row `bottom`.
    #[inline(always)]
    fn queue(
        &self,
        first: Run,
        columns: [u32; 2],
        bottom: u32,
        runs: &mut Batch<Run>,
        mut scan: impl FnMut(&[Run]),
    ) {
        // Most areas cross one row or two, so the second is looked up without asking which.
        let second = self.run(first.asker, first.row + 1, columns);
        runs.push_if(first, first.start < first.end);
        runs.push_if(second, (second.start < second.end) & (second.row <= bottom));
        runs.make_room(2, &mut scan);
        for row in second.row + 1..bottom + 1 {
            runs.push_if(self.run(first.asker, row, columns), true);
            runs.make_room(2, &mut scan);
        }
    }

    /// Tests the slots of each run against its area.
    fn scan(
        &self,
        runs: &[Run],
        area_of: impl Fn(usize) -> Bounds,
        most: usize,
        found: &mut impl FnMut(usize, usize),
    ) {
        let (slots, mut hits) = (&self.slots[..], Batch::default());
        let mut report = |hits: &[(u32, u32)]| {
            hits.iter().for_each(|&(asker, index)| found(asker as usize, index as usize));
        };
        for &Run { asker, row, start, end } in runs {
            let (area, mut next, mut taken) = (area_of(asker as usize), start as usize, 0);
            let end = (end as usize).min(next.saturating_add(most).saturating_add(PATIENCE));
            loop {
                for slot in &slots[next..next + STRIDE] {
                    let hit = slot.is_in(area, row);
                    hits.push_if((asker, slot.index), hit);
                    taken += usize::from(hit);
                }
                hits.make_room(STRIDE, &mut report);
                next += STRIDE;
                if next >= end || taken >= most {
                    break;
                }
            }
        }
        hits.finish(report);
    }
}

impl Slot {
    const VACANT: Self = Self { edges: [0.0; 4], row: u32::MAX, index: 0 };

    /// Rows can share buckets, and an item must be found only through its own.
    #[inline]
    fn is_in(&self, area: Bounds, row: u32) -> bool {
        f32x4::from_array(self.edges).simd_le(lanes(area.max, -area.min)).all() & (self.row == row)
    }

    #[inline]
    fn bounds(&self) -> Bounds {
        let [left, top, right, bottom] = self.edges;
        Bounds { min: vec2(left, top), max: -vec2(right, bottom) }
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
