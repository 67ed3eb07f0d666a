//! Backups, and how restoring merges.

use super::*;

/// A player with something in every bucket. `mark` makes their things differ from another's.
fn furnished(mark: usize) -> Player {
    let player = Player::default();
    player.transactions.set(1000 * mark as u64);
    let mut tab = player.open("lock", daily("2026-12-27"));
    tab.play(&format!("r1c{mark}"));
    player.call(
        "saveAs",
        json!({"name": "Half", "game": tab.game(), "millis": 0}),
    );
    let position = format!("{0}|#@{1}$.#|{0}", "#".repeat(mark + 5), "-".repeat(mark));
    player.call(
        "keepRoom",
        json!({"room": {"position": position, "title": "Hall"}}),
    );
    player
        .open("crates", room("built-in", 0))
        .play(&format!("{}uRdrUU", "ud".repeat(mark)));
    player.call(
        "keepPicture",
        json!({"picture": {"title": "Owl", "png": mark.to_string()}}),
    );
    player.call(
        "keepDraft",
        json!({"draft": {"text": mark.to_string(), "title": ""}}),
    );
    let mut tab = player.open("lock", json!({"by": "lesson"}));
    tab.follow_to_the_end();
    player.call("remove", json!({"bucket": "games", "key": tab.id()}));
    player.call("setSetting", json!({"name": "theme", "value": mark}));
    player
}

fn restore(player: &Player, backup: &Value) -> String {
    text(&player.send("import", "backup.json", text(backup)).unwrap()["notice"]).into()
}

fn counts(player: &Player) -> [usize; 10] {
    Bucket::PLAYERS.map(|bucket| player.count(bucket))
}

#[test]
fn a_backup_restores_whole_and_only_once() {
    let (backup, fresh) = (furnished(1).call("backup", Value::Null), Player::default());
    fresh.transactions.set(5000);
    assert_eq!(restore(&fresh, &backup), "Restored 11 items.");
    assert_eq!(
        restore(&fresh, &backup),
        "Everything in that backup is here already."
    );
    let undated = |backup: &Value| {
        let mut backup: Value = serde_json::from_str(text(backup)).unwrap();
        let documents = backup["documents"].as_array_mut().unwrap();
        documents.iter_mut().for_each(|it| it["updated"] = 0.into());
        backup
    };
    assert_eq!(
        undated(&fresh.call("backup", Value::Null)),
        undated(&backup)
    );
    assert_eq!(
        fresh.open("lock", daily("2026-12-27")).frame()["moves"],
        "r1c1"
    );
}

#[test]
fn restoring_keeps_what_both_sides_have() {
    let (backup, player) = (furnished(1).call("backup", Value::Null), furnished(2));
    for _ in 0..2 {
        restore(&player, &backup);
        // Games, saves, records, collections, solutions, pictures, settings, drafts, stages and solves.
        assert_eq!(counts(&player), [4, 2, 1, 1, 1, 2, 1, 2, 1, 2]);
    }
    let record = &player.call("results", Value::Null)[0];
    assert_eq!(
        (&record["unaided"]["length"], &record["wins"]),
        (&json!(8), &json!(1))
    );
    assert_eq!(player.call("settings", Value::Null), json!({"theme": 2}));
    assert_eq!(
        text(&player.call("exportRooms", json!("mine")))
            .matches("Title: Hall")
            .count(),
        2
    );
    assert_eq!(
        player.open("lock", daily("2026-12-27")).frame()["moves"],
        "r1c2"
    );
}

#[test]
fn of_two_moments_of_a_game_the_later_stays_and_two_lines_both_do() {
    let (player, other) = (Player::default(), Player::default());
    let mut tab = player.given("cube", "F D B");
    let early = (tab.play("R"), player.call("backup", Value::Null)).1;
    let late = (tab.play("U"), player.call("backup", Value::Null)).1;
    let parted = (
        tab.press("undo undo").play("R'"),
        player.call("backup", Value::Null),
    )
        .1;
    for backup in [&early, &late, &early] {
        restore(&other, backup);
    }
    assert_eq!(other.unfinished(), ["Position 3×3×3: 2"]);
    restore(&other, &parted);
    assert_eq!(other.unfinished().len(), 2);
}

#[test]
fn a_file_that_is_no_sound_backup_is_refused_whole_with_its_cause() {
    let (player, backup) = (Player::default(), furnished(1).call("backup", Value::Null));
    let backup = text(&backup);
    for (file, cause) in [
        (
            &backup[..backup.len() / 2],
            "the backup is damaged: it is cut short",
        ),
        (
            &backup.replace("Backup\":1", "Backup\":2"),
            "newer Unscramble",
        ),
        (
            &backup.replace("\"drafts\"", "\"trash\""),
            "item 9 has no place",
        ),
        ("{}", "is not a saved game or a backup"),
        ("{\"unscramble\": 2}", "newer Unscramble"),
        (
            "{\"unscramble\": 1}",
            "the saved game is damaged: a part of it is missing",
        ),
    ] {
        let fault = player.send("import", "file.json", file).unwrap_err();
        assert!(fault.message.contains(cause), "{fault}");
        assert_eq!(counts(&player), [0; 10]);
    }
    assert!(
        player
            .send("import", "file.json", &format!("\u{feff}{backup}\r\n"))
            .is_ok()
    );
}
