//! `unscramble backup` and `unscramble restore`: everything that the player has, as one file.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use super::{CliError, Exit, printing::remark};
use crate::{
    game::{counted, profile::Backup},
    puzzle::decode,
    store::Store,
};

/// The most bytes of a backup that are read.
const MAX_BYTES: u64 = 1 << 30;
/// Enough of a file's start to tell whether it is a backup.
const HEAD_BYTES: u64 = 256;

const EXAMPLES: &str = "\
Examples:
  unscramble backup unscramble.json    also while you are playing
  unscramble restore unscramble.json   on this computer or another

The page reads and writes the same file, and so does the static site.";

/// Write your games, records, rooms, pictures and settings to one file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct BackupArguments {
    /// The file to write, or - for standard output. Only an earlier backup is replaced
    file: PathBuf,
}

/// Merge a backup with what is here; nothing of either is lost
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct RestoreArguments {
    /// The file to read, or - for standard input
    file: PathBuf,
}

fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn read(bytes: impl Read + Send, most: u64) -> io::Result<String> {
    let mut text = String::new();
    decode(bytes.take(most)).read_to_string(&mut text)?;
    Ok(text)
}

pub(super) fn backup(BackupArguments { file }: BackupArguments) -> Result<Exit, CliError> {
    let store = Store::open_default().map_err(CliError::because)?;
    let backup = store.transact(|profile| profile.backup());
    let backup = backup.map_err(CliError::because)?;
    if is_standard(&file) {
        io::stdout().write_all(backup.to_text().as_bytes())?;
        return Ok(Exit::Success);
    }
    let name = file.display();
    write(&file, &backup.to_text())
        .map_err(|error| CliError::because(format!("cannot write {name}: {error}")))?;
    remark(format!(
        "Wrote {} to {name}.",
        counted(backup.len(), "items")
    ));
    Ok(Exit::Success)
}

/// An earlier backup stays whole until the new one is on the disk.
fn write(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() {
        let is_file = path.is_file();
        let head = is_file
            .then(|| read(File::open(path)?, HEAD_BYTES))
            .transpose()?;
        if !head.is_some_and(|head| head.is_empty() || Backup::is_one(&head)) {
            return Err(io::Error::other("it is there already, and is not a backup"));
        }
    }
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path)).map_err(|it| it.kind())?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path)
        .map(drop)
        .map_err(|failure| failure.error)
}

pub(super) fn restore(RestoreArguments { file }: RestoreArguments) -> Result<Exit, CliError> {
    let blame = |reason: &dyn std::fmt::Display| {
        CliError::because(format!("cannot restore {}: {reason}", file.display()))
    };
    let too_large = || blame(&format_args!("a backup may have {} GiB", MAX_BYTES >> 30));
    if file.metadata().is_ok_and(|it| it.len() > MAX_BYTES) {
        return Err(too_large());
    }
    let text = match is_standard(&file) {
        true => read(io::stdin(), MAX_BYTES + 1),
        false => File::open(&file).and_then(|file| read(file, MAX_BYTES + 1)),
    };
    let text = text.map_err(|error| blame(&error))?;
    if text.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let backup = Backup::read(&text).map_err(|fault| blame(&fault))?;
    let store = Store::open_default().map_err(CliError::because)?;
    let restored = store.transact(|profile| profile.restore(&backup));
    remark(restored.map_err(|refusal| blame(&refusal))?.notice());
    Ok(Exit::Success)
}
