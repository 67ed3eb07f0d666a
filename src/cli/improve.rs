//! `unscramble improve`: shortens the solutions that `check` would take.

use super::{
    CliError, Exit,
    answer::{Answer, Status, answer_all},
    attempts,
    effort::EffortArguments,
    input::Input,
    reading::MoveReading,
    write_back::WriteBack,
};
use crate::{
    puzzle::{Effort, Entry, ImproveError, Malformed, Outcome, Record},
    puzzles::{Kind, Playable, with_puzzle},
    search,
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

/// A position, and the moves that are said to solve it.
struct Attempt<P: Playable> {
    index: usize,
    entry: Entry<P>,
    /// An error also if the position is one.
    moves: Result<Vec<P::Move>, Malformed>,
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
            let attempt = Attempt::new(1, entry, Ok(moves.clone()), &options);
            Box::new([attempt].into_iter())
        }
        None => {
            let (bytes, format) = match &out {
                Some(out) => out.input(),
                None => (input.open()?, input.reading.format()),
            };
            let records = attempts::read::<P>(bytes, &format, Some(effort.metric))?;
            let read = move |(index, record)| Attempt::of_record(index, record, &options);
            Box::new(input.at_least_one(records)?.map(read))
        }
    };
    let sized = attempts.map(|attempt| {
        let moves = attempt.moves.as_deref().map_or(0, size_of_val);
        let bytes = attempt.entry.bytes() + moves;
        (attempt, bytes)
    });
    let work = |_, attempt: Attempt<P>, effort: &Effort| attempt.improve(effort);
    answer_all(sized, effort, arguments.json, out, work)
}

impl<P: Playable> Attempt<P> {
    fn new(
        index: usize,
        mut entry: Entry<P>,
        moves: Result<String, Malformed>,
        options: &P::Options,
    ) -> Self {
        let moves = match (&entry.position, moves) {
            (Ok(at), Ok(moves)) => at.read_moves(&moves, &entry.text, options, &mut entry.warnings),
            (Err(fault), _) => Err(fault.clone()),
            (_, Err(fault)) => Err(fault),
        };
        Self {
            index,
            entry,
            moves,
        }
    }

    fn of_record(
        index: usize,
        record: Result<Box<Record>, Malformed>,
        options: &P::Options,
    ) -> Self {
        let record = match record {
            Ok(record) => record,
            Err(fault) => {
                let entry = Entry::new(String::new(), Err(fault));
                return Self::new(index, entry, Ok(String::new()), options);
            }
        };
        let (entry, moves) = (record.entry(options), attempts::moves_of(&record));
        let mut attempt = match record.is_printed::<P>() {
            true => Self::new(index, entry, moves, &Default::default()),
            false => Self::new(index, entry, moves, options),
        };
        attempt.moves = attempt.moves.map_err(|fault| fault.on_line(record.line));
        attempt
    }

    fn improve(self, effort: &Effort) -> Answer {
        let (mut answer, position) = Answer::about(self.index, self.entry);
        let (position, moves) = match (position, self.moves) {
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
                match attempts::other_convention(position, &moves) {
                    Some(clause) => answer.failed(status, format!("{error}; {clause}")),
                    None => answer.failed(status, error),
                }
            }
        }
    }
}
