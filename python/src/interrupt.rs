//! Work that releases the GIL and stops on Ctrl+C.

use std::{
    panic::resume_unwind,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use pyo3::prelude::*;
use unscramble::Cancel;

/// How often Python gets to run its signal handlers.
const GLANCE: Duration = Duration::from_millis(25);
/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Runs `work` on a thread of its own. If a signal handler raises, the work is cancelled and the
/// exception goes on.
pub fn run<T: Send>(py: Python<'_>, work: impl FnOnce(&Cancel) -> T + Send) -> PyResult<T> {
    let cancel = &Cancel::default();
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            let worker = builder.spawn_scoped(scope, move || {
                let _running = running;
                work(cancel)
            })?;
            while ended.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    })
}
