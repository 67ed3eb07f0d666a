//! `unscramble serve`, which is also what runs when no command is given.

use super::{Exit, Failure};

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

pub(super) fn run(Arguments { port, no_open }: Arguments) -> Result<Exit, Failure> {
    let _ = (port, no_open);
    Err(Failure::because("this build has no server"))
}
