//! The beam's heuristic for how far a board is from solved: a weighted sum of its features.
//!
//! It is not admissible, and proves nothing. Its tables give the change that one move makes.

use super::features::{FEATURES, Grid, Offsets};
use super::lanes::{Block, Job, Place, Row, Term};

/// The tables for one size and home of the gap.
pub(super) struct Score {
    pub grid: Grid,
    /// By cell and way, the cell of the tile that moves.
    pub movers: Vec<[Option<u8>; 4]>,
    /// By the gap's cell, the way, and the place of the moving tile's home.
    changes: Vec<[[Change; 256]; 4]>,
    /// By the gap's cell.
    terms: Vec<Vec<Term>>,
    rows: Vec<Row>,
    /// By the gap's cell.
    blocks: Vec<Vec<Block>>,
    block_weights: Vec<i8>,
}

/// What a move does, apart from the terms that look at every cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    /// To the features of the tile and of the gap.
    pub weight: i16,
    /// The tile's own term near the gap afterwards.
    pub near_gap: i8,
    /// To Manhattan distance.
    pub steps: i8,
}

/// A row of weights, from the feature for each of some offsets.
fn row(offsets: &Offsets, weights: &[i8], feature: impl Fn(usize) -> usize) -> Row {
    std::array::from_fn(|lie| weights[feature(offsets.of_lie(lie))])
}

/// The blocks without the gap that each move from a cell makes or breaks.
fn changed_blocks(grid: Grid, gap: usize) -> Vec<Block> {
    let mut blocks = Vec::new();
    for (way, from) in (0..4).filter_map(|way| Some((way as u8, grid.beside(gap, way)?))) {
        for cells in grid.blocks_at(gap).chain(grid.blocks_at(from)) {
            let sign = i16::from(cells.contains(&gap)) - i16::from(cells.contains(&from));
            let tile = |cell| {
                (
                    if cell == gap { from } else { cell } as u8,
                    grid.packed(cell),
                )
            };
            let tiles = cells.map(tile);
            blocks.extend((sign != 0).then_some(Block { way, sign, tiles }));
        }
    }
    blocks
}

impl Score {
    pub fn new(grid: Grid, weights: &[i8]) -> Self {
        debug_assert_eq!(weights.len(), FEATURES.count);
        let around = |cell| [0, 1, 2, 3].map(|way| Some(grid.beside(cell, way)? as u8));
        let mut score = Self {
            grid,
            movers: (0..grid.cells()).map(around).collect(),
            changes: vec![[[Change::default(); 256]; 4]; grid.cells()],
            terms: Vec::new(),
            rows: vec![[0; 64]],
            blocks: (0..grid.cells())
                .map(|gap| changed_blocks(grid, gap))
                .collect(),
            block_weights: FEATURES.blocks.iter().map(|&it| weights[it]).collect(),
        };
        score.weigh_tiles(weights);
        score.weigh_terms(weights);
        score
    }

    fn weigh_tiles(&mut self, weights: &[i8]) {
        let (grid, near_gap) = (self.grid, &FEATURES.near_gap);
        let by_cell = |home| {
            Vec::from_iter((0..grid.cells()).map(|cell| {
                let mut weight = 0;
                grid.single(home, cell, |feature, amount| {
                    weight += i32::from(weights[feature]) * amount as i32;
                });
                (weight, grid.steps(home, cell) as i8)
            }))
        };
        let gaps = by_cell(grid.gap_home);
        for home in (0..grid.cells()).filter(|&home| home != grid.gap_home) {
            let (tiles, place) = (by_cell(home), usize::from(grid.packed(home)));
            for (gap, changes) in self.changes.iter_mut().enumerate() {
                let bearing = near_gap.second.between(grid, gap, home);
                for (way, from) in self.movers[gap].into_iter().enumerate() {
                    let Some(from) = from.map(usize::from) else {
                        continue;
                    };
                    let behind = near_gap.first.between(grid, from, gap);
                    changes[way][place] = Change {
                        weight: (tiles[gap].0 - tiles[from].0 + gaps[from].0 - gaps[gap].0) as i16,
                        near_gap: weights[FEATURES.by_gap(behind, bearing, way)],
                        steps: tiles[gap].1 - tiles[from].1,
                    };
                }
            }
        }
    }

    /// Row 0 is all zero, for the tile that moves. Those for places near the gap come next.
    fn weigh_terms(&mut self, weights: &[i8]) {
        let (grid, pairs, near_gap) = (self.grid, &FEATURES.pairs, &FEATURES.near_gap);
        for at in 0..4 * near_gap.first.count() {
            let feature = |bearing| FEATURES.by_gap(at / 4, bearing, at % 4);
            self.rows.push(row(&near_gap.second, weights, feature));
        }
        let pair_row = |cells| row(&pairs.second, weights, |homes| pairs.feature(cells, homes));
        let pair_rows = Vec::from_iter((0..pairs.first.count()).map(pair_row));
        let mut pair_changes = vec![None; pair_rows.len() * pair_rows.len()];
        for gap in 0..grid.cells() {
            let term = |cell| {
                let (place, after) = (grid.packed(cell), pairs.first.between(grid, gap, cell));
                let mut term = Term {
                    cell: cell as u8,
                    place,
                    pair: [0; 4],
                    near_gap: [0; 4],
                };
                for (way, from) in self.movers[gap].into_iter().enumerate() {
                    let Some(from) = from.map(usize::from).filter(|&from| from != cell) else {
                        continue;
                    };
                    term.near_gap[way] =
                        (1 + 4 * near_gap.first.between(grid, from, cell) + way) as u16;
                    let before = pairs.first.between(grid, from, cell);
                    let known = &mut pair_changes[before * pair_rows.len() + after];
                    term.pair[way] = *known.get_or_insert_with(|| {
                        let change = |lie: usize| pair_rows[after][lie] - pair_rows[before][lie];
                        self.rows.push(std::array::from_fn(change));
                        self.rows.len() as u16 - 1
                    });
                }
                term
            };
            let others = (0..grid.cells()).filter(|&cell| cell != gap);
            self.terms.push(others.map(term).collect());
        }
    }

    /// By way, and the place of the moving tile's home.
    pub fn changes(&self, gap: usize) -> &[[Change; 256]; 4] {
        &self.changes[gap]
    }

    pub fn job(&self, gap: usize) -> Job<'_> {
        let last: Place = self.grid.packed(self.grid.cells() - 1);
        Job {
            terms: &self.terms[gap],
            rows: &self.rows,
            blocks: &self.blocks[gap],
            block_weights: &self.block_weights,
            movers: self.movers[gap],
            last,
        }
    }
}
