//! Works through a stream on several threads, and hands the results on in the stream's order.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use crate::search::Cancel;

/// How many items may be read ahead of the oldest that is unfinished. It lets threads work on past
/// one slow item.
const WINDOW: usize = 512;
/// How long the reader is given to find more items before threads are shared among the few it has.
const GLANCE: Duration = Duration::from_millis(20);

/// How the threads are divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Crew {
    /// Items that are worked on at once.
    pub workers: usize,
    /// The threads that each of them may use.
    pub threads: usize,
}

/// Runs `work` on each item, and `deliver` on each run of results that are ready, in order. After
/// `cancel`, no further item is begun. Gives the number of items that were read and left undone.
///
/// Each item comes with its size. Those that are read ahead take at most `bytes`, or are one item.
pub(super) fn in_order<T: Send + 'static, R: Send, E>(
    items: impl Iterator<Item = (T, usize)> + Send + 'static,
    bytes: usize,
    threads: usize,
    cancel: &Cancel,
    work: impl Fn(usize, T, Crew) -> R + Sync,
    mut deliver: impl FnMut(Vec<R>) -> Result<(), E>,
) -> Result<usize, E> {
    let (release, released) = mpsc::channel();
    let (send_item, pending) = mpsc::channel();
    let read = Arc::new(AtomicUsize::new(0));
    let counted = read.clone();
    // Standard input may block for ever, so nobody waits for this thread.
    thread::spawn(move || {
        let (mut sizes, mut held) = (VecDeque::new(), 0);
        items.enumerate().try_for_each(|(index, (item, size))| {
            counted.fetch_add(1, SeqCst);
            while sizes.len() >= WINDOW || (held + size > bytes && !sizes.is_empty()) {
                released.recv().ok()?;
                held -= sizes.pop_front()?;
            }
            sizes.push_back(size);
            held += size;
            send_item.send((index, item)).ok()
        })
    });

    let mut first = Vec::new();
    let mut workers = threads;
    while first.len() < threads {
        match pending.recv_timeout(GLANCE) {
            Ok(item) => first.push(item),
            Err(RecvTimeoutError::Timeout) => break,
            Err(RecvTimeoutError::Disconnected) => {
                workers = first.len().max(1);
                break;
            }
        }
    }
    let threads = threads / workers;
    let queue = Mutex::new((first.into_iter(), pending));
    let next_item = || {
        let (first, pending) = &mut *queue.lock().ok()?;
        while !cancel.is_cancelled() {
            match first
                .next()
                .ok_or(())
                .or_else(|()| pending.recv_timeout(GLANCE))
            {
                Err(RecvTimeoutError::Timeout) => {}
                item => return item.ok(),
            }
        }
        None
    };

    thread::scope(|scope| {
        let (send_result, results) = mpsc::channel();
        for _ in 0..workers {
            let (send_result, next_item, work) = (send_result.clone(), &next_item, &work);
            scope.spawn(move || {
                while let Some((index, item)) = next_item() {
                    let _ = send_result.send((index, work(index, item, Crew { workers, threads })));
                }
            });
        }
        drop(send_result);
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        while let Ok((index, result)) = results.recv() {
            waiting.insert(index, result);
            waiting.extend(results.try_iter());
            let mut ready = Vec::new();
            while let Some(result) = waiting.remove(&due) {
                ready.push(result);
                due += 1;
            }
            let count = ready.len();
            deliver(ready).inspect_err(|_| cancel.cancel())?;
            let _ = (0..count).try_for_each(|_| release.send(()));
        }
        Ok(read.load(SeqCst) - due)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_reading_stays_near_them() {
        for (size, ahead) in [(1, WINDOW), (300, 3), (5000, 1)] {
            let read = Arc::new(AtomicUsize::new(0));
            let counted = read.clone();
            let items = (0..2000).map(move |_| (counted.fetch_add(1, SeqCst), size));
            let mut seen = Vec::new();
            let deliver = |ready: Vec<usize>| {
                assert!(read.load(SeqCst) <= seen.len() + ahead + 1);
                seen.extend(ready);
                Ok::<(), ()>(())
            };
            let left = in_order(
                items,
                1000,
                4,
                &Cancel::default(),
                |_, item, _| item,
                deliver,
            );
            assert_eq!(left, Ok(0));
            assert!(seen.into_iter().eq(0..2000));
        }
    }

    #[test]
    fn a_failure_to_deliver_ends_an_endless_stream() {
        let outcome = in_order(
            (0..).map(|item| (item, 1)),
            1000,
            2,
            &Cancel::default(),
            |_, item, _| item,
            |_| Err("closed"),
        );
        assert_eq!(outcome, Err("closed"));
    }
}
