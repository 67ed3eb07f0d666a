//! One start, one game: finding games again, their clocks, and those of the first release.

use super::*;

#[test]
fn a_daily_resumes_with_its_moves_and_its_help_after_another_game() {
    let player = Player::default();
    let mut tab = player.open("lock", daily("2026-12-27"));
    let id = tab.ask("hint").play("r1c1").play("r1c2").id();
    tab.switch(preset("easy")).play("r1c1");
    assert_eq!(player.unfinished(), ["Easy: 1", "Daily 2026-12-27: 2"]);

    let again = player.open("lock", daily("2026-12-27"));
    assert_eq!(
        (again.id(), &again.frame()["assisted"]),
        (id.clone(), &json!(true))
    );
    // So does the link in its address bar.
    let (frame, title) = (again.frame(), "Daily 2026-12-27");
    let start = json!({"position": frame["start"], "recipe": frame["recipe"], "title": title});
    assert_eq!(
        player
            .open("lock", json!({"by": "link", "start": start}))
            .id(),
        id
    );
}

#[test]
fn a_room_resumes_until_it_is_won() {
    let player = Player::default();
    let mut tab = player.open("crates", json!({"by": "latest"}));
    let id = tab.play("uRd").id();
    tab.switch(room("built-in", 1)).switch(room("built-in", 0));
    assert_eq!(
        (tab.id(), &tab.frame()["moves"]),
        (id.clone(), &json!("uRd"))
    );
    tab.play("rUU").switch(room("built-in", 0));
    assert!(tab.id() != id && tab.frame()["moves"] == "");
}

#[test]
fn undo_stays_inside_its_game() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    let won = tab.play("r3c2").id();
    let newer = tab
        .press("next")
        .play("r1c1")
        .play("r1c2")
        .play("r1c3")
        .id();
    tab.press("undo undo undo undo undo");
    assert_eq!(
        tab.reply["notice"],
        "There is nothing to undo in this game."
    );
    assert_eq!(tab.play("r2c2").id(), newer);
    assert_eq!(player.unfinished(), ["Classic: 1"]);
    assert_eq!(
        player
            .open("lock", json!({"by": "game", "id": won}))
            .frame()["won"],
        true
    );
}

#[test]
fn continue_has_every_game_with_play_in_it_and_a_picture_of_each() {
    let player = Player::default();
    for puzzle in ["warp", "slide", "cube", "crates", "lock"] {
        let mut tab = player.open(puzzle, preset("easy"));
        tab.ask("hint");
        let picture = player.call("thumbnail", json!(tab.id()));
        assert!(text(&picture).starts_with("<svg"), "{puzzle}");
        assert_eq!(text(&picture).contains("image/png"), puzzle == "slide");
    }
    player.given("lock", LOCK).play("r1c1").press("undo");
    player.given("lock", LOCK).play("r1c1").press("restart");
    player
        .given("lock", LOCK)
        .play("r1c1")
        .press("restart")
        .play("r3c2");
    player.given("lock", LOCK);
    player.open(
        "lock",
        json!({"by": "new", "position": LOCK, "origin": "painted"}),
    );
    assert_eq!(player.unfinished().len(), 8);
}

#[test]
fn loading_a_save_again_and_again_makes_one_game_and_leaves_the_save() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    tab.play("r1c1");
    let save = |tab: &Tab<'_>| {
        player.call(
            "saveAs",
            json!({"name": "Half", "game": tab.game(), "millis": 9}),
        )
    };
    let load = json!({"by": "save", "key": save(&tab)["key"]});
    assert_eq!(save(&tab)["name"], "Half");
    assert_eq!(save(tab.play("r1c2"))["name"], "Half (2)");
    for _ in 0..6 {
        assert_eq!(tab.switch(load.clone()).frame()["length"], 1);
    }
    assert_eq!(player.unfinished(), ["Position 4×4: 1", "Position 4×4: 2"]);
    assert_eq!(tab.play("r2c2").switch(load).frame()["length"], 1);
}

