//! Seeded random numbers for tests and benchmarks.

#![allow(dead_code, reason = "each binary uses only some of these")]

use pounce::sim::data::mix;
use quad_rand::RandGenerator;

pub struct Random(RandGenerator);

impl Random {
    pub fn new(seed: u64) -> Self {
        let generator = RandGenerator::new();
        generator.srand(mix(seed));
        Self(generator)
    }

    pub fn between(&self, low: f32, high: f32) -> f32 {
        self.0.gen_range(low, high)
    }

    pub fn below(&self, limit: u32) -> u32 {
        self.0.gen_range(0, limit)
    }

    pub fn chance(&self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn pick<T: Copy>(&self, choices: &[T]) -> T {
        choices[self.0.gen_range(0, choices.len())]
    }
}
