//! The setting Speed, the lists of solves, splits and scrambles.

use super::*;
use crate::{Effort, Method, Puzzle, Recipe, cube::Cube};

impl Tab<'_> {
    fn play_after(&mut self, millis: u64, moves: &str) -> &mut Self {
        self.try_obey(json!({"do": "play", "moves": moves}), millis)
            .unwrap();
        self
    }

    fn win_in(&mut self, millis: u64) -> &mut Self {
        let position: crate::lock::Lock = text(&self.frame()["position"]).parse().unwrap();
        let moves = position.try_solve(&Effort::first()).unwrap().moves;
        self.play_after(millis, &crate::lock::Lock::format_moves(&moves))
    }

    fn times(&self) -> Value {
        self.player.call("timesBeside", self.game().clone())
    }
}

#[test]
fn with_speed_the_clock_starts_at_the_first_move_or_after_inspection() {
    let player = Player::default();
    for (puzzle, position, first, waited, millis) in [
        ("lock", LOCK, "r1c1", 60_000, 0),
        ("cube", "R U F", "L", 14_000, 0),
        ("cube", "R U F", "L", 15_500, 500),
    ] {
        let mut tab = player.given(puzzle, position);
        tab.settings = json!({"speed": true});
        if puzzle == "cube" {
            assert_eq!(tab.play_after(0, "y").reply["timing"]["inspection"], 15_000);
        }
        tab.try_obey(json!({"do": "refresh"}), waited / 2).unwrap();
        assert_eq!(tab.play_after(waited / 2, first).frame()["millis"], millis);
        tab.press("undo");
        assert_eq!(tab.play_after(70, first).frame()["millis"], millis + 70);
    }
}

#[test]
fn a_reload_gives_no_second_inspection_once_the_clock_has_run() {
    let player = Player::default();
    let mut tab = player.given("cube", "R U F");
    let slot = tab.reply["play"]["slot"].clone();
    player.call(
        "keepClock",
        json!({"slot": slot, "round": 0, "millis": 900}),
    );
    tab = player.open("cube", json!({"by": "latest"}));
    tab.settings = json!({"speed": true});
    assert_eq!(tab.press("refresh").reply["timing"]["inspection"], 0);
}

#[test]
fn watching_a_scramble_with_its_solution_opens_their_replay() {
    let player = Player::default();
    let mut tab = player.given("cube", "L D");
    let moves = "R U F2\n\nF2 U' R' // back";
    tab.obey(json!({"do": "lay", "moves": moves, "show": "replay"}));
    let start = "R U F2".parse::<Cube>().unwrap().to_string();
    assert_eq!(tab.frame()["start"], start);
    assert!(tab.frame()["playback"].is_object());
}

#[test]
fn each_preset_lists_its_solves_with_averages_replays_and_a_file() {
    let player = Player::default();
    let mut tab = player.open("lock", preset("classic"));
    for millis in [10_009, 12_010, 9000, 30_000, 13_010] {
        tab.win_in(millis).press("undo redo next");
    }
    tab.ask("hint").win_in(1000);
    tab.switch(preset("easy"))
        .win_in(500)
        .switch(preset("classic"));
    let times = tab.times();
    assert_eq!(
        (items(&times["solves"]).len(), items(&times["lists"]).len()),
        (6, 2)
    );
    let figure = |row: usize, column: usize| &times["figures"][row][column]["text"];
    assert_eq!(
        [figure(0, 1), figure(0, 2), figure(1, 1)],
        ["13.01", "9.00", "11.67"]
    );
    assert!(figure(2, 1).is_null() && times["solves"][5]["ao5"].is_null());

    tab.switch(json!({"by": "solve", "key": times["solves"][0]["key"]}));
    assert!(player.unfinished().is_empty());
    while tab.frame()["playback"]["ended"] == false {
        tab.press("forward");
    }
    assert_eq!(
        (tab.standing(), &tab.frame()["millis"]),
        ("watched", &json!(10_009))
    );
    assert_eq!(tab.times(), times);

    let title = "=1+1,\"x\"";
    tab.switch(json!({"by": "given", "position": LOCK, "title": title}))
        .win_in(1234);
    let file = player.call(
        "exportTimes",
        json!({"puzzle": "lock", "list": "lock/other"}),
    );
    assert!(text(&file).contains(",\"'=1+1,\"\"x\"\"\",1.23,"), "{file}");
    let read = crate::lock::Lock::read_all(text(&file).as_bytes()).map(|it| it.position);
    assert_eq!(Vec::from_iter(read), [LOCK.parse()]);
}