#[test]
fn time_without_a_move_is_kept_and_forks_nothing() {
    let player = Player::default();
    let mut first = player.given("lock", LOCK);
    let second = player.open("lock", json!({"by": "latest"}));
    second.leave_after(15_000);
    second.leave_after(3000);
    assert_eq!(
        player.open("lock", json!({"by": "latest"})).frame()["millis"],
        15_000
    );
    assert_eq!(first.play("r3c2").id(), second.id());
    second.leave_after(60_000);
    assert_eq!(
        player.call("results", Value::Null)[0]["unaided"]["millis"],
        15_000
    );

    let mut tab = player.given("lock", LOCK);
    let left = json!({"by": "game", "id": tab.id()});
    tab.try_obey(json!({"do": "next"}), 4000).unwrap();
    assert_eq!(tab.switch(left).frame()["millis"], 4000);
}

#[test]
fn the_dailies_change_at_midnight_and_only_a_date_names_one() {
    let (player, hours) = (Player::default(), 60 * 60 * 1000);
    let [late, early] =
        [12 * hours - 1, 12 * hours].map(|later| player.call("home", json!(NOON + later)));
    assert_eq!(
        (&late["today"], &late["todayLasts"]),
        (&json!("2026-12-27"), &json!(1))
    );
    assert_eq!(early["today"], "2026-12-28");
    for date in ["banana", "2026-02-30", "2026-12-27x", "27.12.2026"] {
        let fault = player.try_open("lock", daily(date)).err().unwrap();
        assert!(
            fault.message.contains("is not the date of a daily"),
            "{date}"
        );
    }
    assert_eq!(player.count(Bucket::Games), 0);
    let recipe = &player.open("lock", daily("2026-1-5")).reply["frame"]["recipe"];
    assert_eq!(recipe["seed"], "daily-2026-01-05");
}

#[test]
fn restarts_share_one_picture() {
    let (player, look) = (
        Player::default(),
        json!({"picture": {"png": "A".repeat(200_000)}}),
    );
    let start = json!({"by": "given", "position": "1 2 3/4 5 6/0 7 8", "look": look});
    let mut tab = player.open("slide", start);
    for _ in 0..13 {
        tab.play("L").press("restart");
    }
    assert!(tab.game().to_string().len() < 210_000);
    assert_eq!(tab.frame()["look"], look);
    tab.obey(json!({"do": "dress", "look": {"face": "numbers"}}))
        .press("undo");
    assert_eq!(tab.frame()["look"], json!({"face": "numbers"}));
}

#[test]
fn a_new_game_reads_no_more_among_many_games_than_among_few() {
    let reads = [100, 1000].map(|count| {
        let player = Player::default();
        let mut tab = player.open("lock", daily("2020-01-01"));
        tab.play("r1c1");
        let stored = player.documents.borrow()[&(Bucket::Games, tab.id())].clone();
        for key in (0..count).map(|n| n.to_string()) {
            let listing = Listing {
                key: key.clone(),
                updated: 1,
                ..stored.0.clone()
            };
            (player.documents.borrow_mut())
                .insert((Bucket::Games, key), (listing, stored.1.clone()));
        }
        player.reads.set(0);
        tab.press("next").play("r1c1").switch(daily("2020-01-02"));
        player.open("lock", json!({"by": "latest"}));
        player.reads.get()
    });
    assert_eq!(reads[0], reads[1]);
}

#[test]
fn only_the_newest_untouched_games_stay() {
    let player = Player::default();
    player.given("lock", LOCK).play("r1c1").press("undo");
    player.given("lock", LOCK).ask("hint");
    for _ in 0..25 {
        player.given("lock", LOCK);
    }
    assert_eq!(
        (player.count(Bucket::Games), player.unfinished().len()),
        (22, 2)
    );
}

#[test]
fn a_game_that_was_removed_comes_back_and_one_that_is_open_is_kept_anew() {
    let player = Player::default();
    let mut tab = player.open("lock", daily("2026-12-27"));
    let id = tab.play("r1c1").id();
    let remove = || player.call("remove", json!({"bucket": "games", "key": id}));
    let trashed = remove();
    assert_eq!((remove(), player.unfinished().len()), (Value::Null, 0));
    assert_eq!(
        player.call("trash", Value::Null)[0]["summary"]["name"],
        "The Lock: Daily 2026-12-27"
    );
    player.call("recover", trashed.clone());
    player.call("recover", trashed);
    assert_eq!(player.open("lock", daily("2026-12-27")).id(), id);
    remove();
    assert_eq!(tab.play("r1c2").reply["notice"], Value::Null);
    assert_eq!(player.unfinished(), ["Daily 2026-12-27: 2"]);
}

