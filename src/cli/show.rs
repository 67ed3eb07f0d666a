//! `unscramble show`: positions as diagrams in the terminal, or as a picture in a file.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::{
    CliError, Exit,
    input::Input,
    printing::{complain, label, print_json, printable, warn},
    sheet::sheet,
};
use crate::{
    paper::{Exercise, Worksheet},
    puzzle::{Effort, PlayError},
    puzzles::{Kind, Playable, with_puzzle},
    report::{Carried, MoveReading, Shown, Threads},
    search::map_in_parallel,
};

/// The most positions in one picture or worksheet.
const MAX_SHEET: usize = 1000;

const EXAMPLES: &str = "\
Examples:
  unscramble show slide '1 2 3/4 5 6/7 0 8'
  unscramble show lock VHVV/VHVV/HHHH/VHVV --moves r1c1
  unscramble new warp | unscramble show warp
  unscramble show crates --file rooms.xsb --out rooms.svg
  unscramble new lock --distance 3 --count 9 | unscramble show lock --out sheet.html --answers
  unscramble new slide --distance 12 --count 100 --json | unscramble show slide --prompt --json";

/// Draw positions as text, a prompt, an SVG picture or a worksheet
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
    /// Give the rules, the position and the answer's form, as text for a language model
    #[arg(long, conflicts_with = "out")]
    prompt: bool,
    /// Write up to 1000 positions instead: FILE.svg is a picture, and FILE.html a worksheet to print
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Add a page of answers to the worksheet
    #[arg(long, requires = "out")]
    answers: bool,
    /// The worksheet's heading [default: the puzzle's name]
    #[arg(long, value_name = "TEXT", requires = "out")]
    title: Option<String>,
    /// The worksheet's paper [default: the printer's]
    #[arg(long, requires = "out", ignore_case = true, value_parser = ["a4", "letter"])]
    paper: Option<String>,
}

pub(super) fn run(mut arguments: Arguments) -> Result<Exit, CliError> {
    arguments.input.reading.moves = arguments.move_reading.clone();
    with_puzzle!(arguments.puzzle, P => match &arguments.out {
        Some(path) => write_file::<P>(&arguments, path),
        None if arguments.json => for_each_position(&arguments, |shown: Shown<P>, _| Ok(print_json(&shown)?)),
        None => print_diagrams::<P>(&arguments),
    })
}

fn print_diagrams<P: Playable>(arguments: &Arguments) -> Result<Exit, CliError> {
    let mut gap = "";
    for_each_position(arguments, |shown: Shown<P>, caption| {
        // A comment, so that a diagram that is valid input stays so.
        let caption = caption.map_or_else(String::new, |caption| format!("; {caption}\n"));
        let diagram = shown.prompt.unwrap_or_else(|| shown.position.diagram());
        writeln!(io::stdout(), "{gap}{caption}{}", diagram.trim_end())?;
        gap = "\n";
        Ok(())
    })
}

fn write_file<P: Playable>(arguments: &Arguments, path: &Path) -> Result<Exit, CliError> {
    let refuse = |why: &str| CliError::because(format!("cannot write {}: {why}", path.display()));
    if arguments.input.is_file(path) {
        return Err(refuse("it is the input"));
    }
    let has_heading = arguments.title.is_some() || arguments.paper.is_some();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_worksheet = extension == "html" || extension == "htm";
    if !is_worksheet && (arguments.answers || has_heading) {
        return Err(refuse(
            "--answers, --title and --paper are for a worksheet, whose name ends in .html",
        ));
    } else if !is_worksheet && extension != "svg" {
        return Err(refuse(
            "the name must end in .svg for a picture, or .html for a worksheet",
        ));
    }
    let mut all = Vec::new();
    let exit = for_each_position(arguments, |shown: Shown<P>, caption| {
        if all.len() == MAX_SHEET {
            return Err(refuse(&format!("a sheet holds {MAX_SHEET} positions")));
        }
        all.push((shown, caption.unwrap_or_default()));
        Ok(())
    })?;
    let text = match all.as_slice() {
        [] => return Ok(exit),
        _ if is_worksheet => worksheet(arguments, &all),
        [(shown, _)] => shown.position.drawing().to_string(),
        _ => {
            let draw = |(shown, caption): (Shown<P>, _)| (caption, shown.position.drawing());
            sheet(&Vec::from_iter(all.into_iter().map(draw))).to_string()
        }
    };
    fs::write(path, text).map_err(|error| refuse(&error.to_string()))?;
    Ok(exit)
}

fn worksheet<P: Playable>(arguments: &Arguments, all: &[(Shown<P>, String)]) -> String {
    let effort = Effort::default().threads(Threads::default().count());
    let exercises = map_in_parallel(all.len(), &effort, |index, effort| {
        let Shown {
            position, title, ..
        } = &all[index].0;
        let effort = arguments.answers.then_some(effort);
        Exercise::new(position, title.as_ref().map(printable), effort)
    });
    let title = arguments.title.as_ref().map(printable);
    Worksheet::new::<P>(title.as_deref(), exercises).document(arguments.paper.as_deref())
}

/// Hands `draw` each position after the moves, with a printable caption: its title or, in a batch,
/// its number. Reports the faulty ones and goes on.
fn for_each_position<P: Playable>(
    arguments: &Arguments,
    mut draw: impl FnMut(Shown<P>, Option<String>) -> Result<(), CliError>,
) -> Result<Exit, CliError> {
    let mut entries = (1..).zip(arguments.input.entries::<P>()?).peekable();
    let mut exit = Exit::Success;
    let options = arguments.input.reading.options::<P>()?;
    while let Some((index, mut entry)) = entries.next() {
        let in_batch = index > 1 || entries.peek().is_some();
        let (mut carried, title) = (Carried::take(&mut entry), entry.title);
        let played = entry
            .position
            .map_err(PlayError::from)
            .and_then(|mut position| {
                let moves = arguments.moves.as_deref().unwrap_or_default();
                let moves =
                    position.read_moves(moves, &entry.text, &options, &mut carried.warnings)?;
                position.apply_all(&moves)?;
                Ok(position)
            });
        warn(
            &carried.warnings,
            in_batch.then(|| label(index, title.as_deref())),
        );
        match played {
            Ok(position) => {
                let caption = title.as_ref().map(printable);
                let shown = Shown::new(index, position, title, carried, arguments.prompt);
                draw(shown, caption.or(in_batch.then(|| index.to_string())))?;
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
