//! What every method must do. Each puzzle's own tests check its words and its lengths.

use super::*;
use crate::{Recipe, crates::Crates, cube::Cube, lock::Lock, slide::Slide, warp::Warp};

/// The first positions of a recipe.
pub(crate) fn dealt<P: Puzzle>(recipe: Recipe, count: u64) -> impl Iterator<Item = P> {
    (0..count).map(move |index| P::generate(&recipe.clone().index(index)).unwrap())
}

/// Each step with the positions before and after it, which are reached through its moves' text.
pub(crate) fn followed<P: Puzzle>(start: &P, method: Method) -> Vec<(P, Step<P>, P)> {
    let steps = start.solve_by(method, &Effort::first());
    let steps = steps.unwrap_or_else(|error| panic!("{start}: {error}"));
    let mut position = start.clone();
    let follow = |step: Step<P>| {
        let before = position.clone();
        position.play(&P::format_moves(step.moves())).unwrap();
        (before, step, position.clone())
    };
    let steps = steps.into_iter().map(follow).collect();
    assert!(position.is_solved(), "{start}");
    steps
}

/// The mean and the greatest length over some random positions.
pub(crate) fn lengths<P: Puzzle>(recipe: Recipe, count: u64, method: Method) -> (usize, usize) {
    let length = |start: P| {
        let steps = followed(&start, method);
        steps.iter().map(|it| P::length(it.1.moves())).sum()
    };
    let all: Vec<usize> = dealt(recipe, count).map(length).collect();
    let mean = all.iter().sum::<usize>().div_ceil(all.len());
    (mean, all.into_iter().max().unwrap())
}

/// The numbers in a sentence.
pub(crate) fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|symbol: char| !symbol.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

fn steps_go_forward_and_resume<P: Teachable>(recipe: Recipe) {
    for (start, &method) in dealt::<P>(recipe, 12).zip(P::METHODS.iter().cycle()) {
        let steps = followed(&start, method);
        let order = |step: &Step<P>| Stage::find(P::stages(method), step.stage.key).unwrap();
        assert!(steps.is_sorted_by_key(|it| order(&it.1)), "{start}");
        for (before, step, after) in &steps {
            assert!(
                !step.is_reached_by(before) && step.is_kept_by(before),
                "{step:?}"
            );
            assert!(
                step.is_reached_by(after) && step.is_kept_by(after),
                "{step:?}"
            );
            assert!(!step.pieces(before).is_empty() && !step.destinations(before).is_empty());
            assert!(
                step.aim.ends_with('.') && step.how.ends_with('.'),
                "{step:?}"
            );
            if !P::EXPLAINS_SOLVER {
                let again = before.next_step(&Teaching::new(method)).unwrap();
                assert_eq!(format!("{again:?}"), format!("{step:?}"));
            }
        }
        assert!(followed(&steps.last().unwrap().2, method).is_empty());
    }
}

fn every_stage_can_be_dealt<P: Teachable>(recipe: Recipe) {
    for &method in P::METHODS {
        for stage in P::stages(method) {
            for start in dealt::<P>(recipe.clone().with("stage", stage.key), 4) {
                assert_eq!(followed(&start, method)[0].1.stage, stage, "{start}");
                let (end, finished) = start.stage_end(method, stage).unwrap();
                assert!(end.is_solved() && !finished.is_empty());
            }
        }
    }
    let key = P::stages(Method::Beginner)[0].key;
    assert!(P::generate(&recipe.with("stage", key).scramble(3)).is_err());
}

fn laws<P: Teachable>(recipe: Recipe) {
    steps_go_forward_and_resume::<P>(recipe.clone());
    every_stage_can_be_dealt::<P>(recipe);
}

#[test]
fn the_cube_keeps_the_laws() {
    laws::<Cube>(Recipe::seeded("laws"));
}

#[test]
fn the_other_puzzles_keep_the_laws() {
    let recipe = || Recipe::seeded("laws");
    laws::<Lock>(recipe().size(5, 4));
    laws::<Slide>(recipe().size(5, 4));
    laws::<Warp>(recipe());
    laws::<Crates>(recipe().preset("easy"));
}

#[test]
fn what_no_method_can_do_is_refused() {
    let effort = Effort::first();
    let board: Slide = "2 1 3/4 5 6/7 8 0".parse().unwrap();
    let answer = board.solve_by(Method::Beginner, &effort);
    assert!(matches!(answer, Err(SolveError::Unsolvable(_))));
    let refusal = board.solve_by(Method::Cfop, &effort).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "cfop is not a method of slide: try beginner"
    );
}