#[test]
fn two_tabs_on_one_game_keep_both_lines() {
    let player = Player::default();
    let mut first = player.given("lock", LOCK);
    player
        .open("lock", json!({"by": "latest"}))
        .play("r1c1 r1c2");
    assert!(text(&first.play("r2c2").reply["notice"]).contains("copy"));
    assert_eq!(player.unfinished(), ["Position 4×4: 1", "Position 4×4: 2"]);
}

/// A game as the first release kept it: a daily, then a game with a restart, then the present one.
fn evening() -> (Value, Value) {
    let recipe = json!({"preset": "classic", "seed": "daily-2026-12-27"});
    let actions = [
        json!({"do": "start", "recipe": recipe, "title": "Daily 2026-12-27"}),
        json!({"do": "play", "moves": "r1c1 r1c2"}),
        json!({"do": "start", "recipe": {"preset": "large"}}),
        json!({"do": "play", "moves": "r1c1"}),
        json!({"do": "restart"}),
        json!({"do": "play", "moves": "r2c1 r2c2 r2c3"}),
        json!({"do": "start", "position": LOCK}),
        json!({"do": "play", "moves": "r3c2"}),
    ];
    let mut reply = actions.into_iter().fold(Value::Null, |reply, action| {
        engine(
            "play",
            &json!({"puzzle": "lock", "game": reply["game"], "action": action}),
        )
    });
    (reply["summary"].take(), reply["game"].take())
}

#[test]
fn each_unfinished_start_of_an_old_game_is_reachable_and_the_game_stays_whole() {
    let (player, (summary, game)) = (Player::default(), evening());
    player.put(Bucket::Games, "old", &summary, &game);
    assert_eq!(
        player.open("lock", daily("2026-12-27")).frame()["length"],
        2
    );
    for _ in 0..2 {
        assert_eq!(player.unfinished(), ["Daily 2026-12-27: 2", "Large: 3"]);
    }
    let (listing, body) = player.documents.borrow()[&(Bucket::Games, "old".into())].clone();
    assert_eq!(
        (
            listing.revision,
            serde_json::from_str::<Value>(&body).unwrap()
        ),
        (1, game)
    );

    let id = &player.home()["unfinished"][1]["key"];
    let mut large = player.open("lock", json!({"by": "game", "id": id}));
    assert_eq!(large.press("undo undo").frame()["moves"], "r1c1");
    let mut last = player.open("lock", json!({"by": "game", "id": "old"}));
    assert_eq!(last.press("undo undo").frame()["start"], LOCK);
}

#[test]
fn each_unfinished_start_of_an_old_save_file_is_reachable() {
    let (player, file) = (Player::default(), evening().1.to_string());
    for _ in 0..2 {
        let imported = player
            .send("import", "evening.unscramble.json", &file)
            .unwrap();
        assert_eq!(imported["notice"], "Imported as “evening”.");
        assert_eq!(player.unfinished(), ["Large: 3", "Daily 2026-12-27: 2"]);
    }
    assert_eq!(player.call("savedGame", json!("lock/evening")), evening().1);
}

#[test]
fn the_next_sliding_puzzle_keeps_its_picture_and_follows_the_setting() {
    let player = Player::default();
    let mut tab = player.open("slide", preset("small"));
    tab.obey(json!({"do": "dress", "look": {"picture": "owl", "shuffled": true}}));
    tab.settings = json!({"slide.last": true});
    assert_eq!(
        tab.press("next").frame()["look"],
        json!({"picture": "owl", "shuffled": false})
    );
    assert_eq!(tab.frame()["recipe"]["with"], json!({"missing": "last"}));
    tab.settings = json!({});
    assert_eq!(tab.press("next").frame()["recipe"]["with"], json!({}));
}
