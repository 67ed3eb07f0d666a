//! Boards and goals in other programs' conventions.

use serde_json::{Value, json};

use super::*;
use crate::puzzle::read;

fn with(text: &str, options: Value) -> Result<Slide, String> {
    let options = serde_json::from_value(options).map_err(|error| error.to_string())?;
    Slide::parse_with(text, &options).map_err(|fault| fault.to_string())
}

#[track_caller]
fn assert_read(text: &str, board: &str) {
    assert_eq!(
        with(text, json!({})).map(|it| it.to_string()).as_deref(),
        Ok(board),
        "{text}"
    );
    let file = format!("{text}\n\n{text}");
    let found: Vec<_> = read::<Slide>(file.as_bytes(), Default::default())
        .map(|it| it.position)
        .collect();
    assert_eq!(found, [board.parse(), board.parse()], "{text}");
}

#[test]
fn the_gap_is_read_as_programs_and_spreadsheets_write_it() {
    for gap in ["", " ", "\"\"", "None", "null", "-1", "-1.0", "b", "'B'"] {
        for separator in [",", ";", "\t"] {
            for board in [
                "1 2 3/4 0 6/7 5 8",
                "0 2 3/1 4 6/7 5 8",
                "1 2 3/0 4 6/7 5 8",
                "1 2 3/4 5 6/7 8 0",
            ] {
                assert_read(
                    &board
                        .replace(' ', separator)
                        .replace('/', "\n")
                        .replace('0', gap),
                    board,
                );
            }
        }
    }
    for text in [
        "1,2,3,4,,6,7,5,8",
        "[[1,2,3],[4,'',6],[7,5,8]]",
        "| 1 | 2 | 3 |\n| 4 |   | 6 |\n| 7 | 5 | 8 |",
        ",1,2,3,,\n,4,,6,,\n,7,5,8,,",
    ] {
        assert_read(text, "1 2 3/4 0 6/7 5 8");
    }
    assert!(with("1,2,3\n4,,6\n,5,8", json!({})).is_err());
    assert!(
        with("1 2 3/4 5 6/7 9 8", json!({}))
            .unwrap_err()
            .ends_with("give --gap 9")
    );
    assert_eq!(
        with("1 2 3/4 5 6/7 9 8", json!({"gap": 9})),
        with("1 2 3/4 5 6/7 0 8", json!({}))
    );
}

#[test]
fn a_size_line_and_comments_are_no_part_of_the_board() {
    for size in ["3", "3 3", "3 3\n", "# solvable\n3 # its side"] {
        assert_read(
            &format!("{size}\n1 2 3 # top\n4 5 6 // middle\n7 0 8"),
            "1 2 3/4 5 6/7 0 8",
        );
    }
    assert_read("2 3\n1 2 3 4 0 5", "1 2 3/4 0 5");
    assert_read("3 2\n1 2\n3 4\n0 5", "1 2/3 4/0 5");
    assert_read("3 2\n1 4\n5 6\n7 0", "3 2/1 4/5 6/7 0");
    let large = Slide::solved(crate::Size::new(10, 10)).unwrap().to_string();
    assert_read(&format!("10\n{}", large.replace('/', "\n")), &large);
    let wide = "1 2 3 4 5 6 7 8 0/10 11 12 13 14 15 16 17 9";
    assert_read(&wide.replace('/', "\n"), wide);
}

#[test]
fn a_goal_keeps_the_board_and_its_moves() {
    for (goal, text, moves) in [
        ("snail", "1 2 3/8 4 0/7 6 5", "R"),
        ("snail", "1 2 3 4/12 13 14 5/11 15 0 6/10 9 8 7", "R"),
        ("snail", "1 2 3/5 0 4", "R"),
        ("snail", "1 2/7 3/0 4/6 5", "D"),
        ("gap-first", "1 2 0/3 4 5", "RR"),
        ("8 7 6/5 4 3/2 1 0", "8 7 6/5 4 3/2 0 1", "L"),
        ("5 0 3/4 2 1", "5 2 3 4 0 1", "D"),
    ] {
        let mut board = with(text, json!({"goal": goal})).unwrap();
        board.play(moves).unwrap();
        assert!(board.is_solved(), "{goal}: {text}");
    }
    let fault = |text, goal| with(text, json!({"goal": goal})).unwrap_err();
    assert_eq!(
        fault("1 2/3 0", "1 2 3/4 5 0"),
        "the board is 2×2, but the goal is 2×3"
    );
    assert_eq!(fault("1 2/4 0", "1 2/3 0"), "the goal has no tile 4");
    assert!(fault("1 2/3 0", "snial").contains("gap-first, snail or a board"));
    let proof = with("1 2 3/8 4 0/7 6 5", json!({}))
        .unwrap()
        .check_solvable()
        .unwrap_err();
    assert!(proof.to_string().ends_with("solvable with --goal snail"));
}
