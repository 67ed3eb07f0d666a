//! Learn: which step stands, the presses of help, other ways, broken work, and first lessons.

use super::*;
use crate::puzzles::Kind;

/// Held with its first two layers finished, it lacks one Sune.
const SUNE: &str = "R U2 R' U' R U' R'";
/// Its keys with an odd count are `r2c2` and `r3c4`.
const TWO_KEYS: &str = "VHVH/HHHV/HVHH/VHVH";
/// The crate is two steps and a push from its target, by either of two walks.
const HALL: &str = "######|#--$.#|#@---#|######";

impl Tab<'_> {
    /// Makes requests of Learn, and runs the searches that they need.
    #[track_caller]
    pub(super) fn teach(&mut self, requests: &str) -> &mut Self {
        for request in requests.split(' ') {
            self.obey(json!({"do": "teach", "request": request}));
            self.settle();
        }
        self
    }

    pub(super) fn guidance(&self) -> &Value {
        &self.reply["guidance"]
    }

    pub(super) fn remark(&self) -> &str {
        self.guidance()["remark"][1].as_str().unwrap_or_default()
    }

    fn warns(&self) -> bool {
        self.guidance()["remark"][0] == "warning"
    }

    /// The moves that are shown and not yet made.
    fn moves_left(&self) -> String {
        let made = self.guidance()["made"].as_u64().unwrap() as usize;
        let moves = items(&self.guidance()["moves"])[made..].iter().map(text);
        moves.collect::<Vec<_>>().join(" ")
    }

    /// Takes all the help that there is, and has each move made, while a test holds.
    pub(super) fn follow_while(&mut self, test: impl Fn(&Self) -> bool) -> &mut Self {
        while test(self) {
            assert!(!self.warns(), "{}", self.guidance());
            let is_shown = !self.guidance()["next"].is_null();
            let before = self.game().clone();
            self.teach(if is_shown { "move" } else { "help" });
            assert_ne!(before, *self.game());
        }
        self
    }

    pub(super) fn follow_to_the_end(&mut self) -> &mut Self {
        self.follow_while(|tab| tab.frame()["solved"] == false)
    }
}

fn learning<'a>(player: &'a Player, puzzle: &str, position: &str) -> Tab<'a> {
    let mut tab = player.given(puzzle, position);
    tab.teach("open");
    tab
}

#[test]
fn every_puzzle_is_solved_by_following_learn_and_the_stages_only_advance() {
    let presets = [
        ("warp", "tiny"),
        ("slide", "small"),
        ("cube", "random"),
        ("crates", "lesson"),
        ("lock", "odd"),
    ];
    for (puzzle, name) in presets {
        let player = Player::default();
        let (mut tab, stage) = (player.open(puzzle, preset(name)), Cell::new(0));
        assert!(tab.guidance().is_null());
        tab.teach("open").follow_while(|tab| {
            let (guidance, solved) = (tab.guidance(), tab.frame()["solved"] == true);
            let now = guidance["stage"].as_u64().unwrap();
            assert!(stage.replace(now) <= now, "{guidance}");
            assert_eq!(guidance["sketch"].is_null(), solved, "{guidance}");
            assert_eq!(items(&guidance["pieces"]).is_empty(), solved, "{guidance}");
            !solved
        });
        assert_eq!(stage.get() as usize, items(&tab.guidance()["stages"]).len());
        assert_eq!(tab.standing(), "assisted");
    }
}

#[test]
fn help_comes_in_three_presses_and_each_step_begins_with_none() {
    let player = Player::default();
    let mut tab = learning(&player, "lock", TWO_KEYS);
    let shown = |tab: &Tab| ["how", "next"].map(|part| !tab.guidance()[part].is_null());
    let about = tab.guidance()["words"].clone();
    assert_eq!(tab.guidance()["destinations"], json!([5]));
    assert_eq!(shown(tab.teach("help")), [false, false]);
    assert_ne!(tab.guidance()["words"], about);
    // No move is made for a player who has not been shown it.
    assert_eq!(tab.teach("move").frame()["moves"], "");
    assert_eq!(shown(tab.teach("help")), [true, false]);
    assert_eq!(shown(tab.teach("help")), [true, true]);
    assert_eq!(tab.teach("help").frame()["moves"], "");
    assert_eq!(shown(tab.play("r2c2")), [false, false]);
    assert_eq!(tab.guidance()["destinations"], json!([11]));
}

