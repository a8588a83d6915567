//! Seeded randomness that is the same on every platform and in every release.

use crate::system;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG32's output is fixed by its definition, unlike a general library's ranges and shuffles.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 14503))
    }

    /// A seed for those who gave none.
    pub fn fresh_seed() -> u64 {
        use std::hash::{BuildHasher, RandomState};
        // In a browser the state is not random.
        RandomState::new().hash_one(system::milliseconds_since_1970()) % 1_000_000
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * 2f64.powi(32)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
