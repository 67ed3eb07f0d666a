//! The target for a puzzle's positions, moves and files.

use serde_json::json;

use super::{fuzz, mutate, pick};
use crate::{
    laws::{deal, recipes, wander},
    puzzle::{self, Dice, History, Playable, Reading, Size},
};

/// Forms of moves that no puzzle prints, but that some puzzle reads.
const SHORTHAND: &[&str] = &[
    "(R U)3 [R, U2] [F: [r, M']] x y' // a",
    "2(3r2(uD))l",
    "L3 U2",
];

pub(super) fn run<P: Playable>() {
    let dice = &mut Dice::new(P::NAME, "samples", 0);
    let mut samples = Vec::new();
    for recipe in recipes::<P>() {
        let start = deal::<P>(&recipe).position;
        let texts = [
            start.to_string(),
            start.diagram(),
            format!("; One\n{start}\n\n; Two\n{}\n", start.diagram()),
            json!({"position": start.to_string(), "title": "One"}).to_string(),
            P::format_moves(&wander(&start, dice).0),
            pick(SHORTHAND, dice).into(),
            String::new(),
        ];
        samples.extend(texts.map(|text| (start.clone(), text)));
    }
    let noise: Vec<u8> = (0..4096).map(|_| dice.below(256) as u8).collect();
    assert!(puzzle::read::<P>(&noise[..], Reading::default()).all(|e| e.position.is_err()));

    let make = |dice: &mut Dice| {
        let (start, text) = pick(&samples, dice);
        let side = |dice: &mut Dice| pick(&[0, 1, 3, 4, usize::MAX], dice);
        let reading = Reading {
            size: (dice.below(4) == 0).then(|| Size::new(side(dice), side(dice))),
            gap_first: dice.below(4) == 0,
        };
        (start, mutate::text(&text, dice), reading)
    };
    let attempt = |(start, text, reading): (P, String, _)| use_text(&start, &text, reading);
    fuzz(&format!("{} texts", P::NAME), 1500, make, attempt);
}

/// Does all that a front end might do with a text, and checks that what is accepted is sound.
fn use_text<P: Playable>(start: &P, text: &str, reading: Reading) -> bool {
    let mut accepted = false;
    let entries = puzzle::read::<P>(text.as_bytes(), reading).map(|entry| entry.position);
    for position in entries.chain([P::parse_with(text, &reading)]).flatten() {
        accepted = true;
        assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
        let _ = position.check_solvable();
        assert!(!position.diagram().is_empty() && position.drawing().width > 0);
        position.view(History {
            scramble: &[],
            moves: &[],
        });
    }
    if let Ok(moves) = start.parse_moves(text) {
        accepted = true;
        match start.clone().apply_all(&moves) {
            Ok(()) => drop(start.describe(&moves)),
            Err(illegal) => assert!(!illegal.to_string().contains(char::is_control)),
        }
    }
    accepted
}
