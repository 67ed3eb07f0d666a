//! The running account of one search: its clock, its bounds, and whether to go on.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use super::{Aim, Effort, Instant, Metric, Progress};
use crate::tables::{Table, TableSpec, Tables};

/// How long a search sleeps between two looks at a table that it waits for.
const GLANCE: Duration = Duration::from_millis(1);

/// The tables that a search has taken hold of. The list only grows, so they can be lent out for as
/// long as it lives.
struct Pinned {
    tables: Vec<Arc<Table>>,
    next: OnceLock<Box<Pinned>>,
}

/// The part of a search that is the same for every puzzle.
pub(crate) struct Budget<'a> {
    effort: &'a Effort,
    began: Instant,
    /// The nanoseconds spent waiting for tables, which do not count.
    waited: AtomicU64,
    /// The nanoseconds of the time limit that are kept for later work.
    kept: AtomicU64,
    best: AtomicUsize,
    lower_bound: AtomicUsize,
    pinned: OnceLock<Box<Pinned>>,
}

impl<'a> Budget<'a> {
    pub fn new(effort: &'a Effort) -> Self {
        Self {
            effort,
            began: Instant::now(),
            waited: 0.into(),
            kept: 0.into(),
            best: usize::MAX.into(),
            lower_bound: 0.into(),
            pinned: OnceLock::new(),
        }
    }

    pub fn aim(&self) -> Aim {
        self.effort.aim
    }

    pub fn metric(&self) -> Metric {
        self.effort.metric
    }

    /// The most that a solution may cost, if the aim says.
    pub fn limit(&self) -> Option<usize> {
        match self.aim() {
            Aim::AtMost(limit) => Some(limit),
            _ => None,
        }
    }

    /// How many threads this one search may use. With one, it must start none.
    pub fn threads(&self) -> usize {
        self.effort.threads.max(1)
    }

    /// The user's cap on tables and search together. Only with one are large tables allowed.
    pub fn memory(&self) -> Option<u64> {
        self.effort.memory.filter(|_| !self.in_play())
    }

    /// The bytes that this search may take for itself, beside `tables` and the searches that run with
    /// it. `usual` is the solver's cap for all of that, where the user gave none.
    pub fn memory_share(&self, usual: u64, tables: u64) -> usize {
        let free = self.effort.memory.unwrap_or(usual).saturating_sub(tables);
        let share = free / self.effort.sharers.max(1) as u64;
        share.try_into().unwrap_or(usize::MAX)
    }

    /// Whether a player waits. Then no large table may be asked for.
    pub fn in_play(&self) -> bool {
        self.effort.in_play
    }

    /// The time spent, without waits for tables.
    pub fn elapsed(&self) -> Duration {
        let waited = Duration::from_nanos(self.waited.load(Relaxed));
        self.began.elapsed().saturating_sub(waited)
    }

    /// The time left, if there is a limit.
    pub fn remaining(&self) -> Option<Duration> {
        let kept = Duration::from_nanos(self.kept.load(Relaxed));
        Some(self.effort.time?.saturating_sub(self.elapsed() + kept))
    }

    /// Runs `work` as if there were only a share of the time that is left.
    pub fn for_a_share<T>(&self, share: f64, work: impl FnOnce() -> T) -> T {
        let left = self.remaining().unwrap_or_default().as_nanos() as f64;
        self.kept.store((left * (1.0 - share)) as u64, Relaxed);
        let outcome = work();
        self.kept.store(0, Relaxed);
        outcome
    }

    /// For a quick search of some other position, which must end when this one does.
    pub fn effort_for_a_part(&self) -> Effort {
        Effort {
            aim: Aim::Quick,
            time: self.remaining(),
            threads: 1,
            watcher: None,
            ..self.effort.clone()
        }
    }

    /// The cost of the best solution so far.
    pub fn best(&self) -> Option<usize> {
        Some(self.best.load(Relaxed)).filter(|&best| best != usize::MAX)
    }

    pub fn lower_bound(&self) -> usize {
        self.lower_bound.load(Relaxed)
    }

    /// Records the proof that no solution costs less than `bound`.
    pub fn prove(&self, bound: usize) {
        if self.lower_bound.fetch_max(bound, Relaxed) < bound {
            self.report_bounds();
        }
    }

    pub(super) fn found(&self, cost: usize) {
        self.best.store(cost, Relaxed);
        self.report_bounds();
    }

    /// Whether the solver must return now. It reads the clock, so ask about once a millisecond.
    pub fn stopped(&self) -> bool {
        self.is_met() || self.is_interrupted()
    }

