//! Hints, the way back from a loss, and the review.

use super::*;

/// The answer that a job would bring if its search found these moves.
fn found(job: &Value, moves: &str) -> Value {
    let known = json!({"moves": moves, "length": moves.split(' ').count(), "lowerBound": 1});
    let finding = json!({"advice": {"status": "solved", "known": known}});
    json!({"do": "hear", "answer": {"id": job["id"], "finding": finding}})
}

#[test]
fn a_hint_keeps_its_move_and_its_count_when_a_shorter_plan_comes() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    let [par, hint] = tab.press("hint").jobs.clone().try_into().unwrap();
    tab.obey(found(&hint, "r1c1 r2c2 r1c1 r2c2 r3c2"));
    tab.obey(found(&par, "r4c4 r4c4 r3c2"));
    let shown = |tab: &Tab<'_>| {
        (
            tab.frame()["hint"]["step"].clone(),
            tab.frame()["plan"]["length"].clone(),
        )
    };
    assert_eq!(tab.reply["coaching"]["hinting"], true);
    assert_eq!(shown(&tab), (json!({"row": 0, "column": 0}), json!(5)));
    assert_eq!(tab.frame()["par"]["length"], 3);
    // One that begins with the same move only lowers the count.
    let better = tab.jobs[2].clone();
    tab.obey(found(&better, "r1c1 r1c1 r3c2"));
    assert_eq!(shown(&tab), (json!({"row": 0, "column": 0}), json!(3)));
    assert_eq!(tab.play("r1c1").frame()["plan"]["length"], 2);
    assert_eq!(tab.reply["coaching"]["hinting"], false);
}

#[test]
fn a_move_calls_off_a_hint_that_has_not_come() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    let hint = tab.press("hint").jobs[1].clone();
    assert!(!items(&tab.play("r1c1").reply["running"]).contains(&hint["id"]));
    tab.obey(found(&hint, "r3c2"));
    assert_eq!(
        (&tab.frame()["plan"], &tab.frame()["assisted"]),
        (&Value::Null, &json!(false))
    );
}

#[test]
fn a_hint_is_never_a_rotation_of_the_cube() {
    let player = Player::default();
    let mut tab = player.given("cube", "R");
    tab.play("y").ask("hint").press("undo").ask("hint");
    assert_eq!(tab.frame()["plan"]["moves"], "R'");
}

#[test]
fn a_wish_that_cannot_be_granted_says_why() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    assert_eq!(
        tab.ask("rescue").reply["notice"],
        "This position is not proven lost."
    );
    assert_eq!(
        tab.play("r3c2").ask("hint").reply["notice"],
        "It is solved already."
    );
    assert_eq!(tab.standing(), "first");
}

/// Pushing right from the start is fatal.
const SIDING: &str = "#######|#-----#|#.-@$-#|#-----#|#######";

#[test]
fn going_back_ends_just_before_the_fatal_push() {
    let player = Player::default();
    let mut tab = player.given("crates", SIDING);
    tab.play("udRuld");
    assert!(tab.reply["coaching"]["stuck"].is_object());
    assert_eq!(tab.ask("rescue").frame()["moves"], "ud");
    assert_eq!(
        tab.reply["notice"],
        "Went back 4 steps. It can be won from here."
    );
    assert_eq!(tab.reply["coaching"]["stuck"], Value::Null);
}

#[test]
fn a_search_that_gives_up_proves_no_position_lost() {
    let player = Player::default();
    let mut tab = player.given("crates", SIDING);
    tab.play("udduRul")
        .obey(json!({"do": "ask", "wish": "rescue"}));
    let cancel = Cancel::default();
    cancel.cancel();
    let answer = api::call("search", &tab.jobs.last().unwrap().to_string(), &cancel);
    let mut answer: Value = serde_json::from_str(&answer.unwrap()).unwrap();
    assert_eq!(answer["finding"]["rescue"]["cursor"], 4);
    answer["finding"]["rescue"]["advice"] =
        json!({"status": "gaveUp", "reason": "the time ran out"});
    assert_eq!(
        tab.obey(json!({"do": "hear", "answer": answer})).reply["notice"],
        "Went back 3 steps. This is not proven lost, but no solution is known yet."
    );
}

/// The review of some moves with no time for the solver, so that only a way across proves waste.
fn detours(puzzle: &str, start: Value, moves: &str) -> Vec<(usize, usize, String, usize)> {
    use crate::{game::Session, puzzles::with_puzzle};
    let player = Player::default();
    let game = player.open(puzzle, start).play(moves).game().clone();
    let game: crate::game::Game = serde_json::from_value(game).unwrap();
    let ample = std::time::Duration::from_secs(600);
    let found = with_puzzle!(game.puzzle, P => Session::<P>::open(game).unwrap().detours(ample, &Cancel::default()));
    found
        .into_iter()
        .map(|it| (it.from, it.to, it.better, it.cost))
        .collect()
}

#[test]
fn a_stretch_with_a_shorter_way_across_is_waste() {
    let given = |position| json!({"by": "given", "position": position});
    assert_eq!(
        detours("warp", preset("1983"), "12r1 34r2 56r3 13r4 12r1"),
        [(0, 5, "34r2 56r3 13r4".into(), 2)]
    );
    assert_eq!(
        detours(
            "cube",
            given("F D B L2 U"),
            "U R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 F"
        ),
        [(0, 11, "U' R2".into(), 9)]
    );
    assert_eq!(detours("cube", given("F D B L2 U"), "U R R R F"), []);
    assert_eq!(
        detours("crates", given(SIDING), "ulddr"),
        [(0, 5, "d".into(), 4)]
    );
    assert_eq!(detours("lock", given(LOCK), "r1c1 r2c2"), []);
}

#[test]
fn a_position_that_comes_twice_is_waste_whatever_the_bounds() {
    let player = Player::default();
    let mut tab = player.open("warp", preset("1983"));
    let review = &tab.play(&"12r1 ".repeat(20)).ask("review").reply["review"];
    let detour = &review["detours"][0];
    assert_eq!(
        (&detour["from"], &detour["to"], &detour["cost"]),
        (&json!(0), &json!(20), &json!(20))
    );
    assert_eq!(
        (&review["waste"], &review["shortest"]),
        (&json!(20), &json!(false))
    );
}

#[test]
fn a_review_praises_only_moves_that_were_made_and_says_the_better_one_in_words() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    assert_eq!(tab.ask("review").reply["review"]["shortest"], false);
    assert_eq!(
        tab.play("r3c2").ask("review").reply["review"]["shortest"],
        true
    );
    let mistake =
        tab.press("undo").play("r1c1").ask("review").reply["review"]["mistakes"][0].clone();
    tab.obey(json!({"do": "revisit", "cursor": 0, "known": mistake["known"]}));
    assert!(text(&mistake["betterSpoken"]).starts_with("Turn row 3, column 2"));
    assert_eq!(tab.frame()["hint"]["spoken"], mistake["betterSpoken"]);
    assert_eq!(tab.reply["coaching"]["hinting"], true);
}
