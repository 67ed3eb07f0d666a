//! The board that a search moves crates over, forwards or backwards, and the positions on it.

use super::{
    bitboard::Bitboard,
    grid::{Grid, MoveKind, SingleCrateGraph, UNREACHABLE, beside},
};

/// A room and a position in it, on the solver's own grid.
pub(super) struct Problem {
    pub grid: Grid,
    pub crates: Vec<usize>,
    pub targets: Vec<usize>,
    pub player: usize,
}

impl Problem {
    pub fn forwards<const N: usize>(&self) -> (Board<N>, Position<N>) {
        let [crates, targets] =
            [&self.crates, &self.targets].map(|all| Bitboard::of(all.iter().copied()));
        (
            Board::new(&self.grid, MoveKind::Push, targets),
            Position::new(crates, self.player),
        )
    }
}

/// The crate on `from` goes one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Push {
    pub from: u16,
    pub direction: u8,
}

impl Push {
    pub fn new(from: usize, direction: usize) -> Self {
        let (from, direction) = (from as u16, direction as u8 % 4);
        Self { from, direction }
    }

    /// Where the player stands, where the crate is, and where it goes.
    pub fn squares(self, stride: usize) -> [usize; 3] {
        let (from, direction) = (self.from.into(), self.direction.into());
        let ahead = beside(from, direction, stride);
        [beside(from, direction + 2, stride), from, ahead]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position<const N: usize> {
    pub crates: Bitboard<N>,
    /// Where steps do not count, this is the first square that the player can walk to.
    pub player: u16,
    /// How many runs of a script have been made, if the search follows one.
    pub script_index: u16,
}

impl<const N: usize> Position<N> {
    pub fn new(crates: Bitboard<N>, player: usize) -> Self {
        let (player, script_index) = (player as u16, 0);
        Self {
            crates,
            player,
            script_index,
        }
    }

    /// With the player on the first square of `region`, which stands for all of it.
    pub fn normalized(crates: Bitboard<N>, region: Bitboard<N>) -> Self {
        Self::new(crates, region.first().unwrap_or(0))
    }
}

/// What stays fixed during a search: the floor, the goals, and whether crates are pushed or pulled.
#[derive(Clone)]
pub(super) struct Board<const N: usize> {
    pub kind: MoveKind,
    pub stride: usize,
    pub floor: Bitboard<N>,
    /// The targets or, going backwards, the squares that the crates start on.
    pub goals: Bitboard<N>,
    /// The squares from which a lone crate can reach a goal. The others are dead squares.
    pub live: Bitboard<N>,
    size: usize,
}

impl<const N: usize> Board<N> {
    pub fn new(grid: &Grid, kind: MoveKind, goals: Bitboard<N>) -> Self {
        let size = grid.open.len();
        let distances = SingleCrateGraph::new(grid.clone()).distances(kind, goals.squares());
        Self {
            kind,
            stride: grid.stride,
            floor: Bitboard::of((0..size).filter(|&square| grid.open[square])),
            goals,
            live: Bitboard::of((0..size).filter(|&square| distances[square] != UNREACHABLE)),
            size,
        }
    }

    /// The number of squares, walls included.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn grid(&self, walls: Bitboard<N>) -> Grid {
        let (floor, stride) = (self.floor - walls, self.stride);
        let open = (0..self.size).map(|square| floor.has(square)).collect();
        Grid { stride, open }
    }

    #[inline(always)]
    pub fn beside(&self, square: usize, direction: usize) -> usize {
        beside(square, direction, self.stride)
    }

    /// Where the player can walk.
    #[cfg_attr(not(site), inline(always))]
    pub fn region(&self, crates: Bitboard<N>, player: usize) -> Bitboard<N> {
        Bitboard::one(player).flood(self.floor - crates, self.stride)
    }

    /// The squares from which a crate can move in a direction, if the player can get to all of
    /// `region`, and `free` is clear.
    #[inline(always)]
    pub fn movable(&self, direction: usize, region: Bitboard<N>, free: Bitboard<N>) -> Bitboard<N> {
        let back = |set: Bitboard<N>| set.shifted(direction + 2, self.stride);
        match self.kind {
            MoveKind::Push => region.shifted(direction, self.stride) & back(free & self.live),
            MoveKind::Pull => back(region & self.live & back(free)),
        }
    }

    /// The direction in which a player on one side of a crate moves it.
    #[inline(always)]
    pub fn direction_from(&self, side: usize) -> usize {
        match self.kind {
            MoveKind::Push => side + 2,
            MoveKind::Pull => side,
        }
    }

    /// Where the crate and the player end up.
    #[inline(always)]
    pub fn after(&self, from: usize, direction: usize) -> (usize, usize) {
        let to = self.beside(from, direction);
        match self.kind {
            MoveKind::Push => (to, from),
            MoveKind::Pull => (to, self.beside(to, direction)),
        }
    }

    /// The crates that no solution moves. All begin as frozen, and one thaws if it could move to a
    /// live square with only frozen ones in its way. Of the rest, none can be the first to move.
    #[cfg_attr(not(site), inline(always))]
    pub fn frozen(&self, crates: Bitboard<N>) -> Bitboard<N> {
        let mut frozen = crates;
        loop {
            let free = self.floor - frozen;
            let movable = |direction| self.movable(direction, free, free);
            let thawed = frozen & (movable(0) | movable(1) | movable(2) | movable(3));
            frozen = frozen - thawed;
            if thawed.is_empty() || frozen.is_empty() {
                return frozen;
            }
        }
    }

    /// Whether a crate is frozen off the goals.
    #[cfg_attr(not(site), inline(always))]
    pub fn has_freeze_deadlock(&self, crates: Bitboard<N>) -> bool {
        !self.frozen(crates).within(self.goals)
    }

    /// The same, where none was until a crate was pushed to `square`. If that one has room on both
    /// sides and may go to either, it holds no other in place.
    #[inline(always)]
    pub fn push_freezes(&self, crates: Bitboard<N>, square: usize) -> bool {
        let open = |direction| {
            let next = self.beside(square, direction);
            self.live.has(next) & !crates.has(next)
        };
        !(open(0) & open(2) | open(1) & open(3)) && self.has_freeze_deadlock(crates)
    }
}
