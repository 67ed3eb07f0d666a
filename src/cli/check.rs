//! `unscramble check`: replays moves, and says whether they solve their position.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, Write},
};

use serde::Serialize;

use super::{
    CliError, Exit,
    input::Input,
    printing::{complain, label, print_json},
};
use crate::{
    puzzle::{self, Entry, JsonLine, Malformed},
    puzzles::{Kind, Playable, with_puzzle},
};

const EXAMPLES: &str = "\
A file or standard input holds JSON Lines, each with \"position\" and \"moves\".

Exit status: 0 if all are solved, 1 if any is illegal or unfinished, 2 if any is invalid.

Examples:
  unscramble check lock VHVV/VHVV/HHHH/VHVV r3c2
  unscramble check slide '1 2 3/4 5 6/7 0 8' L --json
  unscramble check cube --file solutions.jsonl";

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
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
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
    let verdict = Verdict::of(1, entry, |position: &P| position.parse_moves(moves));
    verdict.print(arguments.json, false)
}

fn check_lines<P: Playable>(arguments: &Arguments) -> Result<Exit, CliError> {
    let input = &arguments.input;
    if input.position.as_ref().is_some_and(|text| text != "-") {
        return Err(CliError::because("give the MOVES after the position"));
    }
    let reading = input.reading::<P>()?;
    let lines = puzzle::lines(puzzle::decode(input.open()?));
    let lines = lines.filter(|(_, line)| !line.as_deref().is_ok_and(puzzle::says_nothing));
    let mut exit = Exit::Success;
    for (index, (number, line)) in (1..).zip(input.at_least_one(lines)?) {
        let verdict = Verdict::of_line::<P>(index, number, line, &reading);
        exit = exit.max(verdict.print(arguments.json, true)?);
    }
    Ok(exit)
}

impl Verdict {
    fn of_line<P: Playable>(
        index: usize,
        number: usize,
        line: Result<String, Malformed>,
        reading: &P::Options,
    ) -> Self {
        let record = line.and_then(|line| line.parse::<JsonLine>());
        let entry = match &record {
            Ok(record) => record.entry::<P>(number, reading),
            Err(fault) => Entry::faulty(String::new(), fault.clone().on_line(number)),
        };
        Self::of(index, entry, |position: &P| {
            let JsonLine { moves, status, .. } = record?;
            let moves = match (moves, status) {
                (Some(moves), _) => position.parse_moves(&moves),
                // `solve` found no solution, which leaves the position unfinished.
                (None, Some(status)) if status != "solved" => Ok(Vec::new()),
                (None, _) => Err(Malformed::new("the object has no \"moves\"")),
            };
            moves.map_err(|fault| fault.on_line(number))
        })
    }

    fn of<P: Playable>(
        index: usize,
        entry: Entry<P>,
        read_moves: impl FnOnce(&P) -> Result<Vec<P::Move>, Malformed>,
    ) -> Self {
        let mut verdict = Self {
            puzzle: P::NAME,
            index,
            position: entry.position.as_ref().map_or(entry.text, P::to_string),
            title: entry.title,
            ..Self::default()
        };
        match entry.position.and_then(|at| Ok((read_moves(&at)?, at))) {
            Ok((moves, position)) => verdict.replay(position, &moves),
            Err(fault) => verdict.reason = fault.to_string(),
        }
        verdict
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
        let line = match in_batch {
            true => format!("{}: {self}", label(self.index, self.title.as_deref())),
            false => self.to_string(),
        };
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
