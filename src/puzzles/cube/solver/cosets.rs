//! Tables of how many moves it takes to put part of the cube right.
//!
//! The part is the corners' twists, the places of the middle layer's edges, and more as the
//! [`Shape`] says. The cubes with that part right form a subgroup, and an entry stands for one of its
//! cosets. Solving the cube puts the part right, so an entry is a lower bound.
//!
//! A table has a row for each state of the corners, up to the 16 upright symmetries. An entry has
//! two bits, which say how far it is below the horizon: 0 (or above it), 1, 2, or more. For "more",
//! each stripe of 62 entries begins with four bits that hold the greatest such amount among them.
//! Tomas Rokicki's nxopt brought in this layout.

use std::{hint::select_unpredictable, sync::OnceLock};

use super::{
    moves::Moves,
    state::{CORNERS_AT, State, TURNED},
    symmetry::{Symmetry, UPRIGHT},
    vector::{EdgeBits, Vector},
};

const TWISTS: usize = 2187;
/// The 495 ways to place the middle layer's edges, and the gaps where stripes begin.
pub(super) const SLOTS: usize = 512;
pub(super) const ENTRIES_IN_WORD: usize = 32;
pub(super) const ALL_EDGES: u32 = 0xfff;
/// The places of the middle layer.
const MIDDLE: u32 = 0xf00;

/// The slot of each set of four places, and the set of each slot, which is empty for a gap.
pub(super) static SLICES: ([u16; 4096], [u16; SLOTS]) = {
    let (mut slots, mut sets, mut set, mut rank) = ([0; 4096], [0; SLOTS], 0usize, 0);
    while set < 4096 {
        if set.count_ones() == 4 {
            let slot = rank / 62 * 64 + rank % 62 + 2;
            (slots[set], sets[slot]) = (slot as u16, set as u16);
            rank += 1;
        }
        set += 1;
    }
    (slots, sets)
};

/// What a table knows of the corners' places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Corners {
    Anywhere,
    /// Which four belong together in a layer.
    Parted,
    /// Which four belong in the bottom layer.
    Layered,
}

/// Whose flips a table knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flips {
    /// The eight edges of the top and bottom layers.
    Outer,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub corners: Corners,
    pub flips: Flips,
    /// Greater distances are stored as this.
    pub horizon: u8,
}

impl Shape {
    pub const fn rows(self) -> usize {
        match self.corners {
            Corners::Anywhere => 168,
            Corners::Parted => 5112,
            Corners::Layered => 9930,
        }
    }

    pub const fn row_entries(self) -> usize {
        match self.flips {
            Flips::Outer => SLOTS << 8,
            Flips::All => SLOTS << 11,
        }
    }

    pub const fn bytes(self) -> u64 {
        self.rows() as u64 * self.row_entries() as u64 / 4
    }

    /// The moves that keep the part right, when `axis` is the upright one.
    pub const fn idle_moves(self, axis: usize) -> Moves {
        match self.corners {
            Corners::Anywhere => Moves::about(axis).with(Moves::HALF_TURNS),
            Corners::Parted | Corners::Layered => Moves::about(axis),
        }
    }
}

impl Flips {
    /// The entry of these edges within a row.
    #[inline(always)]
    pub fn entry(self, vector: impl Vector, edges: EdgeBits) -> usize {
        let flips = match self {
            Self::Outer => vector.extract(edges.flipped, edges.slice ^ ALL_EDGES),
            Self::All => edges.flipped & ALL_EDGES >> 1,
        };
        flips as usize * SLOTS + usize::from(SLICES.0[(edges.slice & ALL_EDGES) as usize])
    }
}

/// Whether the moves of the second phase can solve a cube.
#[inline(always)]
pub(super) fn is_oriented(vector: impl Vector, state: &State) -> bool {
    let edges = vector.edge_bits(state);
    (edges.slice, edges.flipped, state.twist()) == (MIDDLE, 0, 0)
}

/// Sorts the states of the corners into rows.
pub(super) struct Rows {
    /// For each set of lower corners, where its twists begin in `homes`.
    starts: [u32; 256],
    /// Sixteen times the row, plus the symmetry that makes the state the row's own.
    homes: Vec<u32>,
    /// Each row's own state, and how many states the row stands for.
    pub members: Vec<(State, u64)>,
}

