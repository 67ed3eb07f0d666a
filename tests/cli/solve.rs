//! `solve` and `tables`.

use super::*;

#[test]
fn a_batch_keeps_its_order_and_outlives_bad_positions() {
    let input = format!("# First\n{LOCK}\nHVV/VVV/VVV\nVX/VV\nHH/HH\n");
    let run = pipe(
        &input,
        &[
            "solve",
            "lock",
            "--json",
            "--max-moves",
            "3",
            "--threads",
            "3",
        ],
    );
    assert_eq!(
        run.column("status"),
        json!(["solved", "unsolvable", "invalid", "gave_up"])
    );
    assert_eq!(run.column("index"), json!([1, 2, 3, 4]));
    assert_eq!(run.column("lower_bound"), json!([1, null, null, 4]));
    assert!(
        run.records()[1..]
            .iter()
            .all(|record| record["reason"].is_string())
    );
    let mut first = run.records().remove(0);
    assert!(
        first
            .as_object_mut()
            .unwrap()
            .remove("seconds")
            .unwrap()
            .is_number()
    );
    let expected = json!({"puzzle": "lock", "index": 1, "position": LOCK, "status": "solved",
        "moves": "r3c2", "length": 1, "optimal": true, "lower_bound": 1, "title": "First"});
    assert_eq!((first, run.status), (expected, 2));
}

#[test]
fn the_exit_status_tells_the_worst() {
    let status = |position| pipe("", &["solve", "lock", position]).status;
    assert_eq!([LOCK, "HVV/VVV/VVV", "VX/VV"].map(status), [0, 1, 2]);
    pipe("", &["solve", "lock", LOCK, "--metric", "pushes"]).is_refused("only crates");
    pipe("", &["solve", "lock", LOCK, "--time", "soon"]).is_refused("--time");
    pipe("", &["solve", "lock", LOCK, "--first", "--optimal"]).is_refused("--optimal");
}

#[test]
fn what_new_makes_solve_solves_and_check_accepts() {
    for puzzle in PUZZLES {
        let positions = pipe(
            "",
            &["new", puzzle, "--seed", "chain", "--count", "3", "--json"],
        );
        let solutions = pipe(&positions.out, &["solve", puzzle, "--json", "--first"]);
        let verdicts = pipe(&solutions.out, &["check", puzzle, "--json"]);
        assert_eq!(
            verdicts.column("status"),
            json!(["solved", "solved", "solved"]),
            "{puzzle}"
        );
        assert_eq!(verdicts.column("length"), solutions.column("length"));
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_prints_the_best_solution_so_far() {
    let easy = pipe("", &["new", "warp", "--scramble", "1"]).out;
    let hard = pipe("", &["new", "warp", "--seed", "hard"]).out;
    let mut child = Command::new(PROGRAM)
        .args(["solve", "warp", "--optimal", "--json", "--threads", "2"])
        .env("UNSCRAMBLE_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // The input stays open, which must not keep the program from ending.
    let mut input = child.stdin.take().unwrap();
    write!(input, "{easy}{hard}").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(500));
    let interrupt = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &interrupt])
            .status()
            .unwrap()
            .success()
    );
    let answer: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
    assert_eq!(
        (&answer["status"], &answer["optimal"]),
        (&json!("solved"), &json!(false))
    );
    assert!(child.wait().unwrap().success());
}

#[test]
fn tables_are_listed_and_cleared_and_other_files_stay() {
    let cache = tempfile::tempdir().unwrap();
    let tables = |task: &str| {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command
            .env("UNSCRAMBLE_CACHE_DIR", cache.path())
            .args(["tables", task]);
        String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
    };
    for name in ["unscramble-cube-old-v1.table", "mine.table"] {
        fs::write(cache.path().join(name), [0; 2000]).unwrap();
    }
    assert!(tables("list").contains("2.0 kB  unscramble-cube-old-v1.table"));
    assert!(!tables("clear").contains(".table"));
    assert!(cache.path().join("mine.table").exists());
}
