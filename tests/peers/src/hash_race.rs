//! Finds each peer's best usage in a heat, and then races those against the game's hash.

use cpu_time::ThreadTime;
use pounce::sim::data::mix;

use crate::indexes::{Found, OURS, PEERS, Usage};
use crate::workload::{Frame, Layout, frames};

/// A run is this many bodies times ticks: too many for the branch predictor to learn by heart.
const WORK: usize = 40_000;
const ROUNDS: usize = 5;

/// Prints a row for each layout and size, and returns the least lead over the fastest peer.
pub fn table(layouts: &[Layout], sizes: &[usize]) -> f64 {
    print!("{:<18}{:>8}", "ns a body a tick", "pounce");
    PEERS.iter().for_each(|(name, _)| print!("{name:>20}"));
    println!("{:>8}", "ratio");
    let cases = layouts.iter().flat_map(|&layout| sizes.iter().map(move |&size| (layout, size)));
    cases.map(|(layout, size)| race(layout, size)).fold(f64::INFINITY, f64::min)
}

fn race(layout: Layout, size: usize) -> f64 {
    let ticks = if layout == Layout::Pile { 1 } else { WORK.div_ceil(size) };
    let frames = frames(layout, size, 1 + ticks);
    let mut found = Found::default();
    let (_, expected) = run(OURS, &frames, &mut found);
    let mut time = |name: &str, usage: Usage| {
        let (cost, digest) = run(usage, &frames, &mut found);
        assert_eq!(digest, expected, "{name} ({}) disagrees on {layout:?} {size}", usage.0);
        cost
    };
    let mut finalists = vec![("pounce", OURS, f64::INFINITY)];
    for (name, usages) in PEERS {
        let heat = usages.iter().map(|&usage| (name, usage, time(name, usage)));
        finalists.extend(heat.min_by(|a, b| a.2.total_cmp(&b.2)));
    }
    for _ in 0..ROUNDS {
        for (name, usage, best) in &mut finalists {
            *best = best.min(time(name, *usage));
        }
    }
    let (ours, peers) = (finalists[0].2, &finalists[1..]);
    print!("{:<10}{size:>8}{ours:>8.0}", format!("{layout:?}"));
    peers.iter().for_each(|(_, (usage, _), cost)| print!("{:>20}", format!("({usage}) {cost:.0}")));
    let ratio = peers.iter().map(|peer| peer.2 / ours).fold(f64::INFINITY, f64::min);
    println!("{ratio:>8.2}");
    ratio
}

/// Returns nanoseconds a body a tick, and a digest of all that was found. The first frame only
/// sets the index up and warms it.
fn run((_, set_up): Usage, frames: &[Frame], found: &mut Found) -> (f64, u64) {
    let mut tick = set_up(&frames[0]);
    let mut play = |frame: &Frame, found: &mut Found| {
        found.touching.clear();
        found.seen.resize(frame.bodies.len(), Default::default());
        tick(frame, found);
    };
    play(&frames[0], found);
    let first = digest(found);
    let (start, mut count) = (ThreadTime::now(), 0);
    for frame in &frames[1..] {
        play(frame, found);
        count += found.touching.len();
    }
    let work = (frames.len() - 1) * frames[0].bodies.len();
    (start.elapsed().as_nanos() as f64 / work as f64, mix(first ^ count as u64) ^ digest(found))
}

/// The same for the same pairs in any order.
fn digest(found: &Found) -> u64 {
    let hash = |(a, b): (u32, u32)| mix(u64::from(a) << 32 | u64::from(b));
    let touching = found.touching.iter().map(|&(a, b)| mix(hash((a.min(b), a.max(b)))));
    touching
        .chain(found.seen.iter().zip(0..).map(|(seen, body)| mix(mix(body) ^ seen.0)))
        .fold(0, u64::wrapping_add)
}