impl Rows {
    pub fn of(corners: Corners) -> &'static Self {
        static ROWS: [OnceLock<Rows>; 3] = [const { OnceLock::new() }; 3];
        ROWS[corners as usize].get_or_init(|| Self::new(corners))
    }

    fn new(corners: Corners) -> Self {
        let (mut starts, mut sets) = ([0; 256], Vec::new());
        for set in (0..=u8::MAX).filter(|set| set.count_ones() == 4) {
            let like = match corners {
                Corners::Anywhere => 0x0f,
                Corners::Parted => set.min(!set),
                Corners::Layered => set,
            };
            starts[usize::from(set)] = if like == set {
                sets.push(set);
                ((sets.len() - 1) * TWISTS) as u32
            } else {
                starts[usize::from(like)]
            };
        }
        let mut rows = Self {
            starts,
            homes: vec![u32::MAX; sets.len() * TWISTS],
            members: Vec::new(),
        };
        for key in 0..rows.homes.len() {
            if rows.homes[key] == u32::MAX {
                rows.add(corners_with(sets[key / TWISTS], key % TWISTS));
            }
        }
        rows
    }

    fn add(&mut self, own: State) {
        let mut count = 0;
        for (number, symmetry) in UPRIGHT.iter().enumerate() {
            let key = self.key(&symmetry.inverse().show(&own));
            if self.homes[key] == u32::MAX {
                self.homes[key] = (self.members.len() * 16 + number) as u32;
                count += 1;
            }
        }
        self.members.push((own, count));
    }

    #[inline(always)]
    fn key(&self, state: &State) -> usize {
        self.starts[state.lower_corners()] as usize + state.twist()
    }

    /// A cube's row, and the symmetry under which to look it up.
    #[inline(always)]
    pub fn home(&self, state: &State) -> (usize, usize) {
        let home = self.homes[self.key(state)] as usize;
        (home / 16, home % 16)
    }
}

fn corners_with(lower: u8, mut twist: usize) -> State {
    let (mut state, mut next, mut total) = (State::SOLVED, [0, 4], 0);
    for place in 0..8 {
        let piece = &mut next[usize::from(lower >> place & 1)];
        let turns = if place < 7 { twist } else { 2 * total } % 3;
        state.0[CORNERS_AT + place] = *piece + turns as u8 * TURNED;
        (*piece, twist, total) = (*piece + 1, twist / 3, total + turns);
    }
    state
}

/// The number of an entry in a table.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot(u64);

/// A finished table.
#[derive(Clone, Copy)]
pub(super) struct Cosets<'a> {
    pub shape: Shape,
    rows: &'static Rows,
    symmetries: &'static [Symmetry; 16],
    words: &'a [u64],
}

impl<'a> Cosets<'a> {
    pub fn new(shape: Shape, words: &'a [u64]) -> Self {
        Self {
            shape,
            rows: Rows::of(shape.corners),
            symmetries: &UPRIGHT,
            words,
        }
    }

    /// Finds a cube's entry and starts to fetch it, so that other work can hide the wait.
    #[inline(always)]
    pub fn locate(&self, vector: impl Vector, state: &State) -> Spot {
        let (row, symmetry) = self.rows.home(state);
        let Symmetry { before, after, .. } = &self.symmetries[symmetry];
        let seen = vector.product(&vector.product(before, state), after);
        let entry = self.shape.flips.entry(vector, vector.edge_bits(&seen));
        let spot = row as u64 * self.shape.row_entries() as u64 + entry as u64;
        vector.prefetch(self.words, (spot / ENTRIES_IN_WORD as u64) as usize);
        Spot(spot)
    }

    /// The lower bound at a spot.
    #[inline(always)]
    pub fn read(&self, Spot(spot): Spot) -> u32 {
        let stripe = &self.words.as_chunks::<2>().0[(spot / 64) as usize];
        let code = stripe[(spot / 32 % 2) as usize] >> (spot % 32 * 2) & 3;
        u32::from(self.shape.horizon) - select_unpredictable(code == 3, stripe[0] & 15, code) as u32
    }
}
