//! What `solve` and `improve` say of each position, and how they work through a batch.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, Write},
    process,
    time::Duration,
};

use serde::Serialize;

use super::{
    CliError, Exit,
    batch::{Crew, in_order},
    printing::{complain, json_line, label, printable, remark},
    progress::Meter,
    reading::Carried,
    steps::Steps,
    write_back::WriteBack,
};
use crate::{
    puzzle::{Entry, Malformed},
    puzzles::Playable,
    search::{Cancel, Effort, Outcome},
};

/// The most bytes of input that are read ahead, and the most of `--memory` that they may be.
const READ_AHEAD: u64 = 32_000_000;
const READ_AHEAD_SHARE: u64 = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Status {
    Solved,
    Unsolvable,
    GaveUp,
    /// Of the moves that `improve` was given.
    Illegal,
    Unfinished,
    #[default]
    Invalid,
}

/// What became of one position, and a line of `--json`.
#[derive(Default, Serialize)]
pub(super) struct Answer {
    puzzle: &'static str,
    index: usize,
    position: String,
    status: Status,
    #[serde(flatten)]
    found: Option<Found>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
    seconds: f64,
    #[serde(skip_serializing_if = "String::is_empty")]
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Steps>,
    #[serde(flatten)]
    carried: Carried,
}

#[derive(Serialize)]
struct Found {
    moves: String,
    length: usize,
    #[serde(flatten)]
    tallies: BTreeMap<&'static str, usize>,
    optimal: bool,
    /// For `improve`, the counts of the given moves: `was`, and `was_` before each tally's name.
    #[serde(flatten)]
    given: BTreeMap<String, usize>,
}

/// The first Ctrl-C stops the searches, and a second ends the program.
fn cancel_on_interrupt() -> Cancel {
    let cancel = Cancel::default();
    let own = cancel.clone();
    // Without the handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(move || match own.is_cancelled() {
        true => process::exit(Exit::Interrupted as i32),
        false => own.cancel(),
    });
    cancel
}

/// Answers each item, on the effort's threads and in order. An item comes with its size in bytes, and
/// `work` is given its number, from 1.
pub(super) fn answer_all<T: Send + 'static>(
    items: impl Iterator<Item = (T, usize)> + Send + 'static,
    effort: Effort,
    json: bool,
    mut out: Option<WriteBack>,
    work: impl Fn(usize, T, &Effort) -> Answer + Sync,
) -> Result<Exit, CliError> {
    // Tables are built on this pool. It can only fail to start where no thread can.
    let _ = rayon::ThreadPoolBuilder::new()
        .num_threads(effort.threads)
        .build_global();
    let (meter, cancel) = (Meter::new(), cancel_on_interrupt());
    let effort = effort.cancelled_by(&cancel);
    let [alone, together] = [true, false].map(|bounds| meter.watch(effort.clone(), bounds));
    let work = |index: usize, item, crew: Crew| {
        let mut effort = if crew.workers == 1 { &alone } else { &together }.clone();
        (effort.threads, effort.sharers) = (crew.threads, crew.workers);
        work(index + 1, item, &effort)
    };
    let (mut exit, mut done, mut last) = (Exit::Success, 0, 0);
    let ahead = effort
        .memory
        .map_or(READ_AHEAD, |cap| READ_AHEAD.min(cap / READ_AHEAD_SHARE));
    let deliver = |answers: Vec<Answer>| {
        for answer in &answers {
            (exit, done, last) = (exit.max(answer.exit()), done + 1, answer.index);
            if let (Some(out), Some(found)) = (&mut out, &answer.found) {
                out.add(answer.index, &found.moves, effort.metric);
            }
        }
        meter.count(done);
        meter.aside(|| print(&answers, json))?;
        out.iter_mut().try_for_each(WriteBack::save_if_due)
    };
    let outcome = in_order(
        items,
        ahead as usize,
        effort.threads,
        &cancel,
        work,
        deliver,
    );
    meter.finish();
    out.map(WriteBack::finish).transpose()?;
    if outcome? > 0 {
        exit = Exit::Interrupted;
    }
    if cancel.is_cancelled() {
        remark(format_args!("Interrupted after position {last}."));
    }
    Ok(exit)
}

