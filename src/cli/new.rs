//! `unscramble new`: positions from a preset and a seed.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::{CliError, Exit, printing::print_json, reading::Carried};
use crate::{
    puzzle::{self, Recipe, Scramble, Size},
    puzzles::{Kind, Playable, with_puzzle},
};

const EXAMPLES: &str = "\
Examples:
  unscramble new cube
  unscramble new cube --scramble \"R U R' U'\"
  unscramble new slide --size 3x5 --scramble 40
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
    /// Start from a named kind of game, which the other options override
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// The size of the board
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// From a solved position, make this many random moves, or these very moves
    #[arg(long, value_name = "MOVES", value_parser = scramble)]
    scramble: Option<Scramble>,
    /// Set one of the puzzle's own choices; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = choice)]
    with: Vec<(String, String)>,
    /// The same seed gives the same positions in every release [default: random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// How many positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// List the puzzle's presets and choices instead
    #[arg(long)]
    list_presets: bool,
}

fn scramble(text: &str) -> Result<Scramble, &'static str> {
    let text = text.trim();
    if text.is_empty() {
        Err("give a number of moves, or the moves themselves")
    } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
        // A count too large to parse is refused later, with the limit.
        Ok(Scramble::Count(text.parse().unwrap_or(usize::MAX)))
    } else {
        Ok(Scramble::Moves(text.into()))
    }
}

fn choice(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE")?;
    Ok((name.trim().into(), value.trim().into()))
}

/// A line of `--json`.
#[derive(Serialize)]
struct Record<'a> {
    puzzle: &'static str,
    index: u64,
    position: String,
    seed: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    scramble: String,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
    with_puzzle!(arguments.puzzle, P => match arguments.list_presets {
        true => list_presets::<P>(arguments.json)?,
        false => deal::<P>(arguments)?,
    });
    Ok(Exit::Success)
}

fn deal<P: Playable>(arguments: Arguments) -> Result<(), CliError> {
    let mut recipe = Recipe {
        seed: arguments.seed.map_or_else(random_seed, Ok)?,
        index: 0,
        preset: arguments.preset,
        size: arguments.size,
        scramble: arguments.scramble,
        with: arguments.with.into_iter().collect(),
    };
    for index in 0..arguments.count {
        recipe.index = index;
        let deal = puzzle::deal::<P>(&recipe)?;
        if let (0, Some(Scramble::Moves(moves))) = (index, &recipe.scramble) {
            let mut carried = Carried::default();
            deal.position
                .read_moves(moves, "", &Default::default(), &mut carried.warnings)?;
            carried.warn(None);
        }
        if arguments.json {
            let scramble = match deal.scramble.is_empty() {
                true => deal.position.find_scramble(&Default::default()),
                false => Some(deal.scramble),
            };
            print_json(&Record {
                puzzle: P::NAME,
                index: index + 1,
                position: deal.position.to_string(),
                seed: &recipe.seed,
                title: deal.title,
                scramble: P::format_moves(&scramble.unwrap_or_default()),
            })?;
        } else {
            writeln!(io::stdout(), "{}", deal.position)?;
        }
    }
    Ok(())
}

pub(super) fn random_seed() -> Result<String, CliError> {
    let number = getrandom::u64().map_err(|error| {
        CliError::because(format!("give a --seed, as none is at hand: {error}"))
    })?;
    Ok(format!("{number:016x}"))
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
        super::steps::list_stages::<P>()?;
    }
    Ok(())
}
