//! `unscramble improve`: shortens the solutions that `check` would take.

use super::{CliError, Exit, answer::answer_all, attempts, input::Input, write_back::WriteBack};
use crate::{
    puzzle::Effort,
    puzzles::{Kind, Playable, with_puzzle},
    report::{Attempt, EffortArguments, MoveReading, improve},
};

const EXAMPLES: &str = "\
A file or standard input holds JSON objects, or a table, with \"position\" and \"moves\". For crates
it may be a collection, and each room's best stored solution is improved.

The answer is never longer than the given one. Ctrl-C prints the best so far.

Exit status: 0 if all are solutions, 1 if any is illegal or unfinished, 2 if any is invalid,
130 if Ctrl-C left any without an answer.

Examples:
  unscramble improve slide '1 2 3/4 5 6/0 7 8' DULL
  unscramble improve cube --file solves.jsonl --time 1s --json
  unscramble improve crates --file rooms.sok --out rooms.sok --metric pushes --time 10s";

/// Shorten a solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which puzzle
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    input: Input,
    /// The moves that solve the position, in quotes
    moves: Option<String>,
    #[command(flatten)]
    move_reading: MoveReading,
    #[command(flatten)]
    effort: EffortArguments,
    /// For crates: write the collection to this .sok file, with the better solutions added
    #[arg(long, value_name = "FILE", conflicts_with = "column")]
    out: Option<std::path::PathBuf>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

pub(super) fn run(mut arguments: Arguments) -> Result<Exit, CliError> {
    arguments.input.reading.moves = arguments.move_reading.clone();
    with_puzzle!(arguments.puzzle, P => improve_all::<P>(&arguments))
}

fn improve_all<P: Playable>(arguments: &Arguments) -> Result<Exit, CliError> {
    let (input, effort) = (&arguments.input, arguments.effort.of(arguments.puzzle)?);
    let options = input.reading.options::<P>()?;
    if arguments.moves.is_none() && input.position.as_ref().is_some_and(|text| text != "-") {
        return Err(CliError::because("give the MOVES after the position"));
    }
    let out = arguments.out.as_ref();
    let out = out.map(|path| WriteBack::open(arguments.puzzle, input, path));
    let out = out.transpose()?;
    let attempts: Box<dyn Iterator<Item = Attempt<P>> + Send> = match &arguments.moves {
        Some(moves) => {
            let mut entries = input.entries_through::<P>(out.as_ref())?;
            let (Some(entry), None) = (entries.next(), entries.next()) else {
                return Err(CliError::because("MOVES go with one position, not several"));
            };
            let attempt = Attempt::new(1, entry, Ok(moves.clone()), &options, false);
            Box::new([attempt].into_iter())
        }
        None => {
            let (bytes, format) = match &out {
                Some(out) => out.input(),
                None => (input.open()?, input.reading.format()),
            };
            let records = attempts::read::<P>(bytes, &format, Some(effort.metric))?;
            let read = move |(index, record)| Attempt::of_record(index, record, &options, false);
            Box::new(input.at_least_one(records)?.map(read))
        }
    };
    let work = |_, attempt: Attempt<P>, effort: &Effort| improve(attempt, effort);
    answer_all(
        attempts.map(Attempt::sized),
        effort,
        arguments.json,
        out,
        work,
    )
}
