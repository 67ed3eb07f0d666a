//! A hashed table of the cubes within a few moves of solved.
//!
//! A cube picks one word, and three of its 16 four-bit cells. A cell holds the nearness of the nearest
//! cube that picks it. So a collision can only make a cube seem nearer than it is, and the least of
//! its three cells gives a lower bound.

use super::{
    moves::{EFFECTS, Moves},
    state::State,
    vector::Vector,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub moves: Moves,
    pub radius: usize,
    /// The table has two to this power words.
    pub bits: u32,
}

impl Reach {
    pub const fn bytes(self) -> u64 {
        8 << self.bits
    }

    /// Fills zeroed words.
    pub fn fill(self, vector: impl Vector, words: &mut [u64]) {
        const QUEUE: usize = 256;
        let (effects, mask) = (&*EFFECTS, words.len() - 1);
        let mut stack = vec![(State::SOLVED, self.moves, self.radius as u64)];
        let mut queue = vec![(Hash::of(&State::SOLVED), self.radius as u64 + 1)];
        vector.enter(
            #[inline(always)]
            || {
                while let Some((state, steps, nearness)) = stack.pop() {
                    for step in steps {
                        let next = vector.product(&state, &effects[step]);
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
pub(super) struct Ball<'a> {
    pub radius: usize,
    words: &'a [u64],
}

impl<'a> Ball<'a> {
    pub fn new(reach: Reach, words: &'a [u64]) -> Self {
        let radius = reach.radius;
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
