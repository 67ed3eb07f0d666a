//! Tables and JSON, which all five puzzles share.

use serde_json::json;

use super::*;
use crate::{Recipe, crates::Crates, cube::Cube, lock::Lock, slide::Slide, warp::Warp};

fn entries<P: Readable>(file: &str) -> Vec<Entry<P>> {
    read(file.as_bytes(), Default::default()).collect()
}

/// Each entry as its position or its fault, after any title.
fn described<P: Readable>(file: &str) -> Vec<String> {
    let describe = |entry: Entry<P>| {
        let title = entry.title.map_or(String::new(), |title| title + ": ");
        title
            + &entry
                .position
                .map_or_else(|fault| fault.to_string(), |it| it.to_string())
    };
    entries(file).into_iter().map(describe).collect()
}

fn tables_and_json_give_the_same<P: Readable>() {
    let deal = |index| P::generate(&Recipe::seeded("tables").preset("easy").index(index));
    let [one, two] = [0, 1].map(|index| deal(index).unwrap().to_string());
    let records = json!([{"position": one, "title": "A"}, {"title": 7, "position": two}]);
    for file in [
        format!("id,name,position,other\n1,A,{one},{two}\n2,7,{two},{one}\n"),
        format!("id,board\nA,{one}\n7,{two}"),
        format!("id, position\nA, {one}\n7, {two}"),
        format!(
            "My puzzles,,\n\n\"Title\";\"Position\"\r\n\"A\";\"{one}\"\r\n;\r\n\"7\";\"{two}\"\r\n"
        ),
        format!("sep=\t\nstate\tname\t\n{one}\tA\t\nstate\tname\t\n{two}\t7\t\n"),
        format!(",position,note,name\n0,{one},\"a, \"\"b\"\"\n\nc\",A\n1,{two},,7\n"),
        records.to_string(),
        format!("{records:#}"),
        format!("{:#}\n{:#}", records[0], records[1]),
        format!("[\n{},\n{}\n]", records[0], records[1]),
        format!("{:#}", json!({"puzzle": P::NAME, "data": records})),
    ] {
        assert_eq!(
            described::<P>(&file),
            [format!("A: {one}"), format!("7: {two}")],
            "{file}"
        );
        assert!(
            entries::<P>(&file).iter().all(|it| it.warnings.is_empty()),
            "{file}"
        );
    }
    assert_eq!(described::<P>(&json!([one, two]).to_string()), [one, two]);
}

#[test]
fn every_puzzle_reads_tables_and_json() {
    tables_and_json_give_the_same::<Warp>();
    tables_and_json_give_the_same::<Slide>();
    tables_and_json_give_the_same::<Cube>();
    tables_and_json_give_the_same::<Crates>();
    tables_and_json_give_the_same::<Lock>();
}

