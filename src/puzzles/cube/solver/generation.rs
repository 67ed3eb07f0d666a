//! Generates a pruning table by breadth-first search.
//!
//! Each row draws its new entries from the 18 rows that are a move away. So a thread writes to one
//! row, which stays in its cache, and a row whose corners are symmetric needs no special care. The
//! search ends below the maximum depth, and so expands only a small share of the entries.

use std::hint::black_box;

use rayon::prelude::*;

use super::{
    moves::{self, MOVE_CUBES, MOVES},
    pruning::{ALL_EDGES, CornerClasses, ENTRIES_IN_WORD, Flips, PruningParams, SLICES, SLOTS},
    state::{CUBIE, State},
    symmetry::UD_SYMMETRIES,
    vector::{EdgeBits, Vector},
};
use crate::search::BuildProgress;

/// The lower bit of each entry.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;
/// The words in a line of the cache.
const WORDS_IN_LINE: usize = 8;
/// Larger tables find their last frontier in the table itself, since lists of it would outgrow it.
const LISTED_BYTES: u64 = 50_000_000;
/// How many rows are rewritten at a time from such a frontier.
const ROWS_AT_ONCE: usize = 64;

/// What undoing a symmetry, and then a move, does to the edges.
struct EdgeMap {
    /// The image of each slot with no edge flipped.
    slots: [EdgeBits; SLOTS],
    /// Where each set of places goes.
    places: [u16; ALL_EDGES as usize + 1],
}

impl EdgeMap {
    fn new(vector: impl Vector, symmetry: usize, step: usize) -> Self {
        let undone = UD_SYMMETRIES[symmetry].inverse();
        let after = undone.after.then(&MOVE_CUBES[moves::inverse(step)]);
        let mut slots = [EdgeBits::default(); SLOTS];
        vector.enter(
            #[inline(always)]
            || {
                for (slot, slice) in slots.iter_mut().zip(SLICES.1) {
                    let mut state = State::SOLVED;
                    for (place, edge) in state.0[..12].iter_mut().enumerate() {
                        *edge = (slice >> place & 1) as u8 * 8;
                    }
                    let image = vector.product(&vector.product(&undone.before, &state), &after);
                    *slot = vector.edge_bits(&image);
                }
            },
        );
        let mut places = [0; ALL_EDGES as usize + 1];
        for (place, target) in after.inverse().0[..12].iter().enumerate() {
            let (without, with) = places.split_at_mut(1 << place);
            for (set, rest) in with.iter_mut().zip(without) {
                *set = *rest | 1 << (target & CUBIE);
            }
        }
        Self { slots, places }
    }

    #[inline(always)]
    fn image(&self, vector: impl Vector, flips: Flips, entry: usize) -> usize {
        let (slot, bits) = (entry % SLOTS, (entry / SLOTS) as u32);
        let flipped = match flips {
            Flips::UdEdges => vector.deposit(bits, u32::from(SLICES.1[slot]) ^ ALL_EDGES),
            Flips::All => bits | (bits.count_ones() & 1) << 11,
        };
        let mut edges = self.slots[slot];
        edges.flipped ^= u32::from(self.places[(flipped & ALL_EDGES) as usize]);
        flips.entry(vector, edges)
    }
}

struct Generator<V> {
    vector: V,
    params: PruningParams,
    rows: &'static CornerClasses,
    maps: Vec<EdgeMap>,
}

/// Fills zeroed words, and counts the cosets at each distance below the maximum depth.
pub(super) fn fill(
    vector: impl Vector,
    params: PruningParams,
    words: &mut [u64],
    progress: &BuildProgress,
) -> Vec<u64> {
    let map = |number| EdgeMap::new(vector, number / MOVES, number % MOVES);
    let generator = Generator {
        vector,
        params,
        rows: CornerClasses::of(params.corners),
        maps: (0..16 * MOVES).into_par_iter().map(map).collect(),
    };
    let (rows, width) = (params.rows(), params.row_entries() / ENTRIES_IN_WORD);
    assert_eq!(
        (generator.rows.representatives.len(), words.len()),
        (rows, rows * width)
    );

    // The solved coset is its own image under every symmetry.
    let solved_row = generator.rows.classify(&State::SOLVED).0;
    let solved = params.flips.entry(vector, vector.edge_bits(&State::SOLVED));
    mark(&mut words[solved_row * width..], solved, params.max_depth);
    let mut frontier = vec![Vec::new(); rows];
    frontier[solved_row].push(solved as u32);

    let mut histogram = vec![1];
    let unlisted = if params.bytes() > LISTED_BYTES { 2 } else { 1 };
    for below in (1..params.max_depth).rev() {
        let counts: Vec<usize>;
        if below > 1 {
            let rows = words.par_chunks_mut(width).enumerate();
            let expand_row =
                |(row, own)| generator.expand_row(row, own, &frontier, below, below > unlisted);
            (counts, frontier) = rows.map(expand_row).unzip();
            progress.advance(0.2 / f32::from(below));
        } else if unlisted == 1 {
            let rows = words.par_chunks_mut(width).enumerate();
            let finish = |(row, own)| generator.finish_listed(row, own, &frontier);
            counts = rows.map(finish).collect();
        } else {
            frontier.clear();
            counts = generator.finish(words, width, progress);
        }
        let weighted = counts.iter().zip(&generator.rows.representatives);
        histogram.push(weighted.map(|(&count, row)| count as u64 * row.1).sum());
    }
    histogram
}

