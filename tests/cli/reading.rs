//! How the commands read their input, and what they say of it.

use std::process::Child;

use super::*;

fn spawn(line: &str) -> Child {
    let mut command = Command::new(PROGRAM);
    command
        .args(line.split(' '))
        .env("UNSCRAMBLE_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    command.spawn().unwrap()
}

#[test]
fn a_warning_goes_to_standard_error_and_into_json() {
    let shown = pipe("", &["show", "cube", "(R U) x2", "--json"]);
    let warning = shown.column("warnings")[0][0].as_str().unwrap().to_owned();
    assert_eq!(
        (shown.status, shown.errors),
        (0, format!("warning: {warning}\n"))
    );
    assert_eq!(
        pipe("", &["show", "cube", "(R U) x2", "--x2", "twice"]).errors,
        ""
    );
    assert!(
        pipe("", &["new", "cube", "--scramble", "(R U) x2"])
            .errors
            .contains("rotation")
    );
    let solved = run("solve crates 7#|#@*#$.#|7#");
    assert!(
        solved
            .errors
            .starts_with("warning: position 1: the crate at row 2, column 5")
    );
}

#[test]
fn a_table_is_solved_and_checked_with_its_other_fields() {
    let table = format!("Monday\nid,lock,solution\n7,{LOCK},r3c2\n");
    let solved = pipe(&table, &["solve", "lock", "--json"]);
    assert_eq!(
        (solved.column("id"), solved.column("moves")),
        (json!(["7"]), json!(["r3c2"]))
    );
    assert_eq!(
        pipe(&table, &["check", "lock"]).out,
        "position 1 (7): solved, length 1\n"
    );
    let checked = pipe(&solved.out, &["check", "lock", "--json"])
        .records()
        .remove(0);
    assert_eq!(
        (&checked["id"], &checked["optimal"]),
        (&json!("7"), &Value::Null)
    );
    let array = r#"[{"position":"1 2 3/0 4 5","moves":["L","L"],"title":7}]"#;
    assert_eq!(
        pipe(array, &["check", "slide"]).out,
        "position 1 (7): solved, length 2\n"
    );
}

#[test]
fn a_goal_holds_from_solve_to_check() {
    for (board, goal) in [
        ("3\n1 2 3\n8 4 0\n7 6 5\n", "snail"),
        ("3 2/0 1", "3 2/1 0"),
    ] {
        let solved = pipe(board, &["solve", "slide", "--goal", goal, "--json"]);
        assert_eq!(solved.column("length"), json!([1]));
        assert_eq!(
            pipe(&solved.out, &["check", "slide", "--goal", goal]).status,
            0
        );
    }
    pipe("1 2/3 0", &["show", "slide", "--goal", "snial"]).is_refused("snail or a board");
}

#[test]
fn moves_in_another_convention_are_named_and_can_be_read() {
    for (puzzle, position, moves, flag) in [
        ("slide", "1 2 3/4 5 6/7 0 8", "R", "--moved gap"),
        ("crates", "6#|#@-$.#|6#", "RR", "--ignore-case"),
    ] {
        let mut arguments = vec!["check", puzzle, position, moves];
        let failed = pipe("", &arguments);
        assert!(
            failed.status == 1 && failed.out.contains(flag),
            "{}",
            failed.out
        );
        arguments.extend(flag.split(' '));
        assert_eq!(pipe("", &arguments).status, 0);
    }
    let gym =
        json!({"answer": "RR", "metadata": {"gamestr": "+ + + + + +\n+ * - @ X +\n+ + + + + +"}});
    assert_eq!(pipe(&gym.to_string(), &["check", "crates"]).status, 0);
}

#[test]
fn a_file_may_be_in_another_encoding() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, b"; Caf\xe9\n#####\n#@$.#\n#####\n").unwrap();
    let arguments = ["show", "crates", "--file", file.path().to_str().unwrap()];
    assert!(pipe("", &arguments).errors.contains("--encoding"));
    let told = pipe("", &[&arguments[..], &["--encoding", "latin-1"]].concat());
    assert!(told.out.starts_with("; Café\n") && told.errors.is_empty());
    run("show lock --encoding morse").is_refused("windows-1252");
}

#[test]
fn solve_answers_each_position_before_the_next_arrives() {
    for (puzzle, position) in [
        ("slide", "1 2 3 4 5 6 7 0 8\n"),
        ("crates", "5#|#@$.#|5#\n"),
        ("crates", "; Hall\n#####\n#@$.#\n#####\n\n"),
    ] {
        let mut child = spawn(&format!("solve {puzzle} --json"));
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for _ in 0..2 {
            write!(child.stdin.as_mut().unwrap(), "{position}").unwrap();
            let answer: Value = serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap();
            assert_eq!(answer["length"], 1);
            assert_eq!(answer["title"] == "Hall", position.contains("Hall"));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[cfg(unix)]
fn interrupt(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
}

#[cfg(unix)]
#[test]
fn an_interrupted_batch_does_not_pass_for_a_whole_one() {
    let positions = run("new warp --scramble 1").out + &run("new warp --seed hard --count 9").out;
    let mut child = spawn("solve warp --optimal --threads 1");
    child
        .stdin
        .take()
        .unwrap()
        .write_all(positions.as_bytes())
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    answers.next().unwrap().unwrap();
    interrupt(&child);
    assert!(answers.count() < 9);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn tables_build_fails_if_it_saves_nothing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.env("UNSCRAMBLE_CACHE_DIR", file.path().join("cache"));
    command.args(["tables", "build", "cube"]).assert().code(2);
    run("tables build cube --memory 1M").is_refused("no table of cube fits");
}
