//! The board as front ends draw it and speak it.

use serde::Serialize;

use super::{Colour, Swap, Warp};
use crate::{puzzle::Puzzle, puzzles::Drawing};

#[derive(Debug, Serialize)]
pub(crate) struct View {
    side: usize,
    squares: Vec<Square>,
}

#[derive(Debug, Serialize)]
struct Square {
    /// Row by row.
    blocks: Vec<Colour>,
    solid: bool,
}

pub(super) fn view(warp: &Warp) -> View {
    let square = |square| Square {
        blocks: warp.square(square).to_vec(),
        solid: warp.is_solid(square),
    };
    View {
        side: warp.side(),
        squares: (0..warp.squares()).map(square).collect(),
    }
}

pub(super) fn describe(warp: &Warp, moves: &[Swap]) -> String {
    let swapped = match moves {
        [swap] => {
            let [one, other] = swap.squares.map(|square| u16::from(square) + 1);
            let (axis, line) = (swap.axis, u16::from(swap.line) + 1);
            format!("Swap {axis} {line} between squares {one} and {other}")
        }
        _ => format!("Make {} swaps", moves.len()),
    };
    let mut after = warp.clone();
    match after.apply_all(moves).map(|()| after.solid_squares()) {
        Ok(solid) if solid != warp.solid_squares() => {
            format!("{swapped}, leaving {solid} of {} solid.", warp.squares())
        }
        _ => format!("{swapped}."),
    }
}

/// How many squares stand side by side: three, as on the VIC-20, unless one would be left over.
pub(super) fn across(warp: &Warp) -> usize {
    if warp.squares() == 4 { 2 } else { 3 }
}

#[cfg(feature = "app")]
pub(super) fn diagram(warp: &Warp) -> String {
    let side = warp.side();
    let squares: Vec<usize> = (0..warp.squares()).collect();
    let mut lines = Vec::new();
    for band in squares.chunks(across(warp)) {
        let mut add_line = |part: &dyn Fn(usize) -> String| {
            let padded = |&square| format!("{:1$}", part(square), 2 * side + 2);
            let line: String = band.iter().map(padded).collect();
            lines.push(line.trim_end().to_owned() + "\n");
        };
        add_line(&|square| (square + 1).to_string());
        for row in 0..side {
            add_line(&|square| {
                let blocks = warp.square(square)[row * side..][..side].iter();
                blocks.flat_map(|block| [block.letter(), ' ']).collect()
            });
        }
    }
    lines.concat()
}

/// A block's fill, and the ink of its letter.
fn paint(colour: Colour) -> (&'static str, &'static str) {
    match colour {
        Colour::Black => ("#0d0b14", "#b9b4cc"),
        Colour::White => ("#f7f4ee", "#55506a"),
        Colour::Red => ("#dc3a34", "#fff"),
        Colour::Cyan => ("#4fdde3", "#0b4a52"),
        Colour::Blue => ("#2f4ff0", "#fff"),
        Colour::Yellow => ("#fbd935", "#5c4700"),
    }
}

pub(super) fn drawing(warp: &Warp) -> Drawing {
    const BLOCK: usize = 32;
    const MARGIN: usize = 16;
    const LABEL: usize = 28;
    let (side, across) = (warp.side(), across(warp));
    let (width, height) = (side * BLOCK + MARGIN, side * BLOCK + LABEL);
    let down = warp.squares().div_ceil(across);
    let mut drawing = Drawing::new(across * width + MARGIN, down * height + MARGIN, "#4a3a86");
    for square in 0..warp.squares() {
        let left = MARGIN + square % across * width;
        let top = LABEL + square / across * height;
        let (x, y, number) = (left + side * BLOCK / 2, top - 6, square + 1);
        drawing.add(format_args!(
            r##"<text x="{x}" y="{y}" font-size="16" font-weight="bold" text-anchor="middle" fill="#fff">{number}</text>"##
        ));
        for (place, &block) in warp.square(square).iter().enumerate() {
            let (x, y) = (left + place % side * BLOCK, top + place / side * BLOCK);
            let ((fill, ink), letter) = (paint(block), block.letter());
            drawing.add(format_args!(
                r#"<g transform="translate({x} {y})"><rect x="1" y="1" width="30" height="30" rx="3" fill="{fill}"/><text x="16" y="21" font-size="13" text-anchor="middle" fill="{ink}">{letter}</text></g>"#
            ));
        }
    }
    drawing
}
