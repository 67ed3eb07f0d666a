//! Which tiles go together in patterns.
//!
//! A view shares all tiles among up to three patterns. Patterns that are turned or mirrored copies
//! of each other have one table, so there are many more views than tables.

use std::collections::BTreeMap;

use super::database::Pattern;
use super::index::{Cells, Shape, each};
use crate::puzzle::Size;
use crate::search::TableSpec;

pub(super) const VIEWS: usize = 4;
pub(super) const GROUPS: usize = 3;

/// By cell of the board, the cell of a table's board.
pub(super) type Turn = [u8; 16];

/// One pattern of a view.
pub(super) struct Group {
    pub homes: Cells,
    pub turn: Turn,
    pub pattern: Pattern,
}

/// The views of one size and home of the gap.
pub(super) struct Plan {
    pub views: Vec<Vec<Group>>,
    pub tables: BTreeMap<Pattern, [TableSpec; 2]>,
}

/// Views of 4×4 for the gap in a corner, on a side and in the middle. A letter is a pattern.
const USUAL: [[&str; VIEWS]; 3] = [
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

impl Plan {
    /// With patterns of at most so many tiles, which must be enough for three to hold them all.
    pub fn new(size: Size, gap_home: usize, tiles: usize) -> Self {
        let turns = turns(size);
        let views = match (size.rows, size.columns, tiles) {
            (4, 4, 7..) => chosen(&turns, gap_home, tiles),
            _ => strips(size, gap_home, tiles),
        };
        let group = |homes| Group::new(size, &turns, homes, gap_home);
        let groups = |view: Vec<Cells>| Vec::from_iter(view.into_iter().map(group));
        let views = Vec::from_iter(views.into_iter().map(groups));
        let mut tables = BTreeMap::new();
        for &Group { pattern, .. } in views.iter().flatten() {
            tables.entry(pattern).or_insert_with(|| pattern.specs());
        }
        Self { views, tables }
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
    fn new(size: Size, turns: &[Turn], homes: Cells, gap_home: usize) -> Self {
        let shape = Shape {
            rows: size.rows.max(size.columns),
            columns: size.rows.min(size.columns),
            tiles: homes.count_ones() as usize,
        };
        let turned = |&turn: &Turn| {
            let homes = each(homes).map(|cell| 1 << turn[cell]).sum();
            let gap = shape.region(homes, turn[gap_home].into()).trailing_zeros() as usize;
            (Pattern { shape, homes, gap }, turn)
        };
        let (pattern, turn) = turns.iter().map(turned).min().expect("a board has turns");
        Self {
            homes,
            turn,
            pattern,
        }
    }
}

/// The ways to lay a board on one that is no wider than it is high.
fn turns(Size { rows, columns }: Size) -> Vec<Turn> {
    let mut turns = Vec::new();
    for flips in 0..4 {
        let (mut upright, mut sideways) = ([0; 16], [0; 16]);
        for cell in 0..rows * columns {
            let row = [cell / columns, rows - 1 - cell / columns][flips / 2];
            let column = [cell % columns, columns - 1 - cell % columns][flips % 2];
            upright[cell] = (row * columns + column) as u8;
            sideways[cell] = (column * rows + row) as u8;
        }
        turns.extend((columns <= rows).then_some(upright));
        turns.extend((rows <= columns).then_some(sideways));
    }
    turns
}

fn chosen(turns: &[Turn], gap_home: usize, tiles: usize) -> Vec<Vec<Cells>> {
    let fits = |turn: &Turn| [0, 1, 5].iter().position(|&home| home == turn[gap_home]);
    let found = turns.iter().find_map(|turn| Some((fits(turn)?, turn)));
    let (kind, turn) = found.expect("there are three kinds of home");
    let view = |text: &str| {
        let mut groups = vec![0; GROUPS];
        for cell in (0..16).filter(|&cell| cell != gap_home) {
            let letter = text.as_bytes()[usize::from(turn[cell] + turn[cell] / 4)];
            groups[usize::from(letter - b'a')] |= 1 << cell;
        }
        groups.retain(|&homes| homes != 0);
        groups
    };
    match tiles {
        7 => USUAL[kind].map(view).into(),
        _ => LARGE[kind].map(view).into(),
    }
}

/// Cuts the board across its length, from one end and from the other.
fn strips(Size { rows, columns }: Size, gap_home: usize, tiles: usize) -> Vec<Vec<Cells>> {
    let mut cells = Vec::from_iter((0..rows * columns).filter(|&cell| cell != gap_home));
    if columns > rows {
        cells.sort_by_key(|cell| cell % columns);
    }
    let set = |cells: &[usize]| cells.iter().map(|cell| 1 << cell).sum::<Cells>();
    vec![
        cells.chunks(tiles).map(set).collect(),
        cells.rchunks(tiles).map(set).collect(),
    ]
}