fn print(answers: &[Answer], json: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for answer in answers {
        if !answer.carried.warnings.is_empty() {
            out.flush()?;
            answer
                .carried
                .warn(Some(label(answer.index, answer.title.as_deref())));
        }
        if json {
            writeln!(out, "{}", json_line(answer)?)?;
        } else if answer.status == Status::Invalid {
            out.flush()?;
            complain(answer);
        } else {
            writeln!(out, "{answer}")?;
        }
    }
    out.flush()
}

impl Answer {
    /// An answer that only names its position as yet, and that position.
    pub fn about<P: Playable>(index: usize, mut entry: Entry<P>) -> (Self, Result<P, Malformed>) {
        let answer = Self {
            puzzle: P::NAME,
            index,
            carried: Carried::take(&mut entry),
            position: entry.position.as_ref().map_or(entry.text, P::to_string),
            title: entry.title,
            ..Self::default()
        };
        (answer, entry.position)
    }

    pub fn failed(mut self, status: Status, reason: impl fmt::Display) -> Self {
        (self.status, self.reason) = (status, reason.to_string());
        self
    }

    pub fn record<P: Playable>(&mut self, outcome: Outcome<P::Move>, time: Duration) {
        self.seconds = time.as_secs_f64();
        match outcome {
            Outcome::Solved(solution) => {
                (self.status, self.lower_bound) = (Status::Solved, Some(solution.lower_bound));
                self.found = Some(Found {
                    moves: P::format_moves(&solution.moves),
                    length: solution.length,
                    tallies: P::tallies(&solution.moves).into_iter().collect(),
                    optimal: solution.optimal,
                    given: BTreeMap::new(),
                });
            }
            Outcome::Unsolvable(proof) => {
                (self.status, self.reason) = (Status::Unsolvable, proof.to_string());
            }
            Outcome::GaveUp {
                reason,
                lower_bound,
            } => {
                (self.status, self.reason) = (Status::GaveUp, reason);
                self.lower_bound = Some(lower_bound);
            }
        }
    }

    /// Notes what the moves counted for before they were improved.
    pub fn compare_with<P: Playable>(&mut self, given: &[P::Move]) {
        let tallies = P::tallies(given).into_iter();
        let counts = tallies.map(|(name, count)| (format!("was_{name}"), count));
        if let Some(found) = &mut self.found {
            found.given = counts.chain([("was".into(), P::length(given))]).collect();
        }
    }

    fn exit(&self) -> Exit {
        match self.status {
            Status::Solved => Exit::Success,
            Status::Invalid => Exit::Invalid,
            _ => Exit::Unsolved,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: ", label(self.index, self.title.as_deref()))?;
        let Some(found) = &self.found else {
            let status = match self.status {
                Status::Unsolvable => "unsolvable",
                Status::GaveUp => "gave up",
                Status::Illegal => "illegal",
                Status::Unfinished => "unfinished",
                Status::Solved | Status::Invalid => "invalid",
            };
            return write!(out, "{status}: {}", printable(&self.reason));
        };
        let was = |field: &str| match found.given.get(field) {
            Some(count) => format!(" (was {count})"),
            None => String::new(),
        };
        write!(out, "length {}{}", found.length, was("was"))?;
        for (name, count) in &found.tallies {
            write!(out, ", {name} {count}{}", was(&format!("was_{name}")))?;
        }
        match self.lower_bound {
            Some(bound) if !found.optimal => write!(out, ", lower bound {bound}")?,
            _ => write!(out, ", optimal")?,
        }
        write!(out, ": {}", found.moves)?;
        self.steps.iter().try_for_each(|steps| steps.fmt(out))
    }
}
