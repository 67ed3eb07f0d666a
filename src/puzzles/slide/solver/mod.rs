//! The solver: an answer at once, then shorter ones from beams, and lower bounds from IDA*.
//!
//! This module shares the effort between those. Both are counted in nodes, so only a time limit
//! makes the answer depend on the machine.

mod beam;
mod ida_star;
mod linear_conflicts;
mod lines;
mod patterns;
mod stretches;
#[cfg(test)]
mod tests;

use std::{cell::LazyCell, time::Duration};

use super::Slide;
use crate::puzzle::Puzzle;
use crate::search::{Aim, Search, fork_join};
use beam::{Segment, Width};
use ida_star::{SearchTree, run_iteration};
use linear_conflicts::LinearConflicts;
#[cfg(feature = "app")]
pub(super) use patterns::build_tables;

/// The nodes of IDA* that take as long as one node of a beam, about.
const BEAM_NODE: usize = 4;
const NARROWEST: usize = 48;
/// The nodes for which it is not worth asking for a table.
const NODES_BEFORE_TABLES: usize = 3000;
/// What a quick search may spend: on a proof with tables, on one without, and on its widest beam.
const QUICK_PROOF: usize = 12_000_000;
const QUICK_PLAIN_PROOF: usize = 500_000;
const QUICK_BEAM: usize = 1_000_000;

pub(super) fn shorten(board: &Slide, search: &Search<'_, Slide>) {
    const STRETCHES_SHARE: f64 = 0.7;
    search.for_a_share(STRETCHES_SHARE, || stretches::shorten(board, search));
    search.try_to_beat();
}

pub(super) fn search(board: &Slide, search: &Search<'_, Slide>) {
    let conflicts = LinearConflicts::new(board);
    // A bound that the search came with may have the wrong parity.
    let (known, bound) = (search.lower_bound(), conflicts.heuristic());
    search.prove(bound.max(known + (known + bound) % 2));
    search.offer(lines::solve(board));
    let mut solver = Solver {
        board,
        search,
        tree: &conflicts,
        tables: 0,
    };
    solver.ida_star(NODES_BEFORE_TABLES, |_| {});
    if search.stopped() {
        return;
    }
    let patterns = patterns::load(board, search);
    if let Some(patterns) = &patterns {
        search.prove(patterns.heuristic());
        (solver.tree, solver.tables) = (patterns, patterns.bytes());
    }
    match search.aim() {
        Aim::Quick if patterns.is_some() => solver.quick(QUICK_PROOF),
        Aim::Quick => solver.quick(QUICK_PLAIN_PROOF),
        _ if patterns.is_some() || search.aim() == Aim::Optimal => solver.prove(usize::MAX),
        _ => solver.shorten(),
    }
}

struct Solver<'a> {
    board: &'a Slide,
    search: &'a Search<'a, Slide>,
    tree: &'a dyn SearchTree,
    /// The bytes of the tree's tables.
    tables: u64,
}

impl Solver<'_> {
    /// Runs IDA* for about so many nodes. Before each iteration, `between` hears of the nodes so far.
    fn ida_star(&self, most: usize, mut between: impl FnMut(usize)) {
        /// Less work than this is not worth starting threads for.
        const SHARED: usize = 50_000;
        let mut spent = 0;
        while spent < most && !self.search.stopped() {
            between(spent);
            let shared = spent > SHARED && self.search.aim() != Aim::Quick;
            let threads = if shared { self.search.threads() } else { 1 };
            match run_iteration(self.board, self.tree, self.search, threads, most - spent) {
                Some(nodes) => spent += nodes,
                None => return,
            }
        }
    }

    fn segment(&self, backwards: bool) -> Segment {
        let (before, rest) = lines::shrink(self.board, Segment::suits);
        Segment::new(before, rest, backwards)
    }

    fn beam(&self, segment: &Segment, width: usize) {
        let widest = segment.widest(self.search, self.tables, 1);
        segment.run(self.search, Width::Fixed(width), widest);
    }

    /// Beams get a share of the nodes. One that finds a shortest solution saves the last and longest
    /// iteration of IDA*.
    fn prove(&self, most: usize) {
        let segment = LazyCell::new(|| self.segment(false));
        let mut width = 0;
        if self.search.remaining().is_some() {
            width = NARROWEST;
            self.beam(&segment, width);
        }
        self.ida_star(most, |spent| {
            let earned = spent / BEAM_NODE / self.search.lower_bound();
            if earned >= NARROWEST.max(3 * width) {
                width = earned;
                self.beam(&segment, width);
            }
        });
    }

    fn quick(&self, proof: usize) {
        self.prove(proof);
        if !self.search.stopped() {
            let segment = self.segment(false);
            self.beam(&segment, NARROWEST);
            self.beam(&segment, QUICK_BEAM / segment.depth(self.search));
        }
    }

    /// Ever wider beams, of which the last takes all the time that is left. Threads run beams of their
    /// own: forwards, backwards, and from points along the best solution.
    fn shorten(&self) {
        let (search, threads) = (self.search, self.search.threads());
        let segment = self.segment(false);
        let (mut width, mut round) = (NARROWEST, 0);
        while !search.stopped() {
            let began = search.elapsed();
            let widest = segment.widest(search, self.tables, 1);
            self.beam(&segment, width);
            let taken = search
                .elapsed()
                .saturating_sub(began)
                .max(Duration::from_micros(1));
            let nodes = width * segment.depth(search);
            self.ida_star(self.proof_share(nodes), |_| {});
            let affordable = self.affordable(width, taken);
            if affordable < 100 * width || width >= widest {
                width = affordable;
                break;
            }
            width *= 6;
        }
        while !search.stopped() {
            let widest = segment.widest(search, self.tables, threads);
            fork_join(0..threads, |thread| match round + thread {
                0 => segment.run(search, Width::Timed(width), widest),
                turn => self
                    .variation(turn)
                    .run(search, Width::Timed(width), widest),
            });
            round += threads;
            let nodes = width.min(widest) * segment.depth(search);
            // With no time limit, only a proof may end the search, so its share must grow.
            let growth = search.remaining().map_or(1 << round.min(30), |_| 1);
            self.ida_star(self.proof_share(nodes).saturating_mul(growth), |_| {});
            width = width.min(self.affordable(NARROWEST, Duration::from_millis(1)));
        }
    }

    /// The width that the time left is enough for, if a beam of `width` took `taken`.
    fn affordable(&self, width: usize, taken: Duration) -> usize {
        let left = self.search.remaining().unwrap_or(Duration::MAX);
        (width as f64 * left.div_duration_f64(taken)) as usize
    }

    /// The nodes for the proof after a beam of so many: many more if it is within reach.
    fn proof_share(&self, beam: usize) -> usize {
        let best = self.search.best().unwrap_or(usize::MAX);
        match best.saturating_sub(self.search.lower_bound()) {
            ..=10 => beam.saturating_mul(4 * BEAM_NODE),
            _ => beam / 8,
        }
    }

    /// Another segment for each turn: both ways round, and beginning ever later in the best solution.
    fn variation(&self, turn: usize) -> Segment {
        let mut before = self.search.best_moves().unwrap_or_default();
        let fixed = lines::shrink(self.board, Segment::suits)
            .0
            .len()
            .min(before.len());
        let open = before.len() - fixed;
        before.truncate(fixed + turn / 2 * 7 % (open / 2).max(1));
        let mut board = self.board.clone();
        board.apply_all(&before).expect("a solution is legal");
        let (more, rest) = lines::shrink(&board, Segment::suits);
        Segment::new(lines::joined(&before, &more), rest, turn % 2 == 1)
    }
}
