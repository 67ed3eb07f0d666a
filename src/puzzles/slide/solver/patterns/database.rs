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

use super::index::{Cells, Index, Shape, each};
use crate::search::{Budget, BuildProgress, TableSpec};

/// Some tiles of a solved board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pattern {
    pub shape: Shape,
    pub homes: Cells,
    /// The first cell of the region that holds the gap's home.
    pub gap: usize,
}

impl Pattern {
    fn bytes(self) -> usize {
        /// Counting a shape's blocks takes a millisecond or two.
        static BLOCKS: Mutex<BTreeMap<Shape, usize>> = Mutex::new(BTreeMap::new());
        let mut known = BLOCKS.lock().unwrap_or_else(PoisonError::into_inner);
        let blocks = known
            .entry(self.shape)
            .or_insert_with(|| self.shape.blocks().len());
        8 * self.shape.block_words() * *blocks
    }

    pub fn specs(self) -> [TableSpec; 2] {
        let Self { shape, homes, gap } = self;
        let board = format!("slide-{}x{}", shape.rows, shape.columns);
        let index = format!("{board}-index-{}", shape.tiles);
        let database = format!("{board}-{homes:04x}-{gap}");
        [
            TableSpec::new(index, 1, shape.index_bytes(), move |bytes, _| {
                shape.fill_index(bytes)
            }),
            TableSpec::new(database, 1, self.bytes(), move |bytes, progress| {
                self.fill(cast_slice_mut(bytes), progress)
            }),
        ]
    }

    /// Each move of a tile next to a region: its cell, and the cell that it goes to.
    fn moves(self, taken: Cells, region: Cells) -> impl Iterator<Item = (usize, usize)> {
        each(region).flat_map(move |to| {
            each(self.shape.neighbours(1 << to) & taken).map(move |from| (from, to))
        })
    }

    /// Breadth-first search from the goal, with a bit for each state and a block at a time. Moves
    /// change colour, so one half of `frontier` is read while the other is written.
    fn fill(self, table: &mut [u64], progress: &BuildProgress) {
        let (shape, words) = (self.shape, self.shape.block_words());
        let mut index = vec![0u16; shape.index_bytes() / 2];
        shape.fill_index(cast_slice_mut(&mut index));
        let index = Index::new(shape, cast_slice(&index));
        let blocks = shape.blocks();
        let middle = blocks.partition_point(|block| shape.colour(block.0) == 0);
        let halves = [0..middle, middle..blocks.len()];
        let sources = Vec::from_iter(blocks.iter().map(|&(taken, region)| {
            Vec::from_iter(self.moves(taken, region).map(|(from, to)| {
                let before = taken ^ 1 << from ^ 1 << to;
                (
                    index.block(before, from),
                    index.orders_after(before, to, from),
                )
            }))
        }));
        let mut seen = vec![0u64; table.len()];
        let mut frontier = halves.clone().map(|half| vec![0u64; half.len() * words]);
        let mut alive = vec![false; blocks.len()];
        let (goal, mut colour) = (index.block(self.homes, self.gap), shape.colour(self.homes));
        frontier[colour][(goal - halves[colour].start) * words] = 1;
        (seen[goal * words], alive[goal]) = (1, true);
        let mut reached = 0;
        for depth in 1.. {
            let (last, first) = (std::mem::take(&mut frontier[colour]), halves[colour].start);
            colour ^= 1;
            let half = halves[colour].clone();
            let span = half.start * words..half.end * words;
            let work = (
                frontier[colour].par_chunks_exact_mut(words),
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
                for &(source, orders) in live {
                    spread(&last[(source - first) * words..][..words], orders, new);
                }
                record(new, seen, table, depth)
            };
            let counts: Vec<usize> = work.into_par_iter().map(step).collect();
            frontier[colour ^ 1] = last;
            (half.zip(&counts)).for_each(|(block, &count)| alive[block] = count > 0);
            match counts.iter().sum::<usize>() {
                0 => break,
                count => reached += count,
            }
            progress.advance(reached as f32 / (blocks.len() * shape.orders()) as f32);
        }
    }
}

/// Marks the states that one move makes of a block's frontier.
fn spread(frontier: &[u64], orders: Option<&[u16]>, new: &mut [u64]) {
    let Some(orders) = orders else {
        return (new.iter_mut().zip(frontier)).for_each(|(new, old)| *new |= old);
    };
    for (&(mut word), orders) in frontier.iter().zip(orders.chunks(64)) {
        while word != 0 {
            let order = usize::from(orders[word.trailing_zeros() as usize]);
            new[order / 64] |= 1 << (order % 64);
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
        spread(new, None, table);
    }
    count
}

/// Where a pattern's tiles are, and their count of moves.
#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub taken: Cells,
    pub order: u16,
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
pub(super) struct Database<'a> {
    pattern: Pattern,
    index: Index<'a>,
    block_words: usize,
    table: &'a [u64],
}

impl<'a> Database<'a> {
    pub fn load(pattern: Pattern, specs: &[TableSpec; 2], budget: &'a Budget<'_>) -> Option<Self> {
        let [index, table] = specs.each_ref().map(|spec| budget.table(spec));
        Some(Self {
            pattern,
            index: Index::new(pattern.shape, index?),
            block_words: pattern.shape.block_words(),
            table: cast_slice(table?),
        })
    }

    /// The state after a tile's move, with the count of moves still that of before.
    #[inline]
    pub fn moved(&self, state: State, from: usize, to: usize) -> State {
        State {
            taken: state.taken ^ 1 << from ^ 1 << to,
            order: self.index.order_after(state.taken, from, to, state.order),
            moves: state.moves,
        }
    }

    /// The word that holds a state's entry, in bit `order % 64`.
    #[inline]
    pub fn word(&self, state: State, gap: usize) -> &'a u64 {
        let block = self.index.block(state.taken, gap);
        &self.table[block * self.block_words + usize::from(state.order) / 64]
    }

    fn entry(&self, state: State, gap: usize) -> bool {
        self.word(state, gap) >> (state.order % 64) & 1 == 1
    }

    /// Finds the whole count of a state from a solvable board, by walking down to the goal.
    pub fn state(&self, taken: Cells, order: u16, mut gap: usize) -> State {
        let Pattern { shape, homes, .. } = self.pattern;
        let mut state = State {
            taken,
            order,
            moves: 0,
        };
        state.moves = (shape.colour(taken) ^ shape.colour(homes)) as u8;
        state.moves += 2 * u8::from(self.entry(state, gap));
        let mut moves = 0;
        while let Some((next, from)) = (self.pattern)
            .moves(state.taken, shape.region(state.taken, gap))
            .map(|(from, to)| (self.moved(state, from, to), from))
            .find(|&(next, from)| !state.rises_to(self.entry(next, from)))
        {
            (state, gap, moves) = (next, from, moves + 1);
            state.moves = state.moves.wrapping_sub(1);
        }
        State {
            taken,
            order,
            moves,
        }
    }
}
