//! What a player brings and does is taken whole, counted as it is shown, and answered.

use serde_json::{Value, json};

use super::{LOCK, Player, Tab, items, text};

#[test]
fn a_text_with_more_than_one_position_or_a_slip_starts_nothing() {
    let player = Player::default();
    let room = "#####\n#@$.#\n#####\n\n";
    for (puzzle, position, words) in [
        ("cube", "R U F2 D\nL2 Q B U", "line 2"),
        ("cube", "R U F2 D\nL2 B U\nF R Q' D", "line 3"),
        ("crates", &room.repeat(3), "3 positions"),
        ("lock", &format!("{LOCK}\n\n{LOCK}"), "2 positions"),
    ] {
        let opening = json!({"by": "given", "position": position});
        let refusal = player.try_open(puzzle, opening).err().expect(position);
        assert!(refusal.message.contains(words), "{refusal}");
    }
}

#[test]
fn a_text_with_two_readings_gets_a_notice() {
    let player = Player::default();
    let mut tab = player.given("cube", "R U F2\nD L'");
    assert_eq!(
        tab.reply["notice"],
        "Note: these 2 lines are read as one scramble."
    );
    tab.obey(json!({"do": "paste", "moves": "(R U) x2"}));
    assert!(text(&tab.reply["notice"]).contains("rotation"));
    assert_eq!(player.given("cube", "R U F2").reply["notice"], Value::Null);
}

#[test]
fn turns_count_as_they_merge() {
    let player = Player::default();
    let mut tab = player.given("cube", "R F2");
    assert_eq!(tab.play("F").play("F").frame()["length"], 1);
    assert_eq!(tab.play("R L R L'").play("R").frame()["length"], 2);
    assert_eq!(tab.frame()["par"]["moves"], "F2 R'");
    assert_eq!(
        player.call("results", Value::Null)[0]["unaided"]["length"],
        2
    );
    assert_eq!(tab.press("undo").frame()["length"], 2);
}

/// The colours of the top and front centres.
fn centres(tab: &Tab<'_>) -> [u64; 2] {
    [4, 22].map(|facelet| tab.frame()["view"]["stickers"][facelet].as_u64().unwrap())
}

#[test]
fn a_cube_keeps_its_colours_in_its_game_its_link_and_its_copy() {
    const YELLOW_ON_TOP: &str = "YYBYYBYYBRRRRRRRRRBBWBBWBBWWWGWWGWWGOOOOOOOOOYGGYGGYGG";
    let player = Player::default();
    for (position, colours) in [
        ("R U", [0, 2]),
        ("x2 R U", [3, 5]),
        ("R Rw Uw'", [2, 4]),
        (YELLOW_ON_TOP, [3, 5]),
    ] {
        let mut tab = player.given("cube", position);
        assert_eq!(centres(&tab), colours, "{position}");
        let (start, look) = (&tab.frame()["start"], &tab.frame()["look"]);
        let link = json!({"by": "given", "position": start, "look": look});
        assert_eq!(centres(&player.open("cube", link)), colours);
        assert_eq!(centres(tab.play("M").press("restart")), colours);

        let frame = tab.play("y").frame().clone();
        let link =
            json!({"by": "given", "position": frame["position"], "look": frame["appearance"]});
        for copy in [
            player.open("cube", link),
            player.given("cube", text(&frame["copied"])),
        ] {
            assert_eq!(copy.frame()["view"]["stickers"], frame["view"]["stickers"]);
        }
    }
}

#[test]
fn a_hint_names_a_tile_as_it_is_shown() {
    let player = Player::default();
    let position = "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12";
    for (look, words) in [
        (json!({"face": "numbers"}), "Slide 11 left"),
        (json!({"face": "letters"}), "Slide K left"),
        (Value::Null, "Slide K left"),
        (
            json!({"picture": "owl"}),
            "Slide the piece at row 3, column 4 left",
        ),
    ] {
        let mut tab = player.open(
            "slide",
            json!({"by": "given", "position": position, "look": look}),
        );
        let known = json!({"moves": "LU", "length": 2, "lowerBound": 2});
        tab.obey(json!({"do": "learn", "position": position, "known": known}));
        let spoken = text(&tab.ask("hint").frame()["hint"]["spoken"]);
        assert!(spoken.starts_with(words), "{spoken}");
    }
}

#[test]
fn a_room_that_starts_solved_is_won_by_a_push_and_back_or_by_going_on() {
    let player = Player::default();
    let mut tab = player.given("crates", "#######|#-----#|#-@*--#|#######");
    assert_eq!(tab.play("lr").frame()["won"], false);
    assert_eq!(tab.play("RurrdL").frame()["won"], true);

    let player = Player::default();
    let mut tab = player.given("crates", "####|#@*#|####");
    assert_eq!(tab.frame()["wonByDefault"], true);
    tab.press("next");
    assert_eq!(items(&player.call("results", Value::Null)).len(), 1);
}

#[test]
fn what_can_do_nothing_says_so() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    for command in ["undo", "redo", "restart"] {
        assert!(tab.press(command).reply["notice"].is_string(), "{command}");
    }
    for command in ["paste", "lay"] {
        tab.obey(json!({"do": command, "moves": " "}));
        assert!(tab.reply["notice"].is_string(), "{command}");
    }
    tab.play("r3c2");
    for wish in ["hint", "solution"] {
        assert_eq!(tab.ask(wish).reply["notice"], "It is solved already.");
    }
}
