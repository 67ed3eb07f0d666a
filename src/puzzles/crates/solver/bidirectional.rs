//! Looks for a first solution: one FESS pushes from the start and another pulls from the goal, until
//! they meet.

use super::{
    astar::Verdict,
    bitboard::Bitboard,
    board::{Board, Position, Problem, Push},
    evaluation::{MoveEvaluator, ProgressMeasure},
    fess::{Ending, Fess},
    grid::{MoveKind, SingleCrateGraph},
    macro_move::MacroMoveGenerator,
    meter::WorkMeter,
    packing_order::{PackingOrder, sinks},
    strategy::{FessOptions, ProgressKind, SearchConfig, Strategy},
};

/// What a thread keeps from one run to the next. Each pair is forwards, then backwards.
pub(super) struct BidirectionalSearch<const N: usize> {
    evaluators: [MoveEvaluator<N>; 2],
    roots: [Vec<Position<N>>; 2],
    tree_bytes: usize,
}

impl<const N: usize> BidirectionalSearch<N> {
    pub fn new(problem: &Problem, bytes: usize, meter: &mut WorkMeter) -> Self {
        let (forwards, Position { crates, .. }) = problem.forwards();
        let targets = forwards.goals;
        let start = Position::normalized(crates, forwards.region(crates, problem.player));
        let ends = (forwards.floor - targets).parts(forwards.stride);
        let ends = ends.take_while(|_| !meter.spend(N));
        let ends = ends
            .map(|region| Position::normalized(targets, region))
            .collect();
        let backwards = Board::new(&problem.grid, MoveKind::Pull, crates);
        Self {
            evaluators: [forwards, backwards]
                .map(|board| MoveEvaluator::new(board, bytes / 8, meter)),
            roots: [vec![start], ends],
            tree_bytes: bytes / 3,
        }
    }

    /// A packing order for one end, from a search at the other.
    fn packing_order(
        &mut self,
        end: usize,
        (quarters, parking, options): (usize, bool, FessOptions),
        seed: u64,
        work: u64,
        meter: &mut WorkMeter,
    ) -> PackingOrder<N> {
        let (evaluator, roots) = (&mut self.evaluators[1 - end], &self.roots[1 - end]);
        let (board, origins) = (&evaluator.board, roots[0].crates);
        let (sinks, leaving) = sinks(board, origins, quarters, meter);
        let sink_distances = SingleCrateGraph::new(board.grid(Bitboard::NONE))
            .distances(board.kind, sinks.squares());
        let options = FessOptions {
            prefer_near: true,
            weighted_sum: false,
            own_cell: false,
            ..options
        };
        let progress = ProgressMeasure::Vanish {
            origins,
            sinks,
            sink_distances,
        };
        let mut search = Fess::new(roots, progress, options, seed, self.tree_bytes);
        let nobody = Fess::new(&[], ProgressMeasure::Connectivity, options, seed, 0);
        let (staying, until) = (origins.count() - leaving, meter.work() + work);
        while meter.before(until)
            && search.best().crates.count() > staying
            && matches!(search.step(evaluator, &nobody, meter), Ending::Paused)
        {}
        let complete = search.best().crates.count() <= staying;
        let path: Vec<_> = search.best_path().iter().map(|at| at.crates).collect();
        PackingOrder::new(
            &self.evaluators[end].board,
            path,
            parking && complete,
            meter,
        )
    }

    pub fn run(
        &mut self,
        strategy: Strategy,
        seed: u64,
        work: u64,
        meter: &mut WorkMeter,
    ) -> Verdict {
        let until = meter.work().saturating_add(work);
        if meter.should_stop() {
            return Verdict::Paused;
        }
        let mut searches = [0, 1].map(|end| {
            let SearchConfig {
                progress, options, ..
            } = strategy[end];
            let progress = match progress {
                ProgressKind::PackingOrder { quarters, parking } => ProgressMeasure::PackingOrder(
                    self.packing_order(end, (quarters, parking, options), seed, work / 3, meter),
                ),
                ProgressKind::Goals => ProgressMeasure::Goals,
                ProgressKind::Connectivity => ProgressMeasure::Connectivity,
            };
            Fess::new(&self.roots[end], progress, options, seed, self.tree_bytes)
        });
        let mut spent = [0, 0];
        while meter.before(until) {
            let end = usize::from(spent[0] * strategy[1].share > spent[1] * strategy[0].share);
            let [forwards, backwards] = &mut searches;
            let (search, other) = if end == 0 {
                (forwards, backwards)
            } else {
                (backwards, forwards)
            };
            let began = meter.work();
            match search.step(&mut self.evaluators[end], other, meter) {
                Ending::Met(mut path) => {
                    if end == 1 {
                        path.reverse();
                    }
                    return self.pushes(&path);
                }
                Ending::Exhausted => return Verdict::Exhausted,
                Ending::OutOfMemory => return Verdict::OutOfMemory,
                Ending::Paused => spent[end] += meter.work() - began,
            }
        }
        Verdict::Paused
    }

    fn pushes(&self, path: &[Position<N>]) -> Verdict {
        let board = &self.evaluators[0].board;
        let (mut generator, mut meter) = (
            MacroMoveGenerator::new(board.size()),
            WorkMeter::new(&|| false),
        );
        let expand =
            |pair: &[Position<N>]| generator.between(board, (pair[0], pair[1]), &mut meter);
        let pushes: Option<Vec<Vec<Push>>> = path.windows(2).map(expand).collect();
        pushes.map_or(Verdict::Paused, |pushes| Verdict::Found(pushes.concat()))
    }
}
