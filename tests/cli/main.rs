//! The commands, as a script or a person runs them.

#![cfg(feature = "app")]

mod grade;
mod improve;
mod method;
mod reading;
mod scan;
mod solve;

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_unscramble");
const PUZZLES: [&str; 5] = ["warp", "slide", "cube", "crates", "lock"];
/// `r3c2` opens it.
const LOCK: &str = "VHVV/VHVV/HHHH/VHVV";

struct Run {
    status: i32,
    out: String,
    errors: String,
}

impl Run {
    fn records(&self) -> Vec<Value> {
        let lines = self.out.lines();
        lines.map(|l| serde_json::from_str(l).unwrap()).collect()
    }

    fn column(&self, field: &str) -> Value {
        self.records().iter().map(|r| r[field].clone()).collect()
    }

    #[track_caller]
    fn is_refused(&self, why: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.errors);
        assert!(self.errors.contains(why), "{}", self.errors);
    }
}

fn pipe(input: &str, arguments: &[&str]) -> Run {
    let mut command = assert_cmd::Command::new(PROGRAM);
    command.env("UNSCRAMBLE_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    let output = command.args(arguments).write_stdin(input).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs arguments that are separated by single spaces.
fn run(line: &str) -> Run {
    pipe("", &line.split(' ').collect::<Vec<_>>())
}

#[test]
fn new_repeats_for_a_seed_and_varies_without_one() {
    let three = run("new lock --preset large --seed a --count 3 --json");
    assert_eq!(three.column("index"), json!([1, 2, 3]));
    let plain = run("new LOCK --preset large --seed a --count 3").out;
    let plain: Vec<&str> = plain.lines().collect();
    assert_eq!(three.column("position"), json!(plain));
    assert_ne!(plain[0], plain[1]);

    let random = || run("new lock --size 9x9 --json").records().remove(0);
    let (first, second) = (random(), random());
    assert_ne!(first["position"], second["position"]);
    let seed = first["seed"].as_str().unwrap();
    let again = run(&format!("new lock --size 9x9 --seed {seed}"));
    assert_eq!(again.out.trim(), first["position"]);
}

/// Seeds are public, so no line of `seeds.txt` may ever change. A new preset adds one.
#[test]
fn a_seed_gives_the_same_positions_in_every_release() {
    let pinned: Vec<&str> = include_str!("seeds.txt").lines().collect();
    for line in &pinned {
        let (options, position) = line.split_once(": ").unwrap();
        let dealt = run(&format!("new {options} --seed pinned"));
        assert_eq!(dealt.out.lines().last(), Some(position), "{options}");
    }
    for puzzle in PUZZLES {
        for record in run(&format!("new {puzzle} --list-presets --json")).records() {
            let start = format!("{puzzle} --preset {}: ", record["preset"].as_str().unwrap());
            assert!(pinned.iter().any(|l| l.starts_with(&start)), "pin {start}");
        }
    }
}

#[test]
fn check_counts_the_pushes_of_crates() {
    let room = "########|#------#|#--#.--#|#--#---#|#--$---#|#-@----#|#------#|########";
    let checked = run(&format!("check crates {room} uRdrUU"));
    assert_eq!(checked.out, "solved, length 6, pushes 3\n");
    assert_eq!(run("show crates --###|###.#|#@$-#|#---#|#####").status, 0);
}

#[test]
fn the_goal_and_size_of_slide_hold_for_every_kind_of_input() {
    let board = "1 0 2 3 4 5";
    let options = ["--size", "2x3", "--goal", "gap-first", "--json"];
    let check = |input: &str, arguments: &[&str]| {
        pipe(input, &[&["check", "slide"], arguments, &options].concat())
    };
    let first = check("", &[board, "R"]);
    assert_eq!(first.column("status"), json!(["solved"]));
    let line = json!({"position": board, "moves": "R"}).to_string();
    assert_eq!(check(&line, &[]).out, first.out);
    assert_eq!(check(&first.out, &[]).out, first.out);
}

#[test]
fn a_scramble_is_a_count_or_the_moves_themselves() {
    assert_eq!(run("new lock --scramble r3c2").out.trim(), LOCK);
    assert_eq!(run("new lock --size 2 --scramble 0").out, "VV/VV\n");
    let dealt = run("new lock --scramble 5 --json").records().remove(0);
    let [position, scramble] = ["position", "scramble"].map(|f| dealt[f].as_str().unwrap());
    let checked = pipe("", &["check", "lock", position, scramble]);
    assert_eq!(checked.out, "solved, length 5\n");
}

#[test]
fn misuse_is_refused_with_its_cause() {
    for (line, why) in [
        ("new chess", "warp, slide, cube, crates, lock"),
        ("new lock --preset hard", "try tiny, easy"),
        ("new lock --size 1x99", "from 2×2 to 20×20"),
        ("new lock --size big", "such as 4x5"),
        ("new lock --scramble 99999999999999999999", "at most"),
        ("new lock --scramble r9c9", "illegal"),
        ("new lock --with colour", "NAME=VALUE"),
        ("new lock --with colour=red", "not a choice"),
        ("show lock", "standard input has no position"),
        ("show lock --file nowhere.txt", "cannot read nowhere.txt"),
        ("show lock --file .", "cannot read ."),
        ("show lock --jsn", "no such option"),
        ("show lock VV/VX", "row 2"),
        ("show lock VV/VV --file -", "cannot be used with"),
        ("show lock VV/VV --goal gap-first", "only slide"),
        ("show lock VV/VV --out lock.png", "must end in .svg"),
        ("check lock", "standard input has no position"),
        ("check lock VV/VV", "give the MOVES"),
        ("check lock VV/VV sideways", "not a move"),
    ] {
        run(line).is_refused(why);
    }
}

#[test]
fn check_tells_solved_unfinished_and_illegal_apart() {
    for (moves, status, says) in [
        ("r1c1,r3c2,r1c1", 0, "solved, length 3\n"),
        ("r1c1", 1, "unfinished, length 1"),
        ("", 1, "unfinished, length 0"),
        ("r3c2,r5c1,r6c1", 1, "illegal: move 2 (r5c1)"),
    ] {
        let checked = run(&format!("check lock {LOCK} {moves}"));
        assert_eq!((checked.status, checked.errors.as_str()), (status, ""));
        assert!(checked.out.starts_with(says), "{}", checked.out);
    }
    assert_eq!(
        run("check lock --/-| R1C1 --json").records(),
        [json!({
            "puzzle": "lock", "index": 1, "position": "HH/HV",
            "status": "solved", "moves": "r1c1", "length": 1,
        })]
    );
}

#[test]
fn one_bad_line_does_not_stop_check() {
    let lines = [
        json!({"position": LOCK, "moves": "r3c2", "title": "First"}).to_string(),
        "{\"position\":".into(),
        String::new(),
        json!({"position": LOCK, "moves": "r1c1 r9c9"}).to_string(),
        json!({"position": LOCK}).to_string(),
        json!({"position": "HVV/VVV/VVV", "status": "unsolvable"}).to_string(),
        json!({"position": LOCK, "moves": "r3c2"}).to_string(),
    ];
    let checked = pipe(&lines.join("\r\n"), &["check", "lock", "--json"]);
    let expected = "solved invalid illegal invalid unfinished solved";
    let expected: Value = expected.split(' ').collect();
    assert_eq!((checked.status, checked.column("status")), (2, expected));
    let records = checked.records();
    assert_eq!(records[0]["title"], "First");
    assert_eq!(records[2]["illegal_move"], 2);
    assert_eq!(records[3]["reason"], "line 5: the object has no \"moves\"");
}

#[test]
fn check_answers_each_line_before_the_next_arrives() {
    let mut command = Command::new(PROGRAM);
    command.args(["check", "lock", "--file", "-"]);
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for index in 1..=2 {
        let line = json!({"position": LOCK, "moves": "r3c2"});
        writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert_eq!(answer, format!("position {index}: solved, length 1"));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn show_plays_moves_first_and_takes_a_position_that_begins_with_a_dash() {
    assert_eq!(run("show lock -|/|-").out, "- |\n| -\n");
    assert_eq!(run("show lock -h/v- --moves r1c1").out, "| |\n- -\n");
    assert_eq!(run("show lock --moves r3c3 --/--").status, 1);
}

#[test]
fn one_bad_position_does_not_stop_show() {
    let shown = pipe("Mine,,\nVH\nHV\n\nVV/V\nHH/HH\n", &["show", "lock"]);
    assert_eq!(shown.out, "; Mine\n| -\n- |\n\n; 3\n- -\n- -\n");
    assert!(shown.errors.starts_with("error: position 2: line 5: "));
    assert_eq!(shown.status, 2);
}

#[test]
fn an_overlong_line_is_refused() {
    pipe(&"V".repeat(9 << 20), &["show", "lock"]).is_refused("at most 8 MiB");
}

#[test]
fn the_output_of_new_is_input_for_every_puzzle() {
    for puzzle in PUZZLES {
        for format in ["", " --json"] {
            let dealt = run(&format!("new {puzzle} --seed a --count 2{format}"));
            let shown = pipe(&dealt.out, &["show", puzzle]);
            assert_eq!((shown.status, shown.errors.as_str()), (0, ""));
            assert_eq!(shown.out.lines().filter(|l| l.starts_with("; ")).count(), 2);
        }
    }
}

#[test]
fn a_sheet_is_well_formed_whatever_the_titles_and_has_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.svg");
    let arguments = ["show", "lock", "--out", path.to_str().unwrap()];
    pipe(&"VH/HV\n".repeat(1001), &arguments).is_refused("1000 positions");
    assert!(!path.exists());
    assert_eq!(pipe("# <b> & \x07co\nVH/HV\nHH/HH", &arguments).status, 0);
    let sheet = fs::read_to_string(path).unwrap();
    assert!(sheet.contains(">&lt;b&gt; &amp; co</text>") && sheet.contains(">2</text>"));
    let mut reader = quick_xml::Reader::from_str(&sheet);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
}

#[test]
fn show_never_overwrites_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let [input, alias] = ["in.svg", "alias.svg"].map(|name| folder.path().join(name));
    fs::write(&input, LOCK).unwrap();
    fs::hard_link(&input, &alias).unwrap();
    let [input, alias] = [&input, &alias].map(|path| path.to_str().unwrap());
    pipe("", &["show", "lock", "--file", input, "--out", alias]).is_refused("it is the input");
    let mut command = Command::new(PROGRAM);
    command.args(["show", "lock", "--out", input]);
    let redirected = command.stdin(File::open(input).unwrap()).output().unwrap();
    assert_eq!(redirected.status.code(), Some(2));
    assert_eq!(fs::read_to_string(input).unwrap(), LOCK);
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let title = "a\x1b[2J\u{9b}\x07b";
    let line = json!({"position": LOCK, "moves": "r3c2", "title": title}).to_string();
    let as_json = pipe(&line, &["check", "lock", "--json"]);
    assert_eq!(as_json.column("title"), json!([title]));
    for run in [
        as_json,
        pipe(&line, &["check", "lock"]),
        pipe(&line, &["show", "lock"]),
        pipe("", &["show", "lock", title]),
        pipe("", &["show", "lock", "--file", title]),
        pipe("", &["new", title]),
    ] {
        let all = run.out + &run.errors;
        assert!(!all.is_empty() && !all.replace('\n', "").contains(char::is_control));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for line in [
        "new lock --count 1000000000000",
        "check lock VV/VV r1c1 --json",
        "show lock VV/VV",
        "completions bash",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(PROGRAM);
        let output = command.args(line.split(' ')).stdout(writer).output();
        let output = output.unwrap();
        assert!(output.status.code() < Some(2) && output.stderr.is_empty());
    }
}

#[test]
fn help_has_examples_and_completions_know_the_puzzles() {
    for command in ["serve", "new", "check", "show", "completions"] {
        assert!(run(&format!("{command} --help")).out.contains("Examples:"));
    }
    assert!(run("completions bash").out.contains(&PUZZLES.join(" ")));
}
