//! What the beam's score looks at. Each feature is a count, and has one weight.
//!
//! All are told by offsets, capped at a few cells, and are the same for a board that is turned or
//! mirrored. One set of weights therefore serves many sizes, and every home of the gap.

use std::{collections::BTreeMap, sync::LazyLock};

use super::lanes::Place;

/// The offsets that are told apart: between two tiles, from the gap, and from a tile's home.
const PAIR_REACH: i8 = 3;
const GAP_REACH: i8 = 4;
const AHEAD_REACH: i8 = 2;
const HOME_REACH: i8 = 2;

/// Rows and columns from one cell to another, and whether both are on one side of the rim.
type Offset = (i8, i8, bool);

/// The offsets within a reach, numbered.
pub(super) struct Offsets {
    reach: i8,
    all: Vec<Offset>,
}

impl Offsets {
    fn new(reach: i8, rim: bool) -> Self {
        let span = || -reach..=reach;
        let mut all = Vec::from_iter(span().flat_map(|r| span().map(move |c| (r, c, false))));
        if rim {
            all.extend(span().map(|r| (r, 0, true)));
            all.extend(span().map(|c| (0, c, true)));
        }
        Self { reach, all }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn between(&self, grid: Grid, from: usize, to: usize) -> usize {
        let (from, to) = (grid.place(from), grid.place(to));
        let offset = |axis: usize| to[axis] as i8 - from[axis] as i8;
        let on_rim = |axis: usize| offset(axis) == 0 && grid.inset(from, axis) == 0;
        self.number([offset(0), offset(1)], [on_rim(0), on_rim(1)])
    }

    /// The offset that an entry of a row of weights is for.
    pub fn of_lie(&self, lie: usize) -> usize {
        let lies = [lie as i8 / 8, lie as i8 % 8];
        self.number(
            lies.map(|lie| if lie == 7 { 0 } else { lie - 3 }),
            lies.map(|lie| lie == 7),
        )
    }

    fn number(&self, offset: [i8; 2], on_rim: [bool; 2]) -> usize {
        let reach = self.reach;
        let [row, column] = offset.map(|offset| (offset.clamp(-reach, reach) + reach) as usize);
        let side = 2 * reach as usize + 1;
        match self.count() > side * side {
            true if on_rim[1] => side * side + row,
            true if on_rim[0] => side * side + side + column,
            _ => row * side + column,
        }
    }
}

/// Features that are a pair of offsets.
pub(super) struct Family {
    pub first: Offsets,
    pub second: Offsets,
    features: Vec<usize>,
}

impl Family {
    /// Numbers its features from `count` on. The first two symmetries keep the rows.
    fn new(first: Offsets, second: Offsets, symmetries: i8, count: &mut usize) -> Self {
        let image = |(row, column, rim): Offset, symmetry: i8| {
            let signed = [row, column, -row, -column];
            let (row, column) = (
                signed[symmetry as usize & 2],
                signed[1 + (symmetry as usize & 1) * 2],
            );
            [(row, column, rim), (column, row, rim)][symmetry as usize / 4]
        };
        let (mut numbers, mut features) = (BTreeMap::new(), Vec::new());
        for &one in &first.all {
            for &other in &second.all {
                let least = (0..symmetries)
                    .map(|s| (image(one, s), image(other, s)))
                    .min();
                let next = *count + numbers.len();
                features.push(*numbers.entry(least).or_insert(next));
            }
        }
        *count += numbers.len();
        Self {
            first,
            second,
            features,
        }
    }

