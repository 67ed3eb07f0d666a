//! INPUT: a position on the command line, a file, or standard input.

use std::{
    fs::File,
    io::{self, Cursor, IsTerminal, Read},
    iter,
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::{CliError, pauses::WithPauses, write_back::WriteBack};
use crate::{
    puzzle::{self, Entries},
    puzzles::Playable,
    report::Reading,
};

/// Where a command's positions come from, and how to read them.
#[derive(clap::Args)]
pub(super) struct Input {
    /// A position, in quotes. Without one, positions come from --file or standard input
    #[arg(allow_hyphen_values = true, value_parser = no_option)]
    pub position: Option<String>,
    /// Read from this file; - is standard input
    #[arg(long, value_name = "PATH", conflicts_with = "position")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

/// A position may begin with `-`, so a mistyped option arrives here. It is a single word, which no
/// position that begins so can be.
fn no_option(text: &str) -> Result<String, &'static str> {
    let name = text.split('=').next().unwrap_or(text);
    let word = name.trim_start_matches('-');
    let is_option = word.len() < name.len()
        && word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    match is_option {
        true => Err("this command has no such option"),
        false => Ok(text.into()),
    }
}

impl Input {
    /// The positions, one at a time. There is at least one, though it may be faulty.
    pub fn entries<P: Playable>(&self) -> Result<Entries<'static, P>, CliError> {
        let (format, options) = (self.reading.format(), self.reading.options::<P>()?);
        let entries = match self.argument() {
            Some(text) => puzzle::read_text(text, format.column, options),
            None => puzzle::read_as(self.open()?, &format, options),
        };
        Ok(Box::new(self.at_least_one(entries)?))
    }

    /// The same, from `out` if that has read the input already.
    pub fn entries_through<P: Playable>(
        &self,
        out: Option<&WriteBack>,
    ) -> Result<Entries<'static, P>, CliError> {
        let Some((bytes, format)) = out.map(WriteBack::input) else {
            return self.entries();
        };
        let entries = puzzle::read_as(bytes, &format, self.reading.options::<P>()?);
        Ok(Box::new(self.at_least_one(entries)?))
    }

    /// The input's bytes.
    pub fn open(&self) -> Result<Box<dyn Read + Send>, CliError> {
        if let Some(text) = self.argument() {
            return Ok(Box::new(Cursor::new(text.to_owned())));
        }
        let Some(path) = self.path() else {
            if self.position.is_none() && self.file.is_none() && io::stdin().is_terminal() {
                let advice = "give a position, --file PATH, or --file - to type positions here";
                return Err(CliError::because(advice));
            }
            return Ok(Box::new(WithPauses::new(io::stdin())));
        };
        let file = match path.is_dir() {
            true => Err(io::ErrorKind::IsADirectory.into()),
            false => File::open(path),
        };
        let unreadable = |error| CliError::because(format!("cannot read {}: {error}", self.name()));
        let file = file.map_err(unreadable)?;
        Ok(match path.is_file() {
            true => Box::new(file),
            false => Box::new(WithPauses::new(file)),
        })
    }

    /// Passes on what was read from the input, unless that is nothing.
    pub fn at_least_one<I: Iterator>(&self, items: I) -> Result<iter::Peekable<I>, CliError> {
        let mut items = items.peekable();
        match items.peek() {
            Some(_) => Ok(items),
            None => Err(CliError::because(format!(
                "{} has no position",
                self.name()
            ))),
        }
    }

    /// Whether the input is the file at this path, under whatever name.
    pub fn is_file(&self, other: &Path) -> bool {
        // Opening a named pipe would disturb it.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
        let own = match (self.argument(), self.path()) {
            (Some(_), _) => None,
            (None, Some(path)) => handle(path),
            (None, None) => Handle::stdin().ok(),
        };
        own.is_some() && own == handle(other)
    }

    fn argument(&self) -> Option<&str> {
        self.position.as_deref().filter(|&text| text != "-")
    }

    fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != Path::new("-"))
    }

    fn name(&self) -> String {
        match (self.argument(), self.path()) {
            (Some(_), _) => "the argument".into(),
            (None, Some(path)) => path.display().to_string(),
            (None, None) => "standard input".into(),
        }
    }
}
