//! `improve`, and collections that are checked and written back.

use std::path::PathBuf;

use tempfile::TempDir;

use super::*;

const BOARD: &str = "1 2 3/4 5 6/0 7 8";
const ROOM: &str = "#######|#@-$-.#|#-----#|#######";
/// A room with a long solution and a snapshot, one with nothing, and one that has no solution.
const ROOMS: &str = "\
:: Kept for my own eyes

Collection: Three rooms
Author: A. Keeper

Corridor
#######
#@ $ .#
#     #
#######
Comment: mind the café

Solution (first try)
druRduR

Snapshot
rR

Nook
#####
#@$.#
#####

Corner
#####
#@ $#
#.  #
#####
";

fn saved(name: &str, bytes: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, bytes).unwrap();
    (folder, path)
}

fn in_place(command: &str, path: &std::path::Path) -> Run {
    let path = path.to_str().unwrap();
    pipe("", &[command, "crates", "--file", path, "--out", path])
}

#[test]
fn improve_prints_what_solve_prints_and_the_given_length() {
    let line = pipe("", &["improve", "slide", BOARD, "DULL"]).out;
    assert_eq!(line, "position 1: length 2 (was 4), optimal: LL\n");
    let line = pipe("", &["improve", "crates", ROOM, "drurdur"]).out;
    let expected = "position 1: length 3 (was 7), pushes 2 (was 2), optimal: rRR\n";
    assert_eq!(line, expected);

    let mut solved = pipe("", &["solve", "slide", BOARD, "--json"]).records();
    let improved = pipe("", &["improve", "slide", BOARD, "DULL", "--json"]).records();
    (solved[0]["was"], solved[0]["seconds"]) = (json!(4), improved[0]["seconds"].clone());
    assert_eq!(improved, solved);
}

#[test]
fn moves_that_are_no_solution_do_not_stop_a_batch() {
    let line = |id, moves| json!({"id": id, "position": BOARD, "moves": moves}).to_string() + "\n";
    let input = [(1, "L"), (2, "RR"), (3, "LRLL"), (4, "Q")].map(|(id, moves)| line(id, moves));
    let run = pipe(&input.concat(), &["improve", "slide", "--json"]);
    let statuses = json!(["unfinished", "illegal", "solved", "invalid"]);
    assert_eq!((run.column("status"), run.status), (statuses, 2));
    assert_eq!(run.column("id"), json!([1, 2, 3, 4]));
    assert_eq!(run.column("was"), json!([null, null, 4, null]));
    assert!(
        run.records()[1]["reason"]
            .to_string()
            .contains("--moved gap")
    );
    assert_eq!(pipe("", &["improve", "slide", BOARD, "L"]).status, 1);
    pipe("", &["improve", "slide", BOARD]).is_refused("MOVES");
}

#[test]
fn what_a_method_gives_is_improved_and_still_solves() {
    for puzzle in PUZZLES {
        let position = run(&format!("new {puzzle} --seed long --json")).out;
        let long = pipe(&position, &["solve", puzzle, "--json", "--method=beginner"]);
        let short = pipe(&long.out, &["improve", puzzle, "--json", "--time=50ms"]);
        assert_eq!(short.column("was"), long.column("length"), "{puzzle}");
        let length = |run: &Run| run.column("length")[0].as_u64().unwrap();
        assert!(length(&short) <= length(&long));
        let verdict = pipe(&short.out, &["check", puzzle, "--json"]);
        assert_eq!((verdict.status, length(&verdict)), (0, length(&short)));
    }
}

#[test]
fn check_replays_each_stored_solution_and_no_snapshot() {
    let wrong = "#####\n\nSolution\nl\n\nSolution (2)\nR\n\nCorner";
    for line_end in ["\n", "\r\n"] {
        let rooms = ROOMS.replace("#####\n\nCorner", wrong);
        let run = pipe(
            &rooms.replace('\n', line_end),
            &["check", "crates", "--json"],
        );
        assert_eq!(run.column("status"), json!(["solved", "illegal", "solved"]));
        assert_eq!(run.column("index"), json!([1, 2, 2]));
        assert_eq!(run.column("title"), json!(["Corridor", "Nook", "Nook"]));
        assert_eq!(run.records()[0]["label"], "Solution (first try)");
        assert_eq!(run.errors, "Rooms with no stored solution: 1 of 3.\n");
        assert_eq!(run.status, 1);
    }
    let unlabelled = "#######\n#@ $ .#\n#     #\n#######\n\ndruRdu\n";
    assert!(
        pipe(unlabelled, &["check", "crates"])
            .out
            .contains("unfinished")
    );
    pipe("#####\n#@$.#\n#####\n", &["check", "crates"]).is_refused("stored solution");
}

