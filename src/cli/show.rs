//! `unscramble show`: positions as diagrams in the terminal, or as a picture in a file.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    CliError, Exit,
    input::Input,
    printing::{complain, label, printable},
    sheet::sheet,
};
use crate::{
    puzzle::{Entry, PlayError},
    puzzles::{Kind, Playable, with_puzzle},
};

/// The most positions in one picture.
const MAX_SHEET: usize = 1000;

const EXAMPLES: &str = "\
Examples:
  unscramble show slide '1 2 3/4 5 6/7 0 8'
  unscramble show lock VHVV/VHVV/HHHH/VHVV --moves r1c1
  unscramble new warp | unscramble show warp
  unscramble show crates --file rooms.xsb --out rooms.svg";

/// Draw positions as text, or as an SVG picture
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which puzzle
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    input: Input,
    /// Play these moves first, from each position
    #[arg(long)]
    moves: Option<String>,
    /// Write a picture instead. Several positions, up to 1000, make one sheet
    #[arg(long, value_name = "FILE.svg")]
    out: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
    with_puzzle!(arguments.puzzle, P => match &arguments.out {
        Some(path) => write_picture::<P>(&arguments, path),
        None => print_diagrams::<P>(&arguments),
    })
}

fn print_diagrams<P: Playable>(arguments: &Arguments) -> Result<Exit, CliError> {
    let mut gap = "";
    for_each_position(arguments, |caption, position: P| {
        // A comment, so that a diagram that is valid input stays so.
        let caption = caption.map_or_else(String::new, |caption| format!("; {caption}\n"));
        let diagram = position.diagram();
        writeln!(io::stdout(), "{gap}{caption}{}", diagram.trim_end())?;
        gap = "\n";
        Ok(())
    })
}

fn write_picture<P: Playable>(arguments: &Arguments, path: &Path) -> Result<Exit, CliError> {
    let refuse = |why: &str| CliError::because(format!("cannot write {}: {why}", path.display()));
    if arguments.input.is_file(path) {
        return Err(refuse("it is the input"));
    }
    let extension = path.extension().unwrap_or_default();
    if !extension.eq_ignore_ascii_case("svg") {
        return Err(refuse("pictures are SVG, so the name must end in .svg"));
    }
    let mut drawings = Vec::new();
    let exit = for_each_position(arguments, |caption, position: P| {
        if drawings.len() == MAX_SHEET {
            return Err(refuse(&format!("a sheet holds {MAX_SHEET} positions")));
        }
        drawings.push((caption.unwrap_or_default(), position.drawing()));
        Ok(())
    })?;
    let picture = match drawings.as_slice() {
        [] => return Ok(exit),
        [(_, drawing)] => drawing.to_string(),
        several => sheet(several).to_string(),
    };
    fs::write(path, picture).map_err(|error| refuse(&error.to_string()))?;
    Ok(exit)
}

/// Hands `draw` each position after the moves, with its printable caption: its title or, in a batch,
/// its number. Reports the faulty ones and goes on.
fn for_each_position<P: Playable>(
    arguments: &Arguments,
    mut draw: impl FnMut(Option<String>, P) -> Result<(), CliError>,
) -> Result<Exit, CliError> {
    let mut entries = (1..).zip(arguments.input.entries::<P>()?).peekable();
    let mut exit = Exit::Success;
    while let Some((index, entry)) = entries.next() {
        let in_batch = index > 1 || entries.peek().is_some();
        let Entry {
            title, position, ..
        } = entry;
        let played = position.map_err(PlayError::from).and_then(|mut position| {
            position.play(arguments.moves.as_deref().unwrap_or_default())?;
            Ok(position)
        });
        match played {
            Ok(position) => {
                let number = in_batch.then(|| index.to_string());
                draw(title.map(printable).or(number), position)?;
            }
            Err(fault) => {
                match in_batch {
                    true => complain(format!("{}: {fault}", label(index, title.as_deref()))),
                    false => complain(&fault),
                }
                exit = exit.max(match fault {
                    PlayError::Illegal(_) => Exit::Unsolved,
                    PlayError::Malformed(_) => Exit::Invalid,
                });
            }
        }
    }
    Ok(exit)
}
