//! Keeps a crowd of searches from delaying moves.

use std::{
    panic::resume_unwind,
    sync::{Arc, LazyLock},
    thread,
};

/// Each search under way holds a clone.
static TICKETS: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

/// Runs a search, at a low priority if every core already has one.
pub(super) fn politely<T: Send>(search: impl FnOnce() -> T + Send) -> T {
    let ticket = Arc::clone(&TICKETS);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    if Arc::strong_count(&ticket) - 1 <= cores {
        return search();
    }
    // A priority cannot be raised again, so the thread must end with the search.
    let humbly = || {
        // Elsewhere a priority belongs to the whole process.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(15);
        search()
    };
    thread::scope(|scope| scope.spawn(humbly).join()).unwrap_or_else(|panic| resume_unwind(panic))
}
