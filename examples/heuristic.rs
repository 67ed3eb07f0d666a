//! IDA* on the 15-puzzle with a heuristic of your own: `cargo run --example heuristic`.

use std::error::Error;

use unscramble::{
    Effort, Puzzle, Recipe,
    slide::{Direction, Slide},
};

/// The Manhattan distance. It is admissible, since a move takes one tile one cell.
fn manhattan(board: &Slide) -> usize {
    let columns = board.size().columns;
    let tiles = board.tiles().iter().map(|&tile| usize::from(tile));
    let distances = tiles
        .enumerate()
        .filter(|&(_, tile)| tile != 0)
        .map(|(cell, tile)| {
            // The tiles are at home in order, around the gap's own home.
            let home = if tile <= board.gap_home() {
                tile - 1
            } else {
                tile
            };
            (cell / columns).abs_diff(home / columns) + (cell % columns).abs_diff(home % columns)
        });
    distances.sum()
}

/// Extends `path` to a solution of at most `bound` moves, if there is one.
fn search(board: &Slide, path: &mut Vec<Direction>, bound: usize) -> bool {
    if path.len() + manhattan(board) > bound {
        return false;
    }
    if board.is_solved() {
        return true;
    }
    for step in board.legal_moves() {
        if path.last() == Some(&step.inverse()) {
            continue;
        }
        let mut next = board.clone();
        next.apply(step).expect("the move is legal");
        path.push(step);
        if search(&next, path, bound) {
            return true;
        }
        path.pop();
    }
    false
}

fn main() -> Result<(), Box<dyn Error>> {
    let board = Slide::generate(&Recipe::seeded("example").size(4, 4).scramble(24))?;
    let (mut path, mut bound) = (Vec::new(), manhattan(&board));
    while !search(&board, &mut path, bound) {
        bound += 1;
    }
    println!("{board}\nIDA*: {}", Slide::format_moves(&path));

    let proven = board.try_solve(&Effort::optimal())?;
    assert_eq!(path.len(), proven.length);
    println!("The library also needs {} moves.", proven.length);
    Ok(())
}
