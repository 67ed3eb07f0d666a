//! A pattern database: for each state of some tiles, how many moves of those tiles take them home.
//!
//! A state includes the gap's region, so each move of a tile changes the count by exactly one. The
//! count's second-lowest bit is then enough to tell up from down, and is all that is stored. The
//! idea is Clausecker and Reinefeld's (2019).

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use bytemuck::{cast_slice, cast_slice_mut};
use rayon::prelude::*;

use super::index::{Cells, Dimensions, Index, cells_of};
use crate::search::{Budget, BuildProgress, TableSpec};

/// Some tiles of a solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern {
    pub dimensions: Dimensions,
    pub homes: Cells,
    /// The first cell of the region that holds the gap's home.
    pub gap: usize,
}

impl Pattern {
    fn bytes(self) -> usize {
        /// Counting the blocks takes a millisecond or two.
        static BLOCKS: Mutex<BTreeMap<Dimensions, usize>> = Mutex::new(BTreeMap::new());
        let mut known = BLOCKS.lock().unwrap_or_else(PoisonError::into_inner);
        let blocks = known
            .entry(self.dimensions)
            .or_insert_with(|| self.dimensions.blocks().len());
        8 * self.dimensions.block_words() * *blocks
    }

    /// The index and the database. The index is named for the board's size and the number of tiles, and
    /// the database for the board's size, the tiles' homes and the gap's region.
    pub fn specs(self) -> [TableSpec; 2] {
        let Self {
            dimensions,
            homes,
            gap,
        } = self;
        let board = format!("slide-{}x{}", dimensions.rows, dimensions.columns);
        let index = format!("{board}-index-{}", dimensions.tiles);
        let database = format!("{board}-{homes:04x}-{gap}");
        [
            TableSpec::new(index, 1, dimensions.index_bytes(), move |bytes, _| {
                dimensions.fill_index(bytes)
            }),
            TableSpec::new(database, 1, self.bytes(), move |bytes, progress| {
                self.fill(cast_slice_mut(bytes), progress)
            }),
        ]
    }

    /// Each move of a tile next to a region: its cell, and the cell that it goes to.
    fn moves(self, occupied: Cells, region: Cells) -> impl Iterator<Item = (usize, usize)> {
        cells_of(region).flat_map(move |to| {
            cells_of(self.dimensions.neighbours(1 << to) & occupied).map(move |from| (from, to))
        })
    }

    /// Breadth-first search from the goal, with a bit for each state and a block at a time. Moves
    /// change parity, so one half of `frontier` is read while the other is written.
    fn fill(self, table: &mut [u64], progress: &BuildProgress) {
        let (dimensions, words) = (self.dimensions, self.dimensions.block_words());
        let mut index = vec![0u16; dimensions.index_bytes() / 2];
        dimensions.fill_index(cast_slice_mut(&mut index));
        let index = Index::new(dimensions, cast_slice(&index));
        let blocks = dimensions.blocks();
        let middle = blocks.partition_point(|block| dimensions.parity(block.0) == 0);
        let halves = [0..middle, middle..blocks.len()];
        let sources = Vec::from_iter(blocks.iter().map(|&(occupied, region)| {
            Vec::from_iter(self.moves(occupied, region).map(|(from, to)| {
                let before = occupied ^ 1 << from ^ 1 << to;
                (
                    index.block(before, from),
                    index.ranks_after(before, to, from),
                )
            }))
        }));
        let mut seen = vec![0u64; table.len()];
        let mut frontier = halves.clone().map(|half| vec![0u64; half.len() * words]);
        let mut alive = vec![false; blocks.len()];
        let (goal, mut parity) = (
            index.block(self.homes, self.gap),
            dimensions.parity(self.homes),
        );
        frontier[parity][(goal - halves[parity].start) * words] = 1;
        (seen[goal * words], alive[goal]) = (1, true);
        let mut reached = 0;
        for depth in 1.. {
            let (last, first) = (std::mem::take(&mut frontier[parity]), halves[parity].start);
            parity ^= 1;
            let half = halves[parity].clone();
            let span = half.start * words..half.end * words;
            let work = (
                frontier[parity].par_chunks_exact_mut(words),
                seen[span.clone()].par_chunks_exact_mut(words),
                table[span].par_chunks_exact_mut(words),
                &sources[half.clone()],
            );
            let step = |(new, seen, table, sources): (&mut [u64], _, _, &Vec<(usize, _)>)| {
                let mut live = sources.iter().filter(|source| alive[source.0]).peekable();
                if live.peek().is_none() {
                    return 0;
                }
                new.fill(0);
                for &(source, ranks) in live {
                    expand_block(&last[(source - first) * words..][..words], ranks, new);
                }
                record(new, seen, table, depth)
            };
            let counts: Vec<usize> = work.into_par_iter().map(step).collect();
            frontier[parity ^ 1] = last;
            (half.zip(&counts)).for_each(|(block, &count)| alive[block] = count > 0);
            match counts.iter().sum::<usize>() {
                0 => break,
                count => reached += count,
            }
            progress.advance(reached as f32 / (blocks.len() * dimensions.ranks()) as f32);
        }
    }
}

