use std::collections::{HashMap, VecDeque};

use super::*;
use crate::puzzle::{Size, read};
use crate::puzzles::Playable;

/// The distance of every solvable board of a size and gap's home, by breadth-first search.
pub(super) fn distances(rows: usize, columns: usize, gap_home: usize) -> HashMap<Slide, usize> {
    let solved = Slide::solved_with_gap(Size::new(rows, columns), gap_home).unwrap();
    let mut found = HashMap::from([(solved.clone(), 0)]);
    let mut queue = VecDeque::from([(solved, 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for way in Direction::ALL {
            let mut next = board.clone();
            if next.apply(way).is_ok() && !found.contains_key(&next) {
                found.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    found
}

fn board(text: &str) -> Slide {
    text.parse().unwrap()
}

fn swapped(board: &Slide, first: usize, second: usize) -> Slide {
    let mut tiles = board.tiles().to_vec();
    tiles.swap(first, second);
    Slide::arranged(board.size(), tiles)
}

/// Search reaches half of all boards. Swapping two tiles of each gives the other half.
#[test]
fn parity_test_agrees_with_exhaustive_search_for_every_home_of_the_gap() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3)] {
        let cells = rows * columns;
        for home in 0..cells {
            let reachable = distances(rows, columns, home);
            assert_eq!(2 * reachable.len(), (1..=cells).product::<usize>());
            for board in reachable.keys() {
                let first = if board.gap() < 2 { 2 } else { 0 };
                let other = swapped(board, first, first + 1);
                assert!(board.parities_agree() && !other.parities_agree());
                if cells <= 6 {
                    let fault = other.check_solvable().unwrap_err();
                    let mended = swapped(&other, fault.cells()[0], fault.cells()[1]);
                    assert!(reachable.contains_key(&mended) && !reachable.contains_key(&other));
                }
            }
        }
    }
}

#[test]
fn an_unsolvable_board_is_told_its_remedy() {
    let reason = |text| board(text).check_solvable().unwrap_err().to_string();
    let loyd = reason("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assert!(loyd.contains("swapping tiles 14 and 15") && loyd.contains("--goal gap-first"));
    assert!(!reason("2 1 3/4 5 6/7 8 0").contains("gap-first"));
}

#[test]
fn gap_first_keeps_the_board_and_its_moves() {
    let reading = serde_json::json!({"size": Size::new(2, 3), "gapFirst": true});
    let reading = serde_json::from_value(reading).unwrap();
    let mut read = Slide::parse_with("7 1 2 0 3 4 5", &reading).unwrap();
    assert_eq!(read.to_string(), "2 3 0/4 5 6");
    read.play("R2").unwrap();
    assert!(read.is_solved());
    assert!(Slide::parse_with("6 2 0 3 4 5", &reading).is_err());
}

#[test]
fn reads_a_board_as_people_write_it() {
    for text in [
        "1 2 3\r\n4 5 6\r\n7 _ 8\r\n",
        "\u{feff}1,2,3,4,5,6,7,x,8",
        "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]",
        "[\n [1, 2, 3],\n [4, 5, 6],\n [7, 0, 8]\n]",
        "1\t2\t3\n4\t5\t6\n7\t.\t8",
        "+---+\n|1|2|3|\n|4|5|6|\n|7|.|8|\n+---+",
        "a b c/d e f/g X h",
        "ABC\nDEF\nG_H",
        "123456708",
        "```\n1.0 2.0 3.0\n4.0 5.0 6.0\n7.0 0.0 8.0\n```",
        "3x3:1,2,3,4,5,6,7,0,8",
        "4 1 2 3 4 5 6 7 0 8",
        "12. 1 2 3/4 5 6/7 0 8",
    ] {
        assert_eq!(board(text).to_string(), "1 2 3/4 5 6/7 0 8", "{text}");
        let file = read::<Slide>(text.as_bytes(), Default::default());
        let boards: Vec<_> = file.map(|entry| entry.position).collect();
        assert_eq!(boards, [Ok(board(text))], "{text}");
    }
    for text in ["3x2:1,2,3,4,0,5", "[[1,2,3],[4,0,5]]", "[1 2 3; 4 0 5]"] {
        assert_eq!(board(text).to_string(), "1 2 3/4 0 5", "{text}");
    }
    assert!(board("1234/5678/9ABC/DEF0").is_solved());
    assert!(board("ABCDE/FGHIJ/KLMNO/PQRST/UVWX_").is_solved());
    let moves = board("1 2/3 0").parse_moves("R3d2, left ↑").unwrap();
    assert_eq!(Slide::format_moves(&moves), "RRRDDLU");
}

#[test]
fn faults_say_where_and_why() {
    for (text, reason) in [
        ("1 2/2 0", "tile 2 appears twice: in row 1, column 2 and"),
        ("1 0/_ 2", "the gap appears twice"),
        ("1 2/5 0", "“5” in row 2 is out of range"),
        ("1 2/3 4", "there is no gap"),
        ("", "there is no gap"),
        ("1 2/3 0 4", "row 2 has 3 cells, but row 1 has 2"),
        ("1 2/? 0", "“?” in row 2 is not a tile"),
        ("1 2 3 4 5 6 7 8 9 0", "10 cells make no square"),
        ("99x2:0", "the size is 2×99"),
    ] {
        let fault = text.parse::<Slide>().unwrap_err().to_string();
        assert!(fault.starts_with(reason), "{text}: {fault}");
    }
    let mut small = board("1 2/3 0");
    assert_eq!(
        small.play("RR").unwrap_err().to_string(),
        "move 2 (R) is illegal: no tile can slide right into the gap"
    );
    for moves in ["R0", "3R", "RX", "R99999999999999999999"] {
        assert!(small.parse_moves(moves).is_err(), "{moves}");
    }
}

#[test]
fn a_file_mixes_lists_grids_and_titles() {
    let file = "Saved 12/03/2024\n1 1 2 3 0\n2 1 2 0 3\n\n4x2 board\n1 2 3 0\n5 6 7 4\n";
    let entries = read::<Slide>(file.as_bytes(), Default::default());
    let boards: Vec<_> = entries.map(|e| e.position.unwrap().to_string()).collect();
    assert_eq!(boards, ["1 2/3 0", "1 2/0 3", "1 2 3 0/5 6 7 4"]);
    let mut spoilt = read::<Slide>(&b"nan 7 8\n1 2 3\n4 5 0"[..], Default::default());
    let fault = spoilt.next().unwrap().position.unwrap_err().to_string();
    assert!(fault.contains("“nan” in row 1"), "{fault}");
}

#[test]
fn random_boards_are_even_over_missing_pieces_and_positions() {
    let mut counts: HashMap<Slide, usize> = HashMap::new();
    for index in 0..8800 {
        let recipe = Recipe::seeded("even").size(2, 2).index(index);
        *counts.entry(Slide::generate(&recipe).unwrap()).or_default() += 1;
    }
    assert_eq!(counts.len(), 4 * 11);
    assert!(counts.values().all(|count| (140..260).contains(count)));
}

#[test]
fn the_classic_shuffle_is_100_slides_and_none_undoes_the_last() {
    let recipe = Recipe::seeded("a").preset("classic").with("missing", "6");
    let deal = puzzle::deal::<Slide>(&recipe).unwrap();
    assert_eq!((deal.scramble.len(), deal.position.gap_home()), (100, 5));
    assert!(deal.scramble.windows(2).all(|w| w[0] != w[1].inverse()));
    for missing in ["0", "17", "first"] {
        assert!(Slide::generate(&recipe.clone().with("missing", missing)).is_err());
    }
    let largest = Slide::generate(&Recipe::seeded("a").size(50, 50)).unwrap();
    assert_eq!(board(&largest.to_string()), largest);
}

#[test]
fn taps_and_swipes_slide_lines() {
    let board = board("1 2 3/4 5 6/7 8 0");
    let moves = |cell, way| {
        let moves = board.resolve(view::Gesture {
            cell,
            way,
            hover: false,
        });
        moves.map(|moves| Slide::format_moves(&moves)).ok()
    };
    assert_eq!(moves(Some(6), None).unwrap(), "RR");
    assert_eq!(moves(Some(2), Some(Direction::Down)).unwrap(), "DD");
    assert_eq!(moves(Some(0), Some(Direction::Down)).unwrap(), "D");
    for cell in [0, 8, 11] {
        assert_eq!(moves(Some(cell), None), None);
    }
}
