//! `unscramble check`: replays moves, and says whether they solve their position.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, Write},
};

use serde::Serialize;

use super::{
    CliError, Exit, attempts,
    input::Input,
    printing::{complain, label, print_json},
    reading::{Carried, MoveReading},
};
use crate::{
    puzzle::{Entry, Malformed, Record},
    puzzles::{Kind, Playable, with_puzzle},
};

const EXAMPLES: &str = "\
A file or standard input holds JSON objects, or a table, with \"position\" and \"moves\". For crates
it may be a collection, and each solution that is stored in it is checked.

Exit status: 0 if all are solved, 1 if any is illegal or unfinished, 2 if any is invalid.

Examples:
  unscramble check lock VHVV/VHVV/HHHH/VHVV r3c2
  unscramble check slide '1 2 3/4 5 6/7 0 8' L --json
  unscramble check cube --file solutions.jsonl
  unscramble check crates --file rooms.sok";

/// Check that moves solve a position
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which puzzle
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    input: Input,
    /// The moves to play from the position, in quotes
    moves: Option<String>,
    #[command(flatten)]
    move_reading: MoveReading,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Solved,
    Unfinished,
    Illegal,
    #[default]
    Invalid,
}

/// What was found of one position and its moves, and a line of `--json`.
#[derive(Default, Serialize)]
struct Verdict {
    puzzle: &'static str,
    index: usize,
    position: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(flatten)]
    tallies: BTreeMap<&'static str, usize>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal_move: Option<usize>,
    #[serde(skip_serializing_if = "String::is_empty")]
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(flatten)]
    carried: Carried,
}

pub(super) fn run(mut arguments: Arguments) -> Result<Exit, CliError> {
    arguments.input.reading.moves = arguments.move_reading.clone();
    with_puzzle!(arguments.puzzle, P => match &arguments.moves {
        Some(moves) => check_arguments::<P>(&arguments, moves),
        None => check_lines::<P>(&arguments),
    })
}

fn check_arguments<P: Playable>(arguments: &Arguments, moves: &str) -> Result<Exit, CliError> {
    let mut entries = arguments.input.entries::<P>()?;
    let (Some(entry), None) = (entries.next(), entries.next()) else {
        return Err(CliError::because("MOVES go with one position, not several"));
    };
    let verdict = Verdict::of(
        1,
        entry,
        Ok(moves),
        None,
        &arguments.input.reading.options::<P>()?,
    );
    verdict.print(arguments.json, false)
}

fn check_lines<P: Playable>(arguments: &Arguments) -> Result<Exit, CliError> {
    let input = &arguments.input;
    if input.position.as_ref().is_some_and(|text| text != "-") {
        return Err(CliError::because("give the MOVES after the position"));
    }
    let (format, options) = (input.reading.format(), input.reading.options::<P>()?);
    let records = attempts::read::<P>(input.open()?, &format, None)?;
    let mut exit = Exit::Success;
    for (index, record) in input.at_least_one(records)? {
        let verdict = match record {
            Ok(record) => Verdict::of_record::<P>(index, &record, &options),
            Err(fault) => Verdict::of::<P>(
                index,
                Entry::new(String::new(), Err(fault)),
                Ok(""),
                None,
                &options,
            ),
        };
        exit = exit.max(verdict.print(arguments.json, true)?);
    }
    Ok(exit)
}

impl Verdict {
    fn of_record<P: Playable>(index: usize, record: &Record, options: &P::Options) -> Self {
        let moves = attempts::moves_of(record);
        let plain = P::Options::default();
        let move_options = if record.is_printed::<P>() {
            &plain
        } else {
            options
        };
        Self::of(
            index,
            record.entry::<P>(options),
            moves.as_deref().map_err(Clone::clone),
            Some(record.line),
            move_options,
        )
    }

    fn of<P: Playable>(
        index: usize,
        mut entry: Entry<P>,
        moves: Result<&str, Malformed>,
        line: Option<usize>,
        options: &P::Options,
    ) -> Self {
        let mut verdict = Self {
            puzzle: P::NAME,
            index,
            carried: Carried::take(&mut entry),
            position: entry
                .position
                .as_ref()
                .map_or(entry.text.clone(), P::to_string),
            title: entry.title,
            ..Self::default()
        };
        let warnings = &mut verdict.carried.warnings;
        let read = |at: P| Ok((at.read_moves(moves?, &entry.text, options, warnings)?, at));
        match entry.position.and_then(read) {
            Ok((moves, position)) => {
                verdict.replay(position.clone(), &moves);
                verdict.suggest(position, &moves);
            }
            Err(fault) => {
                verdict.reason = line.into_iter().fold(fault, Malformed::on_line).to_string()
            }
        }
        verdict
    }

    /// Says so if moves that fail are a solution in another program's convention.
    fn suggest<P: Playable>(&mut self, position: P, moves: &[P::Move]) {
        if self.status != Status::Solved
            && let Some(clause) = attempts::other_convention(position, moves)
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

    fn print(&self, json: bool, in_batch: bool) -> Result<Exit, CliError> {
        let label = in_batch.then(|| label(self.index, self.title.as_deref()));
        let line = match &label {
            Some(label) => format!("{label}: {self}"),
            None => self.to_string(),
        };
        self.carried.warn(label);
        match self.status {
            _ if json => print_json(self)?,
            Status::Invalid => complain(line),
            _ => writeln!(io::stdout(), "{line}")?,
        }
        Ok(match self.status {
            Status::Solved => Exit::Success,
            Status::Unfinished | Status::Illegal => Exit::Unsolved,
            Status::Invalid => Exit::Invalid,
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self.status {
            Status::Solved => "solved",
            Status::Unfinished => "unfinished",
            Status::Illegal => "illegal",
            Status::Invalid => "invalid",
        })?;
        if let Some(length) = self.length {
            write!(out, ", length {length}")?;
        }
        for (name, count) in &self.tallies {
            write!(out, ", {name} {count}")?;
        }
        match self.reason.as_str() {
            "" => Ok(()),
            reason => write!(out, ": {reason}"),
        }
    }
}
