//! `unscramble completions`: a script that teaches a shell our commands.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, CliError, Exit};

const EXAMPLES: &str = "\
Examples:
  source <(unscramble completions bash)
  unscramble completions fish > ~/.config/fish/completions/unscramble.fish";

/// Print a script that completes commands in your shell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(Arguments { shell }: Arguments) -> Result<Exit, CliError> {
    // The generator panics if a write fails, so it must not meet a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "unscramble", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}
