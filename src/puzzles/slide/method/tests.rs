use std::collections::HashSet;

use crate::{
    Method, Puzzle, Recipe, Size,
    method::{
        Teachable, Teaching,
        tests::{dealt, followed, lengths, numbers},
    },
    slide::Slide,
};

/// Follows the method a slide at a time. No tile of an outer row that is whole may move, and the
/// first tile that a step names must end on the cell that it names.
fn check(start: &Slide) {
    let columns = start.size().columns;
    for (mut board, step, after) in followed(start, Method::Beginner) {
        let is_whole = |&row: &usize| {
            (row * columns..(row + 1) * columns).all(|at| usize::from(board.tiles()[at]) == at + 1)
        };
        let rows = 0..start.size().rows;
        let top = rows.clone().take_while(is_whole).count();
        let bottom = rows.end - rows.rev().take_while(is_whole).count();
        for &way in step.moves() {
            board.apply(way).unwrap();
            // One row alone gives no room to turn.
            let is_inside = (top..bottom).contains(&(board.gap() / columns));
            assert!(is_inside || bottom - top < 2, "{start}: {step:?}");
        }
        if let (&[tile, row, column], true) = (&numbers(&step.aim)[..], step.aim.contains("row ")) {
            let cell = (row - 1) * columns + column - 1;
            assert_eq!(usize::from(after.tiles()[cell]), tile, "{step:?}");
        }
        assert_eq!(step.pieces(&after), step.destinations(&after), "{step:?}");
    }
}

#[test]
fn every_position_of_the_small_boards_is_solved() {
    for size in [Size::new(2, 2), Size::new(2, 3), Size::new(3, 2)] {
        for missing in 0..size.rows * size.columns {
            let mut open = vec![Slide::solved_with_gap(size, missing).unwrap()];
            let mut seen = HashSet::new();
            while let Some(board) = open.pop() {
                if seen.insert(board.clone()) {
                    check(&board);
                    for way in board.legal_moves() {
                        open.push(board.clone());
                        open.last_mut().unwrap().apply(way).unwrap();
                    }
                }
            }
            assert!([12, 360].contains(&seen.len()));
        }
    }
}

#[test]
fn every_size_and_every_missing_piece_is_solved() {
    for (rows, columns) in (2..=6).flat_map(|rows| (2..=6).map(move |columns| (rows, columns))) {
        for missing in 1..=rows * columns {
            let recipe = Recipe::seeded(missing.to_string()).size(rows, columns);
            dealt(recipe.with("missing", missing.to_string()), 3).for_each(|it| check(&it));
        }
    }
    for (rows, columns) in [(2, 50), (50, 2), (19, 23)] {
        dealt(Recipe::seeded("large").size(rows, columns), 1).for_each(|it| check(&it));
    }
}

#[test]
fn it_is_within_its_lengths() {
    for (side, ceiling) in [(4, 125), (5, 260)] {
        let recipe = Recipe::seeded("lengths").size(side, side);
        let (mean, _) = lengths::<Slide>(recipe, 500, Method::Beginner);
        assert!(mean <= ceiling, "{mean}");
    }
}

#[test]
fn tiles_are_named_as_the_caller_says() {
    let teaching = Teaching {
        tile_name: &|tile| char::from(b'@' + tile as u8).into(),
        ..Teaching::new(Method::Beginner)
    };
    let board: Slide = "1 2 3/5 4 7/6 8 0".parse().unwrap();
    let step = board.next_step(&teaching).unwrap();
    assert_eq!(
        step.aim,
        "Park D one cell past its home, at row 3, column 1."
    );
}

#[test]
fn a_trapped_tile_may_be_freed_to_any_cell() {
    let board = |text: &str| text.parse::<Slide>().unwrap();
    let step = board("1 3 2/5 4 6/7 8 0").next_step(&Teaching::new(Method::Beginner));
    let step = step.unwrap();
    assert_eq!(step.aim, "Free tile 3, which is trapped by tile 2.");
    assert!(step.is_reached_by(&board("1 4 2/3 5 6/7 8 0")));
    assert!(step.is_reached_by(&board("1 2 3/5 4 6/8 7 0")));
    assert!(!step.is_reached_by(&board("1 0 2/5 3 6/7 8 4")));
    assert!(!step.is_kept_by(&board("4 1 2/3 5 6/7 8 0")));
}
