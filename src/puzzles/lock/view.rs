//! The lock as front ends draw it and speak it.

use serde::Serialize;

use super::{Key, Lock};
use crate::{
    puzzle::{Puzzle, Size},
    puzzles::Drawing,
};

#[derive(Debug, Serialize)]
pub(crate) struct View {
    rows: usize,
    columns: usize,
    /// Row by row.
    horizontal: Vec<bool>,
}

pub(super) fn view(lock: &Lock) -> View {
    let Size { rows, columns } = lock.size();
    View {
        rows,
        columns,
        horizontal: lock.keys().map(|key| lock.is_horizontal(key)).collect(),
    }
}

pub(super) fn describe(lock: &Lock, moves: &[Key]) -> String {
    let turned = match moves {
        [key] => format!("Turn row {}, column {}", key.row + 1, key.column + 1),
        _ => format!("Turn {} keys", moves.len()),
    };
    let mut after = lock.clone();
    match after.apply_all(moves).map(|()| after.horizontal_keys()) {
        Ok(left @ 1..) => format!("{turned}, leaving {left} horizontal."),
        _ => format!("{turned}."),
    }
}

#[cfg(feature = "app")]
pub(super) fn diagram(lock: &Lock) -> String {
    let mut text = String::new();
    for key in lock.keys() {
        let last = usize::from(key.column) + 1 == lock.size().columns;
        text.push(if lock.is_horizontal(key) { '-' } else { '|' });
        text.push(if last { '\n' } else { ' ' });
    }
    text
}

pub(super) fn drawing(lock: &Lock) -> Drawing {
    const CELL: usize = 48;
    let Size { rows, columns } = lock.size();
    let mut drawing = Drawing::new(columns * CELL + 16, rows * CELL + 16, "#39424e");
    for key in lock.keys() {
        let centre = |line: u8| 8 + usize::from(line) * CELL + CELL / 2;
        let (x, y) = (centre(key.column), centre(key.row));
        let (angle, colour) = match lock.is_horizontal(key) {
            true => (90, "#f0a63c"),
            false => (0, "#dfe7ef"),
        };
        drawing.add(format_args!(
            r##"<g transform="translate({x} {y}) rotate({angle})"><circle r="21" fill="#1b2028"/><rect x="-5" y="-18" width="10" height="36" rx="5" fill="{colour}"/></g>"##
        ));
    }
    drawing
}
