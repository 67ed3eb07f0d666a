//! `unscramble serve`, which is also what runs when no command is given.

use super::{CliError, Exit};
use crate::server;

const EXAMPLES: &str = "\
Examples:
  unscramble
  unscramble serve --port 8000 --no-open";

/// Play in the browser (the default)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the URL, but open no browser
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(Arguments { port, no_open }: Arguments) -> Result<Exit, CliError> {
    let open = !no_open;
    server::serve(server::Options { port, open }).map_err(CliError::because)?;
    Ok(Exit::Success)
}