#[test]
fn a_cell_or_a_field_may_hold_a_grid() {
    let room = ["-####|##@.#|#-$-#|#####"];
    assert_eq!(
        described::<Crates>("level,xsb\n1,\" ####\n##@.#\n# $ #\n#####\""),
        room
    );
    assert_eq!(
        described::<Crates>(r######"{"grid":[" ####","##@.#","# $ #","#####"]}"######),
        room
    );
    assert_eq!(
        described::<Slide>(r#"{"board":[[1,2],[null,3]]}"#),
        ["1 2/0 3"]
    );
    assert_eq!(described::<Slide>(r#"{"tiles":[1,2,0,3]}"#), ["1 2/0 3"]);
    assert_eq!(described::<Lock>(r#"{"position":["VH","HV"]}"#), ["VH/HV"]);
    assert_eq!(
        described::<Lock>("| name | lock |\n|---|---|\n| A | VH/HV |"),
        ["A: VH/HV"]
    );
}

#[test]
fn a_faulty_record_costs_no_other() {
    let found = described::<Lock>("id,lock\n1,VV/VX\n2,V,V/V,V\n3,\"VV\n4,HH/HH\n");
    let expected = [
        "1: line 2: “X” in row 2 is not a key: write V or H",
        "line 3: the row has 4 cells, but the header has 2: a cell with “,” in it needs quotes",
        "line 4: a cell's quotes are never closed",
        "4: HH/HH",
    ];
    assert_eq!(found, expected);
    for file in [
        "{\"position\":\n{\"position\":\"HH/HH\"}",
        "{\"position\":\"VV\nHH/HH",
        "[{\"id\":1},{\"position\":\"HH/HH\"}]",
        "{\"data\":[{\"id\":1},{\"position\":\"HH/HH\"}]}",
    ] {
        let found = described::<Lock>(file);
        assert!(
            found[0].starts_with("line 1: ") && found[1..] == ["HH/HH"],
            "{found:?}"
        );
    }
}

#[test]
fn a_second_column_of_positions_is_named_and_can_be_chosen() {
    let file = "board,state,goal\nVH/HV,HH/HH,VV/VV\n";
    let entry = entries::<Lock>(file).remove(0);
    assert_eq!(entry.text, "VH/HV");
    assert_eq!(
        entry.warnings,
        ["“board” is read, but “state” holds a position too (--column chooses)"]
    );
    let format = Format {
        column: Some("Goal".into()),
        ..Format::default()
    };
    let chosen = read_as::<Lock>(Box::new(file.as_bytes()), &format, NoOptions {})
        .next()
        .unwrap();
    assert_eq!((chosen.text.as_str(), chosen.warnings.len()), ("VV/VV", 0));
}

#[test]
fn words_with_a_comma_are_still_a_title() {
    assert_eq!(
        described::<Lock>("Lock, the first\nVH/HV"),
        ["Lock, the first: VH/HV"]
    );
    assert_eq!(described::<Slide>("Board,,\n1,2\n3,0"), ["Board: 1 2/3 0"]);
    let rooms = described::<Crates>("5#|#@$.#|5#\nlevel, which is small,\nand easy, too\n");
    assert_eq!(rooms.len(), 1);
}

#[test]
fn rows_may_end_in_comments_and_stand_in_brackets() {
    for text in [
        "[[0,1],[0,0]]",
        "((0, 1), (0, 0))",
        "V H # top\nV V // bottom",
        "[V][H]\n[V][V]",
        "[\n [0, 1],\n [0, 0]\n]",
    ] {
        assert_eq!(described::<Lock>(text), ["VH/VV"], "{text}");
        assert_eq!(text.parse::<Lock>().unwrap().to_string(), "VH/VV");
    }
    assert_eq!(
        described::<Warp>("KK WW RR # top\nKK WW RR // bottom"),
        ["KK/KK WW/WW RR/RR"]
    );
}

#[test]
fn another_encoding_is_named_once_and_can_be_given() {
    let file = b"# Caf\xe9\nVH/HV\n# Th\xe9\nHH/HH";
    let guessed: Vec<_> = read::<Lock>(&file[..], NoOptions {}).collect();
    assert!(guessed[0].warnings[0].contains("--encoding") && guessed[1].warnings.is_empty());
    let format = Format {
        encoding: Encoding::named("windows-1252"),
        ..Format::default()
    };
    let told = read_as::<Lock>(Box::new(&file[..]), &format, NoOptions {})
        .next()
        .unwrap();
    assert_eq!(
        (told.title.as_deref(), told.warnings.len()),
        (Some("Café"), 0)
    );
}

#[test]
fn an_endless_input_gives_its_first_positions() {
    /// Gives a text over and over, and fails the test once that is far more than a reader needs.
    struct Endless(&'static [u8], usize);

    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let count = (&self.0[self.1 % self.0.len()..]).read(buffer)?;
            self.1 += count;
            assert!(self.1 < 200 * self.0.len().max(1000));
            Ok(count)
        }
    }

    fn first<P: Readable>(head: &'static str, text: &'static str) {
        let file = head.as_bytes().chain(Endless(text.as_bytes(), 0));
        assert!(
            read::<P>(file, Default::default())
                .take(5)
                .all(|it| it.position.is_ok()),
            "{text}"
        );
    }
    first::<Slide>("", "1 2 3 4 5 6 7 0 8\n");
    first::<Lock>("[\n", "{\"position\":\"VH/HV\"},\n");
    first::<Cube>("id,scramble\n", "1,R U\n");
    first::<Crates>("", "5#|#@$.#|5#\n");
    first::<Crates>("", "; A room\n\n#####\n#@$.#\n#####\n\n");
    first::<Crates>(
        "<?xml?>",
        "<Level><L>#####</L><L>#@$.#</L><L>#####</L></Level>",
    );
}
