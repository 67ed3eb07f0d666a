//! Numbers the states of a pattern: which cells its tiles are on, in what order, and which of the
//! regions between them holds the gap.
//!
//! Cells and region make a block, and the rank of the tiles' permutation is the index within it. A
//! move along a row keeps the order. A move along a column takes one tile past at most three others,
//! which is one look-up.

use std::hint::select_unpredictable;

use bytemuck::{cast_slice, cast_slice_mut};

/// A set of cells, as a bitboard.
pub(super) type Cells = u16;

/// The cells in a set.
pub(super) fn cells_of(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// A board of at most 16 cells, no wider than it is high, with so many tiles that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Dimensions {
    pub rows: usize,
    pub columns: usize,
    pub tiles: usize,
}

/// The furthest that a move takes a tile in the order, and the number of such jumps.
const LONGEST_JUMP: usize = 3;
const JUMPS: usize = 2 * LONGEST_JUMP + 1;
const SETS: usize = 1 << 16;

impl Dimensions {
    fn all(self) -> Cells {
        Cells::MAX >> (16 - self.rows * self.columns)
    }

    pub fn ranks(self) -> usize {
        (1..=self.tiles).product()
    }

    /// The words that a bit for each permutation takes.
    pub fn block_words(self) -> usize {
        self.ranks().div_ceil(64)
    }

    fn first_column(self) -> Cells {
        self.all() / ((1 << self.columns) - 1)
    }

    pub fn neighbours(self, cells: Cells) -> Cells {
        let first = self.first_column();
        let sideways = (cells & !first) >> 1 | cells << 1 & !first;
        (sideways | cells << self.columns | cells >> self.columns) & self.all()
    }

    /// Where the gap can go without moving a tile that counts.
    pub fn region(self, occupied: Cells, gap: usize) -> Cells {
        let (mut region, mut rim) = (0, 1 << gap);
        while rim != 0 {
            region |= rim;
            rim = self.neighbours(rim) & !occupied & !region;
        }
        region
    }

    /// 0 or 1, which every move of a tile changes.
    pub fn parity(self, occupied: Cells) -> usize {
        let steps = cells_of(occupied).map(|cell| cell / self.columns + cell % self.columns);
        steps.sum::<usize>() % 2
    }

    /// The cells and region of each block, with those of parity 0 first.
    pub fn blocks(self) -> Vec<(Cells, Cells)> {
        let mut blocks = [Vec::new(), Vec::new()];
        for occupied in (0..=self.all()).filter(|set| set.count_ones() as usize == self.tiles) {
            let (mut free, parity) = (self.all() & !occupied, self.parity(occupied));
            while let Some(gap) = cells_of(free).next() {
                let region = self.region(occupied, gap);
                blocks[parity].push((occupied, region));
                free &= !region;
            }
        }
        blocks.concat()
    }

    fn sets(self) -> usize {
        (0..self.tiles).fold(1, |sets, n| sets * (self.rows * self.columns - n) / (n + 1))
    }

    pub fn index_bytes(self) -> usize {
        2 * (2 * SETS + 16 * self.sets() + self.tiles * JUMPS * self.ranks())
    }

    pub fn fill_index(self, bytes: &mut [u8]) {
        let (sets, rest) = cast_slice_mut::<u8, u16>(bytes).split_at_mut(2 * SETS);
        let (by_gap, jumps) = rest.split_at_mut(16 * self.sets());
        let mut count = 0;
        for set in 0..SETS {
            sets[SETS + set] = set.count_ones() as u16;
            if set <= self.all().into() && set.count_ones() as usize == self.tiles {
                sets[set] = count;
                count += 1;
            }
        }
        for (block, (occupied, region)) in self.blocks().into_iter().enumerate() {
            let set = usize::from(sets[usize::from(occupied)]);
            cells_of(region).for_each(|gap| by_gap[16 * set + gap] = block as u16);
        }
        let ranks = self.ranks();
        let swaps = Vec::from_iter((1..self.tiles).map(|second| self.swaps(second)));
        for (row, jumped) in jumps.chunks_exact_mut(ranks).enumerate() {
            let from = row / JUMPS;
            let to = (from + row % JUMPS).saturating_sub(LONGEST_JUMP);
            let to = to.min(self.tiles - 1);
            (0..).zip(&mut *jumped).for_each(|(rank, end)| *end = rank);
            for swap in (from..to).chain((to..from).rev()).map(|at| &swaps[at]) {
                (jumped.iter_mut()).for_each(|end| *end = swap[usize::from(*end)]);
            }
        }
    }

