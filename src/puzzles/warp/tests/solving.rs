//! The solver, through the public interface.

use std::time::Duration;

use super::*;
use crate::Outcome;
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
fn small_boards_and_short_scrambles_are_proven_under_every_aim() {
    let patient = Effort::default().within(Duration::from_secs(600));
    for preset in ["tiny", "easy", "small", "medium", "hard"] {
        for index in 0..5 {
            let recipe = Recipe::seeded("test").preset(preset).index(index);
            let warp = Warp::generate(&recipe).unwrap();
            let shortest = solved(&warp, &Effort::optimal()).length;
            for effort in [&Effort::default(), &patient] {
                let solution = solved(&warp, effort);
                assert_eq!((solution.length, solution.optimal), (shortest, true));
            }
            assert_eq!(solved(&warp, &Effort::at_most(shortest)).length, shortest);
            let too_few = warp.solve(&Effort::at_most(shortest - 1));
            assert!(
                matches!(too_few, Outcome::GaveUp { lower_bound, .. } if lower_bound == shortest)
            );
        }
    }
}

#[test]
fn a_small_board_may_have_any_colours() {
    let warp: Warp = "YY/BB BB/YY RR/RR".parse().unwrap();
    assert_eq!(solved(&warp, &Effort::default()).length, 1);
}

#[test]
fn the_par_of_the_1983_board_replays_and_its_bound_is_proven() {
    let mut warp: Warp = ORIGINAL.parse().unwrap();
    let (moves, lower_bound) = warp.shipped_solution().unwrap();
    let shorter = warp.solve(&Effort::at_most(lower_bound - 1));
    assert!(
        matches!(shorter, Outcome::GaveUp { lower_bound: proven, .. } if proven == lower_bound)
    );
    warp.apply_all(&moves).unwrap();
    assert!(warp.is_solved() && moves.len() <= 26);
    assert_eq!(warp.shipped_solution(), None);
}

#[test]
fn every_shape_is_solved_however_short_the_time() {
    for (squares, side) in shapes() {
        let warp = Warp::generate(&recipe(squares, side)).unwrap();
        let hasty = solved(&warp, &Effort::default().within(Duration::ZERO));
        let quick = solved(&warp, &Effort::default().memory(2_200_000));
        assert!(hasty.lower_bound <= quick.length && quick.length <= hasty.length);
        assert!(quick.length <= 3 * side * side, "{warp}");
    }
}
