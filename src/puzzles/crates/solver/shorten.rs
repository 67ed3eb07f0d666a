//! Shortens a solution, a piece at a time.
//!
//! A trial takes a stretch of the solution and sets a few of its crates loose. The other crates' pushes
//! keep their order, and A* finds the best way to weave the loose ones between them. That removes
//! detours, reorders work and trades targets. Stretches grow while trials finish, and shrink if not.

use std::ops::Range;

use super::{
    astar::Verdict,
    bitboard::NARROW,
    board::{Problem, Push},
    meter::{WORK_PER_MS, WorkMeter},
    rival::rival,
    stretch::{Stretch, owners},
    walk::Walker,
    weave::{Cost, Terms, Weave},
};
use crate::{puzzle::Rng, search::sort_by_rank};

/// How many crates a trial sets loose, and how many of those may be off their squares of rest at once.
/// A few may go anywhere; many can only change their order.
const KINDS: [(usize, usize); 11] = [
    (1, 2),
    (2, 3),
    (2, 3),
    (3, 4),
    (3, 2),
    (4, 2),
    (4, 5),
    (6, 2),
    (6, 1),
    (8, 3),
    (12, 1),
];
const LONGEST_STRETCH: usize = 2000;

/// What is to be made fewer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Objective {
    /// Steps, and then pushes.
    Steps,
    Pushes,
    /// Steps, with no more pushes.
    StepsWithinPushes,
}

pub(super) struct Shortener<'a> {
    problem: &'a Problem,
    objective: Objective,
    bytes: usize,
    rng: Rng,
    pub pushes: Vec<Push>,
    /// The steps of each push, with the walk to it.
    steps: Vec<usize>,
    /// The length of a stretch, for each objective and kind of trial.
    stretches: [[usize; KINDS.len()]; 3],
    /// Trials that have lately gained nothing. The more there are, the more work each may take.
    failures: u64,
    /// The trials and the work since the last gain, or the last rival.
    idle: (u64, u64),
}

impl<'a> Shortener<'a> {
    pub fn new(problem: &'a Problem, objective: Objective, bytes: usize, seed: u64) -> Self {
        Self {
            problem,
            objective,
            bytes,
            rng: Rng::new("crates", "shorten", seed),
            pushes: Vec::new(),
            steps: Vec::new(),
            stretches: [KINDS.map(|(loose, _)| 20 + 120 / loose); 3],
            failures: 0,
            idle: (0, 0),
        }
    }

    /// Takes a solution to work on, as each push and the steps that lead up to and make it.
    pub fn adopt(&mut self, solution: &[(Push, usize)]) {
        (self.pushes, self.steps) = solution.iter().copied().unzip();
    }

    pub fn cost(&self) -> usize {
        match self.objective {
            Objective::Steps => self.steps.iter().sum(),
            Objective::Pushes | Objective::StepsWithinPushes => self.pushes.len(),
        }
    }

    pub fn idle_trials(&self) -> u64 {
        self.idle.0
    }

    /// Whether trials have stopped gaining. A longer solution has more places to try.
    pub fn is_stalled(&self) -> bool {
        let (trials, work) = self.idle;
        work > 80 * WORK_PER_MS && trials > self.pushes.len() as u64 / 3
    }

    /// Looks for a rival, shortens it until it stalls too, and takes it unless it costs more.
    pub fn challenge<const N: usize>(&mut self, number: u64, meter: &mut WorkMeter) {
        self.idle = (0, 0);
        let Some(pushes) = rival::<N>(self.problem, &self.pushes, number, self.bytes, meter) else {
            return;
        };
        let mut rival = Self::new(self.problem, self.objective, self.bytes, number);
        rival.adopt(&pushes);
        while !rival.is_stalled() && meter.before(u64::MAX) {
            rival.trial::<N>(meter);
        }
        if rival.cost() <= self.cost() {
            (self.pushes, self.steps) = (rival.pushes, rival.steps);
        }
    }

