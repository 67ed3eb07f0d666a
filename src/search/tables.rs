//! Solvers' tables: each is built once, when it is first needed, and then shared by all searches.
//!
//! The engine keeps tables in memory. A program may put a [`TableCache`] behind that.

use std::{
    collections::BTreeMap,
    ops::Deref,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

type Fill = dyn Fn(&mut [u8], &Building) + Send + Sync;

/// Says what a table is, and how to make it.
#[derive(Clone)]
pub(crate) struct Blueprint {
    /// Fit for a file's name, and beginning with the puzzle's.
    pub name: String,
    /// Raised whenever the table's bytes change.
    pub version: u32,
    pub bytes: usize,
    fill: Arc<Fill>,
}

impl Blueprint {
    /// `fill` is given zeroed bytes that begin on a cache line. It may use rayon.
    pub fn new(
        name: impl Into<String>,
        version: u32,
        bytes: usize,
        fill: impl Fn(&mut [u8], &Building) + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            version,
            bytes,
            fill: Arc::new(fill),
        }
    }

    pub fn fill(&self, bytes: &mut [u8], building: &Building) {
        building.advance(0.0);
        (self.fill)(bytes, building);
    }

    /// Whether the table can be had without building it.
    pub fn is_built(&self) -> bool {
        let orders = ORDERS.lock().unwrap_or_else(PoisonError::into_inner);
        let held = orders
            .get(&self.name)
            .is_some_and(|order| order.table().is_some());
        held || CACHE.get().is_some_and(|cache| cache.holds(self))
    }
}

/// Takes a builder's reports of its progress.
#[derive(Debug, Default)]
pub(crate) struct Building {
    /// One more than the thousandths done; 0 until the build begins.
    steps: AtomicU32,
}

impl Building {
    /// `done` runs from 0 to 1.
    pub fn advance(&self, done: f32) {
        self.steps.fetch_max(1 + (done * 1000.0) as u32, Relaxed);
    }
}

/// Bytes that begin on a cache line, wherever they are kept.
pub(crate) type Memory = Box<dyn Deref<Target = [u8]> + Send + Sync>;

/// A finished table. It stays for as long as the program runs.
pub(crate) type Table = &'static [u8];

/// Keeps tables between runs.
pub(crate) trait TableCache: Send + Sync {
    /// Whether a copy seems to be there.
    fn holds(&self, blueprint: &Blueprint) -> bool;

    /// A sound copy of the table, or else a new build. `None` if there is no memory for it.
    fn provide(&self, blueprint: &Blueprint, building: &Building) -> Option<Memory>;
}

static CACHE: OnceLock<Box<dyn TableCache>> = OnceLock::new();
static ORDERS: Mutex<BTreeMap<String, &'static Order>> = Mutex::new(BTreeMap::new());

/// Sets the program's cache. Only the first call counts.
pub(crate) fn use_cache(cache: impl TableCache + 'static) {
    CACHE.get_or_init(|| Box::new(cache));
}

/// A table that has been asked for.
#[derive(Default)]
pub(super) struct Order {
    building: Building,
    made: OnceLock<Option<Memory>>,
}

impl Order {
    pub fn is_pending(&self) -> bool {
        self.made.get().is_none()
    }

    /// How far the build has come, if the table had to be built.
    pub fn progress(&self) -> Option<f32> {
        let thousandths = self.building.steps.load(Relaxed).checked_sub(1)?;
        Some(thousandths.min(1000) as f32 / 1000.0)
    }

    pub fn table(&'static self) -> Option<Table> {
        Some(self.made.get()?.as_ref()?)
    }

    fn fulfil(&self, blueprint: &Blueprint) {
        let make = || match CACHE.get() {
            Some(cache) => cache.provide(blueprint, &self.building),
            None => on_heap(blueprint.bytes, |table| {
                blueprint.fill(table, &self.building)
            }),
        };
        // Those who wait must hear of a builder that panics.
        self.made
            .get_or_init(|| catch_unwind(AssertUnwindSafe(make)).ok()?);
    }
}

/// Finds a table's order, or places it. A thread of its own fulfils it, so that a search can stop
/// waiting.
pub(super) fn order(blueprint: &Blueprint) -> &'static Order {
    let mut orders = ORDERS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(order) = orders.get(&blueprint.name) {
        return order;
    }
    let order: &'static Order = Box::leak(Box::default());
    orders.insert(blueprint.name.clone(), order);
    drop(orders);
    let copy = blueprint.clone();
    let builder = std::thread::Builder::new().spawn(move || order.fulfil(&copy));
    if builder.is_err() {
        order.fulfil(blueprint);
    }
    order
}

/// A vector with room to spare, so that the bytes in use begin on a cache line.
struct Aligned {
    buffer: Vec<u8>,
    skip: usize,
}

impl Deref for Aligned {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.buffer[self.skip..]
    }
}

/// So many bytes, zeroed and then filled. `None` if there is no memory for them.
pub(crate) fn on_heap(bytes: usize, fill: impl FnOnce(&mut [u8])) -> Option<Memory> {
    const CACHE_LINE: usize = 64;
    let mut buffer: Vec<u8> = Vec::new();
    buffer.try_reserve_exact(bytes + CACHE_LINE).ok()?;
    let skip = buffer.as_ptr().addr().wrapping_neg() % CACHE_LINE;
    buffer.resize(skip + bytes, 0);
    fill(&mut buffer[skip..]);
    Some(Box::new(Aligned { buffer, skip }))
}
