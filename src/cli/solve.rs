//! `unscramble solve`: solves each position of the input, on all cores and in order.

use std::path::PathBuf;

use super::{CliError, Exit, answer::answer_all, input::Input, write_back::WriteBack};
use crate::{
    puzzles::{Kind, Playable, with_puzzle},
    report::{Solving, solve},
    search::Effort,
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
    solving: Solving,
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
    let (input, effort) = (
        &arguments.input,
        arguments.solving.effort::<P>(arguments.puzzle)?,
    );
    let out = arguments.out.as_ref();
    let out = out.map(|path| WriteBack::open(arguments.puzzle, input, path));
    let out = out.transpose()?;
    let sized = input.entries_through::<P>(out.as_ref())?.map(|entry| {
        let bytes = entry.bytes();
        (entry, bytes)
    });
    let work =
        |index, entry, effort: &Effort| solve(index, entry, effort, arguments.solving.method);
    answer_all(sized, effort, arguments.json, out, work)
}
