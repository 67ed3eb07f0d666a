//! `check --grade` and `--lenient`, prompts, and worksheets.

use super::*;

const BOARD: &str = "1 2 3/4 5 6/0 7 8";
const ROOM: &str = "#######|#@-$-.#|#######";

fn check(puzzle: &str, lines: &[Value], options: &[&str]) -> Run {
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    pipe(&input, &[&["check", puzzle, "--json"], options].concat())
}

#[test]
fn a_grade_tells_a_step_from_a_detour() {
    let line =
        |moves| json!({"position": BOARD, "moves": moves, "id": 7, "seed": "s", "left": "x"});
    let graded = check(
        "slide",
        &["LL", "L", "D", "LU", "Q"].map(line),
        &["--grade"],
    );
    assert_eq!(graded.column("best"), json!([2, 2, 2, 2, 2]));
    assert_eq!(graded.column("left"), json!([0, 1, 3, 1, 2]));
    assert_eq!(graded.column("proven"), Value::from([true; 5]));
    assert_eq!(graded.column("id"), Value::from([7; 5]));
    let illegal = &graded.records()[3];
    assert_eq!(illegal["status"], "illegal");
    assert_eq!(illegal["end"], "1 2 3/4 5 6/7 0 8");
    assert_eq!(
        check("slide", &[line("L")], &[]).column("left"),
        json!(["x"])
    );

    let words = pipe("", &["check", "slide", BOARD, "D", "--grade", "--optimal"]);
    assert!(
        words
            .out
            .starts_with("unfinished, length 1, best 2, left 3"),
        "{}",
        words.out
    );
    pipe("", &["check", "slide", BOARD, "D", "--optimal"]).is_refused("--grade");
}

#[test]
fn a_lost_room_has_nothing_left_and_pushes_can_be_counted() {
    let line = |moves| json!({"position": "#######|#@-$.-#|#######", "moves": moves});
    let graded = check(
        "crates",
        &["rrr", "r"].map(line),
        &["--grade", "--metric", "pushes"],
    );
    assert_eq!(graded.column("best"), json!([1, 1]));
    assert_eq!(graded.column("left"), json!([null, 1]));
    assert_eq!(graded.column("proven"), json!([true, true]));
}

#[test]
fn a_grade_that_is_not_proven_says_so() {
    let dealt = run("new warp --seed grade").out;
    let graded = pipe(
        "",
        &[
            "check",
            "warp",
            dealt.trim(),
            "12r1",
            "--grade",
            "--first",
            "--json",
        ],
    );
    assert_eq!(graded.column("proven"), json!([false]));
}

#[test]
fn lenient_reading_grades_the_last_answer_and_says_which() {
    assert_eq!(run(&format!("check crates {ROOM} RRR")).status, 1);
    assert_eq!(run(&format!("check crates {ROOM} RRR --lenient")).status, 0);
    let line = |reply| json!({"position": ROOM, "answer": "rRR", "response": reply, "model": "m", "scramble": "x"});
    let replies = [
        "So:\n<answer>RRR</answer>",
        "<answer>RRR</answer> or <answer>R</answer>",
        "I give up.",
    ];
    let graded = check("crates", &replies.map(line), &["--lenient"]);
    assert_eq!(
        graded.column("status"),
        json!(["solved", "unfinished", "invalid"])
    );
    assert_eq!(graded.column("graded"), json!(["RRR", "R", "I give up"]));
    assert_eq!(graded.column("model"), Value::from(["m"; 3]));
    assert_eq!(graded.column("scramble"), Value::from(["x"; 3]));
    assert!(
        graded.errors.contains("2 different answers"),
        "{}",
        graded.errors
    );

    // A model that gave nothing does not get the data set's own answer.
    let silent = json!({"position": ROOM, "answer": "rRR", "response": null});
    assert_eq!(
        check("crates", &[silent], &["--lenient"]).column("status"),
        json!(["invalid"])
    );
}

#[test]
fn a_set_is_dealt_prompted_and_graded() {
    for puzzle in PUZZLES {
        let dealt = run(&format!(
            "new {puzzle} --preset easy --distance 4 --unique --count 2 --seed a --json"
        ));
        let prompts = pipe(&dealt.out, &["show", puzzle, "--prompt", "--json"]);
        let mut lines = pipe(&prompts.out, &["solve", puzzle, "--optimal", "--json"]).records();
        for line in &mut lines {
            assert!(line["prompt"].as_str().unwrap().contains("<answer>"));
            line["reply"] = json!(format!(
                "Easy.\n<answer>{}</answer>",
                line["moves"].as_str().unwrap()
            ));
        }
        let graded = check(puzzle, &lines, &["--lenient", "--grade"]);
        assert_eq!(graded.status, 0, "{}", graded.out);
        for field in ["distance", "length", "best"] {
            assert_eq!(graded.column(field), json!([4, 4]), "{puzzle}");
        }
    }
    let short = run("new lock --size 2 --distance 1 --unique --count 5");
    assert_eq!((short.status, short.out.lines().count()), (2, 4));
    assert!(short.errors.contains("run out"), "{}", short.errors);
}

#[test]
fn a_worksheet_numbers_its_puzzles_and_keeps_titles_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.HTML");
    let input = format!(
        "{}\n{LOCK}\n",
        json!({"position": "HVV/VVV", "title": "<b>&"})
    );
    let write = |options: &[&str]| {
        let done = pipe(
            &input,
            &[&["show", "lock", "--out", path.to_str().unwrap()], options].concat(),
        );
        assert_eq!(done.status, 0, "{}", done.errors);
        fs::read_to_string(&path).unwrap()
    };
    let plain = write(&[]);
    assert!(plain.contains("<h2>1. <span>&lt;b&gt;&amp;</span>") && plain.contains("<h2>2. "));
    assert!(!plain.contains("<code>"));
    let keyed = write(&["--answers", "--paper", "letter", "--title", "<i>"]);
    assert!(keyed.contains("1 turn, the fewest possible.<code>r3c2</code>"));
    assert!(keyed.contains("No solution: ") && keyed.contains("size: letter"));
    assert!(!keyed.contains("<i>"));
    run(&format!("show lock {LOCK} --answers --out x.svg")).is_refused(".html");
}