#[test]
fn a_collection_is_written_back_with_all_that_it_had() {
    for (command, lengths) in [("solve", json!([7, 3, 1])), ("improve", json!([7, 3]))] {
        let (folder, path) = saved("rooms.sok", ROOMS);
        in_place(command, &path);
        let written = fs::read_to_string(&path).unwrap();
        for line in ROOMS.lines().map(|it| it.trim_start_matches("Comment: ")) {
            assert!(written.contains(line), "{line} is not in {written}");
        }
        let checked = pipe(&written, &["check", "crates", "--json"]);
        assert_eq!((checked.column("length"), checked.status), (lengths, 0));

        assert!(in_place(command, &path).errors.contains("as it was"));
        assert_eq!(fs::read_to_string(&path).unwrap(), written);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn what_would_lose_something_is_refused_before_any_search() {
    let latin: Vec<u8> = ROOMS.chars().map(|symbol| symbol as u8).collect();
    let table = format!("id,position\n7,{ROOM}\n");
    for (name, bytes, why) in [
        ("rooms.sok", &latin[..], "--encoding"),
        ("rooms.txt", table.as_bytes(), "another file"),
        ("rooms.slc", ROOMS.as_bytes(), "should end in .sok"),
    ] {
        let (_folder, path) = saved(name, bytes);
        in_place("solve", &path).is_refused(why);
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
    let (folder, _) = saved("other", "");
    let nowhere = folder.path().join("no/such.sok");
    pipe(
        ROOMS,
        &["solve", "crates", "--out", nowhere.to_str().unwrap()],
    )
    .is_refused("cannot write");
    pipe(LOCK, &["solve", "lock", "--out", "a.sok"]).is_refused("only crates");
}

#[cfg(unix)]
#[test]
fn an_interrupt_writes_what_was_found_and_keeps_every_room() {
    let rows = [
        "#--$-$-$-$-$-$--#|",
        "#---------------#|",
        "#--.-.-.-.-.-.--#|",
    ];
    let hall = rows.map(|row| format!("{row}#---------------#|").repeat(2));
    let wall = "#".repeat(17);
    let hard = format!("{wall}|#@--------------#|{}{wall}\n", hall.concat());
    let (_folder, path) = saved("rooms.sok", format!("{ROOM}\n{hard}{hard}{ROOM}\n"));
    let mut child = Command::new(PROGRAM)
        .args(["solve", "crates", "--optimal", "--threads", "1"])
        .args(["--file".as_ref(), &*path, "--out".as_ref(), &*path])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    let interrupt = format!("kill -INT {}", child.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let written = fs::read_to_string(&path).unwrap();
    assert_eq!(
        pipe(&written, &["show", "crates", "--json"])
            .records()
            .len(),
        4
    );
    let checked = pipe(&written, &["check", "crates", "--json"]);
    assert_eq!(
        (&checked.records()[0]["moves"], checked.status),
        (&json!("rRR"), 0)
    );
}

#[test]
fn every_new_cube_comes_with_a_scramble_that_makes_it() {
    for options in ["--preset random", "--with stage=pll-t", "--with stage=f2l"] {
        for cube in run(&format!("new cube --seed a --count 3 --json {options}")).records() {
            let scramble = cube["scramble"].as_str().unwrap();
            assert!(scramble.split(' ').count() <= 21);
            let made = pipe("", &["new", "cube", "--scramble", scramble]).out;
            assert_eq!(made.trim(), cube["position"]);
        }
    }
    let scramble = run("new cube --seed a --json").column("scramble");
    assert_eq!(
        scramble,
        json!(["F' R B2 F2 L B2 R U2 B2 R F2 R D L U2 R' U B2 U2"])
    );
}
