//! Cubes and moves in other programs' conventions.

use serde_json::{Value, json};

use super::*;
use crate::puzzle::{read, read_text};

fn cube(text: &str) -> Cube {
    text.parse()
        .unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

fn options(written: Value) -> options::Options {
    serde_json::from_value(written).unwrap()
}

fn file(text: &str) -> Vec<Entry<Cube>> {
    read(text.as_bytes(), Default::default()).collect()
}

fn typed(text: &str, written: Value) -> Vec<Entry<Cube>> {
    read_text(text, None, options(written)).collect()
}

/// Asserts the cubes, and a part of the only warning or, with `""`, that there is none.
#[track_caller]
fn assert_read(entries: &[Entry<Cube>], scrambles: &[&str], warning: &str) {
    let found: Vec<_> = entries.iter().map(|it| it.position.clone()).collect();
    assert_eq!(
        found,
        Vec::from_iter(scrambles.iter().map(|it| Ok(cube(it)))),
        "{entries:?}"
    );
    let warnings: Vec<_> = entries.iter().flat_map(|it| &it.warnings).collect();
    assert_eq!(
        warnings.len(),
        usize::from(!warning.is_empty()),
        "{warnings:?}"
    );
    assert!(
        warnings.iter().all(|it| it.contains(warning)),
        "{warnings:?}"
    );
}

#[test]
fn moves_in_other_spellings_are_read_and_doubtful_ones_named() {
    for (text, plain, warning) in [
        ("(R U) x3", "R U R U R U", ""),
        ("[R, U]X 2 F", "R U R' U' R U R' U' F", ""),
        ("(R U) x2 F", "R U x2 F", "--x2"),
        ("(R U) x' x3", "R U x' x'", ""),
        ("[r] U [u2] [f']", "x U y2 z'", ""),
        ("[r, u]", "Rw Uw Rw' Uw'", ""),
        ("[R] U", "R U", "rotation"),
        ("R4 U5 F6 D7", "U F2 D'", ""),
        ("2R 2U' 2Fw 3R 3Rw", "M' E Fw L' x", "layer"),
        ("Rv Dv2 R² U³", "x y2 R2 U'", ""),
        ("R /* a note */ U /* over\ntwo lines */", "R U", ""),
        ("Cross: R U\nF2L 1: D", "R U D", ""),
        (r#"['R', "F2", 'U\'', "D'"]"#, "R F2 U' D'", ""),
    ] {
        let mut warnings = Vec::new();
        let turns = algorithm::read(text, &Default::default(), &mut warnings).unwrap();
        assert_eq!(Cube::format_moves(&turns), plain);
        assert_eq!(warnings.len(), usize::from(!warning.is_empty()), "{text}");
        assert!(warnings.concat().contains(warning), "{text}");
    }
    assert_read(&typed("(R U) x2", json!({"x2": "twice"})), &["R U R U"], "");
    assert_read(
        &typed("(R U) x2", json!({"x2": "rotation"})),
        &["R U x2"],
        "",
    );
    assert!(cube("R4").is_solved());
    for text in [
        "F: R U",
        "4R",
        "(R) x99999",
        "R /* open",
        "['R U', 'F']",
        "Cross:",
    ] {
        assert!(text.parse::<Cube>().is_err(), "{text}");
    }
}

#[test]
fn a_scramble_may_have_a_number_or_a_label() {
    for text in [
        "1 R U F2",
        "No.1 R U F2",
        "no. 12: R U F2",
        "#1 R U F2",
        "1,R U F2",
        "1\tR U F2",
        "1.R U F2",
        "Easy one: R U F2",
        "['R', 'U', 'F2']",
        r#"["R","U","F2"]"#,
    ] {
        assert_read(&file(&format!("D\n\n{text}")), &["D", "R U F2"], "");
        assert_read(&typed(text, json!({})), &["R U F2"], "");
    }
    assert_eq!(file("Ub perm: R2 U")[0].title.as_deref(), Some("Ub perm"));
    assert!(file("1,a,R U F2,F2 U3 R3")[0].position.is_err());
}

#[test]
fn the_timers_exports_give_their_scrambles() {
    let solves = json!([
        [[0, 12340], "R U F2", "a \"b\"", 1],
        [[-1, 9100], "D' L", "", 2]
    ]);
    for text in [
        "id,name,scramble,solution\n1,a,R U F2,F2 U3 R3\n2,b,D' L,L' D",
        "scrambleId\tcompetitionId\teventId\tisExtra\tscramble\n1\tOpen\t333\t0\tR U F2\n2\tOpen\t333oh\t0\tD' L",
        "id\tevent_id\tscramble\n1\t333mbf\tR U F2|D' L",
        "\"21.17\";\"R U F2\";\"2024-05-01T10:00:00\"\n\"1:02.50\";\"D' L\";\"2024-05-01T10:01:00\";\"DNF\"",
        "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n\
         \"333\";\"Normal\";\"21170\";\"1714557600000\";\"R U F2\";\"0\";\"a \"pop\"\"\n\
         \"333\";\"OH\";\"9100\";\"1714557660000\";\"D' L\";\"2\";\"two\nlines\"",
        "\"333\";\"Normal\";\"21170\";\"1714557600000\";\"R U F2\";\"0\";\"\"\n\"333\";\"OH\";\"9100\";\"1714557660000\";\"D' L\";\"2\";\"\"",
        "No.;Time;Comment;Scramble;Date\n1;12.34;\"so close;R U F2;2024-05-01\n2;9.10;\"a;\n\"\"B\"\"\";D' L;2024-05-01",
        "Nr.;Zeit;Kommentar;Verdrehung;Datum\n1;12,34;;R U F2;01.05.2024\n2;9,10;R U war gut;D' L;01.05.2024",
        "1. 12.34[a [b] \"c\"]   R U F2   @2024-05-01\n2. (9.10[two\nlines])   D' L",
        "Gegenereerd door csTimer op 2024-05-01\nopgelost/totaal: 2/2\n\nenkele\n    Beste: 9.10\n\n\
         Lijst met tijden:\n1. 12.34   R U F2\n2. 9.10   D' L",
        "Сгенерираванно csTimer'ом на 2024-05-01\n\nсредний 3\n\nTime List:\n1. 12.34   R U F2\n2. 9.10   D' L",
        &json!({"session1": solves, "session2": [], "properties": {}}).to_string(),
        &json!({"session10": json!([solves[1]]).to_string(), "session2": [solves[0]]}).to_string(),
    ] {
        assert_read(&file(text), &["R U F2", "D' L"], "");
    }
}

#[test]
fn another_puzzles_scramble_never_passes_for_a_cube() {
    let about = json!({"1": {"opt": {"scrType": "222so"}}}).to_string();
    let solve = |scramble| json!([[0, 1000], scramble, "", 1]);
    for text in [
        "eventId\tscramble\n222\tR U\n222\tR F\n333\tD",
        "\"222\";\"Normal\";\"2117\";\"1714557600000\";\"R U\"\nD",
        "https://alpha.twizzle.net/edit/?puzzle=2x2x2&alg=R\nD",
        &json!({"session1": [solve("R U")], "session2": [solve("D")], "properties": {"sessionData": about}}).to_string(),
    ] {
        let entries = file(text);
        assert!(entries[0].position.clone().unwrap_err().to_string().contains("another puzzle"));
        assert_read(&entries[1..], &["D"], "");
    }
}

#[test]
fn a_wrapped_scramble_and_a_reconstruction_are_one_cube() {
    let (wrapped, whole) = ("R U F2\nD' L B", ["R U F2 D' L B"]);
    assert_read(&typed(wrapped, json!({})), &whole, "--split lines");
    assert_read(
        &typed("R U F\r\nD L B", json!({})),
        &["R U F D L B"],
        "--split lines",
    );
    assert_read(
        &typed(wrapped, json!({"split": "lines"})),
        &["R U F2", "D' L B"],
        "",
    );
    assert_read(&file(wrapped), &["R U F2", "D' L B"], "");
    let paragraphs = options(json!({"split": "paragraphs"}));
    assert_read(
        &Vec::from_iter(read(wrapped.as_bytes(), paragraphs)),
        &whole,
        "",
    );
    for text in [
        "R U F2 // cross\nD' L // 1st pair\nB",
        "Cross: R U F2\nOLL: D' L B",
        "// cross\nR U F2\n// OLL\nD' L B",
    ] {
        assert_read(&file(text), &whole, "--split lines");
    }
    assert_read(
        &file("R U F2 // one\nD' L B // two"),
        &["R U F2", "D' L B"],
        "--split paragraphs",
    );
    let full = "R U F2 ".repeat(7);
    assert_read(
        &typed(&format!("{full}\n{full}"), json!({})),
        &[&full, &full],
        "--split paragraphs",
    );
    let slip = typed("R U F2\nD' Q B", json!({}));
    assert!(
        slip.len() == 1
            && slip[0]
                .position
                .clone()
                .unwrap_err()
                .to_string()
                .contains("line 2")
    );
}

#[test]
fn a_name_above_a_scramble_is_its_title() {
    for (name, warning) in [
        ("Ub", "title"),
        ("Rb", "title"),
        ("Sexy", "title"),
        ("Fred", "title"),
        ("Sune", ""),
        ("F perm", ""),
    ] {
        let entries = file(&format!("D2\n{name}\nR U R'"));
        assert_read(&entries, &["D2", "R U R'"], warning);
        assert_eq!(entries[1].title.as_deref(), Some(name));
    }
    assert_read(&file("R U\nUb"), &["R U", "U b"], "is read as moves");
    assert_read(&file("Rw\nRi Di\nRUF"), &["Rw", "R' D'", "R U F"], "");
}

#[test]
fn stickers_in_another_order_are_read_and_that_is_said() {
    let faces = "yyryyryyrbbbbbbbbbrrwrrwrrwgggggggggyooyooyoowwowwowwo";
    let net = "yyryyryyrbbbrrwgggyoobbbrrwgggyoobbbrrwgggyoowwowwowwo";
    assert_read(&file(faces), &["R"], "--order ULFRBD");
    assert_read(&file(net), &["R"], "--order net");
    assert_read(&typed(faces, json!({"order": "ulfrbd"})), &["R"], "");
    assert!(
        typed(faces, json!({"order": "URFDLB"}))[0]
            .position
            .is_err()
    );
    assert_read(
        &file(&format!(
            "{:?}",
            Vec::from_iter(cube("R").to_string().chars())
        )),
        &["R"],
        "",
    );
    let bands =
        "yyr\nyyr\nyyr\n\nbbb rrw ggg yoo\nbbb rrw ggg yoo\nbbb rrw ggg yoo\n\nwwo\nwwo\nwwo";
    assert_read(
        &file(&format!("{bands}\n\nNext\n{bands}\n")),
        &["R", "R"],
        "",
    );
}

#[test]
fn a_link_gives_the_cube_that_its_moves_start_from() {
    for (link, scramble, warning) in [
        ("https://alg.cubing.net/?alg=R_U-_F2", "R U' F2", ""),
        (
            "alg.cubing.net/?setup=R_U-&alg=U_%2F%2F_first%0AR-&type=reconstruction",
            "R U'",
            "--link",
        ),
        (
            "https://alg.cubing.net/?alg=R_U&type=alg",
            "U' R'",
            "--link",
        ),
        (
            "https://alpha.twizzle.net/edit/?setup-alg=R+U%27&puzzle=3x3x3",
            "R U'",
            "",
        ),
        (
            "https://alpha.twizzle.net/edit/?alg=%5BR%2C+U%5D&setup-alg=F&setup-anchor=end",
            "F U R U' R'",
            "--link",
        ),
    ] {
        assert_read(&file(link), &[scramble], warning);
    }
    assert_read(
        &typed(
            "https://alg.cubing.net/?setup=R&alg=U",
            json!({"link": "end"}),
        ),
        &["R U"],
        "",
    );
}
