//! Pruning tables: how many moves it takes to solve some coordinates of the cube.
//!
//! The coordinates are the corners' twist, the places of the UD-slice edges, and more as the
//! [`PruningParams`] say. The cubes in which they are solved form a subgroup, and an entry stands for
//! one of its cosets. Solving the cube solves the coordinates, so an entry is an admissible
//! heuristic.
//!
//! A table has a row for each class of the corner coordinate under the 16 symmetries that keep the UD
//! axis. An entry has two bits, which say how far it is below the maximum depth: 0 (or above it), 1,
//! 2, or more. For "more", each stripe of 62 entries begins with four bits that hold the greatest
//! such amount among them. Tomas Rokicki's nxopt brought in this layout.

use std::{hint::select_unpredictable, sync::OnceLock};

use super::{
    moves::Moves,
    state::{CORNERS_AT, ORIENTATION_UNIT, State},
    symmetry::{Symmetry, UD_SYMMETRIES},
    vector::{EdgeBits, Vector},
};

const TWISTS: usize = 2187;
/// The 495 ways to place the UD-slice edges, and the gaps where stripes begin.
pub(super) const SLOTS: usize = 512;
pub(super) const ENTRIES_IN_WORD: usize = 32;
pub(super) const ALL_EDGES: u32 = 0xfff;
/// The places of the UD slice.
const UD_SLICE: u32 = 0xf00;

/// The UD-slice coordinate (slot) of each set of four places, and the set of each slot, which is
/// empty for a gap.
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

/// What the corner coordinate holds of the corners' places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Corners {
    Ignored,
    /// Which four belong together in a layer.
    Separated,
    /// Which four belong in the bottom layer.
    InLayers,
}

/// The edges whose flips are in the edge coordinate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flips {
    /// The eight edges of the top and bottom layers.
    UdEdges,
    All,
}

/// All that decides a pruning table's content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PruningParams {
    pub corners: Corners,
    pub flips: Flips,
    /// Greater distances are stored as this.
    pub max_depth: u8,
}

impl PruningParams {
    pub const fn rows(self) -> usize {
        match self.corners {
            Corners::Ignored => 168,
            Corners::Separated => 5112,
            Corners::InLayers => 9930,
        }
    }

    pub const fn row_entries(self) -> usize {
        match self.flips {
            Flips::UdEdges => SLOTS << 8,
            Flips::All => SLOTS << 11,
        }
    }

    pub const fn bytes(self) -> u64 {
        self.rows() as u64 * self.row_entries() as u64 / 4
    }

    /// The moves that keep the coordinates solved, when `axis` is taken as the UD axis.
    pub const fn subgroup_moves(self, axis: usize) -> Moves {
        match self.corners {
            Corners::Ignored => Moves::about(axis).with(Moves::HALF_TURNS),
            Corners::Separated | Corners::InLayers => Moves::about(axis),
        }
    }
}

impl Flips {
    /// The edge coordinate, which is the entry within a row.
    #[inline(always)]
    pub fn entry(self, vector: impl Vector, edges: EdgeBits) -> usize {
        let flips = match self {
            Self::UdEdges => vector.extract(edges.flipped, edges.slice ^ ALL_EDGES),
            Self::All => edges.flipped & ALL_EDGES >> 1,
        };
        flips as usize * SLOTS + usize::from(SLICES.0[(edges.slice & ALL_EDGES) as usize])
    }
}

/// Whether a cube is in Kociemba's subgroup G1, so that the moves of the second phase can solve it.
#[inline(always)]
pub(super) fn is_in_g1(vector: impl Vector, state: &State) -> bool {
    let edges = vector.edge_bits(state);
    (edges.slice, edges.flipped, state.twist()) == (UD_SLICE, 0, 0)
}

/// The symmetry classes of the corner coordinate. Each is a row of a table.
pub(super) struct CornerClasses {
    /// For each set of lower corners, where its twists begin in `classes`.
    starts: [u32; 256],
    /// Sixteen times the row, plus the symmetry that takes the state to the row's representative.
    classes: Vec<u32>,
    /// Each row's representative, and how many states the row stands for.
    pub representatives: Vec<(State, u64)>,
}

