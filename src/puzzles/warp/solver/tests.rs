//! The two searches apart, since in the solver each can hide a fault of the other.

use std::collections::HashSet;

use super::{top_k::TopK, *};
use crate::puzzle::{Puzzle, Recipe};
use crate::puzzles::warp::tests::distances;
use crate::search::simd::{Portable, with_simd};

fn assert_solves<const N: usize>(warp: &Warp, steps: &[grid::Step]) {
    let mut end = warp.clone();
    let moves = Grid::<N>::of(warp).to_moves(&GROUP, steps);
    end.apply_all(&moves).unwrap();
    assert!(end.is_solved(), "{warp}");
}

fn proven_distance<const N: usize>(warp: &Warp, threads: usize) -> usize {
    let mut deepening = IterativeDeepening::<N>::new(&GROUP, Grid::of(warp), warp.squares());
    loop {
        if let Err(Exit::Solved(steps)) = deepening.next_iteration(threads, &|| true) {
            assert_solves::<N>(warp, &steps);
            assert_eq!(steps.len(), deepening.lower_bound(), "{warp}");
            return steps.len();
        }
    }
}

fn beam(warp: &Warp, threads: usize, salt: u64) -> Beam<'static, 4> {
    Beam {
        group: &GROUP,
        scorers: score::scorers(warp.squares(), 4),
        horizon: 28,
        start: Grid::of(warp),
        exchanges: grid::exchanges(warp.squares()),
        threads,
        salt,
        go_on: &|| true,
    }
}

#[test]
fn iterative_deepening_agrees_with_breadth_first_search() {
    for (warp, distance) in distances(3, 2) {
        assert_eq!(proven_distance::<2>(&warp, 1), distance, "{warp}");
    }
    let sample = |squares, side| {
        let mut boards: Vec<_> = distances(squares, side).into_iter().collect();
        boards.sort_by_cached_key(|(warp, distance)| (*distance, warp.to_string()));
        let stride = boards.len() / 1000;
        boards.into_iter().rev().step_by(stride)
    };
    for (warp, distance) in sample(4, 2) {
        assert_eq!(proven_distance::<2>(&warp, 1), distance, "{warp}");
    }
}

/// Only the true distance falls by one with some move, and by more with none.
#[test]
fn proven_distances_of_neighbours_fit_together() {
    fn check<const N: usize>(squares: usize, scramble: usize, index: u64) {
        let recipe = Recipe::seeded("neighbours").size(N, N).index(index);
        let recipe = recipe.with("squares", squares.to_string());
        let warp = Warp::generate(&recipe.scramble(scramble)).unwrap();
        let distance = proven_distance::<N>(&warp, 2);
        assert!(distance <= scramble, "{warp}");
        let neighbours = warp.swaps().into_iter().map(|swap| {
            let mut next = warp.clone();
            next.apply(swap).unwrap();
            proven_distance::<N>(&next, 1)
        });
        let neighbours: Vec<usize> = neighbours.collect();
        assert!(neighbours.iter().all(|far| far.abs_diff(distance) <= 1));
        assert!(distance == 0 || neighbours.contains(&(distance - 1)));
    }
    for index in 0..3 {
        check::<2>(6, 20, index);
        check::<3>(3, 20, index);
        check::<3>(4, 12, index);
        check::<4>(6, 9, index);
        check::<5>(5, 6, index);
    }
}

#[test]
fn beams_solve_a_random_board_with_threads_and_with_salt() {
    let warp = Warp::generate(&Recipe::seeded("beam").preset("classic")).unwrap();
    for (threads, salt) in [(2, 0), (1, 12345)] {
        let steps = beam(&warp, threads, salt).run(34, 4096, &mut |_, _| 1100);
        assert_solves::<4>(&warp, &steps.unwrap());
    }
}

#[test]
fn both_inner_loops_give_the_scores_of_the_children() {
    for squares in ["3", "5", "6"] {
        let recipe = Recipe::seeded("loops").size(4, 4).with("squares", squares);
        let warp = Warp::generate(&recipe).unwrap();
        let beam = beam(&warp, 1, 0);
        let scorer = &beam.scorers[0];
        let score = |grid| scorer.score(Portable, &GROUP, &grid).0;
        let grids = &[beam.start];
        let batch = || beam::Batch {
            grids,
            first: 0,
            scorer,
            salt: 0,
        };
        let mut lists = [TopK::new(1000), TopK::new(1000)];
        beam.expand(Portable, batch(), &mut lists[0]);
        with_simd!(simd => beam.expand(simd, batch(), &mut lists[1]));
        // A step at one end may lead to the same grid as a step at the other.
        let mut children = HashSet::new();
        for (end, axis) in grid::End::BOTH
            .into_iter()
            .flat_map(|end| grid::AXES.map(|axis| (end, axis)))
        {
            for (line, exchange) in (0..4)
                .flat_map(|line| group::members(beam.exchanges).map(move |it| (line, it as u8)))
            {
                children.insert(beam.start.after(
                    &GROUP,
                    grid::Step {
                        end,
                        axis,
                        line,
                        exchange,
                    },
                ));
            }
        }
        for list in &mut lists {
            assert_eq!(list.best(usize::MAX).len(), children.len());
            for child in list.best(usize::MAX) {
                assert_eq!(child.score, score(beam.start.after(&GROUP, child.step)));
            }
        }
    }
}

#[test]
fn the_learned_score_is_the_sum_that_was_fitted() {
    let random = |index| Warp::generate(&Recipe::seeded("sum").preset("classic").index(index));
    let boards = (0..20).map(|index| random(index).unwrap());
    for warp in boards.chain(Warp::solved(6, 4)) {
        let grid = Grid::<4>::of(&warp);
        for (scorer, weights) in score::scorers(6, 4).iter().zip(weights::LEARNED) {
            let terms = fit::counts(&grid).into_iter().zip(weights);
            let sum: i32 = terms.map(|(n, it)| i32::from(n) * i32::from(it)).sum();
            assert_eq!(i32::from(scorer.score(Portable, &GROUP, &grid).0), sum);
        }
    }
}

#[test]
fn stretches_see_through_squares_that_change_places() {
    // The first five swaps only exchange two squares, so the others solve it under other names.
    let given = "12r1 12r2 12r3 12r4 12r5 13c1 24r2 15c3 36r4 26c5 14r5 23c2 56r1 16c4 45r3";
    let mut warp = Warp::solved(6, 5).unwrap();
    let given = warp.parse_moves(given).unwrap();
    given.iter().rev().for_each(|&it| warp.apply(it).unwrap());
    let effort = crate::Effort::default();
    let search = Search::new(&warp, &effort);
    search.offer(given);
    stretches::shorten(&warp, &search);
    assert!(search.best().unwrap() <= 10);
}
