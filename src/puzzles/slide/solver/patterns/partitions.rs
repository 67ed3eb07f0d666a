//! Partitions of the tiles into disjoint patterns.
//!
//! A partition has up to three patterns. Patterns that are rotations or reflections of each other
//! have one table, so there are many more partitions than tables.

use std::collections::BTreeMap;

use super::database::Pattern;
use super::index::{Cells, Dimensions, cells_of};
use crate::search::TableSpec;
use crate::{puzzle::Size, search::sort_by_rank};

pub(super) const PARTITIONS: usize = 4;
pub(super) const GROUPS: usize = 3;

/// By cell of the board, the cell of a table's board.
pub(super) type Symmetry = [u8; 16];

/// One pattern of a partition.
pub(super) struct Group {
    pub homes: Cells,
    pub symmetry: Symmetry,
    pub pattern: Pattern,
}

/// The partitions for one size and home of the gap, with their tables.
pub(super) struct PartitionSet {
    pub partitions: Vec<Vec<Group>>,
    pub tables: BTreeMap<Pattern, [TableSpec; 2]>,
}

/// Partitions of 4×4 for the gap in a corner, on a side and in the middle. A letter is a pattern.
const USUAL: [[&str; PARTITIONS]; 3] = [
    [
        "_aaa aaaa cbbb bbbb",
        "_abb aabb aabb aacb",
        "_aaa aaaa bbbb bbbc",
        "_abb aabb aabb aabc",
    ],
    [
        "a_aa aaaa cbbb bbbb",
        "a_bb aabb aabb aacb",
        "a_aa aaaa bbbb bbbc",
        "a_bc aabb aabb aabb",
    ],
    [
        "aaaa a_aa cbbb bbbb",
        "aabb a_bb aabb aacb",
        "aaaa a_aa bbbb bbbc",
        "aabb a_bb aabb aabc",
    ],
];

const LARGE: [[&str; 2]; 3] = [
    ["_aaa aaaa bbbb bbbb", "_abb aabb aabb aabb"],
    ["a_aa aaaa bbbb bbbb", "a_bb aabb aabb aabb"],
    ["aaaa a_aa bbbb bbbb", "aabb a_bb aabb aabb"],
];

impl PartitionSet {
    /// With patterns of at most so many tiles, which must be enough for three to hold them all.
    pub fn new(size: Size, gap_home: usize, tiles: usize) -> Self {
        let symmetries = symmetries(size);
        let partitions = match (size.rows, size.columns, tiles) {
            (4, 4, 7..) => listed_partitions(&symmetries, gap_home, tiles),
            _ => strip_partitions(size, gap_home, tiles),
        };
        let group = |homes| Group::new(size, &symmetries, homes, gap_home);
        let groups = |partition: Vec<Cells>| Vec::from_iter(partition.into_iter().map(group));
        let partitions = Vec::from_iter(partitions.into_iter().map(groups));
        let mut tables = BTreeMap::new();
        for &Group { pattern, .. } in partitions.iter().flatten() {
            tables.entry(pattern).or_insert_with(|| pattern.specs());
        }
        Self { partitions, tables }
    }

    pub fn bytes(&self) -> u64 {
        self.sizes().sum()
    }

    /// A build needs twice its table's size again.
    pub fn bytes_to_build(&self) -> u64 {
        self.bytes() + 2 * self.sizes().max().unwrap_or(0)
    }

    fn sizes(&self) -> impl Iterator<Item = u64> {
        let named = self
            .tables
            .values()
            .flatten()
            .map(|table| (&table.name, table.bytes as u64));
        BTreeMap::from_iter(named).into_values()
    }
}

impl Group {
    fn new(size: Size, symmetries: &[Symmetry], homes: Cells, gap_home: usize) -> Self {
        let dimensions = Dimensions {
            rows: size.rows.max(size.columns),
            columns: size.rows.min(size.columns),
            tiles: homes.count_ones() as usize,
        };
        let mapped = |&symmetry: &Symmetry| {
            let homes = cells_of(homes).map(|cell| 1 << symmetry[cell]).sum();
            let gap = dimensions
                .region(homes, symmetry[gap_home].into())
                .trailing_zeros() as usize;
            (
                Pattern {
                    dimensions,
                    homes,
                    gap,
                },
                symmetry,
            )
        };
        let (pattern, symmetry) = symmetries
            .iter()
            .map(mapped)
            .min()
            .expect("a board has symmetries");
        Self {
            homes,
            symmetry,
            pattern,
        }
    }
}

/// The symmetries that map a board onto one that is no wider than it is high.
fn symmetries(Size { rows, columns }: Size) -> Vec<Symmetry> {
    let mut symmetries = Vec::new();
    for flips in 0..4 {
        let (mut upright, mut sideways) = ([0; 16], [0; 16]);
        for cell in 0..rows * columns {
            let row = [cell / columns, rows - 1 - cell / columns][flips / 2];
            let column = [cell % columns, columns - 1 - cell % columns][flips % 2];
            upright[cell] = (row * columns + column) as u8;
            sideways[cell] = (column * rows + row) as u8;
        }
        symmetries.extend((columns <= rows).then_some(upright));
        symmetries.extend((rows <= columns).then_some(sideways));
    }
    symmetries
}

fn listed_partitions(symmetries: &[Symmetry], gap_home: usize, tiles: usize) -> Vec<Vec<Cells>> {
    let fits = |symmetry: &Symmetry| {
        [0, 1, 5]
            .iter()
            .position(|&home| home == symmetry[gap_home])
    };
    let found = symmetries
        .iter()
        .find_map(|symmetry| Some((fits(symmetry)?, symmetry)));
    let (kind, symmetry) = found.expect("there are three kinds of home");
    let partition = |text: &str| {
        let mut groups = vec![0; GROUPS];
        for cell in (0..16).filter(|&cell| cell != gap_home) {
            let letter = text.as_bytes()[usize::from(symmetry[cell] + symmetry[cell] / 4)];
            groups[usize::from(letter - b'a')] |= 1 << cell;
        }
        groups.retain(|&homes| homes != 0);
        groups
    };
    match tiles {
        7 => USUAL[kind].map(partition).into(),
        _ => LARGE[kind].map(partition).into(),
    }
}

/// Cuts the board across its length, from one end and from the other.
fn strip_partitions(
    Size { rows, columns }: Size,
    gap_home: usize,
    tiles: usize,
) -> Vec<Vec<Cells>> {
    let mut cells = Vec::from_iter((0..rows * columns).filter(|&cell| cell != gap_home));
    if columns > rows {
        sort_by_rank(&mut cells, |cell| (cell % columns) as i64);
    }
    let set = |cells: &[usize]| cells.iter().map(|cell| 1 << cell).sum::<Cells>();
    vec![
        cells.chunks(tiles).map(set).collect(),
        cells.rchunks(tiles).map(set).collect(),
    ]
}
