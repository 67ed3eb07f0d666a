//! One breadth-first search for every puzzle: `cargo run --example breadth_first`.

use std::{
    collections::{HashSet, VecDeque},
    error::Error,
};

use unscramble::{Puzzle, crates::Crates, cube::Cube, lock::Lock, slide::Slide};

/// A shortest solution, or `None` once every position within reach has been seen.
fn breadth_first<P: Puzzle>(start: &P) -> Option<Vec<P::Move>> {
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start.clone(), Vec::new())]);
    while let Some((position, path)) = queue.pop_front() {
        if position.is_solved() {
            return Some(path);
        }
        for step in position.legal_moves() {
            let mut next = position.clone();
            next.apply(step).expect("the move is legal");
            if seen.insert(next.clone()) {
                queue.push_back((next, [&path[..], &[step]].concat()));
            }
        }
    }
    None
}

fn report<P: Puzzle>(start: &P) {
    match breadth_first(start) {
        Some(moves) => println!("{}: {}", P::NAME, P::format_moves(&moves)),
        None => println!("{}: no solution", P::NAME),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    report(&"VHVV/VHVV/HHHH/VHVV".parse::<Lock>()?);
    report(&"4 1 3/7 2 6/0 5 8".parse::<Slide>()?);
    report(&"######|#@   #|# $ .#|######".parse::<Crates>()?);

    let mut cube = Cube::solved();
    cube.play("R U2 F'")?;
    report(&cube);
    Ok(())
}
