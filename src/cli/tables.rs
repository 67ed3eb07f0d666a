//! `unscramble tables`: lists, builds and clears the solvers' cached tables.

use std::{
    fs,
    io::{self, Write},
};

use bytesize::ByteSize;

use super::{
    CliError, Exit,
    printing::{printable, remark},
    progress::Meter,
};
use crate::{
    puzzles::{Kind, with_puzzle},
    search::{Budget, Effort, Searchable},
    tables::{TableFolder, Tables},
};

const EXAMPLES: &str = "\
Solvers build their tables when they first need them, so building ahead only saves a wait.

Examples:
  unscramble tables list
  unscramble tables build cube --memory 1G
  unscramble tables clear";

/// List, build or clear the solvers' tables
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Show the cached tables and their sizes
    List,
    /// Build the tables that the usual positions need
    Build {
        /// Only this puzzle's
        #[arg(ignore_case = true)]
        puzzle: Option<Kind>,
        /// Also the large tables that fit in this much, such as 1G
        #[arg(long, value_name = "SIZE")]
        memory: Option<ByteSize>,
    },
    /// Remove the cached tables
    Clear,
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
    let folder = TableFolder::usual();
    let path = folder
        .path()
        .ok_or(CliError::because("set UNSCRAMBLE_CACHE_DIR to a folder"))?;
    let failed = |error| CliError::because(format!("in {}: {error}", path.display()));
    match arguments.task {
        Task::List => {}
        Task::Build { puzzle, memory } => {
            fs::create_dir_all(path)
                .and_then(|()| tempfile::tempfile_in(path))
                .map_err(failed)?;
            let meter = Meter::new();
            let mut effort = meter.watch(Effort::default(), false);
            effort.memory = memory.map(|size| size.0);
            let mut kinds = Kind::ALL
                .iter()
                .filter(|&&kind| puzzle.is_none_or(|only| only == kind));
            let built = kinds.try_for_each(|&kind| with_puzzle!(kind, P => build::<P>(&effort)));
            meter.finish();
            built?;
            if let Some(kind) = puzzle.filter(|&kind| !with_puzzle!(kind, P => P::HAS_TABLES)) {
                remark(format_args!("The solver of {kind} keeps no tables."));
            }
        }
        Task::Clear => {
            for (file, _) in folder.files().map_err(failed)? {
                fs::remove_file(file).map_err(failed)?;
            }
        }
    }
    let files = folder.files().map_err(failed)?;
    let mut out = io::stdout();
    let shown = |bytes| ByteSize(bytes).display().si().to_string();
    for (file, bytes) in &files {
        let name = printable(file.file_name().unwrap_or_default().display());
        writeln!(out, "{:>10}  {name}", shown(*bytes))?;
    }
    let total = shown(files.iter().map(|file| file.1).sum());
    writeln!(out, "{total:>10}  in {}", printable(path.display()))?;
    Ok(Exit::Success)
}

/// A solver gets by without a cache, but here the saved tables are the whole purpose.
fn build<P: Searchable>(effort: &Effort) -> Result<(), CliError> {
    let tables = Tables::shared();
    tables.clear();
    P::build_tables(&Budget::new(effort));
    match tables.unsaved() {
        Some(name) => Err(CliError::because(format!(
            "the table {name} could not be built and saved: the disk or the memory may be full"
        ))),
        None if P::HAS_TABLES && tables.bytes() == 0 => Err(CliError::because(format!(
            "no table of {} fits in that --memory",
            P::NAME
        ))),
        None => Ok(()),
    }
}