/// Marks the states that one move makes of a block's frontier.
fn expand_block(frontier: &[u64], ranks: Option<&[u16]>, new: &mut [u64]) {
    let Some(ranks) = ranks else {
        return (new.iter_mut().zip(frontier)).for_each(|(new, old)| *new |= old);
    };
    for (&(mut word), ranks) in frontier.iter().zip(ranks.chunks(64)) {
        while word != 0 {
            let rank = usize::from(ranks[word.trailing_zeros() as usize]);
            new[rank / 64] |= 1 << (rank % 64);
            word &= word - 1;
        }
    }
}

/// Keeps the states that are new, enters their depth, and counts them.
fn record(new: &mut [u64], seen: &mut [u64], table: &mut [u64], depth: usize) -> usize {
    let mut count = 0;
    for (new, seen) in new.iter_mut().zip(seen) {
        *new &= !*seen;
        *seen |= *new;
        count += new.count_ones() as usize;
    }
    if depth & 2 != 0 && count > 0 {
        expand_block(new, None, table);
    }
    count
}

/// Where a pattern's tiles are, and their count of moves.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub occupied: Cells,
    pub rank: u16,
    pub moves: u8,
}

impl State {
    /// Whether a move from here goes further from home, given the entry of the state after it.
    #[inline]
    pub fn rises_to(self, entry: bool) -> bool {
        (self.moves.wrapping_add(1) & 2 != 0) == entry
    }
}

/// A pattern with its tables.
#[derive(Clone, Copy)]
pub(super) struct PatternDatabase<'a> {
    pattern: Pattern,
    index: Index<'a>,
    block_words: usize,
    table: &'a [u64],
}

impl<'a> PatternDatabase<'a> {
    pub fn load(pattern: Pattern, specs: &[TableSpec; 2], budget: &'a Budget<'_>) -> Option<Self> {
        let [index, table] = specs.each_ref().map(|spec| budget.table(spec));
        Some(Self {
            pattern,
            index: Index::new(pattern.dimensions, index?),
            block_words: pattern.dimensions.block_words(),
            table: cast_slice(table?),
        })
    }

    /// The state after a tile's move, with the count of moves still that of before.
    #[inline]
    pub fn moved(&self, state: State, from: usize, to: usize) -> State {
        State {
            occupied: state.occupied ^ 1 << from ^ 1 << to,
            rank: self.index.rank_after(state.occupied, from, to, state.rank),
            moves: state.moves,
        }
    }

    /// The word that holds a state's entry, in bit `rank % 64`.
    #[inline]
    pub fn word(&self, state: State, gap: usize) -> &'a u64 {
        let block = self.index.block(state.occupied, gap);
        &self.table[block * self.block_words + usize::from(state.rank) / 64]
    }

    fn entry(&self, state: State, gap: usize) -> bool {
        self.word(state, gap) >> (state.rank % 64) & 1 == 1
    }

    /// Finds the whole count of a state from a solvable board, by walking down to the goal.
    pub fn state(&self, occupied: Cells, rank: u16, mut gap: usize) -> State {
        let Pattern {
            dimensions, homes, ..
        } = self.pattern;
        let mut state = State {
            occupied,
            rank,
            moves: 0,
        };
        state.moves = (dimensions.parity(occupied) ^ dimensions.parity(homes)) as u8;
        state.moves += 2 * u8::from(self.entry(state, gap));
        let mut moves = 0;
        while let Some((next, from)) = (self.pattern)
            .moves(state.occupied, dimensions.region(state.occupied, gap))
            .map(|(from, to)| (self.moved(state, from, to), from))
            .find(|&(next, from)| !state.rises_to(self.entry(next, from)))
        {
            (state, gap, moves) = (next, from, moves + 1);
            state.moves = state.moves.wrapping_sub(1);
        }
        State {
            occupied,
            rank,
            moves,
        }
    }
}
