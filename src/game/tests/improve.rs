//! Improve, previews, and the terms of a search.

use super::*;

const DETOUR: &str = "#######|#-----#|#-###-#|#-#@--#|#--$--#|#.----#|#######";
const HALL: &str = "########|#------#|#@-$--.#|########";

fn preview(saving: &Value, instead: &Value) -> Value {
    json!({"do": "preview", "from": saving["from"], "to": saving["to"], "instead": instead})
}

#[test]
fn each_saving_is_a_way_across_its_stretch_in_every_puzzle() {
    for (puzzle, position, moves, length) in [
        ("lock", LOCK, "r1c1 r3c2 r1c1", 1),
        ("slide", "1 2 3/4 5 6/0 7 8", "LDRULDRULDRULL", 2),
        (
            "cube",
            "R U F",
            "F' U' R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R'",
            3,
        ),
        ("crates", HALL, "urdRudRR", 4),
    ] {
        let player = Player::default();
        let mut tab = player.given(puzzle, position);
        assert!(text(&tab.ask("improve").reply["notice"]).starts_with("Solve it first"));
        let found = tab.play(moves).ask("improve").reply["improvement"].clone();
        assert_eq!(
            (&found["now"]["length"], &found["better"], &found["optimal"]),
            (&json!(length), &json!(true), &json!(true)),
            "{puzzle}"
        );
        let (id, games) = (tab.id(), player.count(Bucket::Games));
        assert_eq!(tab.frame()["assisted"], false);
        assert!(!items(&found["savings"]).is_empty());
        for saving in items(&found["savings"]) {
            let mut end = |instead: &Value| {
                tab.obey(preview(saving, instead));
                assert!(tab.reply["previewing"] == true && tab.reply["standing"].is_null());
                while tab.frame()["playback"]["ended"] == false {
                    tab.press("forward");
                }
                let reached = tab.frame()["position"].clone();
                tab.press("takeOver");
                reached
            };
            let own = end(&Value::Null);
            if saving["moves"] != "" {
                assert_eq!(end(&saving["moves"]), own, "{puzzle}: {saving}");
            }
        }
        assert_eq!((tab.frame()["moves"].as_str(), tab.id()), (Some(moves), id));
        assert_eq!(player.count(Bucket::Games), games);
        assert_eq!(tab.frame()["assisted"], false);
    }
}

#[test]
fn a_move_in_a_preview_only_leads_back_and_time_does_not_count() {
    let player = Player::default();
    let mut tab = player.given("lock", LOCK);
    tab.play("r1c1")
        .obey(json!({"do": "preview", "from": 0, "to": 1}));
    tab.try_obey(json!({"do": "play", "moves": "r2c2"}), 5000)
        .unwrap();
    let frame = tab.frame();
    assert_eq!(
        (&frame["moves"], &frame["millis"]),
        (&json!("r1c1"), &json!(0))
    );
    assert_eq!(frame["change"]["kind"], "jump");
    assert!(
        tab.try_obey(json!({"do": "preview", "from": 0, "to": 9}), 0)
            .is_err()
    );
}

#[test]
fn an_improved_solution_is_kept_beside_the_players_own_and_is_no_record() {
    let player = Player::default();
    let mut tab = player.open("crates", room("built-in", 0));
    tab.play("uduRdrUU");
    assert!(
        tab.try_obey(json!({"do": "keepImproved", "moves": "u"}), 0)
            .is_err()
    );
    for _ in 0..2 {
        tab.obey(json!({"do": "keepImproved", "moves": "uRdrUU"}));
    }
    let saves = player.call("saves", json!("crates"));
    assert!(items(&saves).len() == 1 && text(&saves[0]["name"]).starts_with("Improved: Room 1"));
    let results = player.call("results", Value::Null);
    assert!(results[0]["unaided"]["length"] == 8 && results[0]["assisted"].is_null());
    let file = player.call("exportRooms", json!("built-in"));
    assert!(
        text(&file).contains("mine)\nuduRdrUU") && text(&file).contains("mine, improved)\nuRdrUU")
    );
    tab.switch(json!({"by": "save", "key": saves[0]["key"]}));
    assert_eq!(
        (tab.standing(), &tab.frame()["playback"]["show"]),
        ("watched", &json!("improved"))
    );
    assert_eq!(tab.switch(room("built-in", 0)).frame()["moves"], "");
}

#[test]
fn solve_counts_pushes_on_request_and_leaves_par_in_steps() {
    use crate::{Effort, Metric, Puzzle, crates::Crates};
    let room: Crates = DETOUR.parse().unwrap();
    let best = |metric| room.try_solve(&Effort::optimal().metric(metric)).unwrap();
    let (steps, pushes) = (best(Metric::Moves).length, best(Metric::Pushes).lower_bound);
    let player = Player::default();
    let mut tab = player.given("crates", DETOUR);
    tab.ask("hint").press("restart");
    tab.obey(json!({"do": "ask", "wish": "solution", "terms": {"pushes": true, "seconds": 10}}));
    let notice = format!("This takes {pushes} pushes, the fewest possible.");
    assert_eq!(tab.settle().reply["notice"], notice);
    assert_eq!(tab.frame()["par"]["lowerBound"], steps);
}