impl CornerClasses {
    pub fn of(corners: Corners) -> &'static Self {
        static CLASSES: [OnceLock<CornerClasses>; 3] = [const { OnceLock::new() }; 3];
        CLASSES[corners as usize].get_or_init(|| Self::new(corners))
    }

    fn new(corners: Corners) -> Self {
        let (mut starts, mut sets) = ([0; 256], Vec::new());
        for set in (0..=u8::MAX).filter(|set| set.count_ones() == 4) {
            let canonical = match corners {
                Corners::Ignored => 0x0f,
                Corners::Separated => set.min(!set),
                Corners::InLayers => set,
            };
            starts[usize::from(set)] = if canonical == set {
                sets.push(set);
                ((sets.len() - 1) * TWISTS) as u32
            } else {
                starts[usize::from(canonical)]
            };
        }
        let mut rows = Self {
            starts,
            classes: vec![u32::MAX; sets.len() * TWISTS],
            representatives: Vec::new(),
        };
        for key in 0..rows.classes.len() {
            if rows.classes[key] == u32::MAX {
                rows.add(corners_with(sets[key / TWISTS], key % TWISTS));
            }
        }
        rows
    }

    fn add(&mut self, representative: State) {
        let mut count = 0;
        for (number, symmetry) in UD_SYMMETRIES.iter().enumerate() {
            let key = self.key(&symmetry.inverse().conjugate(&representative));
            if self.classes[key] == u32::MAX {
                self.classes[key] = (self.representatives.len() * 16 + number) as u32;
                count += 1;
            }
        }
        self.representatives.push((representative, count));
    }

    #[inline(always)]
    fn key(&self, state: &State) -> usize {
        self.starts[state.lower_corners()] as usize + state.twist()
    }

    /// A cube's row, and the symmetry under which to look it up.
    #[inline(always)]
    pub fn classify(&self, state: &State) -> (usize, usize) {
        let class = self.classes[self.key(state)] as usize;
        (class / 16, class % 16)
    }
}

fn corners_with(lower: u8, mut twist: usize) -> State {
    let (mut state, mut next, mut total) = (State::SOLVED, [0, 4], 0);
    for place in 0..8 {
        let cubie = &mut next[usize::from(lower >> place & 1)];
        let turns = if place < 7 { twist } else { 2 * total } % 3;
        state.0[CORNERS_AT + place] = *cubie + turns as u8 * ORIENTATION_UNIT;
        (*cubie, twist, total) = (*cubie + 1, twist / 3, total + turns);
    }
    state
}

/// The number of an entry in a table.
#[derive(Clone, Copy, Default)]
pub(super) struct EntryIndex(u64);

/// A finished table.
#[derive(Clone, Copy)]
pub(super) struct PruningTable<'a> {
    pub params: PruningParams,
    rows: &'static CornerClasses,
    symmetries: &'static [Symmetry; 16],
    words: &'a [u64],
}

impl<'a> PruningTable<'a> {
    pub fn new(params: PruningParams, words: &'a [u64]) -> Self {
        Self {
            params,
            rows: CornerClasses::of(params.corners),
            symmetries: &UD_SYMMETRIES,
            words,
        }
    }

    /// Finds a cube's entry and starts to fetch it, so that other work can hide the wait.
    #[inline(always)]
    pub fn locate(&self, vector: impl Vector, state: &State) -> EntryIndex {
        let entry = self.entry(vector, state, self.class(self.corner_key(state)));
        self.prefetch(vector, entry);
        entry
    }

    /// This and the next three are the steps of [`PruningTable::locate`], to be taken for many cubes at once.
    #[inline(always)]
    pub fn corner_key(&self, state: &State) -> u32 {
        self.rows.key(state) as u32
    }

    #[inline(always)]
    pub fn class(&self, corner_key: u32) -> u32 {
        self.rows.classes[corner_key as usize]
    }

    #[inline(always)]
    pub fn entry(&self, vector: impl Vector, state: &State, class: u32) -> EntryIndex {
        let (row, symmetry) = (class / 16, class as usize % 16);
        let Symmetry { before, after, .. } = &self.symmetries[symmetry];
        let conjugated = vector.product(&vector.product(before, state), after);
        let edges = self
            .params
            .flips
            .entry(vector, vector.edge_bits(&conjugated));
        EntryIndex(u64::from(row) * self.params.row_entries() as u64 + edges as u64)
    }

    #[inline(always)]
    pub fn prefetch(&self, vector: impl Vector, EntryIndex(entry): EntryIndex) {
        vector.prefetch(self.words, (entry / ENTRIES_IN_WORD as u64) as usize);
    }

    /// The heuristic value of an entry.
    #[inline(always)]
    pub fn read(&self, EntryIndex(entry): EntryIndex) -> u32 {
        let stripe = &self.words.as_chunks::<2>().0[(entry / 64) as usize];
        let code = stripe[(entry / 32 % 2) as usize] >> (entry % 32 * 2) & 3;
        u32::from(self.params.max_depth)
            - select_unpredictable(code == 3, stripe[0] & 15, code) as u32
    }
}
