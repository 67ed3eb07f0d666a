//! `solve --method`, and `new --with stage=`.

use super::*;

#[test]
fn the_steps_are_the_answer_and_check_accepts_it() {
    let beginners = PUZZLES.map(|puzzle| (puzzle, "beginner"));
    for (puzzle, method) in beginners.into_iter().chain([("cube", "CFOP")]) {
        let preset = if puzzle == "crates" {
            " --preset easy"
        } else {
            ""
        };
        let positions = run(&format!("new {puzzle} --seed steps --count 2{preset}")).out;
        let solved = pipe(&positions, &["solve", puzzle, "--method", method, "--json"]);
        for answer in solved.records() {
            let steps = answer["steps"].as_array().unwrap();
            let part = |step: &Value, field: &str| step[field].as_str().unwrap().to_owned();
            let moves: Vec<String> = steps.iter().map(|step| part(step, "moves")).collect();
            let gap = if ["slide", "crates"].contains(&puzzle) {
                ""
            } else {
                " "
            };
            assert_eq!(answer["moves"], moves.join(gap));
            assert!(
                steps
                    .iter()
                    .all(|it| part(it, "stage").len() < part(it, "why").len())
            );
            assert!(answer["optimal"] == true || puzzle != "lock");
        }
        let checked = pipe(&solved.out, &["check", puzzle, "--json"]);
        assert_eq!(checked.column("status"), json!(["solved", "solved"]));
        assert_eq!(checked.column("length"), solved.column("length"));
    }
}

#[test]
fn plain_steps_stand_under_their_stages() {
    let out = pipe(
        "1 2 3/4 0 5/7 8 6",
        &["solve", "slide", "--method", "beginner"],
    )
    .out;
    let expected = "position 1: length 2, lower bound 1: LU\n\nLast square\n   1. Send the last";
    assert!(
        out.starts_with(expected) && out.ends_with("2 slides.\n      LU\n\n"),
        "{out}"
    );
}

#[test]
fn a_method_answers_solved_and_hopeless_positions_and_refuses_nonsense() {
    let answers = pipe(
        "VV/VV\nHVV/VVV/VVV\n",
        &["solve", "lock", "--method", "beginner", "--json"],
    );
    assert_eq!(answers.column("status"), json!(["solved", "unsolvable"]));
    assert_eq!(
        (answers.column("steps"), answers.status),
        (json!([[], null]), 1)
    );
    run(&format!("solve lock {LOCK} --method cfop")).is_refused("not a method of lock");
    run("solve cube R --method roux").is_refused("beginner, cfop");
    run("solve cube R --method cfop --optimal").is_refused("--optimal");
    run("new cube --with stage=oll-58").is_refused("oll-1 to oll-57");
    run("new slide --size 3 --with stage=next-rows").is_refused("too small");
    run("new lock --size 4 --with stage=odd-side").is_refused("no odd side");
}