    /// Makes one trial.
    pub fn trial<const N: usize>(&mut self, meter: &mut WorkMeter) {
        // Narrower searches reach further, and what they find often has fewer steps too.
        let objective = match (self.objective, self.rng.below(8)) {
            (Objective::Steps, 0) => Objective::Pushes,
            (Objective::Steps, 1..=3) => Objective::StepsWithinPushes,
            (objective, _) => objective,
        };
        let kind = self.rng.below(KINDS.len());
        let (total, length) = (self.pushes.len(), self.stretches[objective as usize][kind]);
        let middle = self.rng.below(total);
        let first = middle.saturating_sub(self.rng.below(length));
        let range = first..(first + length).min(total);
        let mut walker = Walker::new(self.problem);
        (self.pushes[..first].iter()).for_each(|&push| walker.skip(push));
        let began = meter.work();
        meter.spend(self.problem.grid.open.len() + total / 16 + range.len() * N / 2);

        let stretch = self.stretch::<N>(&walker, range.clone(), middle, KINDS[kind].0);
        let terms = self.terms(&stretch, range.clone(), objective, KINDS[kind].1);
        let work = WORK_PER_MS / 2 + WORK_PER_MS * self.failures / 400;
        let work = work * N.div_ceil(NARROW) as u64;
        let verdict = Weave::new(&stretch, terms, meter).run(work, meter);
        let next = match verdict {
            Verdict::Found(_) | Verdict::Exhausted => length + 1 + length / 16,
            Verdict::Paused | Verdict::OutOfMemory => length - length / 8,
        };
        self.stretches[objective as usize][kind] = next.min(LONGEST_STRETCH).min(2 * total);
        let gained = match verdict {
            Verdict::Found(pushes) => self.replace(range, pushes, walker),
            _ => false,
        };
        self.failures = if gained {
            self.failures / 2
        } else {
            self.failures + 1
        };
        self.idle = match gained {
            true => (0, 0),
            false => (self.idle.0 + 1, self.idle.1 + meter.work() - began),
        };
    }

    /// The pushes of a range with the one after it, whose walk a change to the range also changes.
    fn with_next(&self, range: Range<usize>) -> Range<usize> {
        range.start..(range.end + 1).min(self.pushes.len())
    }

    /// Sets `count` crates loose. They are likelier to be chosen the nearer they come to the push
    /// `middle`, in space or in time.
    fn stretch<const N: usize>(
        &mut self,
        walker: &Walker,
        range: Range<usize>,
        middle: usize,
        count: usize,
    ) -> Stretch<N> {
        let (stride, pushes) = (walker.grid.stride, &self.pushes[range.clone()]);
        let owners = owners(pushes, stride);
        let place = |push: Push| {
            (
                usize::from(push.from) / stride,
                usize::from(push.from) % stride,
            )
        };
        let (centre, by_time) = (place(self.pushes[middle]), self.rng.below(3) == 0);
        let mut remoteness = vec![usize::MAX; owners.iter().max().map_or(0, |last| last + 1)];
        for ((index, &push), &owner) in range.clone().zip(pushes).zip(&owners) {
            let (row, column) = place(push);
            let apart = match by_time {
                true => index.abs_diff(middle),
                false => row.abs_diff(centre.0) + column.abs_diff(centre.1),
            };
            remoteness[owner] = remoteness[owner].min(apart + 1);
        }
        for apart in &mut remoteness {
            *apart *= 8 + self.rng.below(32);
        }
        let mut loose: Vec<usize> = (0..remoteness.len()).collect();
        sort_by_rank(&mut loose, |&mover| remoteness[mover] as i64);
        loose.truncate(count);
        let exit = self.pushes.get(range.end).map(|it| it.squares(stride)[0]);
        Stretch::new(walker, pushes, &owners, &loose, exit)
    }

    fn terms<const N: usize>(
        &mut self,
        stretch: &Stretch<N>,
        range: Range<usize>,
        objective: Objective,
        vicinity: usize,
    ) -> Terms {
        let by_steps = objective != Objective::Pushes;
        let pushes = range.len() - stretch.runs.iter().map(Vec::len).sum::<usize>();
        let steps: usize = self.steps[self.with_next(range)].iter().sum();
        let steps = steps - usize::from(stretch.exit.is_some());
        // A different way at the same cost may open the door to a gain.
        let sideways = usize::from(self.rng.below(3) == 0);
        Terms {
            by_steps,
            ceiling: Cost::default().plus(if by_steps { steps } else { 0 }, pushes + sideways),
            most_pushes: match objective {
                Objective::Steps => u32::MAX,
                Objective::Pushes | Objective::StepsWithinPushes => pushes as u32,
            },
            vicinity,
            bold: self.rng.below(4) > 0,
            salt: self.rng.below(5040),
            bytes: self.bytes,
        }
    }

    /// Puts pushes in place of a range that `walker` stands before, unless that is worse. Says whether
    /// it is better.
    fn replace(&mut self, range: Range<usize>, mut pushes: Vec<Push>, mut walker: Walker) -> bool {
        pushes.extend(self.pushes.get(range.end));
        let range = self.with_next(range);
        let steps = pushes
            .iter()
            .map(|&push| Some(walker.make(push)?.len() + 1));
        let Some(steps) = steps.collect::<Option<Vec<usize>>>() else {
            debug_assert!(false, "a weave is legal");
            return false;
        };
        let rank = |steps: &[usize]| match (self.objective, steps.iter().sum(), steps.len()) {
            (Objective::Steps, steps, pushes) => (steps, pushes),
            (Objective::Pushes, _, pushes) => (pushes, 0),
            (Objective::StepsWithinPushes, steps, pushes) => (pushes, steps),
        };
        let change = rank(&steps).cmp(&rank(&self.steps[range.clone()]));
        if change.is_le() {
            self.steps.splice(range.clone(), steps);
            self.pushes.splice(range, pushes);
        }
        change.is_lt()
    }
}
