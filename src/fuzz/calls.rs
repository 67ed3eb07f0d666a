//! The target for a puzzle's JSON calls: saved games, actions, gestures, recipes and searches.

use serde_json::{Value, json};

use super::{fuzz, mutate, pick};
use crate::{
    api,
    laws::wander,
    puzzle::{Dice, Playable},
    search::Cancel,
};

/// A call's name and its request.
pub(super) type Call = (&'static str, Value);

/// Searches are cancelled from the start, so that the time goes to what surrounds them.
pub(super) fn call(name: &str, request: &Value) -> Option<Value> {
    let cancel = Cancel::default();
    cancel.cancel();
    let reply = api::call(name, &request.to_string(), &cancel).ok()?;
    Some(serde_json::from_str(&reply).unwrap())
}

pub(super) fn mutated(samples: &[Call], dice: &mut Dice) -> Call {
    let (name, mut request) = pick(samples, dice);
    for _ in 0..=dice.below(2) {
        // Otherwise the game, being the larger part, would draw nearly every change.
        match request.get_mut("action") {
            Some(action) if dice.below(2) == 0 => mutate::json(action, dice),
            _ => mutate::json(&mut request, dice),
        }
    }
    (name, request)
}

fn gestures(puzzle: &str) -> Value {
    match puzzle {
        "warp" => json!([{"squares": [0, 1], "axis": "row", "line": 1}]),
        "slide" => json!([{"cell": 1, "way": null}, {"cell": 4, "way": "left"}]),
        "cube" => json!([{"axis": 0, "layer": 1, "spin": 1}]),
        "crates" => json!([{"step": "up"}, {"tap": 9}, {"haul": {"from": 16, "to": 17}}]),
        _ => json!([{"row": 1, "column": 1}]),
    }
}

/// Every action, on a game at each stage of a short life.
fn samples<P: Playable>() -> Vec<Call> {
    let puzzle = P::NAME;
    let play = |game: &Value, action: &Value| json!({"puzzle": puzzle, "game": game, "action": action, "millis": 5});
    let start = json!({"do": "start", "recipe": {"seed": "fuzz", "preset": "easy"}});
    let mut game = call("play", &play(&Value::Null, &start)).unwrap()["game"].take();
    let position = game["rounds"][0]["start"].clone();
    let parsed: P = position.as_str().unwrap().parse().unwrap();
    let moves = P::format_moves(&wander(&parsed, &mut Dice::new(puzzle, "samples", 0)).0);
    let mut question =
        json!({"puzzle": puzzle, "position": position, "millis": 60_000, "first": true});
    let advice = api::call("advise", &question.to_string(), &Cancel::default()).unwrap();
    let known = serde_json::from_str::<Value>(&advice).unwrap()["known"].take();
    question["known"] = known.clone();

    let life = [
        json!({"do": "learn", "position": position, "known": known}),
        json!({"do": "play", "moves": moves}),
        json!({"do": "back"}),
        json!({"do": "restart"}),
        json!({"do": "lay", "moves": known["moves"]}),
        json!({"do": "play", "moves": known["moves"]}),
        json!({"do": "restart"}),
        json!({"do": "undo"}),
    ];
    let size = json!({"rows": 3, "columns": 3});
    let mut actions = life.to_vec();
    actions.extend(["open", "redo", "forward", "hint"].map(|name| json!({"do": name})));
    actions.extend([
        json!({"do": "seek", "cursor": 2}),
        json!({"do": "dress", "look": {"face": "numbers"}}),
        json!({"do": "start", "position": position, "title": "One", "reading": {"size": null, "gapFirst": false}}),
        json!({"do": "start", "recipe": {"seed": "", "index": 1, "preset": "easy", "size": size}}),
        json!({"do": "start", "recipe": {"seed": "", "preset": "easy", "scramble": 3}}),
        json!({"do": "start", "recipe": {"seed": "", "preset": "easy", "scramble": moves}}),
    ]);
    for &choice in P::CHOICES {
        let recipe = json!({"seed": "", "preset": "easy", "with": {choice: "3"}});
        actions.push(json!({"do": "start", "recipe": recipe}));
    }
    for gesture in gestures(puzzle).as_array().unwrap() {
        actions.push(json!({"do": "gesture", "gesture": gesture}));
    }

    let mut samples = Vec::new();
    for step in &life {
        game = call("play", &play(&game, step)).unwrap()["game"].take();
        samples.extend(actions.iter().map(|action| ("play", play(&game, action))));
        samples.extend([
            ("review", game.clone()),
            ("rescue", game.clone()),
            ("advise", question.clone()),
            ("inspect", question.clone()),
            ("reach", json!({"position": position, "from": 16})),
        ]);
    }
    samples
}

pub(super) fn run<P: Playable>() {
    let samples = samples::<P>();
    let attempt = |(name, request): Call| {
        let reply = call(name, &request);
        if let ("play", Some(reply)) = (name, &reply) {
            let open = json!({"puzzle": P::NAME, "game": reply["game"], "action": {"do": "open"}});
            assert!(call("play", &open).is_some(), "a saved game must open");
        }
        reply.is_some()
    };
    let make = |dice: &mut Dice| mutated(&samples, dice);
    fuzz(&format!("{} calls", P::NAME), 400, make, attempt);
}
