//! Shares the time between finding a solution, shortening it and proving a lower bound.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{
    astar::{AStar, Verdict},
    bidirectional::BidirectionalSearch,
    bitboard::NARROW,
    board::Push,
    greedy::greedy_pass,
    mapping::RoomMapping,
    meter::{WORK_PER_MS, WorkMeter},
    shorten::{Objective, Shortener},
    strategy,
};
use crate::{
    puzzles::crates::Crates,
    search::{Aim, Metric, Search, fork_join},
};

const USUAL_MEMORY: u64 = 2_000_000_000;
/// The program itself, and what the allocator holds back.
const OVERHEAD: u64 = 8_000_000;
/// A room that is settled with this much work starts no threads.
const SOLO_WORK: u64 = 60 * WORK_PER_MS;
/// The time that a quick search has to find a solution, and the work that it spends on improving it.
pub(super) const QUICK_SECONDS: u64 = 60;
const QUICK_SHORTENING_WORK: u64 = 300 * WORK_PER_MS;
/// For a given solution, each gain renews that work, until so much is done in all.
const QUICK_IMPROVING_WORK: u64 = 2500 * WORK_PER_MS;

pub(super) fn usable_bytes(search: &Search<'_, Crates>) -> usize {
    search.memory_share(USUAL_MEMORY, OVERHEAD).max(1_000_000)
}

/// Why the scheduler ended before the search said to stop.
pub(super) enum End {
    Deadlock,
    OutOfMemory,
    /// A quick search has done its share.
    Enough,
}

pub(super) struct Scheduler<'a> {
    mapping: &'a RoomMapping,
    search: &'a Search<'a, Crates>,
    by_steps: bool,
    /// Whether shortening is what was asked for, and so comes before the proof.
    improving: bool,
    /// For the proof, and for each thread's other work.
    proof_bytes: usize,
    thread_bytes: usize,
    threads: usize,
    /// How many runs of the bidirectional search have begun.
    runs: AtomicU64,
    deadlocked: AtomicBool,
    over: AtomicBool,
}

/// What one thread keeps between turns.
struct Worker<'a, const N: usize> {
    bidirectional: Option<BidirectionalSearch<N>>,
    shortener: Shortener<'a>,
    /// The cost of the last solution that this thread took up or offered.
    known: usize,
    /// How many runs in a row have run out of memory.
    memory_failures: usize,
}

/// What the first thread keeps between turns. It alone works on the proof.
struct Leader<'a, 'stop, const N: usize> {
    worker: Worker<'a, N>,
    proof: Option<AStar<N>>,
    meter: WorkMeter<'stop>,
    /// The work that had been done when a solution was first seen.
    found_at: Option<u64>,
}

impl<'a> Scheduler<'a> {
    pub fn new(mapping: &'a RoomMapping, search: &'a Search<'a, Crates>) -> Self {
        const LEAST_FOR_A_THREAD: usize = 16_000_000;
        let bytes = usable_bytes(search);
        let proof_bytes = bytes / 4 * if search.aim() == Aim::Optimal { 3 } else { 1 };
        let threads = search
            .threads()
            .min((bytes - proof_bytes) / LEAST_FOR_A_THREAD)
            .max(1);
        Self {
            mapping,
            search,
            by_steps: search.metric() == Metric::Moves,
            improving: false,
            proof_bytes,
            thread_bytes: (bytes - proof_bytes) / threads,
            threads,
            runs: 0.into(),
            deadlocked: false.into(),
            over: false.into(),
        }
    }

    /// For a search that was given a solution.
    pub fn improving(mapping: &'a RoomMapping, search: &'a Search<'a, Crates>) -> Self {
        Self {
            improving: true,
            ..Self::new(mapping, search)
        }
    }

    fn stopped(&self) -> bool {
        self.over.load(Relaxed) || self.search.stopped() || self.is_overdue()
    }

    fn is_overdue(&self) -> bool {
        let search = self.search;
        search.aim() == Aim::Quick
            && search.best().is_none()
            && search.elapsed().as_secs() >= QUICK_SECONDS
    }

