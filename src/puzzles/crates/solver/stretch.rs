//! A stretch of a solution, with a few crates set loose and a script for the others.

use super::{
    bitboard::Bitboard,
    board::{Board, Position, Push},
    grid::{ANY_SIDE, MoveKind, SingleCrateGraph, UNREACHABLE},
    meter::WorkMeter,
    walk::Walker,
};

/// With more entries than this, a stretch has one table of distances for all of its runs.
const MOST_DISTANCES: usize = 500_000;

pub(super) struct Stretch<const N: usize> {
    /// Crates that stay are its walls, and its goals are where the loose crates end.
    pub board: Board<N>,
    /// The loose crates, and the player.
    pub start: Position<N>,
    /// The script. A run is pushes of one crate, with nothing between them.
    pub runs: Vec<Vec<Push>>,
    /// Where the script's crates are before each run, and after the last.
    pub scripted: Vec<Bitboard<N>>,
    /// The squares on which the solution lets a loose crate rest.
    pub rests: Bitboard<N>,
    /// Where the player must go at the end, unless the solution ends there.
    pub exit: Option<usize>,
}

/// For each push, the number of its crate. Crates are numbered in the order of their first pushes.
pub(super) fn owners(pushes: &[Push], stride: usize) -> Vec<usize> {
    let mut squares = Vec::new();
    let owner = |push: &Push| {
        let [_, from, to] = push.squares(stride);
        let owner = squares.iter().rposition(|&at| at == from);
        let owner = owner.unwrap_or(squares.len());
        squares.resize(squares.len().max(owner + 1), to);
        squares[owner] = to;
        owner
    };
    pushes.iter().map(owner).collect()
}

impl<const N: usize> Stretch<N> {
    /// `walker` stands before the `pushes`, and `loose` has some of their `owners`.
    pub fn new(
        walker: &Walker,
        pushes: &[Push],
        owners: &[usize],
        loose: &[usize],
        exit: Option<usize>,
    ) -> Self {
        let (mut grid, mut movers) = (walker.grid.clone(), 0);
        let mut starts = [Bitboard::NONE; 2];
        for (push, &owner) in pushes.iter().zip(owners) {
            if owner == movers {
                grid.open[usize::from(push.from)] = true;
                starts[usize::from(loose.contains(&owner))].add(push.from.into());
                movers += 1;
            }
        }
        let [mut bound, first] = starts;
        let (mut goals, mut rests) = (first, first);
        let (mut runs, mut scripted, mut done) = (Vec::new(), vec![bound], 0);
        for same in owners.chunk_by(|one, other| one == other) {
            let run = &pushes[done..][..same.len()];
            let (from, to) = (
                run[0].from.into(),
                run[run.len() - 1].squares(grid.stride)[2],
            );
            done += run.len();
            if loose.contains(&same[0]) {
                goals = goals.moved(from, to);
                rests.add(to);
            } else {
                bound = bound.moved(from, to);
                runs.push(run.to_vec());
                scripted.push(bound);
            }
        }
        Self {
            board: Board::new(&grid, MoveKind::Push, goals),
            start: Position::new(first, walker.player),
            runs,
            scripted,
            rests,
            exit,
        }
    }

    /// Where the player stands to begin a run. After the last, that is the exit.
    pub fn stand(&self, run: usize) -> Option<usize> {
        let first = |run: &Vec<Push>| run[0].squares(self.board.stride)[0];
        self.runs.get(run).map(first).or(self.exit)
    }

    /// The length of a shortest walk over `free` squares.
    pub fn walk(&self, free: Bitboard<N>, from: usize, to: usize) -> Option<usize> {
        let (mut reached, mut steps) = (Bitboard::<N>::one(from), 0);
        while !reached.has(to) {
            let further = reached.dilated4(self.board.stride) & free;
            if further == reached {
                return None;
            }
            (reached, steps) = (further, steps + 1);
        }
        Some(steps)
    }

    /// Plays a run from its stand, unless `loose` crates are in its way. Gives its steps, and the
    /// player's last square.
    pub fn play(&self, run: usize, loose: Bitboard<N>) -> Option<(usize, usize)> {
        let mut free = self.board.floor - self.scripted[run] - loose;
        let (mut player, mut steps) = (self.stand(run)?, 0);
        for push in &self.runs[run] {
            let [stand, from, to] = push.squares(self.board.stride);
            if !free.has(to) {
                return None;
            } else if stand != player {
                steps += self.walk(free, player, stand)?;
            }
            (free, player, steps) = (free.moved(to, from), from, steps + 1);
        }
        Some((steps, player))
    }

    /// For the time before each run and after the last, a table with a row for each square and a
    /// column for each goal: the fewest pushes that take one loose crate from the one to the other.
    ///
    /// That crate may wait through a run only on a square that the run leaves alone, and can be pushed
    /// only where the script's crates let it. So the tables see much of what the script will demand.
    pub fn distances(&self, meter: &mut WorkMeter) -> Vec<u16> {
        let (board, least) = (&self.board, self.lone_distances(meter));
        let (columns, length) = (board.goals.count(), least.len());
        if (self.runs.len() + 1) * length > MOST_DISTANCES {
            return least;
        }
        let mut tables = vec![UNREACHABLE; (self.runs.len() + 1) * length];
        let mut queue = std::collections::VecDeque::new();
        for time in (0..=self.runs.len()).rev() {
            let (table, later) = tables[time * length..].split_at_mut(length);
            let free = board.floor - self.scripted[time];
            if let Some(run) = self.runs.get(time) {
                let swept = Bitboard::of(run.iter().flat_map(|push| push.squares(board.stride)));
                table.copy_from_slice(&later[..length]);
                for square in swept.squares() {
                    table[square * columns..][..columns].fill(UNREACHABLE);
                }
                let near = swept.dilated4(board.stride).dilated4(board.stride);
                queue.extend((near & free & board.live).squares());
            } else {
                for (column, goal) in board.goals.squares().enumerate() {
                    table[goal * columns + column] = 0;
                    queue.push_back(goal);
                }
            }
            let mut relaxed = 0;
            while let Some(to) = queue.pop_front() {
                for direction in 0..4 {
                    let from = board.beside(to, direction);
                    if !free.has(from) || !free.has(board.beside(from, direction)) {
                        continue;
                    }
                    let mut is_nearer = false;
                    for column in 0..columns {
                        let (cell, beyond) =
                            (from * columns + column, table[to * columns + column]);
                        let far = beyond.saturating_add(1).max(least[cell]);
                        is_nearer |= far < table[cell];
                        table[cell] = table[cell].min(far);
                    }
                    queue.extend(is_nearer.then_some(from));
                }
                relaxed += 1;
            }
            meter.spend(length / 256 + relaxed * (4 + columns) / 4);
        }
        tables
    }

    /// One such table for a crate that has the room to itself, but for those that stay.
    fn lone_distances(&self, meter: &mut WorkMeter) -> Vec<u16> {
        let (board, columns) = (&self.board, self.board.goals.count());
        let graph = SingleCrateGraph::new(board.grid(Bitboard::NONE));
        let mut table = vec![UNREACHABLE; board.size() * columns];
        for (column, goal) in board.goals.squares().enumerate() {
            graph.spread(MoveKind::Pull, [(goal, ANY_SIDE)], |square, far| {
                table[square * columns + column] = far;
            });
        }
        meter.spend(board.size() * (columns + 6) / 3);
        table
    }
}
