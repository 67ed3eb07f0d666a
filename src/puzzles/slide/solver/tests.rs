use super::super::tests::distances;
use super::*;
use crate::{Effort, Outcome, Puzzle, Recipe, Solution, slide::Direction};

pub(super) fn random(rows: usize, columns: usize, gap_home: usize, index: u64) -> Slide {
    let recipe = Recipe::seeded("solver").size(rows, columns).index(index);
    Slide::generate(&recipe.with("missing", (gap_home + 1).to_string())).unwrap()
}

pub(super) fn solves(board: &Slide, moves: &[Direction]) -> bool {
    let mut end = board.clone();
    end.apply_all(moves).is_ok() && end.is_solved()
}

fn solution(board: &Slide, effort: &Effort) -> Solution<Direction> {
    match board.solve(effort) {
        Outcome::Solved(solution) if solves(board, &solution.moves) => solution,
        other => panic!("{board}: {other:?}"),
    }
}

#[test]
fn lines_solve_every_shape_for_every_home_of_the_gap() {
    for (rows, columns) in (2..8).flat_map(|rows| (2..8).map(move |columns| (rows, columns))) {
        for (home, index) in (0..rows * columns).flat_map(|h| (0..6).map(move |i| (h, i))) {
            let board = random(rows, columns, home, index);
            assert!(solves(&board, &lines::solve(&board)), "{board}");
        }
    }
    for (rows, columns, home) in [(50, 50, 1234), (2, 50, 70), (50, 2, 0), (3, 50, 149)] {
        solution(&random(rows, columns, home, 0), &Effort::first());
    }
}

#[test]
fn shortest_agrees_with_exhaustive_search_for_every_home_of_the_gap() {
    for (rows, columns, step) in [(2, 2, 1), (2, 3, 1), (3, 2, 7), (2, 4, 499), (3, 3, 4999)] {
        for home in 0..rows * columns {
            let mut all = Vec::from_iter(distances(rows, columns, home));
            assert!(
                all.iter()
                    .all(|(b, d)| LinearConflicts::new(b).heuristic() <= *d)
            );
            all.sort_unstable_by(|a, b| a.0.tiles().cmp(b.0.tiles()));
            for (board, distance) in all.into_iter().step_by(step) {
                let found = solution(&board, &Effort::optimal());
                assert_eq!((found.length, found.optimal), (distance, true), "{board}");
            }
        }
    }
}

#[test]
fn every_aim_is_served_on_every_kind_of_board() {
    for (rows, columns) in [(3, 4), (2, 9), (5, 5), (13, 3), (12, 14)] {
        let board = random(rows, columns, columns + 1, 0);
        let first = solution(&board, &Effort::first());
        assert!(first.lower_bound >= board.manhattan());
        let most = first.length - 20;
        assert!(solution(&board, &Effort::at_most(most)).length <= most);
        assert!(matches!(
            board.solve(&Effort::at_most(board.manhattan() - 1)),
            Outcome::GaveUp { .. }
        ));
        for time in [0, 20].map(Duration::from_millis) {
            solution(&board, &Effort::default().within(time).threads(3));
            solution(&board, &Effort::optimal().within(time));
        }
    }
}

#[test]
fn the_default_effort_repeats_and_is_near_to_its_bound() {
    let board = random(5, 5, 12, 0);
    let found = solution(&board, &Effort::default());
    assert!(3 * found.length < 4 * found.lower_bound, "{found:?}");
    assert_eq!(
        solution(&board, &Effort::default().threads(2)).moves,
        found.moves
    );
}

#[test]
fn threads_prove_the_same_lengths() {
    for (board, home) in (0..12).map(|home| (random(3, 4, home, 1), home)) {
        let (effort, plain) = (Effort::optimal(), LinearConflicts::new(&board));
        let search = Search::new(&board, &effort);
        search.prove(plain.heuristic());
        while run_iteration(&board, &plain, &search, 3, usize::MAX).is_some() {}
        let alone = solution(&board, &effort);
        assert_eq!(
            (search.best(), alone.optimal),
            (Some(alone.length), true),
            "{home}"
        );
    }
}

#[test]
fn a_detour_on_a_huge_board_is_cut_where_it_happens() {
    // Twice round a square is once round it the other way, yet no board comes twice.
    for (size, last) in [(30, 28), (50, 48)] {
        let mut board = Slide::solved(crate::Size::new(size, size)).unwrap();
        let scramble = format!("{}DRULDRUL{}", "DR".repeat(last / 2), "D".repeat(5));
        let scramble = board.parse_moves(&scramble).unwrap();
        board.apply_all(&scramble).unwrap();
        let given = Vec::from_iter(scramble.iter().rev().map(|way| way.inverse()));
        let effort = crate::Effort::default();
        let search = Search::new(&board, &effort);
        search.offer(given.clone());
        stretches::shorten(&board, &search);
        assert!(search.best().unwrap() <= given.len() - 4);
    }
}
