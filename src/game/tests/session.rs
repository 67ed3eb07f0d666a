//! One game: its history, its rounds and its plan.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{Effort, Puzzle, game::*, lock::Lock};

const START: &str = "VHVV/VHVV/HHHH/VHVV";

fn session() -> Session<Lock> {
    let start = Start {
        position: Some(START.into()),
        ..Start::default()
    };
    Session::new(start).unwrap()
}

/// Acts, then reopens the game from its JSON, as the page's calls do.
fn act(session: &mut Session<Lock>, action: Value) {
    session
        .act(serde_json::from_value(action).unwrap())
        .unwrap();
    let saved = serde_json::to_string(session.game()).unwrap();
    *session = Session::open(serde_json::from_str(&saved).unwrap()).unwrap();
}

fn play(session: &mut Session<Lock>, moves: &str) {
    act(session, json!({"do": "play", "moves": moves}));
}

fn lengths(session: &mut Session<Lock>, actions: &str) -> Vec<usize> {
    let after = |name| {
        act(session, json!({"do": name}));
        session.made().len()
    };
    actions.split(' ').map(after).collect()
}

#[test]
fn undo_takes_a_gesture_as_one_and_stepping_does_not() {
    let mut game = session();
    play(&mut game, "r1c1");
    play(&mut game, "r1c2 r1c3 r1c4");
    let seen = lengths(&mut game, "undo undo undo redo forward redo back redo redo");
    assert_eq!(seen, [1, 0, 0, 1, 2, 4, 3, 4, 4]);
}

#[test]
fn a_restart_and_a_new_game_can_be_undone_and_redone() {
    let mut game = session();
    play(&mut game, "r1c1");
    play(&mut game, "r1c2");
    play(&mut game, "r1c3");
    let seen = lengths(&mut game, "undo restart undo undo redo redo");
    assert_eq!(seen, [2, 0, 2, 1, 2, 0]);
    act(
        &mut game,
        json!({"do": "start", "recipe": {"preset": "large"}}),
    );
    assert_eq!(game.title(), "Large");
    act(&mut game, json!({"do": "undo"}));
    assert_eq!(game.position().to_string(), START);
}

#[test]
fn a_refused_action_changes_nothing() {
    let mut game = session();
    play(&mut game, "r1c1");
    act(&mut game, json!({"do": "undo"}));
    let before = game.game().clone();
    for action in [
        json!({"do": "play", "moves": "r1c2 r9c9"}),
        json!({"do": "gesture", "gesture": "sideways"}),
        json!({"do": "start", "position": "HVV/VVV/VVV"}),
    ] {
        assert!(game.act(serde_json::from_value(action).unwrap()).is_err());
        assert_eq!(game.game(), &before);
    }
}

#[test]
fn a_win_stops_the_clock() {
    let mut game = session();
    game.spend(700);
    play(&mut game, "r3c2");
    game.spend(300);
    let win = game.take_win().unwrap();
    assert_eq!((win.length, win.millis, win.assisted), (1, 700, false));
}

#[test]
fn a_link_keeps_its_recipe_only_if_that_makes_its_position() {
    let mut game = session();
    let recipe = json!({"preset": "easy", "seed": "a"});
    act(&mut game, json!({"do": "start", "recipe": recipe}));
    let dealt = game.position().to_string();
    act(
        &mut game,
        json!({"do": "start", "recipe": recipe, "position": dealt}),
    );
    assert_eq!((game.title().as_str(), game.scramble.len()), ("Easy", 3));
    act(
        &mut game,
        json!({"do": "start", "recipe": recipe, "position": START}),
    );
    assert_eq!(game.title(), "Position 4×4");
}

#[test]
fn a_long_evening_keeps_the_document_small() {
    let mut game = session();
    for seed in 0..300 {
        let recipe = json!({"preset": "vault", "seed": seed.to_string()});
        let start = serde_json::from_value(json!({"do": "start", "recipe": recipe}));
        game.act(start.unwrap()).unwrap();
    }
    assert!(game.game().rounds.len() > 50);
    assert!(serde_json::to_vec(game.game()).unwrap().len() < 70_000);
}

#[test]
fn damaged_and_newer_games_are_refused() {
    let saved = serde_json::to_value(session().game()).unwrap();
    for (field, value) in [
        ("/unscramble", json!(2)),
        ("/round", json!(1)),
        ("/rounds/0/cursor", json!(1)),
        ("/rounds/0/runs", json!([[0, 9]])),
        ("/rounds/0/moves", json!("r9c9")),
        ("/rounds/0/start", json!("VX")),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(field).unwrap() = value;
        let game = serde_json::from_value(damaged).unwrap();
        assert!(Session::<Lock>::open(game).is_err(), "{field}");
    }
}

fn learn(game: &mut Session<Lock>, moves: &str, lower_bound: usize) {
    let length = moves.split(' ').count();
    let known = json!({"moves": moves, "length": length, "lowerBound": lower_bound});
    let position = game.position().to_string();
    act(
        game,
        json!({"do": "learn", "position": position, "known": known}),
    );
}

fn plan(game: &Session<Lock>) -> Option<(&str, usize)> {
    let plan = game.round().plan.as_ref();
    plan.map(|plan| (plan.moves.as_str(), plan.lower_bound))
}

#[test]
fn a_plan_follows_the_player_and_never_gets_longer() {
    let mut game = session();
    learn(&mut game, "r1c1 r2c2 r1c1 r2c2 r3c2", 1);
    play(&mut game, "r1c1");
    assert_eq!(plan(&game), Some(("r2c2 r1c1 r2c2 r3c2", 0)));
    learn(&mut game, "r1c1 r3c2", 2);
    learn(&mut game, "r4c4 r4c4 r1c1 r3c2", 1);
    assert_eq!(plan(&game), Some(("r1c1 r3c2", 2)));
    act(&mut game, json!({"do": "undo"}));
    assert_eq!(plan(&game), Some(("r1c1 r1c1 r3c2", 1)));
    play(&mut game, "r4c4");
    assert_eq!(plan(&game), None);
    act(&mut game, json!({"do": "restart"}));
    assert_eq!(game.round().plan, game.round().par);
    play(&mut game, "r3c2");
    assert_eq!(game.round().par.as_ref().unwrap().length, 1);
}

#[test]
fn a_plan_that_does_not_solve_is_refused() {
    let mut game = session();
    let known = BoundedSolution::new::<Lock>(&game.position().parse_moves("r1c1").unwrap(), 1);
    assert!(game.learn(&START.parse().unwrap(), known).is_err());
    assert_eq!(plan(&game), None);
}

#[test]
fn a_review_blames_only_the_moves_that_led_away() {
    let mut game = session();
    play(&mut game, "r1c1 r2c2 r1c1 r2c2 r3c2");
    let review = game.review(&Effort::default(), Duration::from_secs(60));
    let left: Vec<_> = review
        .points
        .iter()
        .map(|point| (point.least, point.most))
        .collect();
    assert_eq!(left, [1, 2, 3, 2, 1, 0].map(|moves| (moves, Some(moves))));
    let blamed = review
        .mistakes
        .iter()
        .map(|mistake| (mistake.cursor, mistake.cost));
    assert!(blamed.eq([(0, Some(2)), (1, Some(2))]));
    assert_eq!(review.mistakes[0].better, "r3c2");
}
