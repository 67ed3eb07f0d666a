//! `backup` and `restore`, and the page's reading and writing of the same file.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::*;

/// Runs a command on a data folder, and gives its exit status and what it said.
pub fn run(data: &Path, command: &str, file: &Path) -> (i32, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_unscramble"));
    program
        .arg(command)
        .arg(file)
        .env("UNSCRAMBLE_DATA_DIR", data);
    let output = program.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_backup_goes_from_the_command_to_the_page_and_back() {
    let [home, away, third] = [(); 3].map(|()| tempdir().unwrap());
    let file = home.path().join("backup.json");
    let playing = Server::start(home.path(), 0);
    playing.client.play(&playing.client.start_game(), "r1c1");
    for _ in 0..2 {
        assert_eq!(run(home.path(), "backup", &file).0, 0);
    }

    let client = &Server::start(away.path(), 0).client;
    client.play(&client.start_game(), "r2c2 r3c3");
    let bytes = BASE64_STANDARD.encode(fs::read(&file).unwrap());
    client.profile("import", json!({"name": "backup.json", "file": bytes}));
    fs::write(
        &file,
        client.profile("backup", Value::Null).as_str().unwrap(),
    )
    .unwrap();
    assert_eq!(
        run(third.path(), "restore", &file),
        (0, "Restored 2 items.\n".into())
    );
    let restored = Server::start(third.path(), 0).client.unfinished();
    assert_eq!(restored, ["Position 4×4: 1", "Position 4×4: 2"]);
}

#[test]
fn a_file_that_is_no_backup_is_neither_written_over_nor_restored() {
    let data = tempdir().unwrap();
    let file = data.path().join("notes.txt");
    fs::write(&file, "Dear diary").unwrap();
    let saved_game = Path::new("tests/fixtures/0.1.0/lock.json");
    for (command, file, cause) in [
        ("backup", &*file, "is not a backup"),
        (
            "backup",
            &data.path().join("unscramble.db"),
            "is not a backup",
        ),
        (
            "backup",
            &data.path().join("absent/backup.json"),
            "cannot write",
        ),
        ("restore", &*file, "not a backup of Unscramble"),
        ("restore", saved_game, "one saved game"),
        ("restore", &data.path().join("absent.json"), "absent.json"),
    ] {
        let (status, complaint) = run(data.path(), command, file);
        assert!(status == 2 && complaint.contains(cause), "{complaint}");
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "Dear diary");
}
