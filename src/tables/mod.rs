//! The solvers' pruning tables and pattern databases. Each is built when it is first needed, and is
//! then shared by all searches that use the same [`Tables`].

#[cfg(feature = "disk-cache")]
mod disk;
mod memory;
mod spec;

use std::{
    collections::BTreeMap,
    fmt,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, Mutex, MutexGuard, Once, OnceLock, PoisonError},
};

#[cfg(feature = "app")]
pub(crate) use disk::TableFolder;
pub(crate) use memory::{Memory, on_heap};
pub(crate) use spec::{BuildProgress, TableSpec};

/// Keeps tables between runs.
pub(crate) trait TableCache: Send + Sync {
    /// Whether a copy seems to be there.
    fn holds(&self, spec: &TableSpec) -> bool;

    /// A sound copy of the table, or else a new build. `None` if there is no memory for it.
    fn provide(&self, spec: &TableSpec, progress: &BuildProgress) -> Option<Memory>;
}

/// The tables that searches have needed so far. Clones share them, and they are freed with the last.
///
/// Under an effort's [cap on memory](crate::Effort::memory), tables that no search is using are freed
/// to make room for others.
///
/// ```
/// use unscramble::{Effort, Puzzle, Recipe, Tables, cube::Cube};
///
/// let cube = Cube::generate(&Recipe::seeded("tables"))?;
/// let tables = Tables::new();
/// cube.try_solve(&Effort::first().tables(&tables))?;
/// assert!(tables.bytes() > 0);
/// tables.clear();
/// assert_eq!(tables.bytes(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Tables {
    cache: Option<Arc<dyn TableCache>>,
    held: Arc<Mutex<Held>>,
}

#[derive(Default)]
struct Held {
    /// By name, each with the value of `uses` when it was last asked for.
    tables: BTreeMap<String, (Arc<Table>, u64)>,
    uses: u64,
}

/// A table, whether or not it is ready. While a search or a builder has one, it is not freed.
pub(crate) struct Table {
    pub spec: TableSpec,
    pub progress: BuildProgress,
    begun: Once,
    memory: OnceLock<Option<Memory>>,
}

static SHARED: OnceLock<Tables> = OnceLock::new();

impl Tables {
    /// Tables in memory alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tables that are also kept as files in a folder, so that each is built once for all runs and
    /// processes. If the folder cannot be written, or a file is damaged, that costs only a new build.
    #[cfg(feature = "disk-cache")]
    pub fn on_disk(folder: impl Into<std::path::PathBuf>) -> Self {
        Self::cached_by(disk::TableFolder(Some(folder.into())))
    }

