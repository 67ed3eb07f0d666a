//! `unscramble play`, through a real pseudo-terminal whose output a terminal emulator reads.

#![cfg(all(feature = "app", unix))]

use std::{
    fs,
    io::{Read, Write},
    num::NonZeroU16,
    process::Command,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::{TempDir, tempdir};
use vt100::{Color, MouseProtocolMode, Parser, Screen};

const PROGRAM: &str = env!("CARGO_BIN_EXE_unscramble");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const PLAIN: (&str, &str) = ("NO_COLOR", "1");
const TRUE_COLOUR: (&str, &str) = ("COLORTERM", "truecolor");
const INDEXED: (&str, &str) = ("COLORTERM", "");
/// The last words that a drawing of a game writes.
const DRAWN: &str = "P presets";
/// `r3c2` opens it.
const LOCK: &str = "VHVV/VHVV/HHHH/VHVV";

struct Player {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    terminal: Parser,
    raw: Vec<u8>,
}

fn size(rows: u16, cols: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

fn lines(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}

impl Player {
    fn start(home: &TempDir, colours: (&str, &str), arguments: &[&str]) -> Self {
        let pair = native_pty_system().openpty(size(24, 80)).unwrap();
        let mut command = CommandBuilder::new(PROGRAM);
        command.arg("play");
        command.args(arguments);
        command.env_remove("NO_COLOR");
        command.env("TERM", "xterm-256color");
        command.env(colours.0, colours.1);
        command.env("UNSCRAMBLE_DATA_DIR", home.path());
        command.env("UNSCRAMBLE_CACHE_DIR", home.path());
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output,
            terminal: Parser::new(lines(24), lines(80), 0),
            raw: Vec::new(),
        }
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn until(&mut self, what: &str, reached: impl Fn(&Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !reached(self.terminal.screen()) {
            let Ok(bytes) = self
                .output
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            else {
                panic!(
                    "never saw {what:?} on:\n{}",
                    self.terminal.screen().contents()
                );
            };
            self.terminal.process(&bytes);
            self.raw.extend(bytes);
        }
        self
    }

    fn see(&mut self, words: &str) -> &mut Self {
        self.until(words, |screen| screen.contents().contains(words))
    }

    fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.terminal
            .screen_mut()
            .set_size(lines(rows), lines(columns));
        self.master.resize(size(rows, columns)).unwrap();
        self
    }

    /// The screen without its top row, whose clock and par depend on time.
    fn board(&self) -> String {
        let rows = self.terminal.screen().rows(0, 80).skip(1);
        rows.map(|row| format!("|{}\n", row.trim_end())).collect()
    }

    fn ends_with_the_terminal_restored(&mut self) {
        self.until("the shell's screen", |screen| {
            !screen.alternate_screen() && !screen.hide_cursor()
        });
        assert!(self.child.wait().unwrap().success());
        let screen = self.terminal.screen();
        assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
        assert!(!screen.bracketed_paste());
        let modes = format!("{:?}", self.master.get_termios().unwrap().local_flags);
        assert!(modes.contains("ICANON"), "{modes}");
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn each_puzzle_has_its_screen() {
    let games = [
        ("warp", "1983"),
        ("slide", "classic"),
        ("cube", "classic"),
        ("crates", "lesson"),
        ("lock", "classic"),
    ];
    for (puzzle, preset) in games {
        for (name, colours) in [("plain", PLAIN), ("colour", TRUE_COLOUR)] {
            let home = tempdir().unwrap();
            let arguments = [puzzle, "--preset", preset, "--seed", "monday"];
            let mut player = Player::start(&home, colours, &arguments);
            player.see(DRAWN);
            if puzzle == "warp" {
                player.see("Press any key").press(" ").see("R or C");
                player.press("9").see("Choose a square from 1 to 6.");
            }
            insta::assert_snapshot!(format!("{puzzle}_{name}"), player.board());
        }
    }
}

#[test]
fn each_puzzle_is_won_by_its_keys_and_recorded() {
    let games = [
        ("warp", "WW/KK KK/WW RR/RR", "12r1", "UNWARPED IN 1 SWAP!"),
        ("slide", "1 2 3/4 0 6/7 5 8", " w\x1b[D", "Solved! 2 moves"),
        ("cube", "R U'", "1t2r", "Solved! 2 turns"),
        ("crates", "######|#@-$.#|######", "dzyl", "Solved! 2 steps"),
        ("lock", LOCK, "\x1b[B\x1b[B\x1b[C ", "Solved! 1 turn"),
    ];
    for (puzzle, position, keys, result) in games {
        let home = tempdir().unwrap();
        let mut player = Player::start(&home, INDEXED, &[puzzle, position]);
        player.see(DRAWN).press(keys).see(result);
        player.press("mjjjjj\r").see("1 win");
        player.press("qq").see("daily puzzle").press("q");
        player.ends_with_the_terminal_restored();
    }
}

#[test]
fn colours_are_those_that_the_terminal_has() {
    let kind = |colour| match colour {
        Color::Default => "none",
        Color::Idx(_) => "indexed",
        Color::Rgb(..) => "true",
    };
    for (colours, expected) in [(PLAIN, "none"), (INDEXED, "indexed"), (TRUE_COLOUR, "true")] {
        let home = tempdir().unwrap();
        let mut player = Player::start(&home, colours, &["slide"]);
        let screen = player.see(DRAWN).terminal.screen();
        for row in 0..23 {
            assert_eq!(kind(screen.cell(row, 40).unwrap().bgcolor()), expected);
        }
    }
}

#[test]
fn a_hint_is_help_and_a_watched_solution_is_no_win() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, PLAIN, &["lock", LOCK]);
    player
        .see("Par 1")
        .press("h")
        .see("Hint: Turn row 3, column 2");
    player
        .press("mj\r")
        .see("Solve it?")
        .press("\r")
        .see("watched and not recorded")
        .press("z")
        .see("take over")
        .press("\x1b")
        .until("the game", |screen| {
            !screen.contents().contains("take over")
        })
        .press("\x1b[B\x1b[B\x1b[C ")
        .see("with help");

    let mut player = Player::start(&home, PLAIN, &["cube", "--preset", "easy"]);
    player
        .see(DRAWN)
        .press("uh")
        .see("Unscrambling 0/3")
        .see("go on");
    player
        .press(".")
        .see("Unscrambling 1/3")
        .press("h")
        .see("watched and not recorded");
}

#[test]
fn a_lost_room_is_marked_and_can_be_left() {
    let (home, room) = (
        tempdir().unwrap(),
        "#######|#-----#|#.-@$-#|#-----#|#######",
    );
    let mut player = Player::start(&home, PLAIN, &["crates", room]);
    player.see(DRAWN).press("adddw").see("Stuck:").see("XX");
    player
        .press("b")
        .see("It can be won from here")
        .see("Pushes 0");
}

#[test]
fn a_game_continues_after_ctrl_c_and_a_click_wins_it() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, TRUE_COLOUR, &["lock", LOCK]);
    player.see(DRAWN).press("  ").see("Turns 2").press("\x03");
    player.ends_with_the_terminal_restored();

    let mut player = Player::start(&home, TRUE_COLOUR, &["lock"]);
    player
        .see(DRAWN)
        .see("Turns 2")
        .press("\x1b[<0;36;15M")
        .see("Solved! 3 turns");
}

