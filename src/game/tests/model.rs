//! Random evenings in two tabs, with searches that answer late, out of order and not at their best.
//!
//! The searches are stand-ins, so that a run is quick and the same every time. They find solutions
//! of the Lock with any number of needless pairs of turns, in any order, or they give up.

use std::collections::{HashMap, HashSet};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::{Effort, Puzzle, lock::Lock, puzzle::Rng};

#[derive(Clone, Debug)]
enum Step {
    Turn(usize, usize),
    Press(&'static str),
    Wish(&'static str),
    FollowHint,
    /// One of the jobs answers, whether or not it is still wanted.
    Answer {
        job: usize,
        seed: u64,
    },
    Daily(usize),
    Continue(usize),
    SaveAndLoad,
    Reload,
    ShowMovesLeft(bool),
}

fn step() -> impl Strategy<Value = Step> {
    let presses = &[
        "undo", "undo", "redo", "forward", "restart", "next", "cancel",
    ][..];
    prop_oneof![
        3 => (1..=4usize, 1..=4usize).prop_map(|(row, column)| Step::Turn(row, column)),
        4 => prop::sample::select(presses).prop_map(Step::Press),
        4 => Just(Step::Wish("hint")),
        1 => Just(Step::Wish("solution")),
        5 => Just(Step::FollowHint),
        9 => (0..3usize, any::<u64>()).prop_map(|(job, seed)| Step::Answer { job, seed }),
        1 => (1..3usize).prop_map(Step::Daily),
        1 => (0..9usize).prop_map(Step::Continue),
        1 => Just(Step::SaveAndLoad),
        1 => Just(Step::Reload),
        1 => any::<bool>().prop_map(Step::ShowMovesLeft),
    ]
}

fn answer(job: &Value, seed: u64) -> Value {
    let (question, rng) = (&job["task"]["advise"], &mut Rng::new("lock", "model", seed));
    let lock: Lock = text(&question["position"]).parse().unwrap();
    let mut moves = lock.solve(&Effort::optimal()).solution().unwrap().moves;
    for _ in 0..rng.below(4) {
        moves.extend([lock.legal_moves()[rng.below(16)]; 2]);
    }
    rng.shuffle(&mut moves);
    let known =
        json!({"moves": Lock::format_moves(&moves), "length": moves.len(), "lowerBound": 0});
    let advice = match rng.below(6) {
        0 => json!({"status": "gaveUp", "reason": "the time ran out"}),
        _ => json!({"status": "solved", "known": known}),
    };
    json!({"do": "hear", "answer": {"id": job["id"], "finding": {"advice": advice}}})
}

/// The hint on a tab's screen: its move, and the moves left that stand beside it.
fn hint(tab: &Tab<'_>) -> Option<(Value, u64)> {
    let (frame, hinting) = (tab.frame(), tab.reply["coaching"]["hinting"] == true);
    hinting.then(|| {
        (
            frame["hint"]["step"].clone(),
            frame["plan"]["length"].as_u64().unwrap(),
        )
    })
}

/// A round of a game: the game's id, and the round's index.
fn round_of(tab: &Tab<'_>) -> (String, u64) {
    (tab.id(), tab.game()["round"].as_u64().unwrap())
}

fn take(tab: &mut Tab<'_>, step: Step, millis: u64) {
    let (player, shown) = (tab.player, hint(tab));
    let command = match step {
        Step::Turn(row, column) => json!({"do": "play", "moves": format!("r{row}c{column}")}),
        Step::Press(name) => json!({"do": name}),
        Step::Wish(wish) => json!({"do": "ask", "wish": wish}),
        Step::FollowHint => {
            let Some((step, left)) = shown else { return };
            tab.try_obey(json!({"do": "gesture", "gesture": step}), millis)
                .unwrap();
            assert!(tab.frame()["plan"]["length"].as_u64().unwrap() < left);
            return;
        }
        Step::Answer { job, seed } => {
            let Some(index) = tab.jobs.len().checked_sub(job + 1) else {
                return;
            };
            let (job, left) = (
                tab.jobs.remove(index),
                tab.frame()["plan"]["length"].as_u64(),
            );
            tab.try_obey(answer(&job, seed), millis).unwrap();
            let now = tab.frame()["plan"]["length"].as_u64();
            assert!(
                left.is_none_or(|left| now.unwrap() <= left),
                "a search made the plan longer"
            );
            if let Some(((step, _), (after, _))) = shown.zip(hint(tab)) {
                assert_eq!(step, after, "the hint changed under the player's eyes");
            }
            return;
        }
        Step::Daily(day) => json!({"do": "switch", "to": daily(&format!("2026-12-0{day}"))}),
        Step::Continue(index) => match player.home()["unfinished"].get(index) {
            Some(game) => json!({"do": "switch", "to": {"by": "game", "id": game["key"]}}),
            None => return,
        },
        Step::SaveAndLoad => {
            let save = player.call(
                "saveAs",
                json!({"name": "", "game": tab.game(), "millis": 0}),
            );
            json!({"do": "switch", "to": {"by": "save", "key": save["key"]}})
        }
        Step::Reload => {
            tab.leave_after(millis);
            *tab = player.open("lock", json!({"by": "link", "game": tab.id()}));
            return;
        }
        Step::ShowMovesLeft(on) => {
            tab.settings = json!({"left": on});
            json!({"do": "refresh"})
        }
    };
    if let Err(fault) = tab.try_obey(command, millis) {
        assert_eq!(fault.message, "the puzzle is solved");
    }
}

/// What has been written for each game, by its id.
#[derive(Default)]
struct Ledger {
    /// The length of each game that was last left with some made, and not won.
    unfinished: HashMap<String, Value>,
    /// The revision, and each round's clock.
    stored: HashMap<String, (i64, Vec<u64>)>,
    /// The ids and revisions that a tab has shown.
    seen: HashSet<(String, i64)>,
}

impl Ledger {
    fn check(&mut self, player: &Player, tab: &Tab<'_>) {
        let revision = tab.reply["play"]["slot"]["revision"].as_i64().unwrap();
        if self.seen.insert((tab.id(), revision)) {
            match tab.frame()["won"] == false && tab.frame()["moves"] != "" {
                true => self
                    .unfinished
                    .insert(tab.id(), tab.frame()["length"].clone()),
                false => self.unfinished.remove(&tab.id()),
            };
        }
        let home = player.home();
        for (id, length) in &self.unfinished {
            let listed = items(&home["unfinished"])
                .iter()
                .find(|game| game["key"] == **id);
            assert_eq!(
                &listed.expect("a game is out of reach")["summary"]["length"],
                length
            );
        }
        for ((bucket, id), (listing, body)) in player.documents.borrow().iter() {
            let game: Value = serde_json::from_str(body).unwrap();
            let Some(rounds) = game["rounds"]
                .as_array()
                .filter(|_| *bucket == Bucket::Games)
            else {
                continue;
            };
            let clocks: Vec<u64> = rounds
                .iter()
                .map(|it| it["millis"].as_u64().unwrap())
                .collect();
            // A restart begins the last round anew, in place of any that was undone.
            let restarted = rounds
                .last()
                .is_some_and(|it| it["restarted"] == true && it["moves"] == "");
            if let Some((revision, before)) = self.stored.get(id) {
                let kept = clocks.len() - usize::from(restarted && *revision < listing.revision);
                let forward = before
                    .iter()
                    .zip(&clocks[..kept])
                    .all(|(before, now)| before <= now);
                assert!(
                    forward,
                    "a stored clock ran backwards: {before:?}, then {clocks:?}"
                );
            }
            self.stored.insert(id.clone(), (listing.revision, clocks));
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn hints_lead_on_games_stay_in_reach_and_no_clock_runs_backwards(
        steps in prop::collection::vec((prop::bool::weighted(0.2), step(), 0..5000u64), 30..90),
    ) {
        let (player, mut ledger) = (Player::default(), Ledger::default());
        let mut tabs = [(); 2].map(|()| player.open("lock", json!({"by": "latest"})));
        for (second, step, millis) in steps {
            let tab = &mut tabs[usize::from(second)];
            let (round, clock) = (round_of(tab), tab.frame()["millis"].as_u64());
            let revision = tab.reply["play"]["slot"]["revision"].clone();
            take(tab, step, millis);
            // A tab that takes up what another has made of its game also takes that one's clock.
            let overtaken = tab.reply["play"]["slot"]["revision"] != revision && tab.frame()["change"]["kind"] == "jump";
            if round_of(tab) == round && !overtaken {
                prop_assert!(tab.frame()["millis"].as_u64() >= clock);
            }
            ledger.check(&player, tab);
        }
    }
}
