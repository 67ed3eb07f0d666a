//! How hard a solver is to work, and the ways to watch and stop it.

use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use crate::tables::Tables;

/// When a search has done enough. Each also ends once its solution is proven shortest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A short solution soon. The solver sets its own budget, in nodes where it can, so that the
    /// answer is the same on every machine.
    #[default]
    Quick,
    /// Any solution.
    First,
    /// Any solution that costs no more than this.
    AtMost(usize),
    /// As short a solution as the time allows.
    Short,
    /// The proof, before all else.
    Optimal,
}

/// What a solution of Crates is to have few of. The other puzzles always count moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Metric {
    /// Moves, which for Crates are steps.
    #[default]
    Moves,
    /// Pushes.
    Pushes,
}

/// Stops searches from another thread. They return the best that they have.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Stops every search that was given this value or a clone of it.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// News from a running search.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// A solution or the bound has improved.
    Bounds {
        /// The cost of the best solution so far.
        best: Option<usize>,
        /// No solution costs less.
        lower_bound: usize,
    },
    /// The search waits while a table is built.
    Table {
        /// The table's name.
        name: &'a str,
        /// Its size.
        bytes: usize,
        /// How much of it is done, from 0 to 1.
        done: f32,
    },
}

#[derive(Clone)]
pub(crate) struct Watcher(pub Arc<dyn Fn(Progress<'_>) + Send + Sync>);

impl fmt::Debug for Watcher {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Watcher")
    }
}

/// How hard [`Puzzle::solve`](crate::Puzzle::solve) works. The default is a short solution soon, on
/// one thread.
///
/// ```
/// use std::time::Duration;
/// use unscramble::{Effort, Outcome, Puzzle, lock::Lock};
///
/// let lock: Lock = "VHVV/VHVV/HHHH/VHVV".parse()?;
/// let effort = Effort::optimal().within(Duration::from_secs(2));
/// let Outcome::Solved(solution) = lock.solve(&effort) else { panic!() };
/// assert_eq!(Lock::format_moves(&solution.moves), "r3c2");
/// assert!(solution.optimal);
/// # Ok::<(), unscramble::Malformed>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Effort {
    pub(crate) aim: Aim,
    pub(crate) time: Option<Duration>,
    pub(crate) threads: usize,
    pub(crate) memory: Option<u64>,
    /// How many searches run at once under the one cap on memory.
    pub(crate) sharers: usize,
    pub(crate) metric: Metric,
    /// Whether a player waits, so that the search must not wait for a table.
    pub(crate) in_play: bool,
    pub(crate) cancel: Cancel,
    pub(crate) watcher: Option<Watcher>,
    /// `None` for the shared ones.
    pub(crate) tables: Option<Tables>,
}

impl Effort {
    pub(crate) fn aiming(aim: Aim) -> Self {
        Self {
            aim,
            ..Self::default()
        }
    }

    /// For a search that a player waits for.
    #[cfg(feature = "game")]
    pub(crate) fn in_play(aim: Aim, cancel: &Cancel) -> Self {
        const MEMORY: u64 = 500_000_000;
        Self {
            in_play: true,
            ..Self::aiming(aim).memory(MEMORY).cancelled_by(cancel)
        }
    }

    /// Stops at the first solution.
    pub fn first() -> Self {
        Self::aiming(Aim::First)
    }

    /// Stops at the first solution of at most so many moves.
    pub fn at_most(moves: usize) -> Self {
        Self::aiming(Aim::AtMost(moves))
    }

    /// Goes on until a solution is proven shortest.
    pub fn optimal() -> Self {
        Self::aiming(Aim::Optimal)
    }

    /// Sets a time limit, which leaves out the building of tables. The default effort then keeps
    /// shortening its solution until the time is up.
    pub fn within(mut self, time: Duration) -> Self {
        if self.aim == Aim::Quick {
            self.aim = Aim::Short;
        }
        self.time = Some(time);
        self
    }

    /// Lets one search use so many threads.
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Caps the bytes of tables and search, and allows the large tables that fit.
    pub fn memory(mut self, bytes: u64) -> Self {
        self.memory = Some(bytes);
        self
    }

    /// Keeps the solvers' tables in these, and not in [`Tables::shared`].
    pub fn tables(mut self, tables: &Tables) -> Self {
        self.tables = Some(tables.clone());
        self
    }

    /// Chooses what to have few of.
    pub fn metric(mut self, metric: Metric) -> Self {
        self.metric = metric;
        self
    }

    /// Lets `cancel` stop the search.
    pub fn cancelled_by(mut self, cancel: &Cancel) -> Self {
        self.cancel = cancel.clone();
        self
    }

    /// Calls `watcher` with news, from the search's threads.
    pub fn watched_by(mut self, watcher: impl Fn(Progress<'_>) + Send + Sync + 'static) -> Self {
        self.watcher = Some(Watcher(Arc::new(watcher)));
        self
    }
}
