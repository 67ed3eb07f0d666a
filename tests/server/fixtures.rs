//! Files that a release wrote, which every later one must open. Never change or remake them.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::*;

fn read(name: &str) -> Vec<u8> {
    fs::read(format!("tests/fixtures/0.1.0/{name}")).unwrap()
}

fn document(name: &str) -> Value {
    serde_json::from_slice(&read(name)).unwrap()
}

#[test]
fn the_database_and_save_files_of_the_first_release_open() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("unscramble.db"), read("unscramble.db")).unwrap();
    let client = &Server::start(data.path(), 0).client;
    for expected in document("games.json").as_array().unwrap() {
        let puzzle = expected["puzzle"].as_str().unwrap();
        let named = client.ok(&format!("GET /api/shelf/saves/{puzzle}%2FKept"), "");
        let file = document(&format!("{puzzle}.json"));
        for game in [&file, &named["body"], &client.stored(expected)["body"]] {
            let open = json!({"puzzle": puzzle, "game": game, "action": {"do": "open"}});
            let reply = client.ok("POST /api/call/play", &open.to_string());
            assert_eq!(reply["frame"]["position"], expected["position"]);
            assert_eq!(reply["frame"]["length"], 1);
        }
    }
    for shelf in ["collections", "solutions", "pictures", "settings", "drafts"] {
        let listed = client.ok(&format!("GET /api/shelf/{shelf}"), "");
        assert_eq!(listed.as_array().unwrap().len(), 1, "{shelf}");
    }
    let won = client.play(&client.start_game(), "r3c2");
    assert_eq!(won["record"]["wins"], 2, "the old win still counts");
}

#[test]
fn a_picture_of_the_first_release_opens() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    let png = BASE64_STANDARD.encode(read("picture.png"));
    let request = json!({"picture": {"png": png}, "board": {"rows": 4, "columns": 4}});
    let palette = json!([[0, 0, 0], [255, 0, 0], [0, 255, 0], [255, 255, 255]]);
    assert_eq!(
        client.ok("POST /api/call/study", &request.to_string())["sketch"],
        json!({"palette": palette, "pixels": "0123".repeat(16)})
    );
}

#[test]
fn an_evening_with_the_first_release_has_each_unfinished_round_and_draft() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("unscramble.db"), read("evening.db")).unwrap();
    let client = &Server::start(data.path(), 0).client;
    let old = json!({"id": "ba6325d1591aef6d"});
    let before = client.stored(&old)["body"].take();
    let expected = ["Classic: 3", "Daily 2026-12-01: 2", "Large: 3", "Vault: 1"];
    let unfinished = client.unfinished();
    assert!(
        expected
            .iter()
            .all(|line| unfinished.contains(&line.to_string())),
        "{unfinished:?}"
    );
    assert_eq!(client.stored(&old)["body"], before);

    let daily = json!({"by": "daily", "date": "2026-12-01"});
    let frame = &client.profile(
        "open",
        json!({"puzzle": "lock", "opening": daily, "settings": {}}),
    )["frame"];
    assert_eq!(
        (&frame["moves"], &frame["assisted"]),
        (&json!("r1c1 r1c2"), &json!(true))
    );
    for kind in ["room", "picture"] {
        assert_eq!(
            client
                .profile("drafts", json!(kind))
                .as_array()
                .unwrap()
                .len(),
            1,
            "{kind}"
        );
    }
    let mine = client.profile("exportRooms", json!("mine"));
    assert!(mine.as_str().unwrap().contains("Title: Copy"));
    let built_in = client.profile("exportRooms", json!("built-in"));
    assert!(built_in.as_str().unwrap().contains("mine)\nuRdrUU"));
}

#[test]
fn the_database_backup_and_save_of_the_second_release_open() {
    let file = |name: &str| format!("tests/fixtures/0.1.1/{name}");
    let (copied, restored) = (tempdir().unwrap(), tempdir().unwrap());
    fs::copy(file("unscramble.db"), copied.path().join("unscramble.db")).unwrap();
    for (data, imports) in [(copied, &[][..]), (restored, &["backup.json"])] {
        let client = &Server::start(data.path(), 0).client;
        let import = |name: &str| {
            let file = BASE64_STANDARD.encode(fs::read(file(name)).unwrap());
            client.profile("import", json!({"name": name, "file": file}))
        };
        for name in imports {
            import(name);
        }
        assert!(
            client
                .unfinished()
                .contains(&"Daily 2026-12-02: 2".to_string())
        );
        let daily = json!({"by": "daily", "date": "2026-12-02"});
        let open = json!({"puzzle": "lock", "opening": daily, "settings": {}});
        assert_eq!(client.profile("open", open)["frame"]["assisted"], true);
        assert_eq!(
            client.profile("saves", json!("lock"))[0]["name"],
            "Two turns"
        );
        assert_eq!(client.profile("results", Value::Null)[0]["wins"], 1);
        assert_eq!(import("save.json")["notice"], "Imported as “save”.");
    }
}
