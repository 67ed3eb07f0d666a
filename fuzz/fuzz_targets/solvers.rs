//! Each solver on small boards, against a breadth-first search.
#![no_main]

use std::{collections::HashSet, time::Duration};

use unscramble::{
    Effort, Puzzle, Size, SolveError, crates::Crates, cube::Cube, lock::Lock, slide::Slide,
    warp::Warp,
};

const MOST_POSITIONS: usize = 5000;

enum Distance {
    Exactly(usize),
    AtLeast(usize),
    Unsolvable,
}

fn distance<P: Puzzle>(start: &P) -> Distance {
    let (mut seen, mut layer) = (HashSet::from([start.clone()]), vec![start.clone()]);
    let mut depth = 0;
    while !layer.is_empty() {
        if layer.iter().any(P::is_solved) {
            return Distance::Exactly(depth);
        }
        depth += 1;
        for position in std::mem::take(&mut layer) {
            if seen.len() > MOST_POSITIONS {
                return Distance::AtLeast(depth);
            }
            for step in position.legal_moves() {
                let mut next = position.clone();
                next.apply(step).unwrap();
                layer.extend(seen.insert(next.clone()).then_some(next));
            }
        }
    }
    Distance::Unsolvable
}

fn check<P: Puzzle>(start: &P) {
    let effort = Effort::optimal().within(Duration::from_millis(200));
    let (lower, upper) = match start.try_solve(&effort.threads(1).memory(64 << 20)) {
        Ok(solution) => {
            let mut end = start.clone();
            assert!(end.apply_all(&solution.moves).is_ok() && end.is_solved());
            assert!(!solution.optimal || solution.lower_bound == solution.length);
            (solution.lower_bound, solution.length)
        }
        Err(SolveError::GaveUp { lower_bound, .. }) => (lower_bound, usize::MAX),
        Err(_) => (usize::MAX, usize::MAX),
    };
    match distance(start) {
        Distance::Exactly(moves) => assert!(lower <= moves && moves <= upper, "{start}"),
        Distance::AtLeast(moves) => assert!(moves <= upper, "{start}"),
        Distance::Unsolvable => assert_eq!(upper, usize::MAX, "{start}"),
    }
}

/// Each byte chooses a move.
fn scrambled<P: Puzzle>(mut position: P, choices: &[u8], most: usize) -> P {
    for &choice in choices.iter().take(most) {
        let moves = position.legal_moves();
        position
            .apply(moves[usize::from(choice) % moves.len()])
            .unwrap();
    }
    position
}

/// Each byte is a square within the walls, and the player stands on the first.
fn room(columns: usize, squares: &[u8]) -> Option<Crates> {
    let symbol = |&byte: &u8| char::from(b"    #$.*"[usize::from(byte % 8)]);
    let mut squares = Vec::from_iter(squares.iter().take(25).map(symbol));
    *squares.first_mut()? = '@';
    let wall = "#".repeat(columns + 2);
    let rows = squares
        .chunks_exact(columns)
        .map(|row| format!("#{}#\n", String::from_iter(row)));
    format!("{wall}\n{}{wall}", String::from_iter(rows))
        .parse()
        .ok()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[puzzle, rows, columns, ref rest @ ..] = data else {
        return;
    };
    let side = |byte: u8| 2 + usize::from(byte % 2);
    let size = Size::new(side(rows), side(columns));
    match puzzle % 5 {
        0 => check(&scrambled(
            Warp::solved(size.rows + 1, size.columns).unwrap(),
            rest,
            6,
        )),
        1 => check(&scrambled(Slide::solved(size).unwrap(), rest, 60)),
        2 => check(&scrambled(Cube::solved(), rest, 4)),
        3 => check(&scrambled(Lock::solved(size).unwrap(), rest, 9)),
        _ => room(size.columns + 2, rest).iter().for_each(check),
    }
});
