//! Brain Warp's swaps, typed and tapped.

use crate::{
    Puzzle, Recipe,
    game::swap_entry::{Choice, Input, Outcome, Target},
    warp::Warp,
};

/// What the last of some inputs came to: a swap, advice, or a word for anything else.
fn enter(inputs: impl IntoIterator<Item = Input>) -> String {
    let (warp, mut choice) = (
        Warp::generate(&Recipe::default()).unwrap(),
        Choice::default(),
    );
    match inputs
        .into_iter()
        .map(|it| choice.take(it, &warp))
        .fold(Outcome::Taken, |_, last| last)
    {
        Outcome::Complete { swap } => swap.to_string(),
        Outcome::Refused { advice } => advice,
        other => format!("{other:?}"),
    }
}

#[test]
fn keys_make_a_swap_in_either_order_and_a_wrong_one_gets_advice() {
    let key = |typed| {
        if typed == '<' {
            Input::Backspace
        } else {
            Input::Key(typed)
        }
    };
    for (keys, expected) in [
        ("2 5 r 3", "25r3"),
        ("5c1,2", "25c1"),
        ("24r<<5c4", "25c4"),
        ("7", "Choose a square from 1 to 6."),
        ("22", "Choose a different square."),
        ("253", "Now R for a row, or C for a column."),
        ("25r5", "Choose a row from 1 to 4."),
        ("25r3r", "Unused"),
        ("2z", "Unused"),
    ] {
        assert_eq!(enter(keys.chars().map(key)), expected, "{keys}");
    }
}

#[test]
fn a_second_tap_on_a_block_picks_its_column_and_taps_mix_with_keys() {
    let tap = |square, row, column| {
        Input::Tap(Target {
            square,
            row: Some(row),
            column: Some(column),
        })
    };
    assert_eq!(enter([tap(0, 1, 2), tap(3, 0, 0)]), "14r2");
    assert_eq!(enter([tap(0, 1, 2), tap(0, 1, 3), tap(3, 0, 0)]), "14r2");
    assert_eq!(enter([tap(0, 1, 2), tap(0, 1, 2), Input::Key('6')]), "16c3");
    assert_eq!(
        enter([tap(0, 1, 2), tap(0, 1, 2), tap(0, 1, 2), Input::Drop(3)]),
        "Taken"
    );
}
