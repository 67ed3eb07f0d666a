//! The cache of solvers' tables on disk.
//!
//! A file is the table's bytes and then their CRC-32, under a name that holds the table's version.
//! It is written beside its place and renamed, so it is whole or absent. Processes take turns at
//! building, and then map the one file, so they share its memory. Whatever goes wrong here costs a
//! rebuild, and never a wrong table.

use std::{
    fs::{self, File},
    io::{self, Write},
    ops::Deref,
    path::{Path, PathBuf},
};

use memmap2::{Mmap, MmapMut};

use super::{BuildProgress, Memory, TableCache, TableSpec};

const CHECKSUM_BYTES: usize = 4;
const TABLE: &str = "table";
const UNFINISHED: &str = "unfinished-table";

/// A folder of tables.
#[derive(Clone, Debug)]
pub(crate) struct TableFolder(pub(super) Option<PathBuf>);

/// A mapping without the checksum at its end.
struct Checked(Mmap);

impl Deref for Checked {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0[..self.0.len() - CHECKSUM_BYTES]
    }
}

/// Searches read tables at random, which huge pages make much faster.
macro_rules! ask_for_huge_pages {
    ($map:expr) => {
        #[cfg(target_os = "linux")]
        let _ = $map.advise(memmap2::Advice::HugePage);
    };
}

impl TableFolder {
    /// `UNSCRAMBLE_CACHE_DIR`, or else the platform's cache folder.
    #[cfg(feature = "app")]
    pub fn usual() -> Self {
        let chosen = std::env::var_os("UNSCRAMBLE_CACHE_DIR").filter(|folder| !folder.is_empty());
        let usual = || {
            Some(
                directories::ProjectDirs::from("", "", "unscramble")?
                    .cache_dir()
                    .into(),
            )
        };
        Self(chosen.map(PathBuf::from).or_else(usual))
    }

    pub fn path(&self) -> Option<&Path> {
        self.0.as_deref()
    }

    /// The files of tables, also unfinished ones, with their sizes.
    #[cfg(any(feature = "app", test))]
    pub fn files(&self) -> io::Result<Vec<(PathBuf, u64)>> {
        let Some(folder) = self.path().filter(|folder| folder.exists()) else {
            return Ok(Vec::new());
        };
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let (path, size) =
                entry.and_then(|entry| Ok((entry.path(), entry.metadata()?.len())))?;
            let ours = path
                .file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"unscramble-"));
            if ours
                && path
                    .extension()
                    .is_some_and(|end| end == TABLE || end == UNFINISHED)
            {
                files.push((path, size));
            }
        }
        files.sort();
        Ok(files)
    }

    fn file(&self, spec: &TableSpec, extension: &str) -> io::Result<PathBuf> {
        let folder = self.path().ok_or(io::ErrorKind::NotFound)?;
        Ok(folder.join(format!("unscramble-{}.{extension}", spec.name)))
    }

    fn load(&self, spec: &TableSpec) -> io::Result<Memory> {
        let file = File::open(self.file(spec, TABLE)?)?;
        // SAFETY: we never write to a table's file once it has its name; we only replace or remove it.
        let map = unsafe { Mmap::map(&file)? };
        ask_for_huge_pages!(map);
        match map.split_at_checked(spec.bytes) {
            Some((table, sum)) if sum == crc32fast::hash(table).to_le_bytes() => {
                Ok(Box::new(Checked(map)))
            }
            _ => Err(io::ErrorKind::InvalidData.into()),
        }
    }

    /// Waits until no other process is building this table. The turn lasts as long as the file.
    fn take_turn(&self, spec: &TableSpec) -> io::Result<File> {
        fs::create_dir_all(self.path().ok_or(io::ErrorKind::NotFound)?)?;
        let turn = File::create(self.file(spec, "lock")?)?;
        turn.lock().map(|()| turn)
    }

    /// Only the holder of the turn may call this, so a killed build leaves one stray file at most.
    fn save(&self, spec: &TableSpec, table: &[u8]) -> io::Result<()> {
        let unfinished = self.file(spec, UNFINISHED)?;
        let written = File::create(&unfinished).and_then(|mut file| {
            file.write_all(table)?;
            file.write_all(&crc32fast::hash(table).to_le_bytes())?;
            fs::rename(&unfinished, self.file(spec, TABLE)?)
        });
        written.inspect_err(|_| drop(fs::remove_file(&unfinished)))
    }
}

impl TableCache for TableFolder {
    fn holds(&self, spec: &TableSpec) -> bool {
        self.file(spec, TABLE).is_ok_and(|path| path.exists())
    }

    fn provide(&self, spec: &TableSpec, progress: &BuildProgress) -> Option<Memory> {
        if let Ok(table) = self.load(spec) {
            return Some(table);
        }
        let turn = self.take_turn(spec);
        if let Ok(table) = self.load(spec) {
            return Some(table);
        }
        let build = || -> Option<Memory> {
            let mut built = MmapMut::map_anon(spec.bytes).ok()?;
            ask_for_huge_pages!(built);
            spec.fill(&mut built, progress);
            Some(Box::new(built))
        };
        let built = build()?;
        if turn.and_then(|_turn| self.save(spec, &built)).is_err() {
            return Some(built);
        }
        // Both copies at once could pass the user's cap on memory.
        drop(built);
        self.load(spec).ok().or_else(build)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    };

    use super::*;

    /// Asks for a table, checks it, and says how often it has been built.
    fn counter() -> impl Fn(&TableFolder) -> usize + Sync {
        let builds = Arc::new(AtomicUsize::new(0));
        let inner = builds.clone();
        let spec = TableSpec::new("test", 1, 5000, move |bytes, _| {
            inner.fetch_add(1, Relaxed);
            bytes.fill(9);
        });
        move |folder| {
            let table = folder.provide(&spec, &BuildProgress::default()).unwrap();
            assert_eq!(&table[..], [9; 5000]);
            builds.load(Relaxed)
        }
    }

    #[test]
    fn a_damaged_table_is_built_again() {
        let (home, builds) = (tempfile::tempdir().unwrap(), counter());
        let folder = TableFolder(Some(home.path().join("cache")));
        assert_eq!((builds(&folder), builds(&folder)), (1, 1));
        let path = folder.files().unwrap().remove(0).0;
        let sound = fs::read(&path).unwrap();
        let mut flipped = sound.clone();
        flipped[77] ^= 4;
        for (count, damaged) in (2..).zip([
            &flipped[..],
            &sound[..3000],
            &[],
            &[&sound[..], b"x"].concat(),
        ]) {
            fs::write(&path, damaged).unwrap();
            assert_eq!((builds(&folder), builds(&folder)), (count, count));
        }
    }

    #[test]
    fn an_unwritable_cache_costs_only_time() {
        let (file, builds) = (tempfile::NamedTempFile::new().unwrap(), counter());
        assert_eq!(builds(&TableFolder(Some(file.path().join("cache")))), 1);
        assert_eq!(builds(&TableFolder(None)), 2);
    }

    #[test]
    fn many_who_ask_at_once_share_one_build() {
        let (home, builds) = (tempfile::tempdir().unwrap(), counter());
        let folder = TableFolder(Some(home.path().into()));
        std::thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| assert_eq!(builds(&folder), 1));
            }
        });
    }
}
