//! What `check` says of a position and its moves.

use std::{collections::BTreeMap, fmt};

use serde::Serialize;

use super::{Attempt, Carried, EffortArguments, Status, attempt::other_convention, label};
use crate::{
    printable::printable,
    puzzle::{Effort, Malformed},
    puzzles::{Kind, Playable},
};

/// The most characters of a graded text that a line of words quotes.
const QUOTED: usize = 200;

/// The options of `check`.
#[derive(clap::Args)]
pub(crate) struct Checking {
    /// Find the moves in a language model's reply
    #[arg(long)]
    pub lenient: bool,
    /// Add the position reached, and the best lengths from the start and from there. The options below are for this
    #[arg(long)]
    pub grade: bool,
    #[command(flatten)]
    effort: EffortArguments,
}

/// What was found of one position and its moves, and a line of `--json`.
#[derive(Default, Serialize)]
pub(crate) struct Verdict {
    puzzle: &'static str,
    pub index: usize,
    position: String,
    pub status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(flatten)]
    tallies: BTreeMap<&'static str, usize>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal_move: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    graded: Option<String>,
    #[serde(flatten)]
    marks: Option<Marks>,
    #[serde(skip_serializing_if = "String::is_empty")]
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(flatten)]
    pub carried: Carried,
}

/// What `--grade` adds.
#[derive(Serialize)]
struct Marks {
    end: String,
    best: Option<usize>,
    left: Option<usize>,
    proven: bool,
}

impl Checking {
    pub fn effort(&self, puzzle: Kind) -> Result<Effort, Malformed> {
        match !self.grade && self.effort.asks_for_search() {
            true => Err(Malformed::new(
                "only --grade searches, and so takes an effort",
            )),
            false => self.effort.of(puzzle),
        }
    }

    pub fn judge<P: Playable>(&self, attempt: Attempt<P>, effort: &Effort) -> Verdict {
        let Attempt {
            index,
            mut entry,
            moves,
            graded,
        } = attempt;
        let mut verdict = Verdict {
            puzzle: P::NAME,
            index,
            carried: Carried::take(&mut entry),
            position: entry.position.as_ref().map_or(entry.text, P::to_string),
            title: entry.title,
            graded,
            ..Verdict::default()
        };
        match (&entry.position, &moves) {
            (Ok(position), Ok(moves)) => {
                verdict.replay(position.clone(), moves);
                verdict.suggest(position.clone(), moves);
            }
            (_, Err(fault)) | (Err(fault), _) => verdict.reason = fault.to_string(),
        }
        if self.lenient {
            verdict.carried.give_way(&["graded"]);
        }
        if self.grade {
            verdict.carried.give_way(&["end", "best", "left", "proven"]);
            // Moves that cannot be read have got nowhere.
            let grade = entry
                .position
                .map(|at| at.grade(&moves.unwrap_or_default(), effort));
            verdict.marks = grade.ok().map(|grade| Marks {
                end: grade.end.to_string(),
                best: grade.best,
                left: grade.left,
                proven: grade.proven,
            });
        }
        verdict
    }
}

impl Verdict {
    /// Says so if moves that fail are a solution in another program's convention.
    fn suggest<P: Playable>(&mut self, position: P, moves: &[P::Move]) {
        if self.status != Status::Solved
            && let Some(clause) = other_convention(position, moves)
        {
            self.reason = format!("{}; {clause}", self.reason);
        }
    }

    fn replay<P: Playable>(&mut self, mut position: P, moves: &[P::Move]) {
        self.moves = Some(P::format_moves(moves));
        for (number, &step) in (1..).zip(moves) {
            if let Err(illegal) = position.apply(step) {
                self.status = Status::Illegal;
                self.illegal_move = Some(number);
                self.reason = format!("move {number} ({}): {illegal}", P::format_moves(&[step]));
                return;
            }
        }
        self.length = Some(P::length(moves));
        self.tallies = P::tallies(moves).into_iter().collect();
        if position.is_solved() {
            self.status = Status::Solved;
            return;
        }
        self.status = Status::Unfinished;
        self.reason = match position.check_solvable() {
            Ok(()) => "the moves leave it unsolved".into(),
            Err(proof) => format!("the moves leave it unsolvable: {proof}"),
        };
    }

    /// For a person, with no label.
    pub fn words(&self) -> String {
        let mut parts = vec![String::from(match self.status {
            Status::Solved => "solved",
            Status::Unfinished => "unfinished",
            Status::Illegal => "illegal",
            _ => "invalid",
        })];
        parts.extend(self.length.map(|length| format!("length {length}")));
        parts.extend((self.tallies.iter()).map(|(name, count)| format!("{name} {count}")));
        if let Some(marks) = &self.marks {
            let shown = |length: Option<usize>| length.map_or("none".into(), |it| it.to_string());
            let proven = if marks.proven { "proven" } else { "not proven" };
            let (best, left) = (shown(marks.best), shown(marks.left));
            parts.push(format!("best {best}, left {left}, {proven}"));
        }
        if let Some(graded) = &self.graded {
            let quoted: String = graded.chars().take(QUOTED).collect();
            let cut = if quoted.len() < graded.len() {
                "…"
            } else {
                ""
            };
            parts.push(format!("graded “{}{cut}”", printable(quoted)));
        }
        match self.reason.as_str() {
            "" => parts.join(", "),
            reason => format!("{}: {reason}", parts.join(", ")),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{}: {}",
            label(self.index, self.title.as_deref()),
            self.words()
        )
    }
}