    pub fn feature(&self, first: usize, second: usize) -> usize {
        self.features[first * self.second.count() + second]
    }
}

/// The numbering of all features.
pub(super) struct Features {
    /// For two tiles: how they lie to each other, and how their homes do. This sees linear conflicts,
    /// and the looser tangles that they are a case of.
    pub pairs: Family,
    /// For a tile: how it lies to the gap, and to its home.
    pub near_gap: Family,
    /// The same for the tiles nearest to the gap, and the way that it came, which it will not go back.
    pub ahead: Family,
    /// For a block of 2×2 tiles, by their headings as a number in base 9. This sees tiles that could go round
    /// together, and finished ground that is in one piece.
    pub blocks: Vec<usize>,
    pub count: usize,
}

impl Features {
    /// The feature of a tile, from the numbers of its offsets in `near_gap`, after a move some way.
    pub fn by_gap(&self, place: usize, bearing: usize, way: usize) -> usize {
        let (row, column, _) = self.near_gap.first.all[place];
        if row.abs() + column.abs() > AHEAD_REACH {
            return self.near_gap.feature(place, bearing);
        }
        let turned = |offsets: &Offsets, (row, column, _): Offset| {
            let turns = [[row, column], [-row, column], [column, row], [-column, row]];
            offsets.number(turns[way], [false; 2])
        };
        let Family { first, second, .. } = &self.ahead;
        let place = turned(first, (row, column, false));
        self.ahead
            .feature(place, turned(second, second.all[bearing]))
    }
}

/// Where the features of single tiles begin. The first is Manhattan distance.
const SQUARED: usize = 1;
const DISPLACEMENT: usize = 2;
const RIM: usize = DISPLACEMENT + unordered(5, 5) + 1;
const REMOTENESS: usize = RIM + unordered(17, 17) + 1;
const GAP_FROM_HOME: usize = REMOTENESS + 10 * 4;
const GAP_INSET: usize = GAP_FROM_HOME + unordered(5, 5) + 1;
const SINGLES: usize = GAP_INSET + unordered(2, 2) + 1;

/// Numbers the pairs whose order does not matter.
const fn unordered(one: usize, other: usize) -> usize {
    let larger = if one > other { one } else { other };
    larger * (larger + 1) / 2 + one + other - larger
}

pub(super) static FEATURES: LazyLock<Features> = LazyLock::new(|| {
    let mut count = SINGLES;
    let pair = || Offsets::new(PAIR_REACH, true);
    let within = |reach| Offsets::new(reach, false);
    Features {
        pairs: Family::new(pair(), pair(), 8, &mut count),
        near_gap: Family::new(within(GAP_REACH), within(HOME_REACH), 8, &mut count),
        ahead: Family::new(within(AHEAD_REACH), within(HOME_REACH), 2, &mut count),
        blocks: blocks(&mut count),
        count,
    }
});

/// Which of nine ways a tile's home lies, if only the sign of each offset counts.
#[inline(always)]
pub(super) fn heading(place: Place, home: Place) -> u8 {
    let sign = |place: u8, home: u8| u8::from(home > place) + u8::from(home >= place);
    3 * sign(place >> 4, home >> 4) + sign(place & 15, home & 15)
}

/// Numbers the features of blocks from `count` on.
fn blocks(count: &mut usize) -> Vec<usize> {
    let mut features = Vec::with_capacity(9 * 9 * 9 * 9);
    for number in 0..9 * 9 * 9 * 9 {
        let (mut headings, mut least) = ([729, 81, 9, 1].map(|unit| number / unit % 9), number);
        // Mirroring and transposing by turns gives all eight symmetries.
        for _ in 0..4 {
            let [a, b, c, d] = headings;
            let mirrored = [b, a, d, c].map(|it| it / 3 * 3 + 2 - it % 3);
            let [a, b, c, d] = mirrored;
            headings = [a, c, b, d].map(|it| it % 3 * 3 + it / 3);
            for [a, b, c, d] in [mirrored, headings] {
                least = least.min(729 * a + 81 * b + 9 * c + d);
            }
        }
        features.push(features.get(least).copied().unwrap_or(*count));
        *count += usize::from(least == number);
    }
    features
}

/// A board without its tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub gap_home: usize,
}

impl Grid {
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn place(self, cell: usize) -> [usize; 2] {
        [cell / self.columns, cell % self.columns]
    }

    pub fn packed(self, cell: usize) -> Place {
        let [row, column] = self.place(cell);
        (16 * row + column) as Place
    }

    pub fn steps(self, from: usize, to: usize) -> usize {
        self.apart(from, to).iter().sum()
    }

    fn apart(self, from: usize, to: usize) -> [usize; 2] {
        [0, 1].map(|axis| self.place(from)[axis].abs_diff(self.place(to)[axis]))
    }

    /// The cell from which a tile slides onto `cell`, with ways numbered as directions are.
    pub fn beside(self, cell: usize, way: usize) -> Option<usize> {
        let step = [self.columns as isize, -(self.columns as isize), 1, -1][way];
        let next = cell.checked_add_signed(step)?;
        (next < self.cells() && self.apart(cell, next)[1 - way / 2] == 0).then_some(next)
    }

    /// The cells of the block of 2×2 that begins with one, if there is room for it.
    pub fn block(self, first: usize) -> Option<[usize; 4]> {
        let (next, below) = (self.beside(first, 2)?, self.beside(first, 0)?);
        Some([first, next, below, below + 1])
    }

    /// The blocks that hold a cell.
    pub fn blocks_at(self, cell: usize) -> impl Iterator<Item = [usize; 4]> {
        let firsts = [0, 1, self.columns, self.columns + 1].map(|back| cell.checked_sub(back));
        firsts
            .into_iter()
            .filter_map(move |first| self.block(first?))
    }

    /// The lines between a place and the rim, up to two.
    fn inset(self, place: [usize; 2], axis: usize) -> usize {
        let last = [self.rows, self.columns][axis] - 1;
        place[axis].min(last - place[axis]).min(2)
    }

    /// Reports the features of one tile, or of the gap, with their amounts.
    pub fn single(self, home: usize, cell: usize, mut count: impl FnMut(usize, usize)) {
        let apart = self.apart(home, cell);
        let displacement = unordered(apart[0].min(5), apart[1].min(5));
        let inset = |cell, axis| self.inset(self.place(cell), axis);
        if home == self.gap_home {
            count(GAP_FROM_HOME + displacement, 1);
            return count(GAP_INSET + unordered(inset(cell, 0), inset(cell, 1)), 1);
        }
        let steps = apart[0] + apart[1];
        count(0, steps);
        count(SQUARED, apart[0].pow(2) + apart[1].pow(2));
        count(DISPLACEMENT + displacement, 1);
        let rim = |axis| (inset(home, axis) * 3 + inset(cell, axis)) * 2 + apart[axis].min(1);
        count(RIM + unordered(rim(0), rim(1)), 1);
        let remoteness = self.steps(home, self.gap_home);
        count(REMOTENESS + (remoteness - 1).min(9) * 4 + steps.min(3), 1);
    }
}
