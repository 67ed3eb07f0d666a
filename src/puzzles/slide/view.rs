//! The board as front ends draw it, speak it and touch it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Direction, Slide};
use crate::{
    puzzle::{Illegal, Puzzle, Size},
    puzzles::Drawing,
};

#[derive(Debug, Serialize)]
pub(crate) struct View {
    rows: usize,
    columns: usize,
    /// Row by row, with 0 for the gap.
    tiles: Vec<u16>,
    /// The number of the missing piece.
    missing: usize,
    /// For each way that a tile can slide, that tile.
    movers: Vec<(Direction, u16)>,
}

/// A tap has a cell, an arrow key has a way, and a swipe has both.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Gesture {
    pub cell: Option<usize>,
    pub way: Option<Direction>,
    /// Whether the pointer only passes over the cell, which then need not be in line with the gap.
    #[serde(default)]
    pub hover: bool,
}

pub(super) fn view(board: &Slide) -> View {
    let Size { rows, columns } = board.size();
    let mover = |way| Some((way, board.tiles()[board.mover(way)?]));
    View {
        rows,
        columns,
        tiles: board.tiles().to_vec(),
        missing: board.gap_home() + 1,
        movers: Direction::ALL.into_iter().filter_map(mover).collect(),
    }
}

/// A tap, or a swipe towards the gap, slides the whole line. Any other swipe acts as an arrow key.
pub(super) fn resolve(board: &Slide, gesture: Gesture) -> Result<Vec<Direction>, Illegal> {
    let line = gesture.cell.and_then(|cell| board.line_from(cell));
    match (line, gesture.way) {
        (Some((way, count)), asked) if asked.is_none_or(|asked| asked == way) => {
            Ok(vec![way; count])
        }
        (_, Some(way)) => Ok(vec![way]),
        (_, None) if gesture.hover => Ok(Vec::new()),
        (_, None) => Err(Illegal::new("that piece is not in line with the gap")),
    }
}

pub(super) fn describe(board: &Slide, moves: &[Direction], look: &Value) -> String {
    let one_way = moves.first().filter(|&way| moves.iter().all(|m| m == way));
    let slid = match one_way.and_then(|&way| Some((way.word(), board.mover(way)?))) {
        Some((way, cell)) if moves.len() == 1 => {
            let Some(label) = board.label(board.tiles()[cell].into(), look) else {
                let (row, column) = board.place(cell);
                let (row, column) = (row + 1, column + 1);
                return format!("Slide the piece at row {row}, column {column} {way}.");
            };
            format!("Slide {label} {way}")
        }
        Some((way, _)) => format!("Slide {} pieces {way}", moves.len()),
        None => format!("Make {} slides", moves.len()),
    };
    let mut after = board.clone();
    match after.apply_all(moves).map(|()| after.place(after.gap())) {
        Ok((row, column)) if !after.is_solved() => {
            let (row, column) = (row + 1, column + 1);
            format!("{slid}, leaving the gap at row {row}, column {column}.")
        }
        _ => format!("{slid}."),
    }
}

#[cfg(feature = "app")]
pub(super) fn diagram(board: &Slide) -> String {
    let width = board.tiles().len().to_string().len();
    let cell = |&tile: &u16| match tile {
        0 => format!("{:>width$}", "."),
        _ => format!("{tile:>width$}"),
    };
    let rows = board.tiles().chunks(board.size().columns);
    rows.map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n")
        .collect()
}

pub(super) fn drawing(board: &Slide) -> Drawing {
    const CELL: usize = 56;
    let Size { rows, columns } = board.size();
    let mut drawing = Drawing::new(columns * CELL + 16, rows * CELL + 16, "#1d1a3a");
    let font = if board.tiles().len() < 1000 { 24 } else { 18 };
    for (cell, &tile) in board.tiles().iter().enumerate().filter(|(_, t)| **t > 0) {
        let (row, column) = board.place(cell);
        let (x, y) = (10 + column * CELL, 10 + row * CELL);
        let colour = match board.home_of(cell) == cell {
            true => "#ffc94d",
            false => "#fff1d6",
        };
        drawing.add(format_args!(
            r##"<g transform="translate({x} {y})"><rect width="52" height="52" rx="4" fill="{colour}"/><text x="26" y="34" text-anchor="middle" font-size="{font}" font-weight="bold" fill="#1d1a3a">{tile}</text></g>"##
        ));
    }
    drawing
}
