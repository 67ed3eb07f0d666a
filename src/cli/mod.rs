//! The command line: one file for each command, and the parts that commands share.

mod exit;
mod printing;
mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use exit::{Exit, Failure};

/// Five classic puzzles to play and to solve. With no command, it opens them in your browser.
#[derive(Parser)]
#[command(name = "unscramble", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Arguments,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Arguments),
}

/// Runs the program. This is for `main` alone, and no part of the library's contract.
#[doc(hidden)]
pub fn run_program() -> ExitCode {
    let Cli { command, serve } = Cli::parse();
    let outcome = match command.unwrap_or(Command::Serve(serve)) {
        Command::Serve(arguments) => serve::run(arguments),
    };
    outcome.unwrap_or_else(Failure::report).into()
}