    /// Whether it must return for any other reason than its aim.
    pub fn is_interrupted(&self) -> bool {
        self.is_cancelled() || self.is_late()
    }

    /// Whether the aim is reached, or proven out of reach.
    pub(super) fn is_met(&self) -> bool {
        let (best, lower_bound) = (self.best.load(Relaxed), self.lower_bound());
        best <= lower_bound
            || match self.aim() {
                Aim::First => best != usize::MAX,
                Aim::AtMost(limit) => {
                    self.best().is_some_and(|best| best <= limit) || lower_bound > limit
                }
                Aim::Quick | Aim::Short | Aim::Optimal => false,
            }
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.effort.cancel.is_cancelled()
    }

    pub(super) fn is_late(&self) -> bool {
        self.remaining().is_some_and(|time| time.is_zero())
    }

    fn tables(&self) -> &Tables {
        self.effort
            .tables
            .as_ref()
            .unwrap_or_else(|| Tables::shared())
    }

    /// Whether a table can be had without building it.
    pub fn has_built(&self, spec: &TableSpec) -> bool {
        self.tables().has_built(spec)
    }

    fn pinned(&self, spec: &TableSpec) -> Option<&Arc<Table>> {
        let links = std::iter::successors(self.pinned.get(), |link| link.next.get());
        links
            .flat_map(|link| &link.tables)
            .find(|table| table.spec.name == spec.name)
    }

    /// Takes hold of tables that go together, and that need so many `bytes` while they are built.
    ///
    /// Under a cap on memory, it waits until other searches have let go of enough other tables. One
    /// that holds tables already does not wait, so no two can wait for each other.
    pub fn reserve(&self, specs: &[&TableSpec], bytes: u64) {
        let room = self
            .memory()
            .map_or(u64::MAX, |cap| cap.saturating_sub(bytes));
        let wait = || self.pinned.get().is_none() && !self.is_cancelled();
        let tables = self.off_the_clock(|| {
            loop {
                match self.tables().reserve(specs, room, wait()) {
                    Some(tables) => break tables,
                    None => std::thread::sleep(GLANCE),
                }
            }
        });
        let (mut end, mut link) = (
            &self.pinned,
            Box::new(Pinned {
                tables,
                next: OnceLock::new(),
            }),
        );
        while let Err(refused) = end.set(link) {
            (end, link) = (&end.wait().next, refused);
        }
    }

    /// A table, from memory, from the cache or newly built. The clock stands still meanwhile, so ask
    /// from one thread of the search only.
    ///
    /// `None` means that the search was cancelled, that there is no memory for the table, or that a
    /// player waits and the table is not ready. In the last case it is being made for next time.
    pub fn table(&self, spec: &TableSpec) -> Option<&[u8]> {
        // The static site has no thread to build on, so it leaves that to a search in no hurry.
        let hurried = || self.in_play() && self.remaining().is_some_and(|time| time.as_secs() == 0);
        if cfg!(site) && hurried() && !self.has_built(spec) {
            return None;
        }
        self.await_table(spec, || self.in_play() || self.is_cancelled())
    }

    /// The same for a table that is quick to build and that the solver cannot do without. Even a
    /// player waits for it, so `None` means that there is no memory, or that the search was cancelled.
    pub fn essential_table(&self, spec: &TableSpec) -> Option<&[u8]> {
        self.await_table(spec, || self.is_cancelled())
    }

    fn await_table(&self, spec: &TableSpec, impatient: impl Fn() -> bool) -> Option<&[u8]> {
        if self.pinned(spec).is_none() {
            self.reserve(&[spec], spec.bytes as u64);
        }
        let table = self.pinned(spec)?;
        if table.is_pending() {
            self.off_the_clock(|| {
                self.tables().begin(table);
                while table.is_pending() && !impatient() {
                    if let Some(done) = table.progress.done() {
                        let (name, bytes) = (spec.name.as_str(), spec.bytes);
                        self.report(Progress::Table { name, bytes, done });
                    }
                    std::thread::sleep(GLANCE);
                }
            });
        }
        table.bytes()
    }

    fn off_the_clock<T>(&self, wait: impl FnOnce() -> T) -> T {
        let (began, outcome) = (Instant::now(), wait());
        self.waited
            .fetch_add(began.elapsed().as_nanos() as u64, Relaxed);
        outcome
    }

    fn report_bounds(&self) {
        self.report(Progress::Bounds {
            best: self.best(),
            lower_bound: self.lower_bound(),
        });
    }

    fn report(&self, progress: Progress<'_>) {
        if let Some(watcher) = &self.effort.watcher {
            (watcher.0)(progress);
        }
    }
}
