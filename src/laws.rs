//! The laws that every puzzle obeys, written once and run over each in the registry.
//!
//! proptest chooses the starts and the moves, and shrinks a failure. Its seed is fixed, so a failure repeats.

use std::time::Duration;

use proptest::{
    collection::vec,
    prelude::any,
    sample::{Index, select},
    strategy::Strategy,
    test_runner::{Config, RngSeed, TestRunner},
};
use serde_json::json;

use crate::{
    game::{Action, BoundedSolution, Session, Start, advise},
    puzzle::{self, Deal, Entry, ImproveError::Unfinished, Recipe},
    puzzles::{Playable, for_all_puzzles},
    search::{Aim, Cancel, Effort},
};

/// Moves of every puzzle. Each puzzle takes those that it can read; some of them are illegal.
const MOVES: &str = "r1c1 r1c2 r2c1 r2c2 r3c4 r5c5 r20c20 r21c1 \
    12r1 13c2 23r2 25r3 14c2 36c4 46r4 56c5 \
    L U R D l u r d F B R' U2 F2 D' L2 B'";

/// The characters that mean something in some notation, and some that upset careless readers.
const SYMBOLS: &str =
    "VHKWRCBYUDLFMSxyzrclud#@+$*._-|/0123456789'()[]{}<>\":;,&= \t\n\r\0é×’\u{feff}🙂";

