//! Rooms in other programs' conventions, and `.sok` against its description.

use proptest::{
    collection::vec,
    prelude::*,
    sample::select,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};

use super::{
    tests::{BOARD, read, titles},
    *,
};
use crate::Puzzle;

fn moves(list: &[StoredSolution]) -> Vec<[&str; 2]> {
    list.iter()
        .map(|it| [it.label.as_str(), it.steps.as_str()])
        .collect()
}

#[test]
fn a_room_in_other_symbols_is_a_fault_in_its_place() {
    for room in [
        "XXXXX\nX@$.X\nXXXXX",
        "#####\n#PBG#\n#####",
        "11111\n12341\n11111",
        "█████\n█☺o·█\n█████",
        "W W W W W\nW p c t W\nW W W W W",
    ] {
        let levels = read(&format!("%\n{room}\n\n%")).levels;
        let found = Vec::from_iter(levels.iter().map(|it| (it.position.is_ok(), it.title())));
        assert_eq!(found, [(true, None), (false, None), (true, None)], "{room}");
    }
    for banner in [
        "*********\n* SET 1 *\n*********",
        "XXXXX\nX   X\nXXXXX",
        "#######\n# Two #\n#######",
    ] {
        assert_eq!(read(&format!("{banner}\n\n%")).levels.len(), 1, "{banner}");
    }
}

#[test]
fn prose_at_the_top_is_no_title() {
    for prose in [
        "These rooms are for a rainy day.\n",
        "Some rooms that I drew for my two nieces in\nthe summer\n",
        "My rooms\nmade for fun\n\n",
    ] {
        assert_eq!(titles(&format!("{prose}%\n%")), ["", ""], "{prose}");
    }
    assert_eq!(titles("I drew these last year.\n\n%\nTwo\n%"), ["", "Two"]);
    assert_eq!(
        titles("To be or not to be.\n%\nThat is the only question.\n%")[0],
        "To be or not to be."
    );
}

#[test]
fn reads_reasoning_gym_and_rooms_between_dashes() {
    let gym = "+ + + + + +  \n+ * @ - X +  \n+ + + + + +  \n";
    let record = serde_json::json!({"question": "…", "metadata": {"gamestr": gym}}).to_string();
    for text in [
        gym,
        &format!("+ - A wall\n\nHere is your puzzle:\n{gym}"),
        &record,
        "+ + + + + + / + * @ - X + / + + + + + +",
    ] {
        let rooms = Vec::from_iter(Crates::read_all(text.as_bytes()).map(|it| it.position));
        assert_eq!(rooms, ["6#|#@$-.#|6#".parse()], "{text}");
    }
    assert_eq!(
        "+ + + + +\n+ % @ $ +\n+ + + + +".parse::<Crates>(),
        "5#|#+$*#|5#".parse()
    );
    assert_eq!(titles("%-----\n%---\n%"), ["", "", ""]);
}

#[test]
fn steps_may_be_words_or_a_list() {
    let room: Crates = "6#|#@-$.#|6#".parse().unwrap();
    for text in [
        "right, RIGHT",
        "Right Right",
        "['r', 'R']",
        "[\"right\",\"right\"]",
        "→→",
        "r*R",
    ] {
        assert_eq!(
            Crates::format_moves(&room.parse_moves(text).unwrap()),
            "rR",
            "{text}"
        );
    }
    assert_eq!(
        Crates::format_moves(&room.parse_moves("UP down Left").unwrap()),
        "udl"
    );
}

#[test]
fn a_walled_off_crate_is_named() {
    let entry = Crates::read_all(&b"7#|#@*#$.#|7#"[..]).next().unwrap();
    assert_eq!(
        entry.warnings,
        ["the crate at row 2, column 5 is walled off, so it is read as decoration"]
    );
}

#[test]
fn xml_is_in_the_encoding_that_it_declares() {
    let file = |name: &str, id: &[u8]| {
        let head = format!("<?xml version=\"1.0\" encoding=\"{name}\"?><Level Id=\"");
        [
            head.as_bytes(),
            id,
            b"\"><L> ####</L><L>#@$.#</L><L>#####</L></Level>",
        ]
        .concat()
    };
    for (file, title) in [
        (file("ISO-8859-1", b"Caf\xe9"), "Café"),
        (file("windows-1251", b"\xc4\xe0"), "Да"),
        (file("UTF-16", "é".as_bytes()), "é"),
    ] {
        let level = Collection::read(&file[..]).unwrap().levels.remove(0);
        assert_eq!((level.title(), level.position.is_ok()), (Some(title), true));
        assert_eq!(
            Crates::read_all(&file[..]).next().unwrap().title.as_deref(),
            Some(title)
        );
    }
}

