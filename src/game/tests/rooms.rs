//! Collections, the player's own rooms, and the editor's questions.

use super::*;

const SHED: &str = "Collection: Shed\n\n#####\n#@$.#\n#####\nTitle: One\n\n\
    ######\n#@ $.#\n######\nTitle: Two\nSolution by Ann: rR\n";

/// A corridor that takes so many pushes.
fn corridor(pushes: usize) -> String {
    format!(
        "{0}|#@${1}.#|{0}",
        "#".repeat(pushes + 4),
        "-".repeat(pushes - 1)
    )
}

fn own(pushes: usize, title: &str) -> Value {
    json!({"position": corridor(pushes), "title": title})
}

fn keep(player: &Player, room: Value, opened: Value) {
    player.call("keepRoom", json!({"room": room, "opened": opened}));
}

fn list(player: &Player, key: &str) -> Value {
    let game = json!({"unscramble": 1, "puzzle": "crates", "round": 0, "rounds": [{"start": corridor(9)}]});
    player.call("roomList", json!({"key": key, "game": game}))
}

fn mine(player: &Player) -> Vec<Value> {
    let (list, room) = (
        list(player, "mine"),
        |card: &Value| json!({"position": card["room"]["position"], "title": card["room"]["title"]}),
    );
    items(&list["cards"]).iter().map(room).collect()
}

fn solved(player: &Player, key: &str) -> Vec<usize> {
    let cards = list(player, key)["cards"].take();
    (0..items(&cards).len())
        .filter(|&index| cards[index]["best"].is_object())
        .collect()
}

#[test]
fn keeping_a_room_replaces_only_the_one_that_was_opened() {
    let player = Player::default();
    keep(&player, own(1, ""), Value::Null);
    keep(&player, own(2, ""), Value::Null);
    keep(&player, own(2, ""), Value::Null);
    assert_eq!(mine(&player), [own(1, "Untitled"), own(2, "Untitled")]);
    keep(&player, own(3, ""), own(1, "Untitled"));
    keep(&player, own(2, "Named\nAuthor: B"), own(2, "Untitled"));
    // A second tab that had opened the first room does not write over the first tab's edit.
    keep(&player, own(4, ""), own(1, "Untitled"));
    assert_eq!(
        mine(&player),
        [
            own(3, "Untitled"),
            own(2, "Named Author: B"),
            own(4, "Untitled")
        ]
    );
    player.call(
        "recover",
        player.call("trash", Value::Null)[0]["key"].clone(),
    );
    assert_eq!(mine(&player)[0], own(1, "Untitled"));
}

#[test]
fn removing_a_room_shifts_neither_the_one_in_play_nor_the_next() {
    let player = Player::default();
    for (pushes, title) in [(1, "A"), (2, "B"), (3, "C"), (4, "D")] {
        keep(&player, own(pushes, title), Value::Null);
    }
    let mut tab = player.open("crates", room("mine", 1));
    let id = tab.play("R").id();
    let trashed = player.call("removeRoom", own(1, "A"));
    assert_eq!(
        player.call("roomList", json!({"game": tab.game()}))["current"],
        0
    );
    assert_eq!(
        player.call("roomInPlay", tab.game().clone())[0]["title"],
        "B"
    );
    assert_eq!(tab.press("next").frame()["title"], "Room 2 · C · My rooms");
    // A list that is out of date still opens the room that it shows.
    let stale = json!({"by": "room", "collection": "mine", "index": 1, "position": corridor(2)});
    assert_eq!(
        (tab.switch(stale).id(), text(&tab.frame()["title"])),
        (id, "Room 1 · B · My rooms")
    );
    player.call("recover", trashed);
    assert_eq!(mine(&player)[..2], [own(1, "A"), own(2, "B")]);
}

