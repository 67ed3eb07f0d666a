use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::{autosave::UNTOUCHED_KEPT, *};
use crate::{
    game::{Action, Session, Start},
    lock::Lock,
};

fn store() -> (TempDir, Store) {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    (folder, store)
}

fn game(actions: Value) -> Session<Lock> {
    let start = Start {
        position: Some("VHVV/VHVV/HHHH/VHVV".into()),
        ..Start::default()
    };
    let mut session = Session::new(start).unwrap();
    for action in serde_json::from_value::<Vec<Action>>(actions).unwrap() {
        session.act(action).unwrap();
    }
    session
}

fn save(store: &Store, id: Option<&str>, revision: i64, session: &Session<Lock>) -> Saved {
    let (game, summary, win) = (session.game(), session.summary(), session.win());
    let saved = store.autosave(id, revision, game, &summary, win.as_ref());
    saved.unwrap()
}

fn keys(store: &Store, shelf: Shelf) -> Vec<String> {
    let listings = store.list(shelf, None).unwrap();
    listings.into_iter().map(|listing| listing.key).collect()
}

#[test]
fn only_the_newest_untouched_games_stay() {
    let (_folder, store) = store();
    let play = json!({"do": "play", "moves": "r1c1"});
    let touched = [
        json!([play]),
        json!([play, {"do": "undo"}]),
        json!([play, {"do": "restart"}]),
    ];
    let mut kept = Vec::from(touched.map(|actions| save(&store, None, 0, &game(actions)).id));
    let fresh = game(json!([]));
    let untouched = (0..UNTOUCHED_KEPT + 5).map(|_| save(&store, None, 0, &fresh).id);
    kept.extend(untouched.collect::<Vec<_>>().drain(5..));
    kept.reverse();
    assert_eq!(keys(&store, Shelf::Games), kept);
}

#[test]
fn a_game_that_was_deleted_while_open_is_kept_anew() {
    let (_folder, store) = store();
    let session = game(json!([]));
    let first = save(&store, Some("chosen"), 0, &session);
    assert_eq!((first.id.as_str(), first.revision), ("chosen", 1));
    store.delete(Shelf::Games, "chosen").unwrap();
    let second = save(&store, Some("chosen"), 1, &session);
    assert!(!second.forked && second.id != first.id);
    assert_eq!(keys(&store, Shelf::Games), [second.id]);
}

#[test]
fn stores_that_open_a_new_folder_at_once_lose_no_win() {
    let folder = tempdir().unwrap();
    let won = game(json!([{"do": "play", "moves": "r3c2"}]));
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let store = Store::open(folder.path()).unwrap();
                (0..10).for_each(|_| drop(save(&store, None, 0, &won)));
            });
        }
    });
    let store = Store::open(folder.path()).unwrap();
    assert_eq!(save(&store, None, 0, &won).record.unwrap().wins, 41);
}

/// Spoils a closed database, and returns the complaint at opening it, which must not alter it.
fn complaint(spoil: impl FnOnce(&mut Vec<u8>)) -> String {
    let (folder, store) = store();
    save(&store, None, 0, &game(json!([])));
    drop(store);
    let path = folder.path().join("unscramble.db");
    let mut bytes = fs::read(&path).unwrap();
    spoil(&mut bytes);
    fs::write(&path, &bytes).unwrap();
    let error = Store::open(folder.path()).unwrap_err().to_string();
    assert!(fs::read(&path).unwrap() == bytes, "altered: {error}");
    assert!(error.contains("unscramble.db"), "{error}");
    error
}

#[test]
fn a_newer_or_damaged_database_is_refused_and_left_alone() {
    // The file's header has the schema's version in bytes 60 to 63, and ends at byte 100.
    assert!(complaint(|bytes| bytes[63] = 99).contains("newer Unscramble"));
    assert!(complaint(|bytes| bytes[..16].fill(b'x')).contains("damaged"));
    assert!(complaint(|bytes| bytes[100..].fill(0xff)).contains("damaged"));
    assert!(complaint(|bytes| bytes.truncate(5000)).contains("damaged"));
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("a file");
    fs::write(&file, "").unwrap();
    let error = Store::open(&file.join("data")).unwrap_err().to_string();
    assert!(error.contains("cannot write to") && error.contains("a file"));
}
