//! Shortens a solution, a piece at a time.
//!
//! A trial takes a stretch of the solution and sets a few of its crates loose. The other crates' pushes
//! keep their order, and A* finds the best way to weave the loose ones between them. That removes
//! detours, reorders work and trades targets. Stretches grow while trials finish, and shrink if not.

use super::{
    astar::{AStar, Script, Verdict},
    bitboard::Bitboard,
    board::{Board, Position, Problem, Push},
    grid::MoveKind,
    meter::{WORK_PER_MS, WorkMeter},
    walk::Walker,
};
use crate::puzzle::Rng;

/// How many crates a trial may set loose.
const LOOSE: [usize; 6] = [1, 2, 3, 4, 6, 12];
const LONGEST_STRETCH: usize = 1000;

pub(super) struct Shortener<'a> {
    problem: &'a Problem,
    by_steps: bool,
    bytes: usize,
    rng: Rng,
    pub pushes: Vec<Push>,
    /// What each push costs, with the walk to it.
    costs: Vec<usize>,
    /// The length of a stretch, for each number of loose crates.
    stretches: [usize; LOOSE.len()],
    /// Trials since the last gain. The more there are, the more work each may take.
    failures: u64,
}

impl<'a> Shortener<'a> {
    pub fn new(problem: &'a Problem, by_steps: bool, bytes: usize, seed: u64) -> Self {
        Self {
            problem,
            by_steps,
            bytes,
            rng: Rng::new("crates", "shorten", seed),
            pushes: Vec::new(),
            costs: Vec::new(),
            stretches: LOOSE.map(|loose| 120 / loose),
            failures: 0,
        }
    }

    /// Takes a solution to work on, as each push and the steps that lead up to and make it.
    pub fn adopt(&mut self, solution: &[(Push, usize)]) {
        let push_cost = |steps| if self.by_steps { steps } else { 1 };
        (self.pushes, self.costs) = solution
            .iter()
            .map(|&(push, steps)| (push, push_cost(steps)))
            .unzip();
    }

    pub fn cost(&self) -> usize {
        self.costs.iter().sum()
    }

    /// Makes one trial.
    pub fn trial<const N: usize>(&mut self, meter: &mut WorkMeter) {
        let kind = self.rng.below(LOOSE.len());
        let (total, stretch) = (self.pushes.len(), self.stretches[kind]);
        let middle = self.rng.below(total);
        let first = middle.saturating_sub(self.rng.below(stretch));
        let end = (first + stretch).min(total);
        // The push after the stretch stays its last, so that the player ends where the rest begins.
        let stop = (end + 1).min(total);
        let mut walker = Walker::new(self.problem);
        self.pushes[..first]
            .iter()
            .for_each(|&push| walker.skip(push));
        let mut search = self.subproblem::<N>(&walker, first..end, middle, LOOSE[kind]);
        meter.spend(self.problem.grid.open.len() + first / 8 + stretch * N / 2);
        // A different way at the same cost may open the door to a gain.
        let sideways = usize::from(self.rng.below(3) == 0);
        let ceiling = self.costs[first..stop].iter().sum::<usize>() + sideways;
        let work = WORK_PER_MS / 2 + WORK_PER_MS * self.failures / 100;
        let cost = self.cost();
        match search.run(ceiling, work, meter) {
            Verdict::Found(pushes) => {
                let push_cost = |&push: &Push| match self.by_steps {
                    true => walker.make(push).map_or(ceiling, |walk| walk.len() + 1),
                    false => 1,
                };
                let costs: Vec<usize> = pushes.iter().map(push_cost).collect();
                self.costs.splice(first..stop, costs);
                self.pushes.splice(first..stop, pushes);
                self.stretches[kind] += 1 + stretch / 16;
            }
            Verdict::Exhausted => self.stretches[kind] += 1 + stretch / 16,
            Verdict::Paused | Verdict::OutOfMemory => self.stretches[kind] -= stretch / 8,
        }
        self.stretches[kind] = self.stretches[kind].min(LONGEST_STRETCH).min(2 * total);
        self.failures = if self.cost() < cost {
            self.failures / 2
        } else {
            self.failures + 1
        };
    }

    /// The search that replays a stretch, with `count` crates loose, chosen about the push `middle`.
    fn subproblem<const N: usize>(
        &mut self,
        walker: &Walker,
        stretch: std::ops::Range<usize>,
        middle: usize,
        count: usize,
    ) -> AStar<N> {
        let (stride, closes) = (walker.grid.stride, stretch.end < self.pushes.len());
        let pushes = &self.pushes[stretch.start..stretch.end + usize::from(closes)];
        // Each crate that moves, as where it starts and where it is, and the crate of each push.
        let (mut movers, mut owners) = (Vec::<(usize, usize)>::new(), Vec::new());
        for (index, push) in pushes.iter().enumerate() {
            let [_, from, to] = push.squares(stride);
            let owner = movers
                .iter()
                .position(|mover| mover.1 == from)
                .unwrap_or(movers.len());
            if owner == movers.len() {
                movers.push((from, from));
            }
            if index < stretch.len() {
                movers[owner].1 = to;
            }
            owners.push(owner);
        }
        // Crates are likelier to be chosen the nearer they come to the middle push, in space or time.
        let (centre, by_time) = (
            usize::from(self.pushes[middle].from),
            self.rng.below(3) == 0,
        );
        let mut remoteness = vec![usize::MAX; movers.len()];
        for (index, (push, &owner)) in pushes.iter().zip(&owners).enumerate() {
            let at = usize::from(push.from);
            let apart = match by_time {
                true => (stretch.start + index).abs_diff(middle),
                false => {
                    (at / stride).abs_diff(centre / stride)
                        + (at % stride).abs_diff(centre % stride)
                }
            };
            remoteness[owner] = remoteness[owner].min(apart + 1);
        }
        remoteness
            .iter_mut()
            .for_each(|apart| *apart *= 8 + self.rng.below(32));
        let mut loose: Vec<usize> = (0..movers.len()).collect();
        loose.sort_by_key(|&mover| remoteness[mover]);
        loose.truncate(count);

        let crates = Bitboard::of(movers.iter().map(|mover| mover.0));
        let mut bound = crates - Bitboard::of(loose.iter().map(|&mover| movers[mover].0));
        let mut script = Script {
            pushes: Vec::new(),
            crates: vec![bound],
            closes,
        };
        for (index, (&push, owner)) in pushes.iter().zip(&owners).enumerate() {
            if index == stretch.len() || !loose.contains(owner) {
                let [_, from, to] = push.squares(stride);
                bound = bound.moved(from, to);
                script.pushes.push(push);
                script.crates.push(bound);
            }
        }
        let mut grid = walker.grid.clone();
        movers.iter().for_each(|mover| grid.open[mover.0] = true);
        let goals = Bitboard::of(loose.iter().map(|&mover| movers[mover].1));
        let (board, start) = (
            Board::new(&grid, MoveKind::Push, goals),
            Position::new(crates, walker.player),
        );
        AStar::new(board, start, self.by_steps, Some(script), self.bytes)
    }
}
