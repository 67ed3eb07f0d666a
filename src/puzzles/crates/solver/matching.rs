//! The admissible heuristic: a minimum-cost matching of crates to goals, which is a lower bound on
//! pushes.
//!
//! Distances are those of a lone crate, with frozen crates as walls. No matching means a deadlock.
//! The Hungarian method also leaves a price on each goal, and by duality those prices bound every
//! position one crate's move away, without another matching.

use super::{
    bitboard::Bitboard,
    board::{Board, Position},
    grid::{ANY_SIDE, SingleCrateGraph, UNREACHABLE},
    meter::WorkMeter,
    transposition::TranspositionTable,
};

/// With more goals, or more distances, each crate just counts its way to the nearest goal.
const MOST_GOALS: usize = 160;
const MOST_DISTANCES: usize = 400_000;

pub(super) struct Matching<const N: usize> {
    /// The sets of frozen crates that have a table.
    walls: TranspositionTable<N>,
    /// Table after table, each with a row for every square and a column for every goal.
    distances: Vec<u16>,
    most_bytes: usize,
    columns: usize,
    /// Where the table of the last position starts.
    table: usize,
    prices: Vec<i32>,
    rows: Vec<usize>,
    owners: Vec<usize>,
    slack: Vec<i32>,
    via: Vec<usize>,
    order: Vec<usize>,
    /// The crates that `owners` holds, and those that were frozen, if the next matching may start from them.
    last: Option<(Bitboard<N>, Bitboard<N>)>,
}

impl<const N: usize> Matching<N> {
    pub fn new(board: &Board<N>, most_bytes: usize) -> Self {
        let goals = board.goals.count();
        let fits = goals <= MOST_GOALS && goals * board.size() <= MOST_DISTANCES;
        Self::of(if fits { goals.max(1) } else { 1 }, Vec::new(), most_bytes)
    }

    /// For [`Matching::bound_at`], with a table of distances for each time, or one for all.
    pub fn with_tables(board: &Board<N>, distances: Vec<u16>) -> Self {
        Self::of(board.goals.count(), distances, usize::MAX)
    }

    fn of(columns: usize, distances: Vec<u16>, most_bytes: usize) -> Self {
        Self {
            walls: TranspositionTable::new(),
            distances,
            most_bytes,
            columns,
            table: 0,
            prices: vec![0; columns],
            rows: Vec::new(),
            owners: vec![0; columns],
            slack: vec![0; columns],
            via: vec![0; columns],
            order: (0..columns).collect(),
            last: None,
        }
    }

    fn choose_table(&mut self, board: &Board<N>, walls: Bitboard<N>, meter: &mut WorkMeter) {
        let (key, length) = (Position::new(walls, 0), board.size() * self.columns);
        if self.distances.len() * 2 > self.most_bytes && self.walls.find(&key).is_none() {
            self.walls.clear();
            self.distances.clear();
        }
        let (number, new) = self.walls.insert(key);
        self.table = number * length;
        if !new {
            return;
        }
        meter.spend(board.size() * (self.columns + 4) / 3);
        let graph = SingleCrateGraph::new(board.grid(walls));
        if self.columns == 1 {
            let nearest = graph.distances(board.kind, board.goals.squares());
            return self.distances.extend(nearest);
        }
        self.distances.resize(self.table + length, UNREACHABLE);
        for (column, goal) in board.goals.squares().enumerate() {
            let sides = if walls.has(goal) { 0 } else { ANY_SIDE };
            graph.spread(board.kind.reversed(), [(goal, sides)], |square, far| {
                self.distances[self.table + square * self.columns + column] = far;
            });
        }
    }

    /// The lower bound, or `None` for a deadlock. `frozen` crates must be on goals.
    pub fn bound(
        &mut self,
        board: &Board<N>,
        crates: Bitboard<N>,
        frozen: Bitboard<N>,
        meter: &mut WorkMeter,
    ) -> Option<usize> {
        self.choose_table(board, frozen, meter);
        self.matched(crates, meter)
    }

