//! The solver, through the public interface.

use std::time::Duration;

use super::*;
use crate::search::Solution;

fn solved(warp: &Warp, effort: &Effort) -> Solution<Swap> {
    let Outcome::Solved(solution) = warp.solve(effort) else {
        panic!("{warp} is not solved");
    };
    let mut end = warp.clone();
    end.apply_all(&solution.moves).unwrap();
    assert!(end.is_solved(), "{warp}");
    solution
}

#[test]
fn small_boards_are_proven_at_their_true_distance() {
    for (squares, side) in [(3, 2), (4, 2)] {
        let mut boards: Vec<_> = distances(squares, side).into_iter().collect();
        boards.sort_by_cached_key(|(warp, distance)| (*distance, warp.to_string()));
        for (warp, distance) in boards.iter().rev().step_by(boards.len() / 300) {
            let solution = solved(warp, &Effort::default());
            assert_eq!((solution.length, solution.optimal), (*distance, true));
        }
    }
}

#[test]
fn every_shape_is_solved_however_short_the_time() {
    for (squares, side) in shapes() {
        let warp = Warp::generate(&recipe(squares, side)).unwrap();
        let hasty = solved(&warp, &Effort::default().within(Duration::ZERO));
        let quick = solved(&warp, &Effort::default());
        assert!(hasty.lower_bound <= quick.length && quick.length <= hasty.length);
    }
}
