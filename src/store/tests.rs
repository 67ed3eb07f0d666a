use std::{fs, sync::mpsc, thread};

use tempfile::{TempDir, tempdir};

use super::*;
use crate::{
    game::{Action, GameError, Record, Session, Start, profile::Bucket},
    lock::Lock,
};

fn store() -> (TempDir, Store) {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    (folder, store)
}

/// Keeps a won game, and gives the record that it went into.
fn win(store: &Store) -> Record {
    let start = Start {
        position: Some("VHVV/VHVV/HHHH/VHVV".into()),
        ..Start::default()
    };
    let mut game = Session::<Lock>::new(start).unwrap();
    game.act(Action::Play {
        moves: "r3c2".into(),
    })
    .unwrap();
    let win = game.take_win().unwrap();
    let record = store.transact(|profile| {
        profile.autosave(None, &game)?;
        profile.enter_win(&game, &win)
    });
    record.unwrap()
}

fn games(store: &Store) -> usize {
    let listed = store.transact(|profile| profile.list_json(Bucket::Games, None));
    listed.unwrap().len()
}

#[test]
fn stores_that_open_a_new_folder_at_once_lose_no_win() {
    let folder = tempdir().unwrap();
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let store = Store::open(folder.path()).unwrap();
                (0..10).for_each(|_| drop(win(&store)));
            });
        }
    });
    assert_eq!(win(&Store::open(folder.path()).unwrap()).wins, 41);
}

/// Each writer gets as far as its own wait for the lock, so none waits for the one before it.
#[test]
fn while_another_process_writes_reads_go_on_and_writers_wait_side_by_side() {
    let (folder, store) = store();
    win(&store);
    let other = rusqlite::Connection::open(folder.path().join("unscramble.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (began, beginnings) = mpsc::channel();
    thread::scope(|scope| {
        for name in ["one", "two", "three"] {
            let (store, began) = (&store, began.clone());
            scope.spawn(move || {
                let written: Result<_, GameError> = store.transact(|profile| {
                    began.send(()).unwrap();
                    profile.set_setting(name, &true.into())
                });
                written.unwrap();
            });
        }
        assert_eq!(beginnings.iter().take(3).count(), 3);
        assert_eq!(games(&store), 1);
        other.execute_batch("COMMIT").unwrap();
    });
    let settings = store.transact(|profile| profile.list_json(Bucket::Settings, None));
    assert_eq!(settings.unwrap().len(), 3);
}

#[test]
fn a_refused_transaction_writes_nothing() {
    let (_folder, store) = store();
    let outcome = store.transact(|profile| {
        profile.set_setting("sound", &false.into())?;
        profile.set_setting("", &false.into())
    });
    assert!(matches!(outcome, Err(GameError::Key(0))));
    let settings = store.transact(|profile| profile.list_json(Bucket::Settings, None));
    assert!(settings.unwrap().is_empty());
}

/// Spoils a closed database, and returns the complaint at opening it, which must not alter it.
fn complaint(spoil: impl FnOnce(&mut Vec<u8>)) -> String {
    let (folder, store) = store();
    win(&store);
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
