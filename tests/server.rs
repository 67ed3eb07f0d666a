//! The server as the page meets it: the real program, over loopback.
#![cfg(feature = "app")]

#[path = "server/backup.rs"]
mod backup;
#[path = "server/durability.rs"]
mod durability;
#[path = "server/fixtures.rs"]
mod fixtures;

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc,
    thread,
};

use serde_json::{Value, json};
use tempfile::tempdir;
use ureq::{
    Agent, Body,
    http::{Request, Response},
};

type Headers<'a> = &'a [(&'a str, &'a str)];

const INLINE: Headers = &[("x-unscramble-faults", "inline")];

/// A running program, which is killed without warning when this is dropped.
struct Server {
    process: Child,
    client: Client,
}

#[derive(Clone)]
struct Client {
    agent: Agent,
    address: String,
}

fn program(data: &Path, port: u16) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_unscramble"));
    command.args(["serve", "--no-open", "--port", &port.to_string()]);
    command.env("UNSCRAMBLE_DATA_DIR", data);
    command.env("UNSCRAMBLE_CACHE_DIR", data.join("cache"));
    command
}

impl Server {
    fn start(data: &Path, port: u16) -> Self {
        Self::spawn(program(data, port))
    }

    fn spawn(mut program: Command) -> Self {
        let mut process = program.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let url = lines.next().unwrap().unwrap();
        let port = url.strip_prefix("http://127.0.0.1:").unwrap();
        let port: u16 = port.strip_suffix('/').unwrap().parse().unwrap();
        let config = Agent::config_builder().http_status_as_error(false);
        let client = Client {
            agent: config.proxy(None).build().into(),
            address: format!("127.0.0.1:{port}"),
        };
        Self { process, client }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Client {
    /// `route` is a method and a path. `None` means that the server is gone.
    fn send(&self, route: &str, headers: Headers, body: &str) -> Option<Response<Body>> {
        let (method, path) = route.split_once(' ').unwrap();
        let url = format!("http://{}{path}", self.address);
        let mut request = Request::builder().method(method).uri(url);
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let response = match body {
            "" if method != "POST" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        response.ok()
    }

    fn ask(&self, route: &str, headers: Headers, body: &str) -> (u16, Value) {
        let mut response = self.send(route, headers, body).unwrap();
        let json = response.body_mut().read_json().unwrap();
        (response.status().as_u16(), json)
    }

    fn ok(&self, route: &str, body: &str) -> Value {
        let (status, reply) = self.ask(route, &[], body);
        assert_eq!(status, 200, "{route}: {reply}");
        reply
    }

    /// A game that `r3c2` wins.
    fn start_game(&self) -> Value {
        let action = json!({"do": "start", "position": "VHVV/VHVV/HHHH/VHVV"});
        self.ok("POST /api/game", &request(&Value::Null, action))
    }

    fn play(&self, last: &Value, moves: &str) -> Value {
        self.ok("POST /api/game", &play_request(last, moves))
    }

    fn profile(&self, name: &str, request: Value) -> Value {
        self.ok(&format!("POST /api/profile/{name}"), &request.to_string())
    }

    /// The title and length of each game under Continue, sorted.
    fn unfinished(&self) -> Vec<String> {
        let home = self.profile("home", json!(0));
        let games = home["unfinished"].as_array().unwrap().iter();
        let line = |it: &Value| format!("{}: {}", it["title"].as_str().unwrap(), it["length"]);
        let mut lines: Vec<_> = games.map(|game| line(&game["summary"])).collect();
        lines.sort();
        lines
    }

    /// The stored document of a reply's game.
    fn stored(&self, reply: &Value) -> Value {
        let id = reply["id"].as_str().unwrap();
        self.ok(&format!("GET /api/shelf/games/{id}"), "")
    }
}

/// The request that follows the reply `last`.
fn request(last: &Value, action: Value) -> String {
    let request = json!({
        "puzzle": "lock", "game": last["game"], "id": last["id"], "revision": last["revision"],
        "action": action, "millis": 250,
    });
    request.to_string()
}

fn play_request(last: &Value, moves: &str) -> String {
    request(last, json!({"do": "play", "moves": moves}))
}

#[test]
fn files_come_with_their_type_a_tag_and_a_strict_policy() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    for (file, kind) in [("tokens.css", "css"), ("shell/dom.js", "javascript")] {
        let route = format!("GET /{file}");
        let mut response = client.send(&route, &[], "").unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        assert_eq!(text, fs::read_to_string(format!("web/{file}")).unwrap());
        let header = |name| response.headers()[name].to_str().unwrap();
        assert_eq!(
            header("content-type"),
            format!("text/{kind}; charset=utf-8")
        );
        assert_eq!(header("x-content-type-options"), "nosniff");
        assert_eq!(header("referrer-policy"), "no-referrer");
        assert_eq!(header("cache-control"), "no-cache");
        assert!(header("permissions-policy").contains("camera=(self)"));
        let policy = header("content-security-policy");
        assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
        assert!(policy.contains("frame-ancestors 'none'"));
        let again = client.send(&route, &[("if-none-match", header("etag"))], "");
        assert_eq!(again.unwrap().status(), 304);
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    let put = |headers: Headers| client.ask("PUT /api/shelf/settings/a", headers, "{}");
    let own = format!("http://{}", client.address);
    assert_eq!(put(&[("origin", &own)]), (200, json!({"revision": 1})));
    for header in [
        ("host", "other.example"),
        ("host", "localhost.other.example:80"),
        ("host", "localhost:80@other.example"),
        ("origin", "http://other.example"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
    ] {
        // It has no body, since one left unread would close the connection under the next request.
        let (status, reply) = client.ask("DELETE /api/shelf/settings/a", &[header], "");
        assert_eq!((status, &reply["kind"]), (403, &json!("foreign")));
    }
    let forwarded = [("host", "localhost:81"), ("origin", "http://localhost:81")];
    assert_eq!(put(&forwarded), (200, json!({"revision": 2})));
}

#[test]
fn a_photo_fits_and_an_oversized_body_is_refused_unread() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    let photo = format!(r#"{{"body": "{}"}}"#, "A".repeat(4 << 20));
    assert_eq!(
        client.ok("PUT /api/shelf/pictures/a", &photo)["revision"],
        1
    );
    for route in [
        "POST /api/game",
        "POST /api/call/a",
        "PUT /api/shelf/saves/a",
    ] {
        let mut stream = TcpStream::connect(&client.address).unwrap();
        let head = format!("Host: localhost\r\nContent-Length: {}", (96 << 20) + 1);
        write!(stream, "{route} HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
        let status = BufReader::new(stream).lines().next().unwrap().unwrap();
        assert!(status.starts_with("HTTP/1.1 413"), "{route}: {status}");
    }
}

#[test]
fn every_error_is_json_with_a_fitting_status() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    let long_key = format!("GET /api/shelf/saves/{}", "k".repeat(1025));
    for (route, body, status, kind) in [
        ("GET /absent.js", "", 404, "missing"),
        ("GET /shell", "", 404, "missing"),
        ("GET /../Cargo.toml", "", 404, "missing"),
        ("POST /tokens.css", "", 405, "request"),
        ("GET /api/game", "", 405, "request"),
        ("POST /api/game", "{", 422, "malformed"),
        ("POST /api/call/absent", "{}", 422, "malformed"),
        ("POST /api/profile/absent", "{}", 422, "malformed"),
        ("GET /api/shelf/absent", "", 400, "request"),
        ("GET /api/shelf/trash", "", 400, "request"),
        ("GET /api/shelf/saves?limit=-1", "", 400, "request"),
        ("GET /api/shelf/saves/%FF", "", 400, "request"),
        (&long_key, "", 400, "request"),
        ("PUT /api/shelf/saves/a", "moves", 400, "request"),
    ] {
        let (seen, reply) = client.ask(route, &[], body);
        assert_eq!((seen, &reply["kind"]), (status, &json!(kind)), "{route}");
        assert!(reply["message"].is_string(), "{route}");
    }
}

#[test]
fn routine_refusals_come_inline_on_request() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    let game = client.start_game();
    let off_the_board = play_request(&game, "r9c9");
    for (route, body, status) in [
        ("POST /api/game", off_the_board.as_str(), 422),
        ("POST /api/call/play", &off_the_board, 422),
        ("PUT /api/shelf/saves/a", r#"{"revision": 7}"#, 409),
    ] {
        let (seen, fault) = client.ask(route, &[], body);
        assert_eq!(seen, status);
        let inline = client.ask(route, INLINE, body);
        assert_eq!(inline, (200, json!({"fault": fault})));
    }
    assert_eq!(client.ask("GET /api/absent", INLINE, "").0, 404);
    assert_eq!(client.stored(&game)["revision"], 1);
}

#[test]
fn a_shelf_keeps_any_key_newest_first_and_checks_revisions() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    let path = "/api/shelf/saves/a%2F%23%20%C3%A9%25'%00";
    let put = |revision| {
        let document = json!({"summary": "brief", "body": [revision], "revision": revision});
        client.ask(&format!("PUT {path}"), &[], &document.to_string())
    };
    assert_eq!(put(0), (200, json!({"revision": 1})));
    client.ok("PUT /api/shelf/saves/other", "{}");
    assert_eq!(put(1), (200, json!({"revision": 2})));
    for stale in [0, 1] {
        assert_eq!(put(stale).1["kind"], "conflict");
    }
    let document = json!({"revision": 2, "summary": "brief", "body": [1]});
    assert_eq!(client.ok(&format!("GET {path}"), ""), document);
    let listed = client.ok("GET /api/shelf/saves", "");
    assert_eq!(listed[0]["key"], "a/# é%'\0");
    assert_eq!(listed[1]["key"], "other");
    let newest = client.ok("GET /api/shelf/saves?limit=1", "");
    assert_eq!(newest, json!([listed[0]]));
    assert_eq!(client.ok("GET /api/shelf/drafts", ""), json!([]));
    client.ok(&format!("DELETE {path}"), "");
    assert_eq!(client.ok(&format!("GET {path}"), ""), Value::Null);
}

#[test]
fn a_win_enters_the_records_and_opening_the_game_writes_nothing() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    let game = client.start_game();
    assert_eq!(game["record"], Value::Null);
    let won = client.play(&game, "r3c2");
    let best = json!({"length": 1, "millis": 500, "tallies": {}});
    assert_eq!(won["record"]["unaided"], best);
    let opened = client.ok("POST /api/game", &request(&won, json!({"do": "open"})));
    assert_eq!(
        (&opened["id"], &opened["revision"]),
        (&won["id"], &json!(2))
    );
    assert_eq!(client.stored(&won)["revision"], 2);
    let records = client.ok("GET /api/shelf/records", "");
    assert_eq!(records[0]["key"], won["win"]["category"]);
    assert_eq!(records[0]["summary"], won["record"]);
}

#[test]
fn on_the_first_releases_route_a_start_is_a_round_and_each_is_reachable() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    let first = client.play(&client.start_game(), "r1c1");
    let start = json!({"do": "start", "recipe": {"preset": "large"}});
    let second = client.play(
        &client.ok("POST /api/game", &request(&first, start)),
        "r1c1 r1c2",
    );
    assert_eq!(second["id"], first["id"]);
    assert_eq!(client.unfinished(), ["Large: 2", "Position 4×4: 1"]);
    let undo = |last: &Value| client.ok("POST /api/game", &request(last, json!({"do": "undo"})));
    let back = undo(&undo(&second));
    assert_eq!(
        (&back["id"], &back["forked"]),
        (&first["id"], &json!(false))
    );
    assert_eq!(back["frame"]["position"], first["frame"]["position"]);
}

/// Both move from the same revision at once. One keeps the id, and neither loses its move.
fn race(one: &Client, other: &Client) {
    let game = one.start_game();
    let replies = thread::scope(|scope| {
        let rival = scope.spawn(|| other.play(&game, "r1c2"));
        [one.play(&game, "r1c1"), rival.join().unwrap()]
    });
    assert_ne!(replies[0]["forked"], replies[1]["forked"]);
    for (reply, moves) in replies.iter().zip(["r1c1", "r1c2"]) {
        assert_eq!(reply["forked"], reply["id"] != game["id"]);
        assert_eq!(other.stored(reply)["body"]["rounds"][0]["moves"], moves);
        assert_eq!(one.play(reply, "r2c2")["id"], reply["id"]);
    }
}

#[test]
fn two_tabs_on_one_game_fork_it() {
    let data = tempdir().unwrap();
    let client = &Server::start(data.path(), 0).client;
    (0..10).for_each(|_| race(client, client));
}

#[test]
fn two_processes_share_a_folder() {
    let data = tempdir().unwrap();
    let [one, other] = [(); 2].map(|()| Server::start(data.path(), 0));
    (0..10).for_each(|_| race(&one.client, &other.client));
}

#[test]
fn a_busy_port_gives_way_to_a_free_one() {
    let data = tempdir().unwrap();
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let busy = holder.local_addr().unwrap();
    let client = &Server::start(data.path(), busy.port()).client;
    assert_ne!(client.address, busy.to_string());
    assert!(client.ok("POST /api/call/catalogue", "null").is_array());
}

#[test]
fn a_damaged_database_stops_the_program_with_its_name() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("unscramble.db"), "a shopping list").unwrap();
    let output = program(data.path(), 0).output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert!(
        complaint.contains("unscramble.db is damaged"),
        "{complaint}"
    );
}