    pub fn run<const N: usize>(&self) -> Result<(), End> {
        let ending = self.run_threads::<N>();
        if self.deadlocked.load(Relaxed) {
            Err(End::Deadlock)
        } else if self.is_overdue() {
            Err(End::Enough)
        } else {
            ending
        }
    }

    /// Works on the caller's thread, and forks only if the room turns out to be hard.
    fn run_threads<const N: usize>(&self) -> Result<(), End> {
        let stop = || self.stopped();
        let mut leader = self.leader::<N>(WorkMeter::new(&stop))?;
        self.lead(&mut leader, true)?;
        if leader.meter.should_stop() {
            return Ok(());
        }
        let mut leader = Some(&mut leader);
        let jobs = (0..self.threads).map(|number| (number, leader.take()));
        // A helper whose thread cannot start runs after the leader, and so stops at once.
        let endings = fork_join(jobs, |(number, leader)| match leader {
            Some(leader) => {
                let ending = self.lead(leader, false);
                self.over.store(true, Relaxed);
                ending
            }
            None => {
                self.help::<N>(number);
                Ok(())
            }
        });
        endings.into_iter().collect()
    }

    fn worker<const N: usize>(&self, number: usize) -> Worker<'a, N> {
        let (problem, bytes) = (&self.mapping.problem, self.thread_bytes);
        let objective = match self.by_steps {
            true => Objective::Steps,
            false => Objective::Pushes,
        };
        let shortener = Shortener::new(problem, objective, bytes, number as u64);
        Worker {
            bidirectional: None,
            shortener,
            known: usize::MAX,
            memory_failures: 0,
        }
    }

    fn help<const N: usize>(&self, number: usize) {
        let stop = || self.stopped();
        let (mut worker, mut meter) = (self.worker::<N>(number), WorkMeter::new(&stop));
        while !meter.should_stop() {
            self.take_turn(&mut worker, &mut meter);
        }
    }

    /// The first thread's opening: a short turn of A*, then the greedy pass if the room is large.
    fn leader<'stop, const N: usize>(
        &self,
        mut meter: WorkMeter<'stop>,
    ) -> Result<Leader<'a, 'stop, N>, End> {
        let search = self.search;
        let (board, start) = self.mapping.problem.forwards::<N>();
        let mut proof = Some(AStar::new(board, start, self.by_steps, self.proof_bytes));
        let hurried = search
            .remaining()
            .is_some_and(|time| time.as_millis() < 200);
        let opening = if search.aim() == Aim::Optimal && !hurried {
            30 * WORK_PER_MS
        } else {
            WORK_PER_MS / 4
        };
        self.prove(&mut proof, opening, &mut meter)?;
        if N > NARROW && search.best().is_none() {
            greedy_pass(&self.mapping.problem, &mut meter).inspect(|pushes| self.offer(pushes));
        }
        Ok(Leader {
            worker: self.worker(0),
            proof,
            meter,
            found_at: None,
        })
    }

    /// The first thread's work: turns like any other's, with the proof in between. If it is `alone`,
    /// it also returns once helpers are worth starting.
    fn lead<const N: usize>(&self, leader: &mut Leader<'a, '_, N>, alone: bool) -> Result<(), End> {
        let Leader {
            worker,
            proof,
            meter,
            found_at,
        } = leader;
        let search = self.search;
        while !meter.should_stop() {
            let began = meter.work();
            let quick = search.aim() == Aim::Quick;
            if search.best().is_some() {
                // With no proof to wait for and no clock, more shortening could go on for ever.
                let endless = proof.is_none() && search.remaining().is_none();
                if began - *found_at.get_or_insert(began) > QUICK_SHORTENING_WORK
                    && (quick || endless)
                {
                    return Err(if quick { End::Enough } else { End::OutOfMemory });
                }
            } else if proof.is_none() && worker.memory_failures >= strategy::ROUND {
                return Err(End::OutOfMemory);
            }
            if alone && began > SOLO_WORK && !(quick && search.best().is_some()) {
                break;
            }
            let known = worker.known;
            self.take_turn(worker, meter);
            let turn = meter.work() - began;
            if self.improving && worker.known < known && began < QUICK_IMPROVING_WORK {
                *found_at = Some(meter.work());
            }
            let share = match (search.aim(), search.best()) {
                (Aim::Optimal, _) => turn * 8,
                (_, None) if worker.memory_failures > 0 => turn,
                (_, None) => turn / 16,
                _ if self.improving && began > 400 * WORK_PER_MS => turn / 12,
                _ if self.improving => turn,
                // A proof that has not come early is unlikely to come at all.
                (Aim::Short, _) if began > 2000 * WORK_PER_MS => turn / 6,
                _ => turn * 2,
            };
            self.prove(proof, share, meter)?;
        }
        Ok(())
    }

    fn offer(&self, pushes: &[Push]) {
        self.mapping
            .steps(pushes)
            .map(|steps| self.search.offer(steps));
    }

    /// Drops the proof if it runs out of memory.
    fn prove<const N: usize>(
        &self,
        proof: &mut Option<AStar<N>>,
        work: u64,
        meter: &mut WorkMeter,
    ) -> Result<(), End> {
        let search = self.search;
        let Some(astar) = proof.as_mut().filter(|_| !meter.should_stop()) else {
            return Ok(());
        };
        let limit = search.limit().and_then(|limit| limit.checked_add(1));
        let ceiling = search.best().into_iter().chain(limit).min();
        let verdict = astar.run(ceiling.unwrap_or(usize::MAX), work, meter);
        let bound = astar.lower_bound().min(ceiling.unwrap_or(usize::MAX));
        match verdict {
            Verdict::Found(pushes) => self.offer(&pushes),
            Verdict::Exhausted => search.prove(ceiling.ok_or(End::Deadlock)?),
            Verdict::OutOfMemory => *proof = None,
            Verdict::Paused => {}
        }
        search.prove(bound);
        Ok(())
    }

    /// Looks for a first solution or, once there is one, shortens the best.
    fn take_turn<const N: usize>(&self, worker: &mut Worker<'a, N>, meter: &mut WorkMeter) {
        let Some(best) = self.search.best() else {
            return self.seek_solution(worker, meter);
        };
        worker.bidirectional = None;
        let shortener = &mut worker.shortener;
        if best < worker.known {
            shortener.adopt(
                &self
                    .mapping
                    .pushes(&self.search.best_moves().unwrap_or_default()),
            );
            worker.known = best;
        }
        let until = meter.work() + (meter.work() / 16).min(20 * WORK_PER_MS) + 1;
        while meter.before(until) {
            shortener.trial::<N>(meter);
        }
        if matches!(self.search.aim(), Aim::Short | Aim::AtMost(_)) && shortener.is_stalled() {
            shortener.challenge::<N>(self.runs.fetch_add(1, Relaxed), meter);
        }
        if shortener.cost() < worker.known {
            worker.known = shortener.cost();
            self.offer(&shortener.pushes);
        }
    }

    fn seek_solution<const N: usize>(&self, worker: &mut Worker<'a, N>, meter: &mut WorkMeter) {
        let number = self.runs.fetch_add(1, Relaxed);
        let new = || BidirectionalSearch::new(&self.mapping.problem, self.thread_bytes, meter);
        let bidirectional = worker.bidirectional.get_or_insert_with(new);
        let round = bidirectional.round();
        let (strategy, work) = strategy::nth(number, &round);
        let stop = || self.stopped() || self.search.best().is_some();
        let mut own_meter = WorkMeter::new(&stop);
        let verdict = bidirectional.run(
            strategy,
            number,
            work * N.div_ceil(NARROW) as u64,
            &mut own_meter,
        );
        meter.spend(own_meter.work().try_into().unwrap_or(usize::MAX));
        worker.memory_failures = if matches!(verdict, Verdict::OutOfMemory) {
            worker.memory_failures + 1
        } else {
            0
        };
        match verdict {
            Verdict::Found(pushes) => self.offer(&pushes),
            Verdict::Exhausted if !meter.should_stop() => {
                self.deadlocked.store(true, Relaxed);
                self.over.store(true, Relaxed);
            }
            _ => {}
        }
    }
}
