//! Runs a few jobs side by side.

use std::{panic::resume_unwind, thread};

/// The first job runs on the caller's thread, and each other on one of its own.
pub(super) fn each<Job: Send, Done: Send>(
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    let (mut jobs, work) = (jobs.into_iter(), &work);
    let first = jobs.next();
    thread::scope(|scope| {
        let others: Vec<_> = jobs.map(|job| scope.spawn(move || work(job))).collect();
        let join = |other: thread::ScopedJoinHandle<'_, Done>| {
            other.join().unwrap_or_else(|panic| resume_unwind(panic))
        };
        let first = first.map(work).into_iter();
        first.chain(others.into_iter().map(join)).collect()
    })
}
