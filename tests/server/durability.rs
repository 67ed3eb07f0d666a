//! No acknowledged save is lost, to `kill -9` or to a full disk.

use super::*;

/// Plays until a move fails, and sends each reply.
fn play_on(client: &Client, acknowledge: &mpsc::Sender<Value>) -> Option<()> {
    let mut last = client.start_game();
    for _ in 0..5000 {
        let response = client.send("POST /api/game", &[], &play_request(&last, "r1c1"));
        let mut response = response.filter(|response| response.status() == 200)?;
        last = response.body_mut().read_json().ok()?;
        acknowledge.send(last.clone()).unwrap();
    }
    panic!("no move ever failed");
}

fn assert_kept(client: &Client, last: &Value) {
    let acknowledged = last["frame"]["length"].as_u64().unwrap();
    let kept = client.stored(last)["body"]["rounds"][0]["cursor"].as_u64();
    // One more move may have been written but not yet acknowledged.
    assert!((acknowledged..=acknowledged + 1).contains(&kept.unwrap()));
}

#[test]
fn every_acknowledged_move_survives_a_kill() {
    let rounds = std::env::var("UNSCRAMBLE_KILLS").map_or(4, |text| text.parse().unwrap());
    let data = tempdir().unwrap();
    let mut games = Vec::new();
    for round in 0..rounds {
        let server = Server::start(data.path(), 0);
        let client = server.client.clone();
        let (acknowledge, replies) = mpsc::channel();
        let player = thread::spawn(move || play_on(&client, &acknowledge));
        let seen = replies.iter().nth(round * 7 % 20).unwrap();
        // The kill then lands at a different point of a save in each round.
        thread::sleep(std::time::Duration::from_micros(round as u64 * 37 % 900));
        drop(server);
        player.join().unwrap();
        games.push(replies.iter().last().unwrap_or(seen));
    }
    let client = &Server::start(data.path(), 0).client;
    games.iter().for_each(|last| assert_kept(client, last));
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_a_move_and_keeps_those_before_it() {
    let data = tempdir().unwrap();
    let mut cramped = Command::new("sh");
    let script = r#"trap '' XFSZ; ulimit -f 400; exec "$0" serve --no-open --port 0"#;
    cramped.args(["-c", script, env!("CARGO_BIN_EXE_unscramble")]);
    cramped.env("UNSCRAMBLE_DATA_DIR", data.path());
    cramped.env("UNSCRAMBLE_CACHE_DIR", data.path().join("cache"));
    let server = Server::spawn(cramped);
    let (acknowledge, replies) = mpsc::channel();
    play_on(&server.client, &acknowledge);
    let last = replies.try_iter().last().unwrap();
    let next = play_request(&last, "r1c1");
    let (status, reply) = server.client.ask("POST /api/game", &[], &next);
    assert_eq!((status, &reply["kind"]), (500, &json!("storage")));
    drop(server);
    assert_kept(&Server::start(data.path(), 0).client, &last);
}

#[cfg(unix)]
fn signal(server: &Server, name: &str) {
    let script = format!("kill -{name} {}", server.process.id());
    assert!(
        Command::new("sh")
            .args(["-c", &script])
            .status()
            .unwrap()
            .success()
    );
}

#[cfg(unix)]
#[test]
fn after_a_signal_the_one_file_holds_everything() {
    for name in ["INT", "TERM", "HUP"] {
        let [data, copy] = [(); 2].map(|()| tempdir().unwrap());
        // Another process keeps the file open, so SQLite would not tidy it by itself.
        let _other = (name == "TERM").then(|| Server::start(data.path(), 0));
        // Whoever runs the tests may be ignoring SIGHUP, which the program would inherit.
        let mut command = program(data.path(), 0);
        // SAFETY: `signal` is safe to call between fork and exec.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                Ok(())
            });
        }
        let mut server = Server::spawn(command);
        let last = server.client.play(&server.client.start_game(), "r1c1");
        signal(&server, name);
        server.process.wait().unwrap();
        let log = fs::metadata(data.path().join("unscramble.db-wal"));
        assert_eq!(log.map_or(0, |log| log.len()), 0, "{name}");
        let [from, to] = [&data, &copy].map(|folder| folder.path().join("unscramble.db"));
        fs::copy(from, to).unwrap();
        assert_kept(&Server::start(copy.path(), 0).client, &last);
    }
}

#[cfg(unix)]
#[test]
fn a_server_that_was_told_to_ignore_a_hangup_goes_on() {
    let data = tempdir().unwrap();
    let mut command = Command::new("sh");
    let script = r#"trap '' HUP; exec "$0" serve --no-open --port 0"#;
    command.args(["-c", script, env!("CARGO_BIN_EXE_unscramble")]);
    command.env("UNSCRAMBLE_DATA_DIR", data.path());
    let server = Server::spawn(command);
    signal(&server, "HUP");
    (0..20).fold(server.client.start_game(), |last, _| {
        server.client.play(&last, "r1c1")
    });
}
