//! `--out`: writes a collection of rooms again, with the solutions that were found.

use std::{
    fs,
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use tempfile::NamedTempFile;

use super::{CliError, input::Input, printing::remark};
use crate::{
    crates::{Collection, Crates, MAX_COLLECTION_BYTES},
    puzzle::{self, Encoding, Format, Metric, Readable},
    puzzles::Kind,
};

/// How often a long run saves what it has, so that little is lost if it is killed.
const INTERVAL: Duration = Duration::from_secs(10);
const EXTENSIONS: [&str; 3] = ["sok", "xsb", "txt"];

pub(super) struct WriteBack {
    /// As the user wrote it.
    path: PathBuf,
    /// The input, in UTF-8.
    text: String,
    collection: Collection,
    in_place: bool,
    added: usize,
    /// When the file was last written, and how many had been added by then.
    saved: (Instant, usize),
}

impl WriteBack {
    /// Reads all of the input, and refuses now what could not be written later.
    pub fn open(puzzle: Kind, input: &Input, path: &Path) -> Result<Self, CliError> {
        let (format, name) = (input.reading.format(), path.display());
        let extension = path.extension().unwrap_or_default();
        if puzzle != Kind::Crates {
            return Err(CliError::because(
                "only crates writes a collection to --out",
            ));
        } else if !EXTENSIONS
            .iter()
            .any(|it| extension.eq_ignore_ascii_case(it))
        {
            let reason = format!("--out writes a collection, so {name} should end in .sok");
            return Err(CliError::because(reason));
        }
        let mut text = Vec::new();
        puzzle::decode_as(input.open()?, format.encoding, Crates::declared_encoding)
            .take(MAX_COLLECTION_BYTES as u64 + 1)
            .read_to_end(&mut text)
            .map_err(|error| CliError::because(format!("cannot read the collection: {error}")))?;
        let new = Self {
            path: path.into(),
            collection: Collection::from_text(&text[..])?,
            text: String::from_utf8_lossy(&text).into(),
            in_place: input.is_file(path),
            added: 0,
            saved: (Instant::now(), 0),
        };
        if new.text.contains(['\u{fffd}', '\0']) && input.reading.format().encoding.is_none() {
            return Err(CliError::because(
                "some letters would be lost, as the file is in another encoding \
                 (--encoding names it, such as windows-1252, shift_jis or utf-16le)",
            ));
        } else if new.in_place && !new.is_plain() {
            let reason = format!("{name} is XML, JSON or a table, so give --out another file");
            return Err(CliError::because(reason));
        }
        new.scratch().map_err(|error| new.unwritable(error))?;
        Ok(new)
    }

    /// The input again, and how to read it.
    pub fn input(&self) -> (Box<dyn Read + Send>, Format) {
        let format = Format {
            encoding: Some(Encoding::default()),
            ..Format::default()
        };
        (Box::new(Cursor::new(self.text.clone())), format)
    }

    /// Whether the input is of the kind that is written, and so has no fields that would be lost.
    fn is_plain(&self) -> bool {
        let (bytes, format) = self.input();
        let mut entries = puzzle::read_as::<Crates>(bytes, &format, Default::default());
        let is_xml = self.text.trim_start().starts_with('<') && self.text.contains("<Level");
        !is_xml && entries.all(|entry| entry.fields.is_empty())
    }

    /// Takes a solution of the room with this number, from 1, unless the room has one as good.
    pub fn add(&mut self, index: usize, steps: &str, metric: Metric) {
        let level = self.collection.levels_mut().get_mut(index - 1);
        self.added += usize::from(level.is_some_and(|it| it.add_if_best(steps, metric)));
    }

    pub fn save_if_due(&mut self) -> Result<(), CliError> {
        let (when, added) = self.saved;
        match self.added > added && when.elapsed() > INTERVAL {
            true => self.save(),
            false => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<(), CliError> {
        let (name, added) = (self.path.display().to_string(), self.added);
        if self.in_place && added == 0 {
            remark(format_args!(
                "Left {name} as it was: no solution is better."
            ));
            return Ok(());
        }
        self.save()?;
        let plural = if added == 1 { "" } else { "s" };
        remark(format_args!(
            "Wrote {name}, with {added} new solution{plural}."
        ));
        Ok(())
    }

    /// The old file stays whole until the new one is on the disk.
    fn save(&mut self) -> Result<(), CliError> {
        let write = || {
            let (mut file, target) = self.scratch()?;
            let text = self.collection.rewriting(&self.text);
            file.write_all(text.as_bytes())?;
            file.as_file().sync_all()?;
            Ok(file.persist(target).map(drop)?)
        };
        write().map_err(|error| self.unwritable(error))?;
        self.saved = (Instant::now(), self.added);
        Ok(())
    }

    /// An empty file with the target's permissions, and the target that it lies beside.
    fn scratch(&self) -> io::Result<(NamedTempFile, PathBuf)> {
        let target = (self.path.canonicalize()).or_else(|_| std::path::absolute(&self.path))?;
        let old = target.metadata().ok();
        match &old {
            Some(old) if !old.is_file() => return Err(io::Error::other("it is no plain file")),
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let folder = target.parent().unwrap_or(&target);
        let file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path));
        let file = file.map_err(|error| error.kind())?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok((file, target))
    }

    fn unwritable(&self, error: io::Error) -> CliError {
        CliError::because(format!("cannot write {}: {error}", self.path.display()))
    }
}
