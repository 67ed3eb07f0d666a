//! What `solve` and `improve` say of each position.

use std::{collections::BTreeMap, fmt, time::Duration};

use serde::Serialize;

use super::{
    Attempt, Carried, EffortArguments,
    attempt::other_convention,
    label,
    steps::{self, Steps},
};
use crate::{
    method::Method,
    printable::printable,
    puzzle::{Entry, ImproveError, Malformed},
    puzzles::{Kind, Playable},
    search::{self, Aim, Effort, Outcome, Search},
};

/// The options of `solve`.
#[derive(clap::Args)]
pub(crate) struct Solving {
    #[command(flatten)]
    effort: EffortArguments,
    /// Solve as a person would, in steps that each give their reason
    #[arg(long, ignore_case = true)]
    pub method: Option<Method>,
}

impl Solving {
    /// Refuses an effort that the method cannot heed.
    pub fn effort<P: Playable>(&self, puzzle: Kind) -> Result<Effort, Malformed> {
        let effort = self.effort.of(puzzle)?;
        let limits_length = matches!(effort.aim, Aim::Optimal | Aim::AtMost(_));
        steps::check::<P>(self.method, limits_length)?;
        Ok(effort)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Solved,
    Unsolvable,
    GaveUp,
    /// Of the moves that `check` or `improve` was given.
    Illegal,
    Unfinished,
    #[default]
    Invalid,
}

/// What became of one position, and a line of `--json`.
#[derive(Default, Serialize)]
pub(crate) struct Answer {
    puzzle: &'static str,
    pub index: usize,
    position: String,
    pub status: Status,
    #[serde(flatten)]
    found: Option<Found>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
    seconds: f64,
    #[serde(skip_serializing_if = "String::is_empty")]
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps>,
    #[serde(flatten)]
    pub carried: Carried,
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

pub(crate) fn solve<P: Playable>(
    index: usize,
    entry: Entry<P>,
    effort: &Effort,
    method: Option<Method>,
) -> Answer {
    let (mut answer, position) = Answer::about(index, entry);
    let (outcome, time) = match (position, method) {
        (Ok(position), Some(method)) => steps::solve(&position, method, effort, &mut answer.steps),
        (Ok(position), None) => Search::new(&position, effort).run_timed(),
        (Err(fault), _) => return answer.failed(Status::Invalid, fault),
    };
    answer.record::<P>(outcome, time);
    answer
}

pub(crate) fn improve<P: Playable>(attempt: Attempt<P>, effort: &Effort) -> Answer {
    let (mut answer, position) = Answer::about(attempt.index, attempt.entry);
    let (position, moves) = match (position, attempt.moves) {
        (Ok(position), Ok(moves)) => (position, moves),
        (_, Err(fault)) | (Err(fault), _) => return answer.failed(Status::Invalid, fault),
    };
    match search::improve(&position, &moves, effort) {
        Ok((solution, time)) => {
            answer.record::<P>(Outcome::Solved(solution), time);
            answer.compare_with::<P>(&moves);
            answer
        }
        Err(error) => {
            let status = match error {
                ImproveError::Illegal(_) => Status::Illegal,
                ImproveError::Unfinished => Status::Unfinished,
            };
            match other_convention(position, &moves) {
                Some(clause) => answer.failed(status, format!("{error}; {clause}")),
                None => answer.failed(status, error),
            }
        }
    }
}

impl Answer {
    /// The solution, if there is one.
    pub fn moves(&self) -> Option<&str> {
        self.found.as_ref().map(|found| found.moves.as_str())
    }

    /// An answer that only names its position as yet, and that position.
    fn about<P: Playable>(index: usize, mut entry: Entry<P>) -> (Self, Result<P, Malformed>) {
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

    fn failed(mut self, status: Status, reason: impl fmt::Display) -> Self {
        (self.status, self.reason) = (status, reason.to_string());
        self
    }

    fn record<P: Playable>(&mut self, outcome: Outcome<P::Move>, time: Duration) {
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
    fn compare_with<P: Playable>(&mut self, given: &[P::Move]) {
        let tallies = P::tallies(given).into_iter();
        let counts = tallies.map(|(name, count)| (format!("was_{name}"), count));
        if let Some(found) = &mut self.found {
            found.given = counts.chain([("was".into(), P::length(given))]).collect();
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