    /// The tables of every effort that names no others.
    pub fn shared() -> &'static Self {
        SHARED.get_or_init(Self::new)
    }

    #[cfg(any(feature = "disk-cache", site))]
    fn cached_by(cache: impl TableCache + 'static) -> Self {
        Self {
            cache: Some(Arc::new(cache)),
            ..Self::default()
        }
    }

    /// Gives the shared tables a cache, unless they have been used already.
    #[cfg(any(feature = "app", site))]
    pub(crate) fn share_through(cache: impl TableCache + 'static) {
        SHARED.get_or_init(|| Self::cached_by(cache));
    }

    /// The size of the tables that are in memory or on their way.
    pub fn bytes(&self) -> u64 {
        self.held().bytes(|_| true)
    }

    /// Frees the tables. One that a search is using lasts until that ends.
    pub fn clear(&self) {
        self.held().tables.clear();
    }

    /// The name of a table that is held, but that the cache has failed to keep.
    #[cfg(feature = "app")]
    pub(crate) fn unsaved(&self) -> Option<String> {
        let is_kept = |table: &Table| self.cache.as_ref().is_some_and(|it| it.holds(&table.spec));
        let held = self.held();
        let unsaved = held
            .tables
            .iter()
            .find(|(_, (table, _))| table.begun.is_completed() && !is_kept(table));
        unsaved.map(|(name, _)| name.clone())
    }

    fn held(&self) -> MutexGuard<'_, Held> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a table can be had without building it.
    pub(crate) fn has_built(&self, spec: &TableSpec) -> bool {
        let held = self
            .held()
            .tables
            .get(&spec.name)
            .is_some_and(|(it, _)| it.bytes().is_some());
        held || self.cache.as_ref().is_some_and(|cache| cache.holds(spec))
    }

    /// Takes hold of some tables, without beginning to make them.
    ///
    /// Other tables may take `room` bytes beside them. The least recently used are freed until they do.
    /// If those in use still take more, and the caller can `wait`, it gets none, and is to ask again.
    pub(crate) fn reserve(
        &self,
        specs: &[&TableSpec],
        room: u64,
        wait: bool,
    ) -> Option<Vec<Arc<Table>>> {
        let mut held = self.held();
        let is_other = |name: &String| specs.iter().all(|spec| spec.name != *name);
        while room < u64::MAX && held.bytes(is_other) > room {
            let idle = held
                .tables
                .iter()
                .filter(|(name, (it, _))| is_other(name) && Arc::strong_count(it) == 1);
            match idle
                .min_by_key(|(_, (_, used))| *used)
                .map(|(name, _)| name.clone())
            {
                Some(oldest) => drop(held.tables.remove(&oldest)),
                None if wait => return None,
                None => break,
            }
        }
        Some(specs.iter().map(|spec| held.take(spec)).collect())
    }

    /// Has a table made, on a thread of its own so that a search can stop waiting for it.
    pub(crate) fn begin(&self, table: &Arc<Table>) {
        table.begun.call_once(|| {
            let (own, cache) = (table.clone(), self.cache.clone());
            let make = move || in_new_pool(|| own.make(cache.as_deref()));
            let builder = std::thread::Builder::new().spawn(make);
            if builder.is_err() {
                table.make(self.cache.as_deref());
            }
        });
    }
}

/// Lends `work` as many threads as rayon's global pool has. That pool's own do not outlive a fork,
/// which is how Python starts its workers.
fn in_new_pool(work: impl FnOnce() + Send) {
    #[cfg(not(site))]
    if let Ok(pool) =
        (rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads())).build()
    {
        return pool.install(work);
    }
    work();
}

impl fmt::Debug for Tables {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_set().entries(self.held().tables.keys()).finish()
    }
}

impl Held {
    fn bytes(&self, counts: impl Fn(&String) -> bool) -> u64 {
        let counted = self.tables.iter().filter(|(name, _)| counts(name));
        counted.map(|(_, (table, _))| table.spec.bytes as u64).sum()
    }

    fn take(&mut self, spec: &TableSpec) -> Arc<Table> {
        self.uses += 1;
        if let Some((table, used)) = self.tables.get_mut(&spec.name) {
            *used = self.uses;
            return table.clone();
        }
        let table = Arc::new(Table {
            spec: spec.clone(),
            progress: BuildProgress::default(),
            begun: Once::new(),
            memory: OnceLock::new(),
        });
        self.tables
            .insert(spec.name.clone(), (table.clone(), self.uses));
        table
    }
}

impl Table {
    pub fn is_pending(&self) -> bool {
        self.memory.get().is_none()
    }

    /// `None` while it is pending, or if there was no memory for it.
    pub fn bytes(&self) -> Option<&[u8]> {
        Some(self.memory.get()?.as_ref()?)
    }

    fn make(&self, cache: Option<&dyn TableCache>) {
        let make = || match cache {
            Some(cache) => cache.provide(&self.spec, &self.progress),
            None => on_heap(self.spec.bytes, |bytes| {
                self.spec.fill(bytes, &self.progress)
            }),
        };
        // Those who wait must hear of a builder that panics.
        self.memory
            .get_or_init(|| catch_unwind(AssertUnwindSafe(make)).ok()?);
    }
}
