//! A hashed pruning table of the distances of all cubes within a few moves of solved.
//!
//! As in a Bloom filter, a cube picks one word, and three of its 16 four-bit cells. A cell holds the
//! nearness (the radius plus one, less the distance) of the nearest cube that picks it. So a
//! collision can only make a cube seem nearer than it is, and the least of its three cells gives an
//! admissible heuristic.

use super::{
    moves::{MOVE_CUBES, Moves},
    state::State,
    vector::Vector,
};

/// All that decides a table's content.
#[derive(Clone, Copy, Debug)]
pub(super) struct DistanceParams {
    pub moves: Moves,
    pub radius: usize,
    /// The table has two to this power words.
    pub bits: u32,
}

impl DistanceParams {
    pub const fn bytes(self) -> u64 {
        8 << self.bits
    }

    /// Fills zeroed words.
    pub fn fill(self, vector: impl Vector, words: &mut [u64]) {
        const QUEUE: usize = 256;
        let (move_cubes, mask) = (&*MOVE_CUBES, words.len() - 1);
        let mut stack = vec![(State::SOLVED, self.moves, self.radius as u64)];
        let mut queue = vec![(Hash::of(&State::SOLVED), self.radius as u64 + 1)];
        vector.enter(
            #[inline(always)]
            || {
                while let Some((state, steps, nearness)) = stack.pop() {
                    for step in steps {
                        let next = vector.product(&state, &move_cubes[step]);
                        let hash = Hash::of(&next);
                        vector.prefetch(words, hash.word(mask));
                        queue.push((hash, nearness));
                        if nearness > 1 {
                            stack.push((next, Moves::after(step).among(self.moves), nearness - 1));
                        }
                    }
                    if queue.len() >= QUEUE || stack.is_empty() {
                        for (hash, nearness) in queue.drain(..) {
                            let word = &mut words[hash.word(mask)];
                            for cell in hash.cells() {
                                *word += nearness.saturating_sub(*word >> cell & 15) << cell;
                            }
                        }
                    }
                }
            },
        );
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Hash(u64);

impl Hash {
    #[inline(always)]
    fn of(state: &State) -> Self {
        let fold = |one: u64, other: u64| {
            let product = u128::from(one) * u128::from(other);
            product as u64 ^ (product >> 64) as u64
        };
        let [edges, more_edges, corners, _] = state.words();
        let mixed = fold(
            edges ^ 0x243f_6a88_85a3_08d3,
            corners ^ 0xa409_3822_299f_31d0,
        );
        Self(fold(mixed ^ more_edges, 0x9e37_79b9_7f4a_7c15))
    }

    #[inline(always)]
    fn word(self, mask: usize) -> usize {
        (self.0 >> 32) as usize & mask
    }

    /// The shifts of the three cells.
    #[inline(always)]
    fn cells(self) -> [u64; 3] {
        [self.0 & 60, self.0 >> 8 & 60, self.0 >> 16 & 60]
    }
}

/// A finished table.
#[derive(Clone, Copy)]
pub(super) struct DistanceTable<'a> {
    pub radius: usize,
    words: &'a [u64],
}

impl<'a> DistanceTable<'a> {
    pub fn new(params: DistanceParams, words: &'a [u64]) -> Self {
        let radius = params.radius;
        Self { radius, words }
    }

    /// Finds a cube's word and starts to fetch it.
    #[inline(always)]
    pub fn locate(&self, vector: impl Vector, state: &State) -> Hash {
        let hash = Hash::of(state);
        vector.prefetch(self.words, hash.word(self.words.len() - 1));
        hash
    }

    /// A lower bound on the distance in the table's own moves.
    #[inline(always)]
    pub fn read(&self, hash: Hash) -> usize {
        let word = self.words[hash.word(self.words.len() - 1)];
        let [one, two, three] = hash.cells();
        let nearness = (word >> one & 15)
            .min(word >> two & 15)
            .min(word >> three & 15);
        self.radius + 1 - nearness as usize
    }
}
