//! `unscramble check`: replays moves, and says whether they solve their position.

use std::io::{self, Write};

use super::{
    CliError, Exit,
    answer::{Reported, answer_all, print},
    attempts,
    input::Input,
    printing::{complain, print_json, warn},
};
use crate::{
    puzzle::Effort,
    puzzles::{Kind, Playable, with_puzzle},
    report::{Attempt, Checking, MoveReading, Verdict},
};

const EXAMPLES: &str = "\
A file or standard input holds JSON objects, or a table, with \"position\" and \"moves\". For crates
it may be a collection, and each solution that is stored in it is checked.

Exit status: 0 if all are solved, 1 if any is illegal or unfinished, 2 if any is invalid.

Examples:
  unscramble check lock VHVV/VHVV/HHHH/VHVV r3c2
  unscramble check slide '1 2 3/4 5 6/7 0 8' L --json
  unscramble check cube --file solutions.jsonl
  unscramble check slide --file replies.jsonl --lenient --grade --json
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
    #[command(flatten)]
    checking: Checking,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

impl Reported for Verdict {
    fn heading(&self) -> (usize, Option<&str>, &[String]) {
        (self.index, self.title.as_deref(), &self.carried.warnings)
    }

    fn exit(&self) -> Exit {
        self.status.into()
    }
}

pub(super) fn run(mut arguments: Arguments) -> Result<Exit, CliError> {
    arguments.input.reading.moves = arguments.move_reading.clone();
    let effort = arguments.checking.effort(arguments.puzzle)?;
    with_puzzle!(arguments.puzzle, P => match &arguments.moves {
        Some(moves) => check_arguments::<P>(&arguments, moves, &effort),
        None => check_lines::<P>(&arguments, effort),
    })
}

fn check_arguments<P: Playable>(
    arguments: &Arguments,
    moves: &str,
    effort: &Effort,
) -> Result<Exit, CliError> {
    let Arguments {
        input, checking, ..
    } = arguments;
    let mut entries = input.entries::<P>()?;
    let (Some(entry), None) = (entries.next(), entries.next()) else {
        return Err(CliError::because("MOVES go with one position, not several"));
    };
    let options = input.reading.options::<P>()?;
    let attempt = Attempt::new(1, entry, Ok(moves.into()), &options, checking.lenient);
    let verdict = checking.judge(attempt, effort);
    warn(&verdict.carried.warnings, None);
    match verdict.exit() {
        _ if arguments.json => print_json(&verdict)?,
        Exit::Invalid => complain(verdict.words()),
        _ => writeln!(io::stdout(), "{}", verdict.words())?,
    }
    Ok(verdict.exit())
}

fn check_lines<P: Playable>(arguments: &Arguments, effort: Effort) -> Result<Exit, CliError> {
    let Arguments {
        input,
        checking,
        json,
        ..
    } = arguments;
    if input.position.as_ref().is_some_and(|text| text != "-") {
        return Err(CliError::because("give the MOVES after the position"));
    }
    let (format, options) = (input.reading.format(), input.reading.options::<P>()?);
    let records = attempts::read::<P>(input.open()?, &format, None)?;
    let lenient = checking.lenient;
    let read = move |(index, record)| Attempt::<P>::of_record(index, record, &options, lenient);
    let attempts = input.at_least_one(records)?.map(read);
    if checking.grade {
        let work = |_, attempt, effort: &Effort| checking.judge(attempt, effort);
        return answer_all(attempts.map(Attempt::sized), effort, *json, None, work);
    }
    let mut exit = Exit::Success;
    for verdict in attempts.map(|attempt| checking.judge(attempt, &effort)) {
        exit = exit.max(verdict.exit());
        print(&[verdict], *json)?;
    }
    Ok(exit)
}
