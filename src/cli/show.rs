//! `unscramble show`: positions as diagrams in the terminal, or as a picture in a file.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    CliError, Exit,
    input::Input,
    printing::{complain, label, print_json, printable},
    reading::{Carried, MoveReading},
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
    #[command(flatten)]
    move_reading: MoveReading,
    /// Print each position in the notation instead, as JSON Lines
    #[arg(long, conflicts_with = "out")]
    json: bool,
    /// Write a picture instead. Several positions, up to 1000, make one sheet
    #[arg(long, value_name = "FILE.svg")]
    out: Option<PathBuf>,
}

/// A position after the moves, and a line of `--json`.
#[derive(Serialize)]
struct Shown<P> {
    puzzle: &'static str,
    index: usize,
    position: P,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(flatten)]
    carried: Carried,
    /// Printable: its title or, in a batch, its number.
    #[serde(skip)]
    caption: Option<String>,
}

pub(super) fn run(mut arguments: Arguments) -> Result<Exit, CliError> {
    arguments.input.reading.moves = arguments.move_reading.clone();
    with_puzzle!(arguments.puzzle, P => match &arguments.out {
        Some(path) => write_picture::<P>(&arguments, path),
        None if arguments.json => for_each_position(&arguments, |shown: Shown<P>| Ok(print_json(&shown)?)),
        None => print_diagrams::<P>(&arguments),
    })
}

fn print_diagrams<P: Playable>(arguments: &Arguments) -> Result<Exit, CliError> {
    let mut gap = "";
    for_each_position(
        arguments,
        |Shown {
             caption, position, ..
         }: Shown<P>| {
            // A comment, so that a diagram that is valid input stays so.
            let caption = caption.map_or_else(String::new, |caption| format!("; {caption}\n"));
            let diagram = position.diagram();
            writeln!(io::stdout(), "{gap}{caption}{}", diagram.trim_end())?;
            gap = "\n";
            Ok(())
        },
    )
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
    let exit = for_each_position(
        arguments,
        |Shown {
             caption, position, ..
         }: Shown<P>| {
            if drawings.len() == MAX_SHEET {
                return Err(refuse(&format!("a sheet holds {MAX_SHEET} positions")));
            }
            drawings.push((caption.unwrap_or_default(), position.drawing()));
            Ok(())
        },
    )?;
    let picture = match drawings.as_slice() {
        [] => return Ok(exit),
        [(_, drawing)] => drawing.to_string(),
        several => sheet(several).to_string(),
    };
    fs::write(path, picture).map_err(|error| refuse(&error.to_string()))?;
    Ok(exit)
}

/// Hands `draw` each position after the moves. Reports the faulty ones and goes on.
fn for_each_position<P: Playable>(
    arguments: &Arguments,
    mut draw: impl FnMut(Shown<P>) -> Result<(), CliError>,
) -> Result<Exit, CliError> {
    let mut entries = (1..).zip(arguments.input.entries::<P>()?).peekable();
    let mut exit = Exit::Success;
    let options = arguments.input.reading.options::<P>()?;
    while let Some((index, mut entry)) = entries.next() {
        let in_batch = index > 1 || entries.peek().is_some();
        let mut carried = Carried::take(&mut entry);
        let Entry {
            title,
            text,
            position,
            ..
        } = entry;
        let played = position.map_err(PlayError::from).and_then(|mut position| {
            let moves = arguments.moves.as_deref().unwrap_or_default();
            let moves = position.read_moves(moves, &text, &options, &mut carried.warnings)?;
            position.apply_all(&moves)?;
            Ok(position)
        });
        carried.warn(in_batch.then(|| label(index, title.as_deref())));
        match played {
            Ok(position) => draw(Shown {
                puzzle: P::NAME,
                index,
                position,
                caption: title
                    .as_ref()
                    .map(printable)
                    .or(in_batch.then(|| index.to_string())),
                title,
                carried,
            })?,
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
