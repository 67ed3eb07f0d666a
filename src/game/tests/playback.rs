//! Watching moves: the playback as part of the game.

use serde_json::json;

use super::{LOCK, Player, Tab};

fn watch<'a>(player: &'a Player, puzzle: &str, position: &str, moves: &str) -> Tab<'a> {
    let mut tab = player.given(puzzle, position);
    tab.obey(json!({"do": "lay", "moves": moves}));
    tab
}

fn made(tab: &Tab<'_>) -> Option<u64> {
    tab.frame()["playback"]["made"].as_u64()
}

#[test]
fn undo_and_redo_go_one_move_and_stay_inside() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    tab.play("r1c1");
    tab.obey(json!({"do": "lay", "moves": "r1c1 r2c2 r2c2 r3c2"}));
    assert_eq!(made(tab.press("forward forward forward undo")), Some(2));
    assert_eq!(made(tab.press("undo undo undo back")), Some(0));
    assert_eq!(tab.frame()["length"], 1);
    assert_eq!(made(tab.press("redo redo redo redo")), Some(4));
    assert_eq!(tab.frame()["playback"]["ended"], true);
    assert_eq!(tab.standing(), "watched");
    assert_eq!(made(tab.press("undo")), Some(3));
}

#[test]
fn it_outlasts_a_reload_until_the_player_takes_over() {
    let player = Player::default();
    for taking_over in [
        json!({"do": "takeOver"}),
        json!({"do": "play", "moves": "r4c4"}),
        json!({"do": "restart"}),
    ] {
        let mut tab = watch(&player, "lock", LOCK, "r1c1 r1c1 r3c2");
        let again = json!({"by": "game", "id": tab.press("forward").id()});
        let mut tab = player.open("lock", again.clone());
        assert_eq!(made(&tab), Some(1));
        tab.obey(taking_over);
        assert_eq!(made(&player.open("lock", again)), None);
        assert_eq!(made(tab.press("undo")), None);
    }
}

#[test]
fn it_lists_every_move_and_where_each_comment_stands() {
    let player = Player::default();
    let text = "// Tuesday\nF' U' // cross\n\n(R U)2 // pair\r\nR'";
    let tab = watch(&player, "cube", "R U F", text);
    let listed = &tab.frame()["playback"];
    assert_eq!(
        listed["moves"],
        json!(["F'", "U'", "R", "U", "R", "U", "R'"])
    );
    assert_eq!(
        listed["comments"],
        json!([[0, "Tuesday"], [2, "cross"], [6, "pair"]])
    );
}

#[test]
fn a_very_long_one_is_listed_around_the_next_move() {
    let player = Player::default();
    let mut tab = watch(&player, "cube", "F", "(R U)1200");
    tab.obey(json!({"do": "seek", "cursor": 2100}));
    let listed = &tab.frame()["playback"];
    let count = listed["moves"].as_array().map(Vec::len);
    assert_eq!((&listed["earlier"], count), (&json!(2000), Some(400)));
}