#[test]
fn a_sequence_stands_through_undo_reload_and_closing_though_it_breaks_work() {
    let player = Player::default();
    let mut tab = learning(&player, "cube", SUNE);
    let title = tab.guidance()["title"].clone();
    assert_eq!(tab.teach("help help help").moves_left(), "R U R' U R U2 R'");
    let halfway = tab.play("R").play("U").guidance().clone();
    assert_eq!((&halfway["title"], tab.warns()), (&title, false));
    let reloaded = player.open("cube", json!({"by": "latest"}));
    assert_eq!(*reloaded.guidance(), halfway);
    assert!(tab.teach("close").guidance().is_null());
    assert_eq!(*tab.teach("open").guidance(), halfway);
    assert_eq!(tab.play("R' U R U2 R'").guidance()["title"], "Solved");
    assert_eq!(tab.press("undo").moves_left(), "R' U R U2 R'");
}

#[test]
fn a_half_turn_may_be_two_quarters_and_the_cube_may_be_turned_about() {
    let player = Player::default();
    let mut tab = learning(&player, "cube", SUNE);
    tab.teach("help help help").play("R U R' U R");
    assert_eq!(tab.play("U'").moves_left(), "U' R'");
    assert_eq!(tab.play("U'").play("y").moves_left(), "y' R'");
    assert!(!tab.warns());
}

#[test]
fn broken_work_is_pointed_out_and_one_press_goes_back() {
    let player = Player::default();
    let mut tab = learning(&player, "cube", SUNE);
    tab.teach("help help help").play("R U");
    assert!(tab.play("F").play("L").warns());
    assert_eq!(tab.guidance()["main"]["request"], "back");
    assert_eq!(tab.teach("back").frame()["moves"], "R U");
    assert_eq!(tab.teach("back").moves_left(), "R' U R U2 R'");
    let stage = tab.guidance()["stage"].as_u64();
    assert!(!tab.play("F").teach("resume").warns());
    assert!(tab.guidance()["stage"].as_u64() < stage);
}

#[test]
fn another_way_is_accepted_and_a_harmless_move_keeps_the_help() {
    let player = Player::default();
    let mut tab = learning(&player, "lock", TWO_KEYS);
    assert_eq!(
        tab.teach("help help").play("r3c4").remark(),
        "Done, your own way."
    );
    let mut tab = learning(&player, "cube", SUNE);
    assert_eq!(
        tab.teach("help help help").play("U").moves_left(),
        "U' R U R' U R U2 R'"
    );
    assert!(!tab.warns());
}

#[test]
fn the_cube_is_held_as_the_step_says_at_no_cost() {
    let player = Player::default();
    let mut tab = learning(&player, "cube", &format!("{SUNE} z2"));
    assert!(text(&tab.guidance()["hold"]).starts_with("Hold "));
    assert!(tab.teach("hold").guidance()["hold"].is_null());
    assert_eq!(
        (&tab.frame()["length"], &tab.guidance()["help"]),
        (&json!(0), &json!("none"))
    );
}

#[test]
fn any_walk_keeps_a_journey_and_a_lost_room_leads_back() {
    let player = Player::default();
    let mut tab = learning(&player, "crates", HALL);
    tab.teach("help help help").play("rr");
    assert_eq!(tab.moves_left(), "← ↑ ⇒");
    assert!(tab.reply["coaching"]["waiting"].is_null());
    assert!(tab.play("ruLL").warns());
    assert!(!tab.teach("back").warns());
    assert_eq!(tab.follow_to_the_end().frame()["won"], true);
}

