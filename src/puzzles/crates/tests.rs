use std::collections::{HashSet, VecDeque};

use super::*;
use crate::puzzles::Playable;

const LESSON: &str = "########|#------#|#--#.--#|#--#---#|#--$---#|#-@----#|#------#|########";

fn room(text: &str) -> Crates {
    text.parse().unwrap()
}

/// The fewest steps that solve a position, by breadth-first search with no pruning.
pub(super) fn distance(start: &Crates) -> Option<usize> {
    let key = |at: &Crates| (at.player(), at.crates().collect::<Vec<_>>());
    let mut seen = HashSet::from([key(start)]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        if position.is_solved() {
            return Some(distance);
        }
        for direction in Direction::ALL {
            let mut next = position.clone();
            if next.apply(next.step_towards(direction)).is_ok() && seen.insert(key(&next)) {
                queue.push_back((next, distance + 1));
            }
        }
    }
    None
}

#[test]
fn the_lesson_plays_as_its_text_says() {
    let mut lesson = Crates::generate(&Recipe::seeded("").preset("lesson")).unwrap();
    assert_eq!(lesson.to_string(), LESSON);
    assert_eq!(distance(&lesson), Some(6));
    lesson.play("ur").unwrap();
    let name = |square| lesson.room().name(square);
    assert_eq!(name(lesson.player()), "row 5, column 4");
    assert_eq!(name(lesson.crates().next().unwrap()), "row 5, column 5");
    let before = lesson.clone();
    let refusal = lesson.play("u").unwrap_err().to_string();
    assert_eq!(refusal, "move 1 (u) is illegal: a wall is in the way");
    assert_eq!(lesson, before);
    lesson.play("druu").unwrap();
    assert!(lesson.is_solved());
}

#[test]
fn steps_get_their_capitals_and_a_capital_must_push() {
    let mut lesson = room(LESSON);
    let steps = lesson.parse_moves("ur d\r\nr2(u)").unwrap();
    assert_eq!(Crates::format_moves(&steps), "uRdrUU");
    assert_eq!(Crates::tallies(&steps), [("pushes", 3)]);
    let refusal = lesson.play("U").unwrap_err().to_string();
    assert_eq!(refusal, "move 1 (U) is illegal: there is no crate to push");
    assert!(room("#######|#@$$..#|#######").play("r").is_err());
    for text in [
        "x",
        "2",
        "0u",
        "(u",
        "u)",
        "9999(9999(lr))",
        "99999999999999999999999u",
    ] {
        assert!(lesson.parse_moves(text).is_err(), "{text}");
    }
}

#[test]
fn reads_a_room_as_people_write_it() {
    let clean = "-#####|##+$-#|#-*--#|######";
    for text in [
        "\u{feff} #####  \r\n##+$ #\r\n# *  #\r\n######\r\n",
        "\n    #####\n   ##Pb_#\n   #_B__#\n   ######",
        "-5#|2#+$-#|\n#-*2-#|2(3(#))|",
    ] {
        assert_eq!(room(text).to_string(), clean, "{text}");
    }
    let decorated = "#####-$|#@$.#*#|#####|-|--.-.";
    assert_eq!(room(decorated).to_string(), decorated);
    assert_eq!(distance(&room(decorated)), Some(1));
    assert!(room("####|#@*#|####").is_solved());
}

#[test]
fn faults_say_where_and_why() {
    let fault = |text: &str| text.parse::<Crates>().unwrap_err().to_string();
    assert_eq!(fault("6#|#@$.@#|6#"), "the room has two players");
    assert_eq!(fault("6#|#@$$.#|6#"), "the room has 2 crates but 1 target");
    assert!(fault("5#|#@$.#|###-#").ends_with("get out at row 3, column 4"));
    assert!(fault("256#|#@$.251-#|256#").contains("255×255"));
    let largest = room("255#|#@$.250-#|252(#253-#|)255#");
    assert_eq!(room(&largest.to_string()), largest);
}

#[test]
fn a_tap_walks_round_crates() {
    let lesson = room(LESSON);
    let tap = |square| lesson.resolve(view::Gesture::Tap(square));
    assert_eq!(Crates::format_moves(&tap(4 * 8 + 4).unwrap()), "rru");
    assert!(tap(0).is_err() && tap(4 * 8 + 3).is_err() && tap(usize::MAX).is_err());
}

#[test]
fn only_lost_positions_are_called_lost() {
    let blamed = |text| room(text).check_solvable().unwrap_err().cells().to_vec();
    assert_eq!(blamed("#####|#$@.#|#####"), [6]);
    assert_eq!(blamed("7#|#.$$.-#|#@----#|7#"), [9, 10]);
    assert_eq!(blamed("7#|#@$-#.#|7#"), [12]);
    let mut rng = Rng::new("crates", "soundness", 0);
    let (mut proofs, mut solvable) = (0, 0);
    for _ in 0..3000 {
        let mut squares: Vec<char> = "@$.**#----------".chars().collect();
        rng.shuffle(&mut squares);
        let rows: Vec<String> = squares.chunks(4).map(String::from_iter).collect();
        let Ok(position) = format!("6#|#{}#|6#", rows.join("#|#")).parse::<Crates>() else {
            continue;
        };
        let (lost, solved) = (position.check_solvable().is_err(), distance(&position));
        assert!(!lost || solved.is_none(), "{position}");
        proofs += usize::from(lost);
        solvable += usize::from(solved.is_some());
    }
    assert!(proofs > 100 && solvable > 100);
}

#[test]
fn generated_rooms_are_solvable_and_not_trivial() {
    for (preset, rooms, crates, steps) in
        [("easy", 30, 2, 8), ("medium", 4, 3, 25), ("hard", 1, 4, 50)]
    {
        for index in 0..rooms {
            let recipe = Recipe::seeded("test").preset(preset).index(index);
            let position = Crates::generate(&recipe).unwrap();
            assert_eq!(position.crates().count(), crates);
            assert!(distance(&position) >= Some(steps), "{position}");
        }
    }
    assert!(Crates::generate(&Recipe::seeded("").scramble(8)).is_err());
}
