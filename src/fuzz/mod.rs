//! A seeded mutation fuzzer for every parser of ours and for the JSON calls.
//!
//! `cargo test` gives each target a fixed number of cases. `docs/checks.md` says how to run longer.

mod calls;
mod files;
mod mutate;
mod texts;

use std::{
    env,
    fmt::Debug,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use web_time::Instant;

use crate::{laws::pick, puzzle::Dice};

/// A case that takes this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

/// Tries what `make` makes: `cases` times, or for `UNSCRAMBLE_FUZZ_SECONDS`. A panic or a hang in
/// `attempt` fails the test with the case. `attempt` says whether the case was accepted.
fn fuzz<C: Clone + Debug + Send + 'static>(
    target: &str,
    cases: u64,
    mut make: impl FnMut(&mut Dice) -> C,
    attempt: impl Fn(C) -> bool + Send + 'static,
) {
    let seed = env::var("UNSCRAMBLE_FUZZ_SEED").unwrap_or_default();
    let trace = env::var_os("UNSCRAMBLE_FUZZ_TRACE").is_some();
    let time = env::var("UNSCRAMBLE_FUZZ_SECONDS").ok();
    let time = time.map(|text| Duration::from_secs(text.parse().expect("whole seconds")));

    let (send_case, sent) = mpsc::channel();
    let (answer, answers) = mpsc::channel();
    thread::spawn(move || sent.iter().try_for_each(|case| answer.send(attempt(case))));

    let (began, mut tried, mut accepted) = (Instant::now(), 0, 0);
    while time.map_or(tried < cases, |time| began.elapsed() < time) {
        let case = make(&mut Dice::new(target, &seed, tried));
        if trace {
            eprintln!("{target} {tried}: {case:?}");
        }
        send_case.send(case.clone()).unwrap();
        match answers.recv_timeout(PATIENCE) {
            Ok(taken) => accepted += u64::from(taken),
            Err(RecvTimeoutError::Timeout) => panic!("{target} {tried} hangs: {case:?}"),
            Err(RecvTimeoutError::Disconnected) => panic!("{target} {tried} panics: {case:?}"),
        }
        tried += 1;
    }
    println!("{target}: {tried} cases, {accepted} accepted");
    assert!(
        0 < accepted && accepted < tried,
        "the cases must fall on both sides of the checks"
    );
}

/// Makes a test of each target for each puzzle.
macro_rules! targets {
    ($($module:ident :: $puzzle:ident),*) => {$(
        mod $module {
            use crate::$module::$puzzle as P;

            #[test]
            fn texts() {
                super::texts::run::<P>();
            }

            #[test]
            fn calls() {
                super::calls::run::<P>();
            }
        }
    )*};
}

targets!(
    warp::Warp,
    slide::Slide,
    cube::Cube,
    crates::Crates,
    lock::Lock
);
