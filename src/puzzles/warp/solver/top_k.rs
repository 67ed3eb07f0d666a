//! Keeps the best k of a beam's candidates as they come, without repeats.

use std::hint::black_box;

use super::grid::Step;

const BATCH: usize = 64;

/// A grid that is one step from one of the last level.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub score: i16,
    pub parent: u32,
    pub step: Step,
    /// A hash of the grid.
    pub hash: u32,
}

pub(super) struct TopK {
    width: usize,
    /// Only lower scores can still make the list.
    cutoff: i16,
    candidates: Vec<Candidate>,
    /// So many of the candidates are known to be no repeats.
    deduped: usize,
    /// Recent hashes, also of earlier levels, which keeps the beam from going round in circles. A
    /// collision loses a grid or lets one in twice, and no proof rests on the beam.
    seen: Vec<u32>,
}

impl TopK {
    pub fn new(usual_width: usize) -> Self {
        Self {
            width: usual_width,
            cutoff: i16::MAX,
            candidates: Vec::new(),
            deduped: 0,
            seen: vec![0; (8 * usual_width).next_power_of_two().max(4096)],
        }
    }

    /// Starts a level.
    pub fn begin(&mut self, width: usize) {
        (self.width, self.cutoff, self.deduped) = (width, i16::MAX, 0);
        self.candidates.clear();
    }

    #[inline(always)]
    pub fn cutoff(&self) -> i16 {
        self.cutoff
    }

    #[inline(always)]
    pub fn offer(&mut self, candidate: Candidate) {
        self.candidates.push(candidate);
        if self.candidates.len() - self.deduped >= BATCH {
            self.dedup();
        }
    }

    /// Drops the repeats among the latest offers.
    fn dedup(&mut self) {
        let (mut kept, mask) = (self.deduped, self.seen.len() - 1);
        // In a loop that does nothing else, the trips to memory overlap.
        let offers = self.candidates[self.deduped..].iter();
        black_box(offers.fold(0, |all, offer| all | self.seen[offer.hash as usize & mask]));
        for at in self.deduped..self.candidates.len() {
            let candidate = self.candidates[at];
            let seen = &mut self.seen[candidate.hash as usize & mask];
            self.candidates[kept] = candidate;
            kept += usize::from(std::mem::replace(seen, candidate.hash) != candidate.hash);
        }
        self.candidates.truncate(kept);
        if kept > self.width + self.width / 2 {
            self.trim();
        }
        self.deduped = self.candidates.len();
    }

    fn trim(&mut self) {
        if self.candidates.len() > self.width {
            let (_, first_out, _) = self
                .candidates
                .select_nth_unstable_by_key(self.width, |candidate| candidate.score);
            self.cutoff = first_out.score;
            self.candidates.truncate(self.width);
        }
    }

    /// Ends a level, and gives its grids. The very best come first, so that the next level's cutoff
    /// falls soon. Apart from that, siblings stay together, since they read the same table entries.
    pub fn best(&mut self, most: usize) -> &[Candidate] {
        self.width = self.width.min(most);
        self.dedup();
        self.trim();
        let leaders = self.candidates.len() / 6;
        if leaders > 0 {
            (self.candidates).select_nth_unstable_by_key(leaders, |c| c.score);
        }
        let (leaders, others) = self.candidates.split_at_mut(leaders);
        leaders.sort_unstable_by_key(|c| c.parent);
        others.sort_unstable_by_key(|c| c.parent);
        &self.candidates
    }

    /// The best of several threads' lists.
    pub fn merge(&mut self, lists: &mut [Self], width: usize) -> &[Candidate] {
        self.begin(width);
        for &candidate in lists.iter().flat_map(|list| &list.candidates) {
            if candidate.score < self.cutoff {
                self.offer(candidate);
            }
        }
        self.best(width)
    }
}