#[test]
fn solutions_and_saved_games_are_told_apart_and_keep_what_is_theirs() {
    let body = ":: For editors\n\nHall\n\n7#|#@--$.#|7#\n:: not shown\nAuthor: Ann\n\n\
                Best pushes\nr*\nr\nR\nAuthor: Bo\nDate: 2024\n\nSnapshot 1\nrrR\n\nHalf way\nr*r\n\n\
                Reverse solution\n[rr]Ll\n\nrlrlrl\n\nYard\n\n%";
    for header in ["", ":: File Format 0.19\n"] {
        let first = read(&format!("{header}{body}"));
        for collection in [read(&first.to_string()), first] {
            let about = &collection.levels[0].about;
            assert_eq!(
                (about.title.as_deref(), about.author.as_deref()),
                (Some("Hall"), Some("Ann"))
            );
            assert_eq!(moves(&about.solutions), [["Best pushes", "rrR"]]);
            assert_eq!(about.solutions[0].notes, ["Author: Bo", "Date: 2024"]);
            let saved = [
                ["Snapshot 1", "rrR"],
                ["Half way", "r*r"],
                ["Reverse solution", "[rr]Ll"],
                ["Saved game", "rlrlrl"],
            ];
            assert_eq!(moves(&about.saved_games), saved);
            assert!(about.notes.is_empty() && collection.about.notes.is_empty());
            assert_eq!(collection.levels[1].title(), Some("Yard"));
        }
    }
}

#[test]
fn an_export_has_title_lines_and_no_line_that_could_pass_for_one() {
    let expected = "::\n:: Sokoban file format 0.19\n::\nCollection: Set\n\nHall\n%\nTitle: Hall\n\n\
                    Solution\nR\n\n%\nAuthor: Ann\nNote:\n\n%";
    let text = "Collection: Set\n\n%Title: Hall\nSolution: R\n\n%Author: Ann\n\n%";
    assert_eq!(read(text).to_string(), expected.replace('%', BOARD));
}

#[test]
fn whatever_its_texts_an_export_reads_back_the_same() {
    let pieces = [
        "Hall",
        "7",
        " ",
        "\n",
        "\r",
        "\u{1b}[2J",
        "\u{2028}",
        "Author: B",
        "Title:",
        "Note:",
        "Comment:",
        "Comment-End:",
        "::",
        ";",
        "#",
        "Dull",
        "rrR",
        "Solution",
        ": ",
        "5#|#@$.#|5#",
        BOARD,
        "XXX\nXabX\nXXX",
        "{\"position\":\"x\"}",
        "id,board",
        "é",
    ];
    let text = || vec(select(pieces.to_vec()), 0..4).prop_map(|pieces| pieces.concat());
    let about = || {
        (
            text(),
            text(),
            vec(text(), 0..3),
            vec((text(), vec(text(), 0..2)), 0..2),
        )
    };
    let line = |text: &str| text.replace(|c: char| c.is_control() || c == '\u{2028}', " ");
    let field = |text: &str| Some(line(text).trim().to_owned()).filter(|it| !it.is_empty());
    let lines = |notes: &[String]| {
        let lines = notes.iter().flat_map(|note| note.split(['\n', '\r']));
        Vec::from_iter(
            lines
                .map(|it| line(it).trim_end().to_owned())
                .filter(|it| !it.is_empty()),
        )
    };
    let random = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let mut runner = TestRunner::new_with_rng(Config::with_cases(500), random);
    let outcome = runner.run(&vec(about(), 2..5), |abouts| {
        let mut collection = Collection::default();
        for (index, (title, author, notes, solutions)) in abouts.into_iter().enumerate() {
            let solved = |(label, notes): (String, _)| StoredSolution {
                notes,
                ..StoredSolution::new(&field(&label).unwrap_or_default(), "R")
            };
            let about = About {
                title: Some(title),
                author: Some(author),
                notes,
                solutions: solutions
                    .into_iter()
                    .filter(|_| index > 0)
                    .map(solved)
                    .collect(),
                ..About::default()
            };
            match index {
                0 => collection.about = about,
                _ => collection.levels.push(Level {
                    about,
                    text: String::new(),
                    position: BOARD.parse(),
                }),
            }
        }
        let file = collection.to_string();
        prop_assert!(!file.replace('\n', "").contains(char::is_control));
        let again = Collection::read(file.as_bytes()).unwrap();
        prop_assert_eq!(again.levels.len(), collection.levels.len(), "{}", file);
        let abouts = |it: &Collection| {
            Vec::from_iter(
                [&it.about]
                    .into_iter()
                    .chain(it.levels.iter().map(|it| &it.about))
                    .cloned(),
            )
        };
        for (mut written, read) in abouts(&collection).into_iter().zip(abouts(&again)) {
            written.title = written.title.as_deref().and_then(field);
            written.author = written.author.as_deref().and_then(field);
            written.notes = lines(&written.notes);
            written
                .solutions
                .iter_mut()
                .for_each(|it| it.notes = lines(&it.notes));
            prop_assert_eq!(read, written, "{}", file);
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_faulty_room_keeps_its_number_in_an_export() {
    let first =
        read("XXXXX\nX@$.X\nXXXXX\n\n{\"position\":\"a\\u001b\"}\n\n#####\n#@$$#\n#####\n\n%");
    let sound = Vec::from_iter(
        read(&first.to_string())
            .levels
            .iter()
            .map(|it| it.position.is_ok()),
    );
    assert_eq!(sound, [false, false, false, true]);
}

#[test]
fn a_stream_has_no_limit_on_rooms_and_keeps_its_titles_past_the_window() {
    for room in ["5#|#@$.#|5#\nTitle: N\n\n", "; N\n\n5#|#@$.#|5#\n\n"] {
        let text: String = (0..=limits::MAX_ROOMS)
            .map(|number| room.replace('N', &number.to_string()))
            .collect();
        let titles = Crates::read_all(text.as_bytes()).map(|it| it.title.unwrap());
        assert!(titles.eq((0..=limits::MAX_ROOMS).map(|number| number.to_string())));
    }
}
