//! A puzzle's name, and then a JSON action on each line. The game must open after each.
#![no_main]

use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let puzzle = lines.next();
    let play = |game: &Value, action: Value| {
        let request = json!({"puzzle": puzzle, "game": game, "action": action});
        let reply = unscramble::answer_page("play", &request.to_string())?;
        Ok::<_, String>(serde_json::from_str::<Value>(&reply).unwrap()["game"].take())
    };
    let mut game = Value::Null;
    for action in lines.filter_map(|line| serde_json::from_str(line).ok()) {
        if let Ok(next) = play(&game, action) {
            game = play(&next, json!({"do": "open"})).unwrap();
        }
    }
});
