//! Bodies that patrol and hop on sloped platforms, worked out before any timing starts.

use macroquad::math::{Vec2, vec2};
use pounce::sim::data::{Bounds, TICK, mix};
use quad_rand::RandGenerator;

use crate::platforms::{ANIMALS_A_PLATFORM, PLATFORM, corners, surface};

pub const LARGEST_BODY: f32 = 16.0;
const SIGHT: Vec2 = vec2(96.0, 40.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Spread,
    /// On a tenth of the platforms.
    Clustered,
    /// Spread, but for one body at the far corner of the largest field.
    Outlier,
    Row,
    Column,
    /// Spread, and listed in no order.
    Shuffled,
    /// All on one spot.
    Pile,
}

/// Where each body is in one tick, and where it looks.
pub struct Frame {
    pub bodies: Vec<Bounds>,
    pub sights: Vec<Bounds>,
}

struct Walker {
    corner: Vec2,
    size: Vec2,
    /// In crossings of the platform a second.
    pace: f32,
    head_start: f32,
}

pub fn frames(layout: Layout, count: usize, ticks: usize) -> Vec<Frame> {
    let random = RandGenerator::new();
    random.srand(mix(count as u64));
    let corners = corners(count / ANIMALS_A_PLATFORM);
    let walker = |index: usize| {
        let platform = index / ANIMALS_A_PLATFORM;
        let corner = match layout {
            Layout::Outlier if index == 0 => Vec2::splat(32_500.0),
            Layout::Spread | Layout::Outlier => corners[platform],
            Layout::Clustered => corners[platform / 10],
            Layout::Row => vec2(320.0 * platform as f32, 48.0),
            Layout::Column => vec2(0.0, 96.0 * platform as f32),
            Layout::Shuffled => corners[random.gen_range(0, corners.len())],
            Layout::Pile => corners[0],
        };
        let side = || random.gen_range(8.0, LARGEST_BODY);
        let roaming = f32::from(layout != Layout::Pile);
        Walker {
            corner,
            size: vec2(side(), side()),
            pace: roaming * random.gen_range(20.0, 100.0) / PLATFORM.x,
            head_start: roaming * random.gen_range(0.0, 100.0),
        }
    };
    let walkers: Vec<Walker> = (0..count).map(walker).collect();
    let frame = |tick: usize| {
        let (bodies, sights) = walkers.iter().map(|walker| walker.at(tick as f32 * TICK)).unzip();
        Frame { bodies, sights }
    };
    (0..ticks).map(frame).collect()
}

impl Walker {
    fn at(&self, time: f32) -> (Bounds, Bounds) {
        let time = time + self.head_start;
        let there_and_back = (time * self.pace) % 2.0 - 1.0;
        // A hop of 28 px takes the first half second of every two.
        let airborne = (time % 2.0 * 2.0).min(1.0);
        let hop = 4.0 * 28.0 * airborne * (1.0 - airborne);
        let feet = surface(self.corner, there_and_back.abs()) - vec2(0.0, hop);
        let centre = feet - vec2(0.0, self.size.y / 2.0);
        let ahead = centre + vec2(there_and_back.signum() * SIGHT.x / 2.0, 0.0);
        (exact(Bounds::around(centre, self.size / 2.0)), exact(Bounds::around(ahead, SIGHT / 2.0)))
    }
}

/// Libraries round differently, and differ on whether touching counts. On this lattice sums are
/// exact and no two boxes merely touch.
fn exact(bounds: Bounds) -> Bounds {
    let snap = |corner: Vec2| (corner * 8.0).floor() / 8.0;
    Bounds { min: snap(bounds.min), max: snap(bounds.max) - 1.0 / 16.0 }
}