#[test]
fn a_real_cube_gets_a_scramble_and_the_penalties_of_inspection() {
    let player = Player::default();
    let mut tab = player.open("cube", preset("random"));
    let mut times = Value::Null;
    for (inspected, moves) in [(15_000, ""), (16_000, ""), (17_001, ""), (0, "M y r")] {
        let scramble = engine("scramble", tab.play(moves).game())["moves"].clone();
        assert_eq!(
            text(&scramble).parse::<Cube>().unwrap().to_string(),
            tab.frame()["position"]
        );
        assert!(!text(&scramble).contains(['M', 'y', 'w']));
        let solve = json!({"game": tab.game(), "scramble": scramble, "millis": 9000, "inspected": inspected});
        let list = player.call("enterRealSolve", solve);
        times = if moves.is_empty() { list } else { times };
    }
    let results = items(&times["solves"])
        .iter()
        .map(|it| text(&it["time"]["text"]));
    assert_eq!(Vec::from_iter(results), ["9.00", "11.00", "DNF"]);
    assert_eq!(times["title"], "Real cube: Random state");
    player.call(
        "setPenalty",
        json!({"key": times["solves"][0]["key"], "penalty": "+2"}),
    );
    let later = player.call("times", json!({"puzzle": "cube", "list": times["key"]}));
    assert_eq!(later["solves"][0]["time"]["text"], "11.00");
}

#[test]
fn a_pasted_scramble_is_in_the_history_and_with_its_solution_is_a_replay() {
    let player = Player::default();
    let paste = |text: &str| player.open("cube", json!({"by": "new", "position": text}));
    for text in ["R U F2", "1. 12.34   R U F2", "R U\nF2"] {
        let tab = paste(text);
        assert_eq!(tab.frame()["view"]["unscramble"], "F2 U' R'");
        assert!(tab.frame()["playback"].is_null());
    }
    for text in [
        "R U F2\nF2 U' R'",
        "R U\r\nF2\r\n\r\nF2 // cross\r\nU' R'",
        "Scramble: R U F2\nSolution: F2 U' R'",
        "Scramble:\nR U F2\nSolution:\nF2 U'\nR'",
        "https://alg.cubing.net/?setup=R_U_F2&alg=F2_U-_R-",
    ] {
        let tab = paste(text);
        assert_eq!(
            tab.frame()["playback"]["moves"],
            json!(["F2", "U'", "R'"]),
            "{text}"
        );
        assert_eq!(tab.frame()["view"]["unscramble"], "F2 U' R'");
    }
}

#[test]
fn a_solve_by_cfop_splits_into_its_own_steps() {
    let mut compared = 0;
    for index in 0..6 {
        let cube = Cube::generate(&Recipe::seeded("splits").index(index)).unwrap();
        let steps = cube.solve_by(Method::Cfop, &Effort::first()).unwrap();
        let player = Player::default();
        let mut tab = player.given("cube", &cube.to_string());
        for step in &steps {
            tab.play_after(1000, &Cube::format_moves(step.moves()));
        }
        let game = serde_json::from_value(tab.game().clone()).unwrap();
        let game = crate::game::Session::<Cube>::open(game).unwrap();
        let splits = game.review(&Effort::first(), Default::default()).splits;
        let total = |part: fn(&Value) -> &Value| -> u64 {
            items(&json!(splits))
                .iter()
                .filter_map(|it| part(it).as_u64())
                .sum()
        };
        assert_eq!(total(|it| &it["millis"]), 1000 * steps.len() as u64);
        assert_eq!(
            (splits.len(), Cube::length(&game.made()[splits[6].to..])),
            (7, 0)
        );
        assert_eq!(splits[0].taught_length, Cube::length(steps[0].moves()));
        compared += splits
            .iter()
            .filter(|it| it.length == it.taught_length)
            .count();
    }
    assert!(compared >= 36, "{compared}");
}
