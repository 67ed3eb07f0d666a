//! What counts as a win and as help, and what games and their records are called.

use super::*;

/// Each row of the best results: its title, its wins, and its best lengths alone and with help.
fn results(player: &Player) -> Vec<String> {
    let row = |it: &Value| {
        let (alone, helped) = (&it["unaided"]["length"], &it["assisted"]["length"]);
        format!("{}: {} {alone} {helped}", text(&it["title"]), it["wins"])
    };
    items(&player.call("results", Value::Null))
        .iter()
        .map(row)
        .collect()
}

#[test]
fn a_win_from_a_review_or_a_paste_had_help() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    assert_eq!(
        tab.play("r1c1")
            .ask("review")
            .press("undo")
            .play("r3c2")
            .standing(),
        "assisted"
    );
    let mut tab = player.given("lock", LOCK);
    assert_eq!(
        tab.obey(json!({"do": "paste", "moves": "r3c2"})).standing(),
        "assisted"
    );
    assert_eq!(results(&player), ["Position 4×4: 2 null 1"]);
}

#[test]
fn a_review_does_not_relabel_a_win_but_a_better_one_after_it_had_help() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    tab.play("r1c1").play("r1c1").play("r3c2").ask("review");
    assert_eq!(tab.frame()["assisted"], false);
    let known = tab.reply["review"]["mistakes"][0]["known"].clone();
    tab.obey(json!({"do": "revisit", "cursor": 0, "known": known}));
    assert_eq!(tab.press("redo redo redo").frame()["assisted"], false);
    assert_eq!(results(&player), ["Position 4×4: 1 3 null"]);
    assert_eq!(
        tab.press("undo undo undo").play("r3c2").standing(),
        "assisted"
    );
    assert_eq!(results(&player), ["Position 4×4: 1 3 1"]);
}

#[test]
fn a_clean_solve_from_restart_earns_its_star() {
    for moves in ["", "u"] {
        let player = Player::default();
        let mut tab = player.open("crates", room("built-in", 0));
        tab.ask("hint").play(moves).press("restart").play("uRdrUU");
        let list = player.call("roomList", json!({"game": tab.game()}));
        assert_eq!(list["cards"][0]["star"], true);
    }
}

#[test]
fn watching_is_no_win_but_taking_over_is_one_with_help() {
    let player = Player::default();
    let left = player.open("crates", room("built-in", 0)).play("uR").id();
    let watch = json!({"by": "watch", "room": room("built-in", 0), "moves": "uRdrUU"});
    let mut tab = player.open("crates", watch);
    assert_eq!(
        tab.press("forward redo redo redo redo redo").standing(),
        "watched"
    );
    assert_eq!(
        (
            player.count(Bucket::Records),
            player.count(Bucket::Solutions)
        ),
        (0, 0)
    );
    assert_eq!(player.open("crates", room("built-in", 0)).id(), left);
    assert_eq!(tab.press("back").play("U").standing(), "assisted");
    assert_eq!(results(&player), ["Room 1 · The lesson: 1 null 6"]);
}

#[test]
fn a_round_is_one_win_however_often_it_is_finished() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    tab.play("r1c1 r1c1 r3c2")
        .press("undo redo undo")
        .play("r3c2");
    assert_eq!(results(&player), ["Position 4×4: 1 1 null"]);
    tab.press("restart").play("r3c2");
    assert_eq!(results(&player), ["Position 4×4: 2 1 null"]);
}

#[test]
fn a_pasted_copy_of_the_daily_leaves_its_tick_and_its_name() {
    let player = Player::default();
    let mut tab = player.open("lock", daily("2026-12-27"));
    let (start, moves) = (
        tab.frame()["start"].clone(),
        tab.ask("hint").frame()["plan"]["moves"].clone(),
    );
    // A title does not make a daily.
    let impostor = json!({"by": "given", "position": LOCK, "title": "Daily 2026-12-27"});
    player.open("lock", impostor).play("r3c2");
    assert_eq!(player.home()["dailiesWon"], json!([]));
    tab.play(text(&moves));
    tab.obey(json!({"do": "start", "position": start, "origin": "pasted"}))
        .play(text(&moves));
    assert_eq!(player.home()["dailiesWon"], json!(["lock"]));
    assert!(results(&player)[0].starts_with("Daily 2026-12-27: 2"));
}

#[test]
fn games_without_a_name_go_by_their_kind_and_size() {
    let player = Player::default();
    let size = |rows, columns| json!({"rows": rows, "columns": columns});
    for (puzzle, start, title) in [
        (
            "lock",
            json!({"recipe": {"size": size(6, 8)}}),
            "Custom 6×8",
        ),
        (
            "cube",
            json!({"recipe": {"scramble": 12}}),
            "Custom 3×3×3, scrambled by 12 turns",
        ),
        (
            "warp",
            json!({"recipe": {"size": size(3, 3), "with": {"squares": "5"}}}),
            "Custom 3×3, 5 squares",
        ),
        (
            "slide",
            json!({"position": "1 2/0 3", "origin": "painted"}),
            "Painted 2×2",
        ),
        (
            "crates",
            json!({"position": "#####|#@$.#|#####", "origin": "pasted"}),
            "Pasted 3×5",
        ),
    ] {
        let mut opening = start;
        opening["by"] = "new".into();
        assert_eq!(player.open(puzzle, opening).frame()["title"], title);
    }
    for rows in [2, 4, 2] {
        let recipe = json!({"size": size(rows, 4), "scramble": 1});
        let mut tab = player.open("lock", json!({"by": "new", "recipe": recipe}));
        let moves = tab.ask("hint").frame()["plan"]["moves"].clone();
        tab.press("restart").play(text(&moves));
    }
    for (position, key) in [(LOCK, "r3c2"), ("HHHH/HVVV/HVVV/HVVV", "r1c1")] {
        let painted = json!({"by": "new", "position": position, "origin": "painted"});
        player.open("lock", painted).play(key);
    }
    let expected = [
        "Painted 4×4: 2 1 null",
        "Custom 2×4, scrambled by 1 turn: 2 1 null",
        "Custom 4×4, scrambled by 1 turn: 1 1 null",
    ];
    assert_eq!(results(&player), expected);
}

#[test]
fn loading_a_save_counts_as_undoing_to_it() {
    for (hinted, expected) in [
        (false, "Position 4×4: 1 3 null"),
        (true, "Position 4×4: 1 null 3"),
    ] {
        let player = Player::default();
        let mut tab = player.given("lock", LOCK);
        tab.play("r1c1 r1c1");
        let save = player.call(
            "saveAs",
            json!({"name": "Near", "game": tab.game(), "millis": 0}),
        );
        let load = json!({"by": "save", "key": save["key"]});
        if hinted {
            tab.ask("hint");
        }
        for _ in 0..3 {
            tab.switch(load.clone()).play("r3c2");
        }
        assert_eq!(results(&player), [expected]);
    }
}

#[test]
fn a_hint_stands_until_a_move_even_if_the_game_is_left() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    let is_hinted =
        || player.open("lock", json!({"by": "latest"})).reply["coaching"]["hinting"].clone();
    for step in ["r1c1", "r2c2"] {
        tab.ask("hint");
        assert_eq!(is_hinted(), true);
        tab.play(step);
        assert_eq!(is_hinted(), false);
    }
}
