//! Looks for a first solution: one search pushes from the start and another pulls from the goal, until
//! they meet.

use super::{
    astar::Verdict,
    best_first::BestFirst,
    bitboard::{Bitboard, NARROW},
    board::{Board, Position, Problem, Push},
    evaluation::{MoveEvaluator, ProgressMeasure},
    fess::Fess,
    grid::{MoveKind, SingleCrateGraph},
    macro_move::MacroMoveGenerator,
    meter::WorkMeter,
    packing_order::{PackingOrder, sinks},
    strategy::{self, FessOptions, ProgressKind, Ranking, Round, SearchConfig, Strategy},
    tree::{Ending, SearchTree},
};

/// The percent of a retargeting run's work that each turn gets.
const TURNS: [u64; 3] = [12, 48, 40];

/// The search from one end.
enum Half<const N: usize> {
    Fess(Box<Fess<N>>),
    BestFirst(Box<BestFirst<N>>),
}

impl<const N: usize> Half<N> {
    fn tree(&self) -> &SearchTree<N> {
        match self {
            Self::Fess(search) => &search.tree,
            Self::BestFirst(search) => &search.tree,
        }
    }

    fn step(
        &mut self,
        evaluator: &mut MoveEvaluator<N>,
        other: &SearchTree<N>,
        meter: &mut WorkMeter,
    ) -> Ending<N> {
        match self {
            Self::Fess(search) => search.step(evaluator, other, meter),
            Self::BestFirst(search) if N <= NARROW => search.step(evaluator, other, meter),
            // No strategy asks for this, so it is not compiled.
            Self::BestFirst(_) => Ending::OutOfMemory,
        }
    }
}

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

    /// The kinds of run that suit the room.
    pub fn round(&self) -> Round {
        strategy::round(&self.evaluators[0].board, self.roots[0][0].crates)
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
            ranking: Ranking::PackingFirst,
            own_cell: false,
            ..options
        };
        let progress = ProgressMeasure::Vanish {
            origins,
            sinks,
            sink_distances,
        };
        let mut search = Fess::new(roots, progress, options, seed, self.tree_bytes);
        let nobody = SearchTree::new(&[]);
        let (staying, until) = (origins.count() - leaving, meter.work() + work);
        while meter.before(until)
            && search.tree.best().crates.count() > staying
            && matches!(search.step(evaluator, &nobody, meter), Ending::Paused)
        {}
        let complete = search.tree.best().crates.count() <= staying;
        let path = search.tree.path(search.tree.best);
        let path: Vec<_> = path.iter().map(|at| at.crates).collect();
        PackingOrder::new(
            &self.evaluators[end].board,
            path,
            parking && complete,
            meter,
        )
    }

    fn half(
        &mut self,
        end: usize,
        config: SearchConfig,
        seed: u64,
        work: u64,
        meter: &mut WorkMeter,
    ) -> Half<N> {
        let (progress, options) = match config {
            SearchConfig::Fess(progress, options) => (progress, options),
            SearchConfig::BestFirst(weights) => {
                let search = BestFirst::new(&self.roots[end], weights, self.tree_bytes);
                return Half::BestFirst(Box::new(search));
            }
        };
        let progress = match progress {
            ProgressKind::PackingOrder { quarters, parking } => ProgressMeasure::PackingOrder(
                self.packing_order(end, (quarters, parking, options), seed, work / 3, meter),
            ),
            ProgressKind::Goals => ProgressMeasure::Goals,
            ProgressKind::Connectivity => ProgressMeasure::Connectivity,
        };
        let search = Fess::new(&self.roots[end], progress, options, seed, self.tree_bytes);
        Half::Fess(Box::new(search))
    }

    pub fn run(
        &mut self,
        strategy: Strategy,
        seed: u64,
        work: u64,
        meter: &mut WorkMeter,
    ) -> Verdict {
        if meter.should_stop() {
            return Verdict::Paused;
        }
        let (end, ending) = match strategy {
            Strategy::Together(configs, shares) => {
                self.together(configs, shares, seed, work, meter)
            }
            Strategy::Retargeting {
                first_end,
                opening,
                aimed,
            } => self.retarget(first_end, [opening, aimed], seed, work, meter),
        };
        match ending {
            Ending::Met(mut path) => {
                if end == 1 {
                    path.reverse();
                }
                self.pushes(&path)
            }
            // A search that is told to stop may leave out moves.
            Ending::Exhausted if !meter.should_stop() => Verdict::Exhausted,
            Ending::OutOfMemory => Verdict::OutOfMemory,
            Ending::Exhausted | Ending::Paused => Verdict::Paused,
        }
    }

    /// Gives the end that ended the run, and how.
    fn together(
        &mut self,
        configs: [SearchConfig; 2],
        shares: [u64; 2],
        seed: u64,
        work: u64,
        meter: &mut WorkMeter,
    ) -> (usize, Ending<N>) {
        let (until, mut spent) = (meter.work().saturating_add(work), [0, 0]);
        let mut halves = [0, 1].map(|end| self.half(end, configs[end], seed, work, meter));
        while meter.before(until) {
            let end = usize::from(spent[0] * shares[1] > spent[1] * shares[0]);
            let (half, other) = match &mut halves {
                [forwards, backwards] if end == 0 => (forwards, backwards),
                [forwards, backwards] => (backwards, forwards),
            };
            let began = meter.work();
            match half.step(&mut self.evaluators[end], other.tree(), meter) {
                Ending::Paused => spent[end] += meter.work() - began,
                ending => return (end, ending),
            }
        }
        (0, Ending::Paused)
    }

    /// The same. Each turn starts afresh, and after the first its goals are the crates of the last one's best position.
    fn retarget(
        &mut self,
        first_end: usize,
        [opening, aimed]: [SearchConfig; 2],
        seed: u64,
        work: u64,
        meter: &mut WorkMeter,
    ) -> (usize, Ending<N>) {
        let mut other = self.half(1 - first_end, aimed, seed, 0, meter);
        for (turn, percent) in TURNS.into_iter().enumerate() {
            let (end, until) = (
                (first_end + turn) % 2,
                meter.work().saturating_add(work / 100 * percent),
            );
            let mut half = self.half(end, if turn == 0 { opening } else { aimed }, seed, 0, meter);
            let mut retargeted = (turn > 0).then(|| {
                let board = &self.evaluators[end].board;
                let goals = other.tree().best().crates;
                let board = Board::new(&board.grid(Bitboard::NONE), board.kind, goals);
                MoveEvaluator::new(board, self.tree_bytes / 4, meter)
            });
            let evaluator = retargeted.as_mut().unwrap_or(&mut self.evaluators[end]);
            while meter.before(until) {
                match half.step(evaluator, other.tree(), meter) {
                    Ending::Paused => {}
                    // That proves nothing about the true goals.
                    Ending::Exhausted if turn > 0 => break,
                    ending => return (end, ending),
                }
            }
            if meter.should_stop() {
                break;
            }
            other = half;
        }
        (0, Ending::Paused)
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
