//! The order of work that both searches share: depth first, but a batch of nodes at a time.
//!
//! A batch has hundreds of children, whose entries memory can fetch side by side. One node at a time
//! would leave the processor waiting for most of the search.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The most nodes that are expanded together.
pub(super) const BATCH: usize = 64;
/// One in so many batches is taken from the deepest layer, however few nodes it has.
const FLUSH_INTERVAL: usize = 16;
/// How many look-ups a search makes between looks at the clock.
pub(super) const POLL_INTERVAL: u64 = 20_000;

/// Nodes that wait to be expanded, by the number of moves that they have left.
pub(super) struct BatchStack<T> {
    layers: Vec<Vec<T>>,
    taken: usize,
}

impl<T> BatchStack<T> {
    pub fn new(most_left: usize) -> Self {
        let layers = (0..=most_left).map(|_| Vec::new()).collect();
        Self { layers, taken: 0 }
    }

    #[inline(always)]
    pub fn layer(&mut self, left: usize) -> &mut Vec<T> {
        &mut self.layers[left]
    }

    /// Takes the deepest full batch, or else what the shallowest layer has, and says how many moves
    /// its nodes have left. So no layer holds more than a batch and one batch's children.
    pub fn take(&mut self, batch: &mut Vec<T>) -> Option<usize> {
        self.taken += 1;
        // The deepest layers seldom fill, and a solution must not wait there for the iteration's end.
        let enough = if self.taken.is_multiple_of(FLUSH_INTERVAL) {
            1
        } else {
            BATCH
        };
        let full = self.layers.iter().position(|layer| layer.len() >= enough);
        let left = full.or_else(|| self.layers.iter().rposition(|layer| !layer.is_empty()))?;
        let layer = &mut self.layers[left];
        batch.clear();
        batch.extend(layer.drain(layer.len().saturating_sub(BATCH)..));
        Some(left)
    }
}

/// Tasks that threads take in turn.
pub(super) struct TaskQueue<'a, T> {
    tasks: &'a [T],
    taken: AtomicUsize,
}

impl<'a, T> TaskQueue<'a, T> {
    pub fn new(tasks: &'a [T]) -> Self {
        let taken = AtomicUsize::new(0);
        Self { tasks, taken }
    }

    /// The first task that no thread has taken.
    pub fn pop(&self) -> Option<&'a T> {
        self.tasks.get(self.taken.fetch_add(1, Relaxed))
    }
}
