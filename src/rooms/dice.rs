//! Seeded randomness that is the same on every platform and in every release.

use crate::system;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A seeded random number generator.
///
/// It uses PCG32 directly. That algorithm's output is fixed by its definition, whereas a general library may change
/// how it makes ranges and shuffles.
pub struct Dice(Pcg32);

impl Dice {
    /// Selects one of PCG's sequences. Any number would do, but changing it would change every seeded room.
    const STREAM: u64 = 14503;

    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, Self::STREAM))
    }

    /// Makes a random seed of at most six digits, for a user who gave none.
    pub fn fresh_seed() -> u64 {
        use std::hash::{BuildHasher, RandomState};
        // In a browser `RandomState` is not random, so the time is hashed too.
        RandomState::new().hash_one(system::milliseconds_since_1970()) % 1_000_000
    }

    /// Returns a number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// Returns a number from `least` to `most`, including both.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    /// Returns `true` with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.0.next_u32()) < probability * 2f64.powi(32)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}
