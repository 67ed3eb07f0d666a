//! The command line: one file for each command, and the parts that commands share.

mod answer;
mod attempts;
mod backup;
mod batch;
mod check;
mod completions;
mod exit;
mod improve;
mod input;
mod new;
mod pauses;
mod picture;
mod play;
mod printing;
mod progress;
mod scan;
mod serve;
mod sheet;
mod show;
mod solve;
mod tables;
mod write_back;

use std::{ffi::OsString, process::ExitCode};

use clap::{Parser, Subcommand, ValueEnum, builder::PossibleValue};

use crate::{
    puzzles::Kind,
    tables::{TableFolder, Tables},
};
use exit::{CliError, Exit};

const EXAMPLES: &str = "\
Examples:
  unscramble                                  play in the browser
  unscramble new cube | unscramble show cube  draw a random cube
  unscramble help new                         one command's options and examples";

/// Five classic puzzles to play and to solve. With no command, it opens them in your browser.
#[derive(Parser)]
#[command(name = "unscramble", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Arguments,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Arguments),
    Play(play::Arguments),
    New(new::Arguments),
    Solve(solve::Arguments),
    Check(check::Arguments),
    Improve(improve::Arguments),
    Show(show::Arguments),
    Scan(scan::Arguments),
    Picture(picture::Arguments),
    Backup(backup::BackupArguments),
    Restore(backup::RestoreArguments),
    Tables(tables::Arguments),
    Completions(completions::Arguments),
}

impl ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// Runs the program. This is for `main` alone, and no part of the library's contract.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    run_program_with(std::env::args_os().collect()).into()
}

/// The same for the Python package's command, whose process has the interpreter's arguments.
#[doc(hidden)]
pub fn run_program_with(arguments: Vec<OsString>) -> u8 {
    let Cli { command, serve } = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(misuse) if misuse.use_stderr() => {
            misuse.to_string().lines().for_each(printing::remark);
            return Exit::Invalid as u8;
        }
        Err(help) => help.exit(),
    };
    Tables::share_through(TableFolder::usual());
    let outcome = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(arguments) => serve::run(arguments),
        Command::Play(arguments) => play::run(arguments),
        Command::New(arguments) => new::run(arguments),
        Command::Solve(arguments) => solve::run(arguments),
        Command::Tables(arguments) => tables::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Improve(arguments) => improve::run(arguments),
        Command::Show(arguments) => show::run(arguments),
        Command::Scan(arguments) => scan::run(arguments),
        Command::Picture(arguments) => picture::run(arguments),
        Command::Backup(arguments) => backup::backup(arguments),
        Command::Restore(arguments) => backup::restore(arguments),
        Command::Completions(arguments) => completions::run(arguments),
    };
    outcome.unwrap_or_else(CliError::report) as u8
}
