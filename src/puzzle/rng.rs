//! The source of chance for generators.
//!
//! A seed must give the same positions on every platform and in every release. ChaCha8 and SHA-256
//! are fixed by their specifications, but sampling libraries change their methods between
//! versions, so the two that we need are written out here.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng as _, SeedableRng},
};
use sha2::{Digest, Sha256};

/// A repeatable stream of choices.
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// The stream for position `index` of a puzzle's `seed`.
    pub fn new(puzzle: &str, seed: &str, index: u64) -> Self {
        let key = Sha256::digest(format!("{puzzle}\n{index}\n{seed}"));
        Self(ChaCha8Rng::from_seed(key.into()))
    }

    /// One of `0..count`, each as likely as the others.
    pub fn below(&mut self, count: usize) -> usize {
        let count = count as u64;
        let fair = u64::MAX - u64::MAX % count;
        loop {
            let roll = self.0.next_u64();
            if roll < fair {
                return (roll % count) as usize;
            }
        }
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
