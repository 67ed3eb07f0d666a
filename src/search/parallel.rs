//! Fork and join.

use std::{
    panic::resume_unwind,
    sync::{Mutex, PoisonError},
    thread,
};

/// Runs `work` on each job at once, and gives the results in the jobs' order.
///
/// The first job runs on the caller's thread, so one job starts no thread. So does any job whose
/// thread cannot start, after the first has ended.
pub(crate) fn fork_join<Job: Send, Done: Send>(
    jobs: impl IntoIterator<Item = Job>,
    work: impl Fn(Job) -> Done + Sync,
) -> Vec<Done> {
    let mut jobs = jobs.into_iter();
    let (first, others): (_, Vec<_>) = (jobs.next(), jobs.map(Some).map(Mutex::new).collect());
    let run = |job: &Mutex<Option<Job>>| {
        let job = job.lock().unwrap_or_else(PoisonError::into_inner).take();
        work(job.expect("each job runs once"))
    };
    thread::scope(|scope| {
        let run = &run;
        let spawn = |job| thread::Builder::new().spawn_scoped(scope, move || run(job));
        let threads: Vec<_> = others.iter().map(spawn).collect();
        let mut results = Vec::from_iter(first.map(&work));
        results.extend(
            threads
                .into_iter()
                .zip(&others)
                .map(|(thread, job)| match thread {
                    Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
                    Err(_) => run(job),
                }),
        );
        results
    })
}