    /// What becomes of each rank when a tile changes places with the one before it. A rank's digits
    /// (its Lehmer code) count, for each tile, the later ones with earlier homes, so only two of them
    /// change.
    fn swaps(self, second: usize) -> Vec<u16> {
        let base = self.tiles - second;
        let unit: usize = (1..base).product();
        let swapped = |rank: usize| {
            let (high, low) = (rank / unit / base % (base + 1), rank / unit % base);
            let digits = match high > low {
                true => low * base + high - 1,
                false => (low + 1) * base + high,
            };
            (rank - (high * base + low) * unit + digits * unit) as u16
        };
        (0..self.ranks()).map(swapped).collect()
    }
}

/// The lexicographic rank of a permutation, from the tiles' homes in the order of their cells.
pub(super) fn permutation_rank(homes: &[usize]) -> u16 {
    let rank = homes.iter().enumerate().fold(0, |rank, (at, home)| {
        rank * (homes.len() - at) + homes[at..].iter().filter(|&later| later < home).count()
    });
    rank as u16
}

/// The look-ups for patterns of the same dimensions.
#[derive(Clone, Copy)]
pub(super) struct Index<'a> {
    ranks: usize,
    sets: &'a [u16; SETS],
    /// The size of each set, since not every processor counts bits.
    sizes: &'a [u16; SETS],
    by_gap: &'a [u16],
    jumps: &'a [u16],
}

impl<'a> Index<'a> {
    pub fn new(dimensions: Dimensions, bytes: &'a [u8]) -> Self {
        let (by_set, rest) = cast_slice::<u8, u16>(bytes).split_at(2 * SETS);
        let (by_gap, jumps) = rest.split_at(16 * dimensions.sets());
        let by_set = by_set.as_chunks().0;
        Self {
            ranks: dimensions.ranks(),
            sets: &by_set[0],
            sizes: &by_set[1],
            by_gap,
            jumps,
        }
    }

    #[inline]
    pub fn block(&self, occupied: Cells, gap: usize) -> usize {
        self.by_gap[16 * usize::from(self.sets[usize::from(occupied)]) + gap].into()
    }

    /// The place in the order of a tile that moves, and which jump it makes.
    #[inline]
    fn jump(&self, occupied: Cells, from: usize, to: usize) -> (usize, usize) {
        let others = occupied ^ 1 << from;
        let place = |cell: usize| usize::from(self.sizes[usize::from(others & ((1 << cell) - 1))]);
        (place(from), place(to) + LONGEST_JUMP - place(from))
    }

    /// The rank after a tile's move.
    #[inline]
    pub fn rank_after(&self, occupied: Cells, from: usize, to: usize, rank: u16) -> u16 {
        let (place, jump) = self.jump(occupied, from, to);
        // Most moves keep the order. They all read one entry, which spares the cache.
        let (kept, at) = (
            jump == LONGEST_JUMP,
            (place * JUMPS + jump) * self.ranks + usize::from(rank),
        );
        select_unpredictable(kept, rank, self.jumps[select_unpredictable(kept, 0, at)])
    }

    /// The same for all ranks, or `None` if the move keeps the order.
    pub fn ranks_after(&self, occupied: Cells, from: usize, to: usize) -> Option<&'a [u16]> {
        let (place, jump) = self.jump(occupied, from, to);
        let ranks = &self.jumps[(place * JUMPS + jump) * self.ranks..][..self.ranks];
        (jump != LONGEST_JUMP).then_some(ranks)
    }
}
