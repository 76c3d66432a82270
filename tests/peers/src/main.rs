//! Times the game's spatial hash and its whole tick against other libraries, side by side.
//!
//! `cargo run --release --manifest-path tests/peers/Cargo.toml -- [hash] [odd] [tick]`

mod hash_race;
mod indexes;
#[path = "../../common/platforms.rs"]
mod platforms;
mod tick_race;
mod workload;

use workload::Layout;

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).collect();
    let wanted = |name: &str| parts.is_empty() || parts.iter().any(|part| part == name);
    if wanted("hash") {
        let sizes = [100, 1_000, 10_000, 100_000];
        let worst = hash_race::table(&[Layout::Spread, Layout::Clustered], &sizes);
        println!("worst_hash_ratio={worst:.2}\n");
    }
    if wanted("odd") {
        let layouts =
            [Layout::Outlier, Layout::Row, Layout::Column, Layout::Shuffled, Layout::Pile];
        println!("worst_odd_layout_ratio={:.2}\n", hash_race::table(&layouts, &[1_000]));
    }
    if wanted("tick") {
        println!("worst_tick_ratio={:.2}", tick_race::table(&[100, 1_000]));
    }
}
