//! Positions as arrays, and moves as numbered actions.

use numpy::Element;
use unscramble::{
    Puzzle, Size,
    crates::{self, Crates},
    cube::Cube,
    lock::Lock,
    slide::{self, Slide},
    warp::{Colour, Warp},
};

/// A position that can be shown as an array.
pub trait Observable: Puzzle {
    type Cell: Element + Copy + Default + 'static;

    /// Whether a position may stand in the corner of a larger array.
    const PADS: bool = false;

    fn shape(&self) -> Vec<usize>;

    /// The greatest value of a cell, in any position of this shape.
    fn highest(&self) -> usize;

    /// Fills an array whose last dimension is `columns`.
    fn write(&self, cells: &mut [Self::Cell], columns: usize);

    /// Brings an array up to date after one move.
    fn update(&self, _step: Self::Move, cells: &mut [Self::Cell], columns: usize) {
        self.write(cells, columns);
    }

    /// How many pieces are in place.
    fn placed(&self, cells: &[Self::Cell]) -> usize;

    /// The move of each action, in any position of this shape.
    fn actions(&self) -> Vec<Self::Move> {
        self.legal_moves()
    }

    /// Sets the legal actions of a mask that began as all ones.
    fn mask(&self, _mask: &mut [i8]) {}
}

fn sides(size: Size) -> Vec<usize> {
    vec![size.rows, size.columns]
}

fn fill<T>(cells: &mut [T], values: impl IntoIterator<Item = T>) {
    (cells.iter_mut().zip(values)).for_each(|(cell, value)| *cell = value);
}

impl Observable for Warp {
    type Cell = u8;

    fn shape(&self) -> Vec<usize> {
        let side = self.side();
        vec![self.blocks().len() / (side * side), side, side]
    }

    fn highest(&self) -> usize {
        Colour::ALL.len() - 1
    }

    fn write(&self, cells: &mut [u8], _: usize) {
        fill(cells, self.blocks().iter().map(|&colour| colour as u8));
    }

    /// The blocks that have the most frequent colour of their square.
    fn placed(&self, cells: &[u8]) -> usize {
        let most = |square: &[u8]| {
            let mut counts = [0; Colour::ALL.len()];
            square.iter().for_each(|&it| counts[usize::from(it)] += 1);
            counts.into_iter().max().unwrap_or(0)
        };
        cells.chunks(self.side() * self.side()).map(most).sum()
    }
}

impl Observable for Slide {
    type Cell = i16;

    fn shape(&self) -> Vec<usize> {
        sides(self.size())
    }

    fn highest(&self) -> usize {
        self.tiles().len()
    }

    fn write(&self, cells: &mut [i16], _: usize) {
        fill(cells, self.tiles().iter().map(|&tile| tile as i16));
    }

    fn placed(&self, cells: &[i16]) -> usize {
        (1..)
            .zip(cells)
            .filter(|(home, tile)| home == *tile)
            .count()
    }

    fn actions(&self) -> Vec<slide::Direction> {
        slide::Direction::ALL.into()
    }

    fn mask(&self, mask: &mut [i8]) {
        mask.fill(0);
        (self.legal_moves().into_iter()).for_each(|way| mask[way as usize] = 1);
    }
}

impl Observable for Cube {
    type Cell = u8;

    fn shape(&self) -> Vec<usize> {
        vec![6, 3, 3]
    }

    fn highest(&self) -> usize {
        5
    }

    fn write(&self, cells: &mut [u8], _: usize) {
        fill(cells, self.facelets().map(|face| face as u8));
    }

    fn placed(&self, cells: &[u8]) -> usize {
        let is_home = |(facelet, face): &(usize, &u8)| facelet / 9 == usize::from(**face);
        cells.iter().enumerate().filter(is_home).count()
    }
}

impl Observable for Lock {
    type Cell = u8;

    fn shape(&self) -> Vec<usize> {
        sides(self.size())
    }

    fn highest(&self) -> usize {
        1
    }

    fn write(&self, cells: &mut [u8], _: usize) {
        fill(cells, self.keys().map(|key| self.is_horizontal(key).into()));
    }

    fn placed(&self, cells: &[u8]) -> usize {
        cells.iter().filter(|&&key| key == 0).count()
    }
}

// The codes of squares. Up to the player's they are gym-sokoban's.
const WALL: u8 = 0;
const FLOOR: u8 = 1;
const TARGET: u8 = 2;
const CRATE_ON_TARGET: u8 = 3;
const CRATE: u8 = 4;
const PLAYER: u8 = 5;
const PLAYER_ON_TARGET: u8 = 6;

/// Puts one of three things on a square: the first code is for floor, and the second for a target.
fn put(cell: &mut u8, codes: [u8; 2]) {
    *cell = codes[usize::from(matches!(*cell, TARGET | CRATE_ON_TARGET | PLAYER_ON_TARGET))];
}

/// Where a square of a room lies in an array of so many columns.
fn cell_of(room: &Crates, square: usize, columns: usize) -> usize {
    match room.size().columns {
        own if own == columns => square,
        own => square / own * columns + square % own,
    }
}

impl Observable for Crates {
    type Cell = u8;

    const PADS: bool = true;

    fn shape(&self) -> Vec<usize> {
        sides(self.size())
    }

    fn highest(&self) -> usize {
        PLAYER_ON_TARGET.into()
    }

    /// What lies outside the walls is wall too.
    fn write(&self, cells: &mut [u8], columns: usize) {
        const UNREACHED: u8 = u8::MAX;
        let at = |square| cell_of(self, square, columns);
        cells.fill(UNREACHED);
        self.walls().for_each(|square| cells[at(square)] = WALL);
        let mut open = vec![at(self.player())];
        while let Some(cell) = open.pop() {
            if cells[cell] == UNREACHED {
                cells[cell] = FLOOR;
                open.extend([cell - 1, cell + 1, cell - columns, cell + columns]);
            }
        }
        (cells.iter_mut().filter(|cell| **cell == UNREACHED)).for_each(|cell| *cell = WALL);
        self.targets().for_each(|square| cells[at(square)] = TARGET);
        (self.crates()).for_each(|square| put(&mut cells[at(square)], [CRATE, CRATE_ON_TARGET]));
        put(&mut cells[at(self.player())], [PLAYER, PLAYER_ON_TARGET]);
    }

    fn update(&self, step: crates::Step, cells: &mut [u8], columns: usize) {
        let here = cell_of(self, self.player(), columns);
        let way = [-1, -(columns as isize), 1, columns as isize][step.direction as usize];
        if matches!(cells[here], CRATE | CRATE_ON_TARGET) {
            put(
                &mut cells[here.wrapping_add_signed(way)],
                [CRATE, CRATE_ON_TARGET],
            );
        }
        put(&mut cells[here], [PLAYER, PLAYER_ON_TARGET]);
        put(&mut cells[here.wrapping_add_signed(-way)], [FLOOR, TARGET]);
    }

    fn placed(&self, cells: &[u8]) -> usize {
        let count = |run: &[u8]| {
            run.iter()
                .map(|&it| u8::from(it == CRATE_ON_TARGET))
                .sum::<u8>()
        };
        // Sums of bytes are taken a vector at a time.
        cells.chunks(224).map(|run| usize::from(count(run))).sum()
    }

    fn actions(&self) -> Vec<crates::Step> {
        crates::Direction::ALL.map(crates::Step::new).into()
    }

    fn mask(&self, mask: &mut [i8]) {
        mask.fill(0);
        (self.legal_moves().into_iter()).for_each(|step| mask[step.direction as usize] = 1);
    }
}