    /// As [`Matching::bound`], and quicker if few crates have moved since the last call. There must be a crate for each goal.
    pub fn next_bound(
        &mut self,
        board: &Board<N>,
        crates: Bitboard<N>,
        frozen: Bitboard<N>,
        meter: &mut WorkMeter,
    ) -> Option<usize> {
        /// Prices only rise, so now and then they start again.
        const HIGHEST_PRICE: i32 = 1 << 20;
        let last = self.last.take();
        let is_cheap = self.prices.iter().all(|&price| price < HIGHEST_PRICE);
        let Some((old, _)) = last.filter(|it| it.1 == frozen && is_cheap) else {
            let bound = self.bound(board, crates, frozen, meter)?;
            self.last = (self.columns > 1).then_some((crates, frozen));
            return Some(bound);
        };
        for square in (old - crates).squares() {
            let row = self.table + square * self.columns;
            let column = self.owners.iter().position(|&owner| owner == row);
            self.owners[column.expect("each crate had a goal")] = usize::MAX;
        }
        for square in (crates - old).squares() {
            meter.spend(self.columns);
            self.assign(self.table + square * self.columns)?;
        }
        self.last = Some((crates, frozen));
        Some(self.cost())
    }

    /// As [`Matching::bound`], by the table that was given for a time.
    pub fn bound_at(
        &mut self,
        time: usize,
        board: &Board<N>,
        crates: Bitboard<N>,
        meter: &mut WorkMeter,
    ) -> Option<usize> {
        let length = board.size() * self.columns;
        self.table = (time * length).min(self.distances.len() - length);
        self.matched(crates, meter)
    }

    #[inline]
    fn matched(&mut self, crates: Bitboard<N>, meter: &mut WorkMeter) -> Option<usize> {
        meter.spend(N + self.columns * self.columns / 4);
        self.last = None;
        if self.columns == 1 {
            let shares = crates.squares().map(|square| self.share(square));
            return shares.map(|share| Some(share? as usize)).sum();
        }
        self.prices.fill(0);
        self.order
            .iter_mut()
            .zip(0..)
            .for_each(|(slot, column)| *slot = column);
        self.owners.fill(usize::MAX);
        self.rows.clear();
        let row = |square| self.table + square * self.columns;
        self.rows.extend(crates.squares().map(row));
        for index in 0..self.rows.len() {
            self.assign(self.rows[index])?;
        }
        Some(self.cost())
    }

    #[inline]
    fn cost(&self) -> usize {
        let owned = self.owners.iter().enumerate();
        let cost = |(column, &row): (usize, &usize)| usize::from(self.distances[row + column]);
        owned.filter(|(_, row)| **row != usize::MAX).map(cost).sum()
    }

    /// Gives one more crate a goal, along the cheapest augmenting path.
    fn assign(&mut self, newcomer: usize) -> Option<()> {
        const NEVER: i32 = i32::MAX;
        self.slack.fill(NEVER);
        let (mut row, mut base, mut last, mut done) = (newcomer, 0, usize::MAX, 0);
        loop {
            let distances = &self.distances[row..][..self.columns];
            let mut best = (i64::MAX, 0);
            for (place, &column) in self.order.iter().enumerate().skip(done) {
                let cost = base + i32::from(distances[column]) + self.prices[column];
                if distances[column] != UNREACHABLE && cost < self.slack[column] {
                    (self.slack[column], self.via[column]) = (cost, last);
                }
                let taken = self.owners[column] != usize::MAX;
                let key = i64::from(self.slack[column]) * 2 + i64::from(taken);
                if key < best.0 {
                    best = (key, place);
                }
            }
            self.order.swap(done, best.1);
            last = self.order[done];
            if self.slack[last] == NEVER {
                return None;
            }
            row = self.owners[last];
            if row == usize::MAX {
                break;
            }
            base = self.slack[last] - i32::from(self.distances[row + last]) - self.prices[last];
            done += 1;
        }
        for &column in &self.order[..done] {
            self.prices[column] += self.slack[last] - self.slack[column];
        }
        while last != usize::MAX {
            let before = self.via[last];
            self.owners[last] = self.owners.get(before).copied().unwrap_or(newcomer);
            last = before;
        }
        Some(())
    }

    /// What a crate on this square adds to the last bound, or `None` if it could reach no goal.
    #[inline(always)]
    pub fn share(&self, square: usize) -> Option<i32> {
        const OUT: i32 = 1 << 30;
        let row = &self.distances[self.table + square * self.columns..][..self.columns];
        let cost = |(&far, price): (&u16, &i32)| match far {
            UNREACHABLE => OUT,
            _ => i32::from(far) + price,
        };
        let least = row.iter().zip(&self.prices).map(cost).fold(OUT, i32::min);
        (least != OUT).then_some(least)
    }
}