/// Records that an entry lies so far below the maximum depth, unless it is known, and says whether it
/// did.
#[inline(always)]
fn mark(row: &mut [u64], entry: usize, below: u8) -> bool {
    let (word, shift) = (entry / ENTRIES_IN_WORD, entry % ENTRIES_IN_WORD * 2);
    let new = row[word] >> shift & 3 == 0;
    row[word] |= (u64::from(new) * u64::from(below.min(3))) << shift;
    if below >= 3 && row[word & !1] & 15 == 0 {
        row[word & !1] |= u64::from(below);
    }
    new
}

/// As [`mark`], for an entry just below the maximum depth, where a new one is a single bit.
#[inline(always)]
fn mark_last(row: &mut [u64], entry: usize) {
    let word = &mut row[entry / ENTRIES_IN_WORD];
    *word |= !(*word >> 1) & 1 << (entry % ENTRIES_IN_WORD * 2);
}

#[inline(always)]
fn count_ones(row: &[u64]) -> usize {
    row.iter().map(|word| word.count_ones() as usize).sum()
}

impl<V: Vector> Generator<V> {
    /// The row that a move leads to, and the way back from its entries.
    fn neighbour(&self, row: usize, step: usize) -> (usize, &EdgeMap) {
        let moved = self.rows.representatives[row].0.then(&MOVE_CUBES[step]);
        let (source, symmetry) = self.rows.classify(&moved);
        (source, &self.maps[symmetry * MOVES + step])
    }

    /// Marks the entries of a row that are next to the frontier. Counts them, and may list them.
    fn expand_row(
        &self,
        row: usize,
        own: &mut [u64],
        frontier: &[Vec<u32>],
        below: u8,
        list: bool,
    ) -> (usize, Vec<u32>) {
        let (vector, flips) = (self.vector, self.params.flips);
        vector.enter(
            #[inline(always)]
            move || {
                let (mut count, mut found) = (0, Vec::new());
                // Marks fall at random, so where they are many the row is fetched in order first.
                if frontier[row].len() * MOVES > own.len() / WORDS_IN_LINE {
                    black_box(
                        own.iter()
                            .step_by(WORDS_IN_LINE)
                            .fold(0, |all, word| all | word),
                    );
                }
                for step in 0..MOVES {
                    let (source, map) = self.neighbour(row, step);
                    for &entry in &frontier[source] {
                        let entry = map.image(vector, flips, entry as usize);
                        let new = mark(own, entry, below);
                        count += usize::from(new);
                        if list && new {
                            found.push(entry as u32);
                        }
                    }
                }
                found.shrink_to_fit();
                (count, found)
            },
        )
    }

    /// Marks a row's entries just below the maximum depth, and counts them.
    fn finish_listed(&self, row: usize, own: &mut [u64], frontier: &[Vec<u32>]) -> usize {
        let (vector, flips) = (self.vector, self.params.flips);
        vector.enter(
            #[inline(always)]
            move || {
                let before = count_ones(own);
                for step in 0..MOVES {
                    let (source, map) = self.neighbour(row, step);
                    for &entry in &frontier[source] {
                        mark_last(own, map.image(vector, flips, entry as usize));
                    }
                }
                count_ones(own) - before
            },
        )
    }

    /// The same for all rows, with the frontier read from the table.
    fn finish(&self, words: &mut [u64], width: usize, progress: &BuildProgress) -> Vec<usize> {
        let (rows, mut counts) = (self.params.rows(), Vec::new());
        let mut buffer = Vec::new();
        for first in (0..rows).step_by(ROWS_AT_ONCE) {
            let span = first * width..rows.min(first + ROWS_AT_ONCE) * width;
            buffer.clear();
            buffer.extend_from_slice(&words[span.clone()]);
            let copies = buffer.par_chunks_mut(width).enumerate();
            counts.par_extend(copies.map(|(row, own)| self.finish_row(first + row, own, words)));
            words[span].copy_from_slice(&buffer);
            progress.advance(0.1 + 0.9 * counts.len() as f32 / rows as f32);
        }
        counts
    }

    fn finish_row(&self, row: usize, own: &mut [u64], words: &[u64]) -> usize {
        let (vector, flips, width) = (self.vector, self.params.flips, own.len());
        vector.enter(
            #[inline(always)]
            move || {
                let before = count_ones(own);
                for step in 0..MOVES {
                    let (source, map) = self.neighbour(row, step);
                    let stripes = words[source * width..][..width].as_chunks::<2>().0;
                    for (stripe, &[first, second]) in stripes.iter().enumerate() {
                        // The two words' bits interleave, which halves the loops' ragged ends.
                        let twos = |word: u64| word >> 1 & !word & LOW_BITS;
                        let mut bits = twos(first & !15) | twos(second) << 1;
                        while bits != 0 {
                            let bit = bits.trailing_zeros() as usize;
                            bits &= bits - 1;
                            let entry = stripe * 64 + bit % 2 * 32 + bit / 2;
                            mark_last(own, map.image(vector, flips, entry));
                        }
                    }
                }
                count_ones(own) - before
            },
        )
    }
}