fn for_any<S: Strategy>(cases: u32, values: S, law: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&values, |value| {
        law(value);
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
}

/// Tries a law on any of the starts, with any moves from it. They may be illegal.
fn for_any_moves<P: Playable>(starts: &[P], law: impl Fn(&P, &[P::Move])) {
    let values = (select(starts.to_vec()), vec(any::<Index>(), 0..60));
    for_any(32, values, |(start, choices)| {
        let (mut moves, mut position) = (Vec::new(), start.clone());
        for choice in choices {
            let step = *choice.get(&some_moves(&position));
            moves.push(step);
            let _ = position.apply(step);
        }
        law(&start, &moves);
    });
}

fn recipes<P: Playable>() -> impl Iterator<Item = Recipe> {
    let presets = P::PRESETS.iter();
    let presets = presets.map(|preset| Recipe::seeded("laws").preset(preset.name));
    presets.chain([Recipe::seeded("laws")])
}

fn deal<P: Playable>(recipe: &Recipe) -> Deal<P> {
    puzzle::deal(recipe).unwrap_or_else(|error| panic!("{recipe:?}: {error}"))
}

/// Moves that can be spelt here, legal or not.
fn some_moves<P: Playable>(position: &P) -> Vec<P::Move> {
    let words = MOVES.split_whitespace();
    let moves = words.filter_map(|word| position.parse_moves(word).ok());
    moves.flatten().collect()
}

/// The legal ones of some moves, and where they lead.
fn follow<P: Playable>(start: &P, moves: &[P::Move]) -> (Vec<P::Move>, P) {
    let mut position = start.clone();
    let legal = moves.iter().filter(|&&step| position.apply(step).is_ok());
    (legal.copied().collect(), position)
}

fn read<P: Playable>(bytes: impl AsRef<[u8]>) -> Vec<Entry<P>> {
    puzzle::read(bytes.as_ref(), Default::default()).collect()
}

fn what_is_generated_is_solvable_and_unsolved<P: Playable>() {
    for recipe in recipes::<P>() {
        let preset = recipe.preset.as_deref();
        let preset = P::PRESETS.iter().find(|known| Some(known.name) == preset);
        let fresh = preset.is_some_and(|preset| preset.scramble == Some(0));
        let position = deal::<P>(&recipe).position;
        assert_eq!(position.check_solvable(), Ok(()), "{recipe:?}");
        assert_eq!(position.is_solved(), fresh, "{recipe:?}");
        assert_eq!(P::generate(&recipe), Ok(position), "{recipe:?} varies");
    }
    for name in [P::FIRST_PRESET, P::DAILY_PRESET] {
        assert!(P::PRESETS.iter().any(|preset| preset.name == name));
    }
}

fn printing_then_parsing_is_the_identity<P: Playable>(starts: &[P]) {
    for_any_moves(starts, |start, moves| {
        let (moves, end) = follow(start, moves);
        let text = end.to_string();
        assert!(!text.contains(char::is_control), "{text:?}");
        assert_eq!(text.parse().as_ref(), Ok(&end), "{text}");
        for moves in [&moves[..], &[]] {
            let text = P::format_moves(moves);
            assert!(!text.contains(char::is_control), "{text:?}");
            assert_eq!(start.parse_moves(&text).as_deref(), Ok(moves), "{start}");
        }
    });
}

fn serde_reads_what_it_writes<P: Playable>(starts: &[P]) {
    for_any_moves(starts, |start, moves| {
        let written = follow(start, moves);
        let read: (Vec<P::Move>, P) = serde_json::from_value(json!(written)).unwrap();
        assert_eq!(read, written);
    });
    assert!(serde_json::from_value::<P>(json!("no position")).is_err());
}

fn the_legal_moves_are_those_that_can_be_made<P: Playable>(starts: &[P]) {
    for_any_moves(starts, |start, moves| {
        let position = follow(start, moves).1;
        let after = |step| follow(&position, &[step]);
        let legal = position.legal_moves();
        let (made, reached): (Vec<_>, Vec<_>) = legal.iter().copied().map(after).unzip();
        assert_eq!(made.concat(), legal);
        // The Cube also takes wide turns, which are no moves of its metric.
        let counts = |step: &P::Move| !format!("{step:?}").contains("Wide");
        for (made, end) in some_moves(&position).into_iter().filter(counts).map(after) {
            assert!(made.is_empty() || reached.contains(&end), "{made:?}");
        }
    });
}

fn a_refused_move_changes_nothing<P: Playable>(starts: &[P]) {
    for_any_moves(starts, |start, moves| {
        let (mut made, mut position) = (Vec::new(), start.clone());
        for &step in moves {
            let before = position.clone();
            made.push(step);
            if position.apply(step).is_err() {
                assert_eq!(position, before, "{step:?}");
                let mut replayed = start.clone();
                let illegal = replayed.apply_all(&made).unwrap_err();
                assert_eq!((illegal.number(), &replayed), (Some(made.len()), start));
                made.pop();
            }
        }
    });
}

fn undo_restores_and_redo_repeats<P: Playable>(starts: &[P]) {
    for_any_moves(starts, |start, moves| {
        let mut session = Session::<P>::new(Start {
            position: Some(start.to_string()),
            ..Start::default()
        })
        .unwrap();
        let mut trail = vec![start.clone()];
        for step in follow(start, moves).0 {
            if !session.is_won() {
                session.play(&[step]).unwrap();
                trail.push(session.position().clone());
            }
        }
        let saved = serde_json::to_string(session.game()).unwrap();
        let mut session = Session::<P>::open(serde_json::from_str(&saved).unwrap()).unwrap();
        for position in trail.iter().rev() {
            assert_eq!(session.position(), position);
            session.act(Action::Undo).unwrap();
        }
        for position in &trail {
            assert_eq!(session.position(), position);
            session.act(Action::Redo).unwrap();
        }
    });
}

fn a_mistyped_position_is_refused_or_sound<P: Playable>(starts: &[P]) {
    let symbols = vec(select(Vec::from_iter(SYMBOLS.chars())), 0..3);
    let slips = vec((any::<Index>(), 0..3usize, symbols), 1..4);
    for_any(500, (select(starts.to_vec()), slips), |(start, slips)| {
        let mut text = Vec::from_iter(start.to_string().chars());
        for (at, cut, typed) in slips {
            let from = at.index(text.len() + 1);
            text.splice(from..text.len().min(from + cut), typed);
        }
        for entry in read::<P>(String::from_iter(text)) {
            if let Ok(position) = entry.position {
                assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
                assert!(!position.is_solved() || position.check_solvable().is_ok());
            }
        }
    });
}

fn the_output_of_new_reads_back_however_it_is_saved<P: Playable>(starts: &[P]) {
    // Positions of one size in a row are the likeliest to be taken for one grid.
    let repeated = starts.iter().flat_map(|start| [start; 6]);
    let expected: Vec<_> = repeated.clone().cloned().map(Ok).collect();
    let plain: String = repeated.clone().map(|at| format!("{at}\n")).collect();
    let json = repeated.map(|at| format!("{}\n", json!({"position": at.to_string()})));
    for text in [plain, json.collect()] {
        let utf16 = format!("\u{feff}{text}");
        for (form, bytes) in [
            ("as printed", text.clone().into_bytes()),
            ("no last newline", text.trim_end().into()),
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("empty lines", text.replace('\n', " \n\n").into()),
            ("a title", format!("My puzzles\n\n{text}").into()),
            ("a fence", format!("```text\n{text}```\n").into()),
            ("BOM", format!("\u{feff}{text}").into()),
            (
                "UTF-16",
                utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            ),
        ] {
            let found: Vec<_> = read::<P>(bytes).into_iter().map(|e| e.position).collect();
            assert!(found == expected, "{form}: {found:?}");
        }
    }
}

fn a_title_is_carried_along<P: Playable>(starts: &[P]) {
    let start = &starts[0];
    let json = |title| json!({"position": start.to_string(), "title": title});
    for text in [
        format!("; One\n{start}\n\n; Two\n{start}\n"),
        format!("; One\n{start}\n; Two\n{start}\n"),
        format!("{}\n{}\n", json("One"), json("Two")),
    ] {
        let titles: Vec<_> = read::<P>(&text).into_iter().map(|e| e.title).collect();
        assert_eq!(titles, [Some("One".into()), Some("Two".into())], "{text}");
    }
}

fn an_absurd_recipe_is_refused<P: Playable>() {
    let recipe = || Recipe::seeded("laws");
    for recipe in [
        recipe().size(0, 0),
        recipe().size(usize::MAX, usize::MAX),
        recipe().scramble(usize::MAX),
        recipe().preset("no such"),
        recipe().with("no such", "1"),
    ] {
        assert!(P::generate(&recipe).is_err(), "{recipe:?}");
    }
    for &choice in P::CHOICES {
        assert!(P::generate(&recipe().with(choice, "no such")).is_err());
    }
}

/// A scramble undone is a solution, and so is the rest of any solution, so no bound may pass either.
fn solutions_replay_and_no_bound_passes_the_distance<P: Playable>() {
    let recipe = Recipe::seeded("laws").preset("easy");
    for Deal {
        mut position,
        scramble,
        ..
    } in (0..3).map(|index| deal::<P>(&recipe.clone().index(index)))
    {
        let solution = position
            .solve(&Effort::optimal())
            .solution()
            .expect("it was dealt solvable");
        assert!(solution.optimal && solution.lower_bound == solution.length);
        assert!(scramble.is_empty() || solution.length <= P::length(&scramble));
        for (made, &step) in solution.moves.iter().enumerate() {
            let left = P::length(&solution.moves[made..]);
            let first = position
                .solve(&Effort::first())
                .solution()
                .expect("it lies on a solution");
            assert!(
                first.lower_bound <= left && left <= first.length,
                "{position}"
            );
            position.apply(step).unwrap();
        }
        assert!(position.is_solved());
    }
}

fn an_improved_solution_solves_and_is_never_longer<P: Playable>() {
    let start = deal::<P>(&Recipe::seeded("laws").preset("easy")).position;
    let shortest = start.try_solve(&Effort::optimal()).unwrap();
    let cancel = Cancel::default();
    cancel.cancel();
    for_any_moves(&[start], |start, moves| {
        let (mut given, astray) = follow(start, &moves[..moves.len() / 2]);
        let Ok(rest) = astray.try_solve(&Effort::first()) else {
            return assert_eq!(start.improve(&given, &Effort::first()), Err(Unfinished));
        };
        given.extend(rest.moves);
        for (effort, most) in [
            (Effort::default(), shortest.length),
            (Effort::optimal(), shortest.length),
            (Effort::optimal().cancelled_by(&cancel), P::length(&given)),
            (Effort::default().within(Duration::ZERO), P::length(&given)),
            (Effort::default().memory(1), P::length(&given)),
            (Effort::at_most(0), P::length(&given)),
        ] {
            let better = start.improve(&given, &effort).unwrap();
            let (legal, end) = follow(start, &better.moves);
            assert!(legal == better.moves && end.is_solved(), "{effort:?}");
            assert!(better.length <= most, "{effort:?}");
            assert!(better.lower_bound <= shortest.length, "{effort:?}");
        }
        assert_eq!(start.improve(&[], &Effort::first()), Err(Unfinished));
    });
}

fn following_hints_reaches_the_end<P: Playable>() {
    let start = Start {
        recipe: Some(Recipe::seeded("laws").preset(P::DAILY_PRESET)),
        ..Start::default()
    };
    let mut game = Session::<P>::new(start).unwrap();
    let effort = Effort::in_play(Aim::First, &Cancel::default());
    let mut left = usize::MAX;
    while !game.is_won() {
        let position = game.position().clone();
        let solution = advise(&position, game.round().plan.as_ref(), &effort)
            .solution()
            .unwrap();
        assert!(solution.length < left, "{position}");
        left = solution.length;
        game.learn(&position, BoundedSolution::of::<P>(&solution))
            .unwrap();
        game.play(&[game.next_step().unwrap()]).unwrap();
    }
}

/// Makes a test of each law for each puzzle. Those after the semicolon are given a start from each
/// preset, dealt once.
macro_rules! laws {
    ($($module:ident :: $puzzle:ident),*; $laws:tt) => {
        $(laws!(@puzzle $module $puzzle $laws);)*
    };
    (@puzzle $module:ident $puzzle:ident [$($law:ident),*; $($law_of_starts:ident),* $(,)?]) => {
        mod $module {
            use std::sync::LazyLock;

            use crate::$module::$puzzle as P;

            static STARTS: LazyLock<Vec<P>> = LazyLock::new(|| {
                let deals = super::recipes::<P>().map(|recipe| super::deal::<P>(&recipe));
                deals.map(|deal| deal.position).collect()
            });

            $(#[test]
            fn $law() {
                super::$law::<P>();
            })*

            $(#[test]
            fn $law_of_starts() {
                super::$law_of_starts(&STARTS);
            })*
        }
    };
}

for_all_puzzles!(laws, [
    what_is_generated_is_solvable_and_unsolved,
    solutions_replay_and_no_bound_passes_the_distance,
    an_improved_solution_solves_and_is_never_longer,
    following_hints_reaches_the_end,
    an_absurd_recipe_is_refused;
    printing_then_parsing_is_the_identity,
    serde_reads_what_it_writes,
    the_legal_moves_are_those_that_can_be_made,
    a_mistyped_position_is_refused_or_sound,
    a_refused_move_changes_nothing,
    undo_restores_and_redo_repeats,
    the_output_of_new_reads_back_however_it_is_saved,
    a_title_is_carried_along,
]);