#[test]
fn the_clock_outlives_every_way_out() {
    let home = tempdir().unwrap();
    let seconds = |screen: &Screen| {
        let top = screen.rows(0, 80).next().unwrap();
        top.trim()
            .rsplit_once("0:")
            .and_then(|(_, seconds)| seconds.parse::<u32>().ok())
    };
    let mut reached = 0;
    for (arguments, keys) in [
        (&["lock", LOCK][..], "qq"),
        (&["lock"], "\x03"),
        (&["lock"], ""),
        (&["lock"], ""),
    ] {
        let mut player = Player::start(&home, PLAIN, arguments);
        let first = seconds(player.see(DRAWN).terminal.screen()).unwrap();
        assert!(first >= reached, "{first} after {reached}");
        reached = first + 1;
        player
            .until("another second", |screen| seconds(screen) >= Some(reached))
            .press(keys);
        if keys.is_empty() {
            let script = format!("kill -TERM {}", player.child.process_id().unwrap());
            Command::new("sh").args(["-c", &script]).status().unwrap();
        }
        player.ends_with_the_terminal_restored();
        assert!(!home.path().join("unscramble.db-wal").exists());
    }
}

#[test]
fn continue_scrolls_through_every_game_and_a_removal_is_undone() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, PLAIN, &["lock", "--preset", "large"]);
    player.see(DRAWN).press(" p\x1b[Fk\r").see("Vault");
    player.press(&" n".repeat(11)).press("q").see("of 12)");
    player.press(&"\x1b[B".repeat(12)).see("Large");
    player.press("x").see("Removed “Large”").see("of 11)");
    player
        .press("z")
        .see("of 12)")
        .press("\x1b[B\r")
        .see("Large")
        .see("Turns 1");
}

