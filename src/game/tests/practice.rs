//! Practice, and what counts as a stage managed alone.

use super::*;
use crate::puzzles::Kind;

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

fn course(player: &Player, puzzle: &str, settings: &Value) -> Value {
    player.call("course", json!({"puzzle": puzzle, "settings": settings}))
}

/// Deals an exercise of a course.
fn practise<'a>(player: &'a Player, puzzle: &str, exercise: &Value, settings: &Value) -> Tab<'a> {
    let mut tab = player.open(puzzle, json!({"by": "latest"}));
    tab.settings = settings.clone();
    tab.obey(json!({"do": "start", "recipe": exercise["recipe"], "learn": true}));
    tab.settle();
    tab
}

fn counting(player: &Player) -> Value {
    course(player, "lock", &json!({}))["stages"][1].clone()
}

/// A lock to count on, and its solution, which the par gives without help.
fn lock_to_count(player: &Player) -> (Tab<'_>, String) {
    let mut tab = practise(player, "lock", &counting(player), &json!({}));
    let answer = engine("search", tab.jobs.last().unwrap());
    tab.obey(json!({"do": "hear", "answer": answer}));
    let solution = text(&tab.frame()["par"]["moves"]).into();
    (tab, solution)
}

#[test]
fn every_stage_is_dealt_at_its_start() {
    let (player, cfop) = (Player::default(), json!({"cube.method": "cfop"}));
    let beginners = Kind::ALL.iter().map(|kind| (kind.name(), json!({})));
    for (puzzle, settings) in beginners.chain([("cube", cfop)]) {
        for stage in items(&course(&player, puzzle, &settings)["stages"]) {
            let tab = practise(&player, puzzle, stage, &settings);
            let guidance = tab.guidance();
            let present = guidance["stage"].as_u64().unwrap() as usize;
            let is_ending = stage["recipe"]["with"]["stage"] == "last-layer";
            assert!(
                is_ending || guidance["stages"][present] == stage["name"],
                "{guidance}"
            );
            assert_eq!(
                text(&tab.frame()["title"]),
                format!("Practice: {}", text(&stage["name"]))
            );
        }
    }
}

#[test]
fn a_stage_is_managed_alone_only_without_help_and_counts_once() {
    let player = Player::default();
    let (mut tab, solution) = lock_to_count(&player);
    assert_eq!(tab.guidance()["pieces"], json!([]));
    assert!(tab.play(&solution).remark().ends_with("all alone!"));
    tab.press("undo redo");
    assert_eq!(counting(&player)["progress"], "Managed alone");

    let helps: [fn(&mut Tab); 4] = [
        |tab| _ = tab.teach("help"),
        |tab| _ = tab.teach("help close open"),
        |tab| _ = tab.ask("hint"),
        |tab| _ = tab.obey(json!({"do": "paste", "moves": "r1c1 r1c1"})),
    ];
    for (help, tries) in helps.into_iter().zip(2..) {
        let (mut tab, solution) = lock_to_count(&player);
        help(&mut tab);
        assert!(tab.play(&solution).remark().ends_with("finished."));
        let stage = counting(&player);
        assert_eq!(stage["alone"], false);
        assert_eq!(
            stage["progress"],
            format!("Last with help; alone: 1 of {tries}")
        );
    }
    let (mut tab, solution) = lock_to_count(&player);
    tab.teach("help").press("restart").play(&solution);
    assert_eq!(counting(&player)["progress"], "Managed alone: 2 of 6");
}

#[test]
fn a_lit_key_of_the_lock_is_help() {
    let player = Player::default();
    player.given("lock", LOCK).teach("open").play("r3c2");
    assert_eq!(counting(&player)["progress"], "With help so far");
}

#[test]
fn one_case_of_cfop_is_practised_and_kept_beside_its_stage() {
    let (player, cfop) = (Player::default(), json!({"cube.method": "cfop"}));
    let pll = |player| course(player, "cube", &cfop)["stages"][3].clone();
    let is_t = |case: &&Value| case["recipe"]["with"]["stage"] == "pll-t";
    let t_perm = |player| {
        items(&pll(player)["cases"])
            .iter()
            .find(is_t)
            .unwrap()
            .clone()
    };
    assert_eq!(items(&pll(&player)["cases"]).len(), 21);
    let mut tab = practise(&player, "cube", &t_perm(&player), &cfop);
    assert!(text(&tab.teach("help help").guidance()["how"]).contains(T_PERM));
    let start = tab.follow_to_the_end().frame()["start"].clone();
    for exercise in [pll(&player), t_perm(&player)] {
        assert_eq!(exercise["progress"], "With help so far");
    }
    assert_eq!(
        course(&player, "cube", &json!({}))["stages"][6]["progress"],
        ""
    );
    assert_ne!(tab.teach("again").frame()["start"], start);
    assert_eq!(tab.frame()["recipe"]["with"]["stage"], "pll-t");
    // A win at a last layer is no record for a whole cube.
    let records = player.call("presetResults", json!("cube"));
    assert!(items(&records).iter().all(Value::is_null));
}

#[test]
fn the_last_layer_counts_at_its_end() {
    let player = Player::default();
    let ending = || course(&player, "cube", &json!({}))["stages"][7].clone();
    let mut tab = practise(&player, "cube", &ending(), &json!({}));
    let first = tab.guidance()["stage"].clone();
    tab.follow_while(|tab| tab.guidance()["stage"] == first);
    assert_eq!(ending()["progress"], "");
    tab.follow_to_the_end();
    assert_eq!(ending()["progress"], "With help so far");
}

#[test]
fn restoring_joins_progress_and_the_later_try_stands() {
    let (here, there) = (Player::default(), Player::default());
    there.transactions.set(5000);
    for _ in 0..2 {
        let (mut tab, solution) = lock_to_count(&here);
        tab.teach("help").play(&solution);
    }
    let (mut tab, solution) = lock_to_count(&there);
    tab.play(&solution);
    let backups = [&there, &here].map(|player| player.call("backup", Value::Null));
    here.transactions.set(9000);
    for (player, backup) in [&here, &there].into_iter().zip(backups) {
        player.send("import", "backup.json", text(&backup)).unwrap();
        assert_eq!(counting(player)["progress"], "Managed alone: 1 of 2");
    }
}
