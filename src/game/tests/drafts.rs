//! Drafts and pictures: nothing made is lost by one action.

use super::*;

#[test]
fn each_draft_has_its_place_and_a_second_tab_forks_it() {
    let player = Player::default();
    player.put(
        Bucket::Drafts,
        "crates",
        &json!({}),
        &json!({"text": "old", "title": "First release"}),
    );
    let keep = |slot: &Value, text: &str| {
        player.call(
            "keepDraft",
            json!({"slot": slot, "draft": {"text": text, "title": ""}}),
        )
    };
    let first = keep(&Value::Null, "one");
    let second = keep(&first, "one, continued");
    keep(&first, "one, in another tab");
    player.call("finishDraft", first);
    let texts = || -> Vec<Value> {
        let drafts = player.call("drafts", json!("room"));
        items(&drafts)
            .iter()
            .map(|it| it["draft"]["text"].clone())
            .collect()
    };
    assert_eq!(texts(), ["one, in another tab", "one, continued", "old"]);
    player.call("finishDraft", second);
    assert_eq!(texts(), ["one, in another tab", "old"]);
    assert_eq!(player.call("drafts", json!("picture")), json!([]));
}

#[test]
fn saving_a_picture_replaces_only_the_one_that_was_opened() {
    let player = Player::default();
    let keep = |png: &str, opened: Option<&str>| {
        player.call(
            "keepPicture",
            json!({"picture": {"title": "Owl", "png": png}, "opened": opened}),
        )
    };
    let titles = [
        keep("a", None),
        keep("a", None),
        keep("b", None),
        keep("c", Some("x")),
    ];
    assert_eq!(
        titles.map(|kept| kept["title"].clone()),
        ["Owl", "Owl", "Owl 2", "Owl 3"]
    );
    let replacing = keep("d", Some("a"));
    assert_eq!(replacing["title"], "Owl");
    player.call("recover", replacing["replaced"].clone());
    let pictures = player.call("pictures", Value::Null);
    assert!(items(&pictures).contains(&json!({"title": "Owl 4", "png": "a"})));
    player.call("revert", keep("e", Some("d"))["replaced"].clone());
    assert_eq!(
        player
            .call("pictures", Value::Null)
            .to_string()
            .matches(r#""png":"d","title":"Owl"}"#)
            .count(),
        1
    );
    assert_eq!(
        player.call("trash", Value::Null)[0]["summary"]["replaced"],
        true
    );
    assert!(
        player
            .try_call("renamePicture", json!({"from": "Owl", "to": "Owl 2"}))
            .is_err()
    );
}
