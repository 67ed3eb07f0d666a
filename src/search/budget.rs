//! The running account of one search: its clock, its bounds, and whether to go on.

use std::{
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use super::{Aim, Blueprint, Effort, Instant, Metric, Progress, Table, tables};

/// The part of a search that is the same for every puzzle.
pub(crate) struct Budget<'a> {
    effort: &'a Effort,
    began: Instant,
    /// The nanoseconds spent waiting for tables, which do not count.
    waited: AtomicU64,
    best: AtomicUsize,
    lower_bound: AtomicUsize,
}

impl<'a> Budget<'a> {
    pub fn new(effort: &'a Effort) -> Self {
        Self {
            effort,
            began: Instant::now(),
            waited: 0.into(),
            best: usize::MAX.into(),
            lower_bound: 0.into(),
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
        Some(self.effort.time?.saturating_sub(self.elapsed()))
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
        self.is_met() || self.is_cancelled() || self.is_late()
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

    /// A table, from memory, from the cache or newly built. The clock stands still meanwhile, so ask
    /// from one thread of the search only.
    ///
    /// `None` means that the search was cancelled, that there is no memory for the table, or that a
    /// player waits and the table is not ready. In the last case it is being made for next time.
    pub fn table(&self, blueprint: &Blueprint) -> Option<Table> {
        const GLANCE: Duration = Duration::from_millis(1);
        // The static site has no thread to build on, so it leaves that to a search in no hurry.
        let hurried = self.in_play() && self.remaining().is_some_and(|time| time.as_secs() == 0);
        if cfg!(site) && hurried && !blueprint.is_built() {
            return None;
        }
        let asked = Instant::now();
        let order = tables::order(blueprint);
        while order.is_pending() && !self.in_play() && !self.is_cancelled() {
            if let Some(done) = order.progress() {
                let (name, bytes) = (blueprint.name.as_str(), blueprint.bytes);
                self.report(Progress::Table { name, bytes, done });
            }
            std::thread::sleep(GLANCE);
        }
        self.waited
            .fetch_add(asked.elapsed().as_nanos() as u64, Relaxed);
        order.table()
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
