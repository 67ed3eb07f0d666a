//! `unscramble new`: positions from a preset and a seed.

use std::io::{self, Write};

use serde_json::json;

use super::{
    CliError, Exit,
    printing::{print_json, warn},
};
use crate::{
    puzzle::Cancel,
    puzzles::{Kind, Playable, with_puzzle},
    report::Dealing,
};

const EXAMPLES: &str = "\
Examples:
  unscramble new cube
  unscramble new cube --scramble \"R U R' U'\"
  unscramble new slide --size 3x5 --scramble 40
  unscramble new slide --distance 20 --unique --count 1000
  unscramble new crates --size 10x10 --with crates=4
  unscramble new cube --with stage=pll-t
  unscramble new lock --preset large --seed monday --count 10 --json
  unscramble new warp --list-presets";

/// Make new positions, one on each line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which puzzle
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    dealing: Dealing,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// List the puzzle's presets and choices instead
    #[arg(long)]
    list_presets: bool,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
    with_puzzle!(arguments.puzzle, P => match arguments.list_presets {
        true => list_presets::<P>(arguments.json)?,
        false => deal::<P>(arguments)?,
    });
    Ok(Exit::Success)
}

fn deal<P: Playable>(
    Arguments {
        mut dealing, json, ..
    }: Arguments,
) -> Result<(), CliError> {
    let cancel = Cancel::default();
    for (index, deal) in (1..).zip(dealing.series::<P>(&cancel)?) {
        let deal = deal?;
        if index == 1 {
            warn(&dealing.warnings(&deal.position), None);
        }
        match json {
            true => print_json(&dealing.record(index, &deal, &cancel))?,
            false => writeln!(io::stdout(), "{}", deal.position)?,
        }
    }
    Ok(())
}

fn list_presets<P: Playable>(json: bool) -> io::Result<()> {
    let width = P::PRESETS.iter().map(|preset| preset.name.len()).max();
    let width = width.unwrap_or(0);
    for preset in P::PRESETS {
        let (name, about) = (preset.name, preset.about);
        match json {
            true => print_json(&json!({"puzzle": P::NAME, "preset": name, "about": about}))?,
            false => writeln!(io::stdout(), "{name:width$}  {about}")?,
        }
    }
    if !json && !P::CHOICES.is_empty() {
        let choices = P::CHOICES.join(", ");
        writeln!(io::stdout(), "\nChoices for --with: {choices}")?;
        list_stages::<P>()?;
    }
    Ok(())
}

/// The stages that `new --with stage=` takes.
fn list_stages<P: Playable>() -> io::Result<()> {
    let mut out = io::stdout();
    for &method in P::METHODS {
        writeln!(out, "\nStages of the {method} method:")?;
        for stage in P::stages(method) {
            writeln!(out, "{:14} {}", stage.key, stage.about)?;
        }
    }
    Ok(())
}
