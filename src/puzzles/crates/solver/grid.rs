//! The floor as an array, and where one crate could go on it if it were alone.
//!
//! Other crates only get in the way, so a lone crate's distances are lower bounds, and a square that
//! it cannot reach is out of reach in play too. The player must still get round it, though.

/// No route.
pub(crate) const UNREACHABLE: u16 = u16::MAX;

/// A forward search pushes, and a backward search pulls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Push,
    Pull,
}

impl MoveKind {
    pub fn reversed(self) -> Self {
        match self {
            Self::Push => Self::Pull,
            Self::Pull => Self::Push,
        }
    }
}

/// The neighbour to the left, above, to the right or below. Off the top, it is a huge number.
#[inline(always)]
pub(crate) fn beside(square: usize, direction: usize, stride: usize) -> usize {
    let offsets = [usize::MAX, stride.wrapping_neg(), 1, stride];
    square.wrapping_add(offsets[direction % 4])
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub stride: usize,
    pub open: Vec<bool>,
}

impl Grid {
    #[inline]
    pub fn is_open(&self, square: usize) -> bool {
        self.open.get(square) == Some(&true)
    }

    #[inline]
    pub fn beside(&self, square: usize, direction: usize) -> usize {
        beside(square, direction, self.stride)
    }

    /// The steps from the nearest of `starts` to each square.
    pub fn walks(&self, starts: impl IntoIterator<Item = usize>) -> Vec<u16> {
        let mut steps = vec![UNREACHABLE; self.open.len()];
        let mut queue: Vec<usize> = starts.into_iter().collect();
        queue.iter().for_each(|&start| steps[start] = 0);
        let mut next = 0;
        while let Some(&square) = queue.get(next) {
            next += 1;
            for side in (0..4).map(|direction| self.beside(square, direction)) {
                if self.is_open(side) && steps[side] == UNREACHABLE {
                    steps[side] = steps[square] + 1;
                    queue.push(side);
                }
            }
        }
        steps
    }
}

/// The moves of a single crate: a floor, with the sides of each square that the player can walk
/// between while a crate is on it.
pub(crate) struct SingleCrateGraph {
    pub grid: Grid,
    /// For each square and side, a bit for each side that connects to it.
    joined: Vec<[u8; 4]>,
}

impl SingleCrateGraph {
    /// Two sides connect when their edges are in one block of the floor's graph (Tarjan's method).
    pub fn new(grid: Grid) -> Self {
        let size = grid.open.len();
        let (mut rank, mut low, mut parent) = (vec![0; size], vec![0; size], vec![0; size]);
        let (mut order, mut stack) = (Vec::with_capacity(size), Vec::new());
        for root in (0..size).filter(|&root| grid.open[root]) {
            stack.push((root, root));
            while let Some((square, from)) = stack.pop() {
                if rank[square] == 0 {
                    order.push(square);
                    (rank[square], parent[square]) = (order.len(), from);
                    low[square] = order.len();
                    for side in (0..4).map(|direction| grid.beside(square, direction)) {
                        match grid.is_open(side).then(|| rank[side]) {
                            Some(0) => stack.push((side, square)),
                            Some(older) => low[square] = low[square].min(older),
                            None => {}
                        }
                    }
                }
            }
        }
        for &square in order.iter().rev() {
            low[parent[square]] = low[parent[square]].min(low[square]);
        }
        // An edge is in the block of the edge from its younger end to that end's parent.
        let mut block = vec![0; size];
        for &square in &order {
            let starts = low[square] >= rank[parent[square]];
            block[square] = if starts {
                square
            } else {
                block[parent[square]]
            };
        }
        let mut joined = vec![[0; 4]; size];
        for &square in &order {
            let mut blocks = [usize::MAX; 4];
            for (direction, slot) in blocks.iter_mut().enumerate() {
                let side = grid.beside(square, direction);
                if grid.is_open(side) {
                    *slot = block[if rank[side] > rank[square] {
                        side
                    } else {
                        square
                    }];
                }
            }
            for side in (0..4).filter(|&side| blocks[side] != usize::MAX) {
                let same = |other: usize| u8::from(blocks[other] == blocks[side]) << other;
                joined[square][side] = same(0) | same(1) | same(2) | same(3);
            }
        }
        Self { grid, joined }
    }

    /// The sides of a square that connect to one of them.
    pub fn joined(&self, square: usize, side: usize) -> u8 {
        self.joined[square][side % 4]
    }

    /// Moves a crate every way from `starts`, each a square and the sides that the player may be on.
    /// Shows `visit` each square as it is first reached, with the pushes or pulls that it took. Gives
    /// the sides that the player can be on at each square.
    pub fn spread(
        &self,
        kind: MoveKind,
        starts: impl IntoIterator<Item = (usize, u8)>,
        mut visit: impl FnMut(usize, u16),
    ) -> Vec<u8> {
        let mut seen = vec![0; self.joined.len()];
        let mut queue = Vec::with_capacity(self.joined.len());
        for (square, sides) in starts {
            visit(square, 0);
            seen[square] = sides;
            queue.push((square, sides, 0u16));
        }
        let mut next = 0;
        while let Some(&(square, sides, distance)) = queue.get(next) {
            next += 1;
            for side in (0..4).filter(|side| sides >> side & 1 == 1) {
                let direction = if kind == MoveKind::Push {
                    side + 2
                } else {
                    side
                };
                let to = self.grid.beside(square, direction);
                if !self.grid.is_open(to) {
                    continue;
                }
                let (fresh, distance) = (self.joined[to][side] & !seen[to], distance + 1);
                if fresh != 0 {
                    if seen[to] == 0 {
                        visit(to, distance);
                    }
                    seen[to] |= fresh;
                    queue.push((to, fresh, distance.min(UNREACHABLE - 2)));
                }
            }
        }
        seen
    }

    /// The fewest pushes or pulls from each square to the nearest goal.
    pub fn distances(&self, kind: MoveKind, goals: impl IntoIterator<Item = usize>) -> Vec<u16> {
        let mut distances = vec![UNREACHABLE; self.joined.len()];
        let goals = goals.into_iter().map(|goal| (goal, ANY_SIDE));
        self.spread(kind.reversed(), goals, |at, far| distances[at] = far);
        distances
    }
}

pub(crate) const ANY_SIDE: u8 = 0b1111;