#[test]
fn the_browsers_game_continues_and_its_pictures_are_offered() {
    let home = tempdir().unwrap();
    let kept = "tests/fixtures/0.1.0/unscramble.db";
    fs::copy(kept, home.path().join("unscramble.db")).unwrap();
    Player::start(&home, PLAIN, &["cube"]).see("Turns 1");

    let mut player = Player::start(&home, TRUE_COLOUR, &["slide", "--seed", "monday"]);
    player.see(DRAWN).press("f").see("Stripes").press("k\r");
    player.until("a red stripe", |screen| {
        let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |at| screen.cell(row, at)));
        cells.any(|cell| cell.bgcolor() == Color::Rgb(255, 0, 0))
    });
}

#[test]
fn a_small_window_says_so_and_a_large_room_scrolls() {
    let home = tempdir().unwrap();
    let room = format!("{0}|#@{1}$.#|{0}", "#".repeat(85), "-".repeat(80));
    let mut player = Player::start(&home, PLAIN, &["crates", &room]);
    assert!(!player.see(DRAWN).board().contains("[]"));
    player
        .resize(8, 30)
        .see("too small")
        .resize(24, 80)
        .see(DRAWN);
    player.press(&"d".repeat(80)).see("@@[]..##");
}

#[test]
fn a_file_of_rooms_is_played_in_order_with_no_control_characters() {
    let home = tempdir().unwrap();
    let file = home.path().join("my\x1b]0;name\x07.sok");
    let rooms = "; One\x1b[9m\n#####\n#@$.#\n#####\n\n; Two\n######\n#@ $.#\n######\n";
    fs::write(&file, rooms).unwrap();
    let arguments = ["crates", "--file", file.to_str().unwrap()];
    let mut player = Player::start(&home, PLAIN, &arguments);
    player
        .see("Room 1 · One")
        .press("d")
        .see("Solved!")
        .press("n")
        .see("Room 2 · Two");
    player.press("c").see("my]0;name").see("✓ 1 step");
    let raw = String::from_utf8_lossy(&player.raw);
    assert!(!raw.contains("\x1b]") && !raw.contains("\x1b[9m") && !raw.contains('\x07'));
}

#[test]
fn without_a_terminal_there_is_a_message() {
    let output = Command::new(PROGRAM)
        .args(["play", "cube"])
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&output.stderr).contains("play needs a terminal"));
}

#[test]
fn learn_helps_in_three_presses_points_out_broken_work_and_is_there_next_time() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, PLAIN, &["cube", "R U2 R' U' R U' R'"]);
    player.see("L learn").press("l").see("✓ ✓ ✓ ✓ ▸ White face");
    player.press(".").see("Make the whole top white.");
    player.press(".").see("Sune");
    player.press(".").see("[R] U R' U R U2 R'");
    player.press("2t").see("R [U] R'");
    player.press("3t").see("not the move shown");
    player.press("\x7f").see("R [U] R'").press("\x03");
    player.ends_with_the_terminal_restored();

    let mut player = Player::start(&home, PLAIN, &["cube"]);
    player.see("R [U] R'").press(",,,,,,").see("with help");
    player.press("o").see("With help so far");
}

#[test]
fn a_first_lesson_opens_from_the_menu_and_leads_to_practice() {
    let home = tempdir().unwrap();
    let mut player = Player::start(&home, PLAIN, &["warp"]);
    player.see("a hard start").press(" \t").see("▸ Swap a row");
    player
        .press("12r123c1.12r223c212r223c2")
        .see("Lesson finished");
    player
        .press("q")
        .see("L learn")
        .press("\x1b[C\x1b[C\x1b[C\x1b[Cl")
        .see("▸ The rule");
    player.press("ojj\r").see("Practice: Count and turn");
    player.press("...").see("◂").see("do it for me");
}

#[test]
fn a_crate_is_sent_to_a_square_and_the_win_is_improved_reviewed_and_copied() {
    let home = tempdir().unwrap();
    let room = "########|#------#|#@-$--.#|########";
    let mut player = Player::start(&home, PLAIN, &["crates", room]);
    player.see("Par 4").press("wsgddd").see("()").press("\r");
    player.see("Solved! 6 steps").press("\t");
    player.see("Your 6 steps, 3 pushes can be 4 steps, 3 pushes, and no fewer.");
    player
        .see("can be left out")
        .press("jj\r")
        .see("Your moves 2/2");
    player
        .press("\x1b")
        .see("Keep it")
        .press("k\r")
        .see("Kept under");
    player
        .press("v")
        .see("The waste is at least 2 steps.")
        .press("q");
    player
        .press("m")
        .see("Copy…")
        .press("\x1b[Fkkk\r")
        .see("Your moves");
    player.press("j\r").see("Copied").press("\x03");
    player.ends_with_the_terminal_restored();
    player.see("udrRRR");
    assert!(String::from_utf8_lossy(&player.raw).contains("\x1b]52;c;dWRyUlJS\x07"));
}
