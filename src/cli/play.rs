//! `unscramble play`: the puzzles in the terminal.

use std::io::{self, IsTerminal, Read};

use super::{
    CliError, Exit,
    input::Input,
    printing::{label, warn},
};
use crate::report::random_seed;
use crate::{
    game::{Opening, Start},
    puzzle::{self, Recipe},
    puzzles::{Kind, Playable, with_puzzle},
    terminal::{self, Route},
};

/// How many of a file's positions are taken as games.
const MAX_GAMES: usize = 20_000;
/// More bytes than any collection of rooms may have.
const MAX_BYTES: u64 = 65 << 20;

const EXAMPLES: &str = "\
Examples:
  unscramble play
  unscramble play cube
  unscramble play crates --file rooms.sok
  unscramble play lock --preset large --seed monday
  unscramble new slide --size 3x5 | unscramble play slide";

/// Play in the terminal
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which puzzle. Without one, a menu opens; with no position, its last game continues
    #[arg(ignore_case = true)]
    puzzle: Option<Kind>,
    #[command(flatten)]
    input: Input,
    /// Begin a new game of this kind
    #[arg(long, value_name = "NAME", conflicts_with_all = ["position", "file", "reading"])]
    preset: Option<String>,
    /// Begin the game that `new` makes from this seed
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    #[arg(conflicts_with_all = ["position", "file", "reading"])]
    seed: Option<String>,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
    terminal::require_terminal().map_err(CliError::because)?;
    let dealt = arguments.preset.is_some() || arguments.seed.is_some();
    let given = arguments.input.position.is_some() || arguments.input.file.is_some();
    let route = match arguments.puzzle {
        None if dealt || given => {
            let advice = "name the puzzle too, as in: unscramble play crates --file rooms.sok";
            return Err(CliError::because(advice));
        }
        None => Route::Home,
        Some(kind) if dealt => {
            let mut recipe = Recipe::seeded(arguments.seed.map_or_else(random_seed, Ok)?);
            recipe.preset = arguments.preset;
            let start = Start {
                recipe: Some(recipe),
                ..Start::default()
            };
            Route::play(kind, Opening::Given(start))
        }
        Some(kind) if given || !io::stdin().is_terminal() => {
            with_puzzle!(kind, P => read::<P>(&arguments.input)?)
        }
        Some(kind) => Route::play(kind, Opening::Latest),
    };
    terminal::run(route).map_err(CliError::because)?;
    Ok(Exit::Success)
}

fn read<P: Playable>(input: &Input) -> Result<Route, CliError> {
    let path = input.file.as_ref().filter(|path| path.as_os_str() != "-");
    if let Some(path) = path.filter(|_| P::NAME == Kind::Crates.name()) {
        input.reading.options::<P>()?;
        let text = puzzle::decode_as(
            input.open()?,
            input.reading.format().encoding,
            P::declared_encoding,
        );
        // The mark says that this is UTF-8 now, whatever the file declared.
        let mut file = Vec::from("\u{feff}");
        (text.take(MAX_BYTES).read_to_end(&mut file)).map_err(|error| {
            CliError::because(format!("cannot read {}: {error}", path.display()))
        })?;
        let name = path.file_stem().unwrap_or_default().display().to_string();
        return Ok(Route::Rooms { name, file });
    }
    let entries = (1..=MAX_GAMES).zip(input.entries::<P>()?);
    let starts = entries.map(|(index, entry)| {
        warn(&entry.warnings, Some(label(index, entry.title.as_deref())));
        Ok(Start {
            position: Some(entry.position?.to_string()),
            title: entry.title,
            ..Start::default()
        })
    });
    let starts = starts.collect::<Result<_, CliError>>()?;
    Ok(Route::Series(P::NAME.parse()?, starts))
}
