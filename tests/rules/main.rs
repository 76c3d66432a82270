//! The rules of the game, each shown by playing a small scene with no window.

mod allocations;
mod animals;
mod barrels;
mod determinism;
mod dogs;
mod feel;
mod forks;
mod fox;
#[path = "../common/generated.rs"]
mod generated;
mod hare;
mod hare_fight;
mod harrying;
mod indexes;
mod last_bush;
mod medals;
mod motion;
mod rabbits;
#[path = "../common/random.rs"]
mod random;
mod random_play;
mod reach;
mod scene;
mod score;
mod sight;
mod soak;
mod terrain;
mod thumps;
mod watchdog;
