use super::*;

pub(super) const BOARD: &str = "#####\n#@$.#\n#####\n";

/// Reads a text in which each `%` stands for a board.
pub(super) fn read(text: &str) -> Collection {
    Collection::read(text.replace('%', BOARD).as_bytes()).unwrap()
}

pub(super) fn titles(text: &str) -> Vec<String> {
    let title = |level: Level| {
        assert_eq!(level.position.unwrap().grid(), BOARD, "{text}");
        level.about.title.unwrap_or_default()
    };
    read(text).levels.into_iter().map(title).collect()
}

#[test]
fn a_title_may_stand_before_or_after_its_board() {
    for text in [
        "#1\n%\nRoom #2\n%",
        "#1\n%Room #2\n%",
        "; My set\n;\n; #1\n\n%\n; Room #2\n\n%",
        "My set\nby me\n#1\n%a remark\n\nRoom #2\n%\nThe end\n",
        "%#1\n\n%Room #2\n",
        "%\n; #1\n\n%\n; Room #2\n",
        "My set\n\n%; #1\n\n%; Room #2\n",
        "Title: My set\n\n%Title: #1\n\n%Title: Room #2\n",
        "Title: #1\nAuthor: A\n%\nTitle: Room #2\nAuthor: B\n%",
        "; 1\n%Title: #1\n\n; 2\n%Title: Room #2\n",
        "#1\n%\n%Title: Room #2\n",
        "##########\n# My set #\n##########\n\n#1\n%--------\nRoom #2\n%",
        "#1\n%Comment:\n%Comment-End:\n\nRoom #2\n%",
        "#1\n5#|#@$.#|5#\nRoom #2\n5#|#@$.#|\n5#",
        "{\"title\":\"#1\",\"position\":\"5#|#@$.#|5#\"}\nRoom #2\n%",
    ] {
        assert_eq!(titles(text), ["#1", "Room #2"], "{text}");
        let windows = text.replace('%', BOARD).replace('\n', "\r\n");
        assert_eq!(titles(&windows), ["#1", "Room #2"], "{text}");
    }
    assert_eq!(titles("5#|#@$.#|5#\n5#|#pb.#|5#\n%"), ["", "", ""]);
}

#[test]
fn a_faulty_room_gives_its_title_line_and_cause_and_the_rest_load() {
    let text = "; A\n#####\n# $.#\n#####\n\n; B\n#####\n#@$x#\n#####\n\n; C\n%";
    let levels = read(text).levels;
    let fault = |index: usize| levels[index].position.clone().unwrap_err().to_string();
    assert_eq!(
        fault(0),
        "line 2: “A” is faulty: the room has no player (@)"
    );
    assert!(fault(1).starts_with("line 7: “B” is faulty: “x” in row 2"));
    assert!(levels[2].position.is_ok());
    let cut_short = read("5#|#@$.#|5\n5#|#@$.#|5#").levels;
    assert!(cut_short[0].position.is_err() && cut_short[1].position.is_ok());
}

#[test]
fn export_keeps_authors_notes_and_solutions() {
    let text = "Set\nAuthor: Ann\n\nOne\n%Author: Bo\nSolution (1 push)\nR\nlr\n\nA remark\n\n\
                Two\n%Solution: r\n";
    let xml = "<?xml version=\"1.0\"?><SokobanLevels><Title>Set</Title>\
               <LevelCollection Copyright=\"Ann\"><Level Id=\"One\" Copyright=\"Bo\">\
               <L>#####</L><L>#&#64;$.#</L><L>#####</L><Solution>Rlr</Solution>\
               </Level></LevelCollection></SokobanLevels>";
    for first in [read(text), read(xml)] {
        let again = read(&first.to_string());
        assert_eq!(again.about.title.as_deref(), Some("Set"));
        assert_eq!(again.about.author.as_deref(), Some("Ann"));
        assert_eq!(again.levels[0].about.author.as_deref(), Some("Bo"));
        assert_eq!(again.levels[0].about.solutions[0].steps, "Rlr");
        assert_eq!(first.levels.len(), again.levels.len());
        for (first, again) in first.levels.iter().zip(&again.levels) {
            assert_eq!(first.about, again.about);
            assert_eq!(first.position, again.position);
        }
    }
}

#[test]
fn export_keeps_ornaments_above_and_below_a_room() {
    let room = "#####|#@$.#|#####";
    for ornament in ["$", "***", ".-.", "-*"] {
        for text in [format!("{ornament}|{room}"), format!("{room}|{ornament}")] {
            let again = read(&read(&text).to_string());
            assert_eq!(again.levels[0].position.as_ref().unwrap().to_string(), text);
        }
    }
    assert!(read(room).to_string().ends_with(&format!("\n\n{BOARD}")));
}

#[test]
fn a_file_with_no_rooms_or_too_many_is_refused() {
    let fault = |text: &str| {
        Collection::from_text(text.as_bytes())
            .unwrap_err()
            .to_string()
    };
    assert!(fault("Dear diary").starts_with("there is no room here"));
    assert!(fault("<?xml?>\n<Level></L>").starts_with("line 2: the XML is broken"));
    let many = format!("{BOARD}\n").repeat(limits::MAX_ROOMS + 1);
    assert_eq!(
        fault(&many),
        "there are 20001 rooms, but a file may have 20000"
    );
}

#[test]
fn export_keeps_the_labels_of_solutions() {
    let text = "%Title: One\nSolution (1/1, by: Ann)\nR\nBest solution: Rl\nr\n\nRlrlrlr\n";
    let again = read(&read(text).to_string());
    let solutions = again.levels[0].about.solutions.iter();
    let found: Vec<_> = solutions.map(|one| [&one.label, &one.steps]).collect();
    let expected = [
        ["Solution (1/1, by: Ann)", "R"],
        ["Best solution", "Rlr"],
        ["Solution", "Rlrlrlr"],
    ];
    assert_eq!(found, expected);
}
