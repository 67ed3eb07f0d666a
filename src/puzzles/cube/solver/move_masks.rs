//! A hash table of move masks: the moves worth trying near the end of a first phase.
//!
//! Most look-ups of a first phase would only find that a move leads away from its end. For each coset
//! near that end, one word holds its distance, the moves that lessen it and the moves that keep it.
//! Two cosets may, very rarely, share a word. That can hide a solution, and no proof rests on it.

use super::{
    moves::{self, MOVE_CUBES, MOVES, Moves},
    state::State,
    vector::Vector,
};

/// Where the fields of a word begin. The moves that lessen the distance come first.
const SAME_DISTANCE_AT: usize = MOVES;
const DISTANCE_AT: usize = 2 * MOVES;
const TAG_AT: usize = DISTANCE_AT + 4;

/// All that decides a table's content.
#[derive(Clone, Copy, Debug)]
pub(super) struct MoveMaskParams {
    pub radius: usize,
    /// The table has two to this power words, which must be well over the cosets within the radius.
    pub bits: u32,
}

impl MoveMaskParams {
    pub const fn bytes(self) -> u64 {
        8 << self.bits
    }

    /// Fills zeroed words by breadth-first search, and counts the cosets at each distance.
    pub fn fill(self, vector: impl Vector, words: &mut [u64]) -> Vec<usize> {
        let (move_cubes, solved) = (&*MOVE_CUBES, Key::of(vector, &State::SOLVED));
        words[solved.place(words)] = solved.tag() << TAG_AT;
        let (mut frontier, mut histogram) = (vec![State::SOLVED], vec![1]);
        for distance in 1..=self.radius as u64 {
            let (mut next, mut count) = (Vec::new(), 0);
            vector.enter(
                #[inline(always)]
                || {
                    for state in &frontier {
                        let own = Key::of(vector, state).place(words);
                        let mut keys = [solved; MOVES];
                        for (key, move_cube) in keys.iter_mut().zip(move_cubes) {
                            *key = Key::of(vector, &vector.product(state, move_cube));
                            vector.prefetch(words, key.start(words));
                        }
                        for (step, key) in keys.into_iter().enumerate() {
                            let place = key.place(words);
                            if words[place] == 0 {
                                words[place] = key.tag() << TAG_AT | distance << DISTANCE_AT;
                                count += 1;
                                if distance < self.radius as u64 {
                                    next.push(vector.product(state, &move_cubes[step]));
                                }
                            }
                            match distance - (words[place] >> DISTANCE_AT & 15) {
                                0 => words[place] |= 1 << moves::inverse(step),
                                1 => words[own] |= 1 << (SAME_DISTANCE_AT + step),
                                _ => {}
                            }
                        }
                    }
                },
            );
            frontier = next;
            histogram.push(count);
        }
        histogram
    }
}

/// A hash of a cube's twists, flips and places of UD-slice edges.
#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    #[inline(always)]
    fn of(vector: impl Vector, state: &State) -> Self {
        let edges = vector.edge_bits(state);
        let coset = (state.twist() as u64) << 24 | u64::from(edges.flipped << 12 | edges.slice);
        let mixed = coset.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93))
    }

    /// Never 0, which marks an empty word.
    #[inline(always)]
    fn tag(self) -> u64 {
        self.0 >> 8 & u64::MAX >> TAG_AT | 1
    }

    #[inline(always)]
    fn start(self, words: &[u64]) -> usize {
        (self.0 >> 32) as usize & (words.len() - 1)
    }

    /// The word that has this key, or else an empty one.
    #[inline(always)]
    fn place(self, words: &[u64]) -> usize {
        let mut place = self.start(words);
        while words[place] >> TAG_AT != self.tag() && words[place] != 0 {
            place = (place + 1) & (words.len() - 1);
        }
        place
    }
}

/// A finished table.
#[derive(Clone, Copy)]
pub(super) struct MoveMaskTable<'a> {
    pub radius: usize,
    words: &'a [u64],
}

impl<'a> MoveMaskTable<'a> {
    pub fn new(MoveMaskParams { radius, .. }: MoveMaskParams, words: &'a [u64]) -> Self {
        Self { radius, words }
    }

    /// Finds a cube's key and starts to fetch its word.
    #[inline(always)]
    pub fn locate(&self, vector: impl Vector, state: &State) -> Key {
        let key = Key::of(vector, state);
        vector.prefetch(self.words, key.start(self.words));
        key
    }

    /// The moves that can begin a first phase of at most `length` moves, which is within the radius.
    #[inline(always)]
    pub fn read(&self, key: Key, length: usize) -> Moves {
        let word = self.words[key.place(self.words)];
        let slack = length as i64 - (word >> DISTANCE_AT & 15) as i64;
        let when = |holds: bool, moves: u64| u64::from(holds) * moves;
        let moves = when(slack >= 0, word) | when(slack >= 1, word >> SAME_DISTANCE_AT);
        Moves::of_bits(moves | when(slack >= 2 && word != 0, u64::MAX))
    }
}
