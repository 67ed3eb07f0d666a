//! What a search moves crates over, forwards or backwards, and the positions that it meets.

use super::{
    bits::Bits,
    grid::{FAR, Grid, Lone, Way, beside},
};

/// A room and a position in it, on the solver's own grid.
pub(super) struct Problem {
    pub grid: Grid,
    pub crates: Vec<usize>,
    pub targets: Vec<usize>,
    pub player: usize,
}

impl Problem {
    pub fn forwards<const N: usize>(&self) -> (Course<N>, Position<N>) {
        let [crates, targets] =
            [&self.crates, &self.targets].map(|all| Bits::of(all.iter().copied()));
        (
            Course::new(&self.grid, Way::Push, targets),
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
    pub crates: Bits<N>,
    /// Where steps do not count, this is the first square that the player can walk to.
    pub player: u16,
    /// How many pushes of a script have been made, if the search follows one.
    pub cue: u16,
}

impl<const N: usize> Position<N> {
    pub fn new(crates: Bits<N>, player: usize) -> Self {
        let (player, cue) = (player as u16, 0);
        Self {
            crates,
            player,
            cue,
        }
    }

    /// With the player anywhere in `region`.
    pub fn roaming(crates: Bits<N>, region: Bits<N>) -> Self {
        Self::new(crates, region.first().unwrap_or(0))
    }
}

#[derive(Clone)]
pub(super) struct Course<const N: usize> {
    pub way: Way,
    pub stride: usize,
    pub floor: Bits<N>,
    /// The targets or, going backwards, the squares that the crates start on.
    pub goals: Bits<N>,
    /// The squares from which a lone crate can reach a goal.
    pub live: Bits<N>,
    size: usize,
}

impl<const N: usize> Course<N> {
    pub fn new(grid: &Grid, way: Way, goals: Bits<N>) -> Self {
        let size = grid.open.len();
        let distances = Lone::new(grid.clone()).distances(way, goals.squares());
        Self {
            way,
            stride: grid.stride,
            floor: Bits::of((0..size).filter(|&square| grid.open[square])),
            goals,
            live: Bits::of((0..size).filter(|&square| distances[square] != FAR)),
            size,
        }
    }

    /// The number of squares, walls included.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn grid(&self, walls: Bits<N>) -> Grid {
        let (floor, stride) = (self.floor - walls, self.stride);
        let open = (0..self.size).map(|square| floor.has(square)).collect();
        Grid { stride, open }
    }

    #[inline(always)]
    pub fn beside(&self, square: usize, direction: usize) -> usize {
        beside(square, direction, self.stride)
    }

    /// Where the player can walk.
    pub fn region(&self, crates: Bits<N>, player: usize) -> Bits<N> {
        Bits::one(player).flood(self.floor - crates, self.stride)
    }

    /// The squares from which a crate can move in a direction, if the player can get to all of
    /// `region`, and `free` is clear.
    #[inline(always)]
    pub fn movable(&self, direction: usize, region: Bits<N>, free: Bits<N>) -> Bits<N> {
        let back = |set: Bits<N>| set.shifted(direction + 2, self.stride);
        match self.way {
            Way::Push => region.shifted(direction, self.stride) & back(free & self.live),
            Way::Pull => back(region & self.live & back(free)),
        }
    }

    /// The direction in which a player on one side of a crate moves it.
    #[inline(always)]
    pub fn direction_from(&self, side: usize) -> usize {
        match self.way {
            Way::Push => side + 2,
            Way::Pull => side,
        }
    }

    /// Where the crate and the player end up.
    #[inline(always)]
    pub fn after(&self, from: usize, direction: usize) -> (usize, usize) {
        let to = self.beside(from, direction);
        match self.way {
            Way::Push => (to, from),
            Way::Pull => (to, self.beside(to, direction)),
        }
    }

    /// The crates that no solution moves. All begin as frozen, and one thaws if it could move to a
    /// live square with only frozen ones in its way. Of the rest, none can be the first to move.
    #[inline]
    pub fn frozen(&self, crates: Bits<N>) -> Bits<N> {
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
    pub fn is_jammed(&self, crates: Bits<N>) -> bool {
        !self.frozen(crates).within(self.goals)
    }

    /// The same, where none was until a crate was pushed to `square`. If that one has room on both
    /// sides and may go to either, it holds no other in place.
    #[inline(always)]
    pub fn jams(&self, crates: Bits<N>, square: usize) -> bool {
        let open = |direction| {
            let next = self.beside(square, direction);
            self.live.has(next) & !crates.has(next)
        };
        !(open(0) & open(2) | open(1) & open(3)) && self.is_jammed(crates)
    }
}