#[test]
fn a_hint_in_crates_walks_to_the_next_push() {
    let player = Player::default();
    let mut tab = player.given("crates", HALL);
    assert_eq!(tab.ask("hint").frame()["length"], 2);
    assert_eq!(
        tab.frame()["hint"]["step"],
        json!({"direction": "right", "push": true})
    );
    assert_eq!(tab.reply["coaching"]["hinting"], true);
    assert_eq!(tab.ask("hint").frame()["length"], 2);
    assert_eq!(tab.press("undo").frame()["length"], 0);
    assert_eq!(tab.frame()["assisted"], true);
}

#[test]
fn a_playback_closes_learn_and_the_next_game_keeps_it() {
    let player = Player::default();
    let mut tab = learning(&player, "lock", TWO_KEYS);
    assert!(!tab.press("next").guidance().is_null());
    assert!(tab.ask("solution").guidance().is_null());
    assert!(tab.press("next").guidance().is_null());
}

#[test]
fn each_first_lesson_leads_to_its_end_and_enters_no_record() {
    for puzzle in Kind::ALL.iter().map(|kind| kind.name()) {
        let player = Player::default();
        let mut tab = player.open(puzzle, json!({"by": "learn"}));
        let (pages, seen) = (
            items(&tab.guidance()["stages"]).len(),
            RefCell::new(Vec::new()),
        );
        tab.follow_while(|tab| {
            seen.borrow_mut()
                .push(tab.guidance()["stage"].as_u64().unwrap() as usize);
            tab.frame()["won"] == false
        });
        seen.borrow_mut().dedup();
        assert_eq!(seen.take(), Vec::from_iter(0..=pages), "{puzzle}");
        assert_eq!(
            (player.count(Bucket::Records), player.unfinished()),
            (0, vec![])
        );

        assert_eq!(tab.teach("leave").guidance()["lesson"], false);
        assert_ne!(tab.guidance()["aside"]["request"], "lesson");
        assert_eq!(player.open(puzzle, json!({"by": "learn"})).id(), tab.id());
    }
}

#[test]
fn a_lesson_takes_only_its_own_moves_and_leads_back_to_the_game() {
    let player = Player::default();
    let mut tab = learning(&player, "lock", LOCK);
    let id = tab.id();
    assert_eq!(tab.guidance()["aside"]["request"], "lesson");
    assert_eq!(tab.teach("lesson help help help").guidance()["stage"], 2);
    assert!(tab.play("r1c1").warns());
    assert_eq!(tab.teach("back").play("r2c2").guidance()["stage"], 3);
    assert_eq!(tab.press("undo").guidance()["stage"], 2);
    assert_eq!(tab.press("next").id(), id);
}

#[test]
fn a_newcomer_to_brain_warp_is_offered_the_lesson_until_they_move_or_take_it() {
    let player = Player::default();
    let is_invited = |tab: &Tab| !tab.reply["invitation"].is_null();
    let mut tab = player.open("warp", json!({"by": "latest"}));
    assert!(is_invited(&tab));
    assert!(!is_invited(tab.play("12r1")));
    assert!(!is_invited(&player.open("warp", preset("easy"))));
    assert!(!is_invited(&player.open("lock", json!({"by": "latest"}))));
    tab.teach("lesson leave");
    assert!(!is_invited(&player.open("warp", preset("1983"))));
}

#[test]
fn a_saved_game_with_nonsense_for_learn_still_opens() {
    let player = Player::default();
    for (puzzle, position) in [("crates", HALL), ("lock", "HH/HH"), ("cube", SUNE)] {
        for lesson in [false, true] {
            let learning = json!({
                "open": true, "lesson": lesson, "method": "cfop", "solution": "RRRR",
                "steps": [[9, "moves"], [0, "aim"], [0, "how"]],
            });
            let rounds = [json!({"start": position})];
            let game = json!({"unscramble": 1, "puzzle": puzzle, "round": 0, "rounds": rounds, "learning": learning});
            let imported = player
                .send("import", "odd.json", &game.to_string())
                .unwrap();
            let mut tab = player.open(puzzle, json!({"by": "game", "id": imported["game"][1]}));
            assert!(!tab.teach("help back resume").guidance().is_null());
        }
    }
}
