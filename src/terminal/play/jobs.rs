//! The coach's searches. Each runs on a thread of its own and wakes the loop when it ends, so no key
//! ever waits for one.

use std::{
    collections::HashMap,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use crate::{
    game::{Answer, GameError, Job},
    search::Cancel,
    terminal::input::Event,
};

/// A search under way. Dropping it cancels it.
struct Running {
    cancel: Cancel,
    answer: Receiver<Result<Answer, GameError>>,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// By id.
#[derive(Default)]
pub(super) struct Jobs(HashMap<u32, Running>);

impl Jobs {
    /// Begins the new jobs, and stops those that are no longer wanted.
    pub fn follow(&mut self, new: Vec<Job>, wanted: &[u32], events: &Sender<Event>) {
        self.0.retain(|id, _| wanted.contains(id));
        for job in new {
            let (cancel, events) = (Cancel::default(), events.clone());
            let (sender, answer) = mpsc::channel();
            self.0.insert(
                job.id,
                Running {
                    cancel: cancel.clone(),
                    answer,
                },
            );
            thread::spawn(move || {
                thread::sleep(Duration::from_millis(job.delay));
                if !cancel.is_cancelled() && sender.send(job.run(&cancel)).is_ok() {
                    let _ = events.send(Event::Answer);
                }
            });
        }
    }

    /// An answer that has come, if one has.
    pub fn answer(&self) -> Option<Result<Answer, GameError>> {
        self.0.values().find_map(|job| job.answer.try_recv().ok())
    }
}
