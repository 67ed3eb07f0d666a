//! Counts work, so that searches take turns in the same way on every machine, and asks now and then
//! whether to stop.

/// Work is counted in words of squares looked at. This much takes roughly a millisecond.
pub(super) const WORK_PER_MS: u64 = 40_000;

pub(super) struct WorkMeter<'a> {
    stop: &'a (dyn Fn() -> bool + Sync),
    work: u64,
    limit: u64,
    next_poll: u64,
    stopped: bool,
}

impl<'a> WorkMeter<'a> {
    pub fn new(stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            stop,
            work: 0,
            limit: u64::MAX,
            next_poll: WORK_PER_MS / 8,
            stopped: false,
        }
    }

    /// Stops, besides, once about so much work is done.
    pub fn limited(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    pub fn work(&self) -> u64 {
        self.work
    }

    /// Says whether to stop.
    #[inline]
    pub fn spend(&mut self, work: usize) -> bool {
        self.work += work as u64;
        if self.work >= self.next_poll {
            self.next_poll = self.work + WORK_PER_MS / 8;
            self.should_stop();
        }
        self.stopped
    }

    /// Asks at once whether to stop.
    pub fn should_stop(&mut self) -> bool {
        self.stopped = self.stopped || self.work > self.limit || (self.stop)();
        self.stopped
    }

    /// Whether a turn that lasts until the work reaches `end` goes on.
    pub fn before(&self, end: u64) -> bool {
        !self.stopped && self.work < end
    }
}