#[test]
fn an_export_joins_its_collection_and_its_solutions_count_as_wins() {
    let (player, other) = (Player::default(), Player::default());
    let shed = player.send("addRooms", "shed.txt", SHED).unwrap()["key"].take();
    keep(&player, own(3, "Long"), Value::Null);
    for (key, moves) in [(text(&shed), "R"), ("built-in", "uRdrUU"), ("mine", "RRR")] {
        player.open("crates", room(key, 0)).play(moves);
        let file = player.call("exportRooms", json!(key));
        for player in [&player, &other, &other] {
            let added = player.send("addRooms", "export.sok", text(&file)).unwrap();
            assert_eq!(solved(player, text(&added["key"])), [0], "{key}");
            assert_eq!(
                player.call("exportRooms", added["key"].clone()),
                file,
                "{key}"
            );
        }
    }
    for player in [&player, &other] {
        assert_eq!(player.count(Bucket::Collections), 2);
        assert!(
            items(&player.call("results", Value::Null))
                .iter()
                .all(|it| it["wins"] == 1)
        );
    }
}

#[test]
fn a_solution_that_does_not_replay_counts_for_nothing() {
    let player = Player::default();
    let file = SHED.replace(
        "Solution by Ann: rR",
        "Solution (1 step, 0 pushes, mine): r",
    );
    let added = player.send("addRooms", "shed.txt", &file).unwrap();
    assert_eq!(
        (solved(&player, text(&added["key"])), &added["notice"]),
        (vec![], &Value::Null)
    );
}

#[test]
fn the_editor_reads_rooms_as_the_engine_does_and_keeps_their_margins() {
    let sketch = |text| engine("sketch", &json!(text));
    let expected = json!({"columns": 5, "symbols": "######@$$######"});
    for text in [
        "5#|#p2b#|5#",
        "Title: Two\r\n\r\n#####\r\n#@$$#\r\n#####\r\nAuthor: A",
    ] {
        assert_eq!(sketch(text), expected, "{text}");
    }
    let margins = "-------|--#####|--#$@.#|--#####";
    assert_eq!(sketch(margins)["symbols"], margins.replace('|', ""));
    let verdict = engine("judgeSketch", &json!(margins));
    assert_eq!(
        (&verdict["position"], &verdict["squares"]),
        (&Value::Null, &json!([17]))
    );
    assert_eq!(engine("solveSketch", &json!(corridor(2)))["solution"], "RR");
}

#[test]
fn rooms_are_half_played_gone_back_through_and_named_in_files() {
    let player = Player::default();
    let key = player.send("addRooms", "shed.sok", SHED).unwrap()["key"].clone();
    let mut tab = player.open("crates", room(text(&key), 1));
    tab.play("r");
    let cards = list(&player, text(&key))["cards"].clone();
    assert_eq!(
        [&cards[0]["begun"], &cards[1]["begun"]],
        [&Value::Null, &json!(1)]
    );
    assert_eq!(
        player.call("roomInPlay", tab.game().clone())[2],
        "Shed - Room 2 - Two.sok"
    );
    assert_eq!(
        tab.press("previous").frame()["title"],
        "Room 1 · One · Shed"
    );
    assert!(tab.try_obey(json!({"do": "previous"}), 0).is_err());
}

#[test]
fn a_rooms_snapshots_are_its_own_saves_and_those_of_its_file() {
    let file = "Hall\n\n7#|#@--$.#|7#\n\nHalf way\nr*r\n\nBackwards\n[rr]Ll\n\nYard\n\n5#|#@$.#|5#";
    let player = Player::default();
    let key = player.send("addRooms", "hall.sok", file).unwrap()["key"].clone();
    let mut tab = player.open("crates", room(text(&key), 1));
    let keep = |tab: &Tab<'_>, name| {
        player.call(
            "saveAs",
            json!({"name": name, "game": tab.game(), "millis": 0}),
        )
    };
    keep(&tab, "Elsewhere");
    keep(tab.press("previous").play("rr"), "Near");
    let listed = player.call("snapshots", tab.game().clone());
    assert_eq!(
        (items(&listed["own"]).len(), &listed["own"][0]["name"]),
        (1, &json!("Near"))
    );
    assert_eq!(
        listed["brought"][0],
        json!({"name": "Half way", "length": 1, "fault": null})
    );
    assert!(text(&listed["brought"][1]["fault"]).contains("backwards"));
    tab.switch(json!({"by": "snapshot", "index": 0}));
    assert_eq!(
        (&tab.frame()["moves"], &tab.frame()["ahead"]),
        (&json!("r"), &json!(1))
    );
    assert_eq!(tab.switch(room(text(&key), 0)).frame()["moves"], "rr");
}
