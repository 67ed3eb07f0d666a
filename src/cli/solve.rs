//! `unscramble solve`: solves each position of the input, on all cores and in order.

use std::path::PathBuf;

use super::{
    CliError, Exit,
    answer::{Answer, Status, answer_all},
    effort::EffortArguments,
    input::Input,
    steps,
    write_back::WriteBack,
};
use crate::{
    method::Method,
    puzzle::Entry,
    puzzles::{Kind, Playable, with_puzzle},
    search::{Aim, Effort, Search},
};

const EXAMPLES: &str = "\
With no effort named, each position gets a short solution soon. Ctrl-C prints the best so far.

Exit status: 0 if all are solved, 1 if any is unsolvable or given up, 2 if any is invalid,
130 if Ctrl-C left any without an answer.

Examples:
  unscramble solve lock VHVV/VHVV/HHHH/VHVV
  unscramble new warp --count 10 | unscramble solve warp --time 1s
  unscramble solve slide '1 2 3/4 5 6/7 0 8' --optimal --json
  unscramble solve cube \"R U F' D2 L\" --method beginner
  unscramble solve crates --file rooms.sok --first --time 10s --out solved.sok";

/// Solve positions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which puzzle
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    effort: EffortArguments,
    /// Solve as a person would, in steps that each give their reason
    #[arg(long, ignore_case = true)]
    method: Option<Method>,
    /// For crates: write the collection to this .sok file, with the solutions added
    #[arg(long, value_name = "FILE", conflicts_with = "column")]
    out: Option<PathBuf>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
    with_puzzle!(arguments.puzzle, P => solve_all::<P>(&arguments))
}

fn solve_all<P: Playable>(arguments: &Arguments) -> Result<Exit, CliError> {
    let (input, effort) = (&arguments.input, arguments.effort.of(arguments.puzzle)?);
    let limits_length = matches!(effort.aim, Aim::Optimal | Aim::AtMost(_));
    steps::check::<P>(arguments.method, limits_length)?;
    let out = arguments.out.as_ref();
    let out = out.map(|path| WriteBack::open(arguments.puzzle, input, path));
    let out = out.transpose()?;
    let sized = input.entries_through::<P>(out.as_ref())?.map(|entry| {
        let bytes = entry.bytes();
        (entry, bytes)
    });
    let work = |index, entry, effort: &Effort| solve(index, entry, effort, arguments.method);
    answer_all(sized, effort, arguments.json, out, work)
}

fn solve<P: Playable>(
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
