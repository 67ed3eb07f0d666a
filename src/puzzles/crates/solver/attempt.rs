//! One try at a first solution: a feature search from each end, until they meet.

use super::{
    bits::Bits,
    course::{Course, Position, Problem, Push},
    fess::{Ending, Fess},
    grid::{Lone, Way},
    pace::Pace,
    plan::{Plan, sinks},
    shortest::Verdict,
    stint::Stints,
    strategy::{Manner, Progress, Strategy, Tactic},
    survey::{Guide, Surveyor},
};

pub(super) struct Attempts<const N: usize> {
    surveyors: [Surveyor<N>; 2],
    roots: [Vec<Position<N>>; 2],
    tree_bytes: usize,
}

impl<const N: usize> Attempts<N> {
    pub fn new(problem: &Problem, bytes: usize, pace: &mut Pace) -> Self {
        let (forwards, Position { crates, .. }) = problem.forwards();
        let targets = forwards.goals;
        let start = Position::roaming(crates, forwards.region(crates, problem.player));
        let ends = (forwards.floor - targets).parts(forwards.stride);
        let ends = ends.take_while(|_| !pace.spend(N));
        let ends = ends
            .map(|region| Position::roaming(targets, region))
            .collect();
        let backwards = Course::new(&problem.grid, Way::Pull, crates);
        Self {
            surveyors: [forwards, backwards].map(|course| Surveyor::new(course, bytes / 8, pace)),
            roots: [vec![start], ends],
            tree_bytes: bytes / 3,
        }
    }

    /// A plan for one end, from a search at the other.
    fn plan(
        &mut self,
        end: usize,
        (quarters, waits, manner): (usize, bool, Manner),
        seed: u64,
        work: u64,
        pace: &mut Pace,
    ) -> Plan<N> {
        let (surveyor, roots) = (&mut self.surveyors[1 - end], &self.roots[1 - end]);
        let (course, origins) = (&surveyor.course, roots[0].crates);
        let (sinks, leaving) = sinks(course, origins, quarters, pace);
        let nearness = Lone::new(course.grid(Bits::NONE)).distances(course.way, sinks.squares());
        let manner = Manner {
            homeward: true,
            blended: false,
            drifting: false,
            ..manner
        };
        let guide = Guide::Vanish {
            origins,
            sinks,
            nearness,
        };
        let mut search = Fess::new(roots, guide, manner, seed, self.tree_bytes);
        let nobody = Fess::new(&[], Guide::Room, manner, seed, 0);
        let (staying, until) = (origins.count() - leaving, pace.work() + work);
        while pace.before(until)
            && search.best().crates.count() > staying
            && matches!(search.step(surveyor, &nobody, pace), Ending::Paused)
        {}
        let complete = search.best().crates.count() <= staying;
        let path: Vec<_> = search.best_path().iter().map(|at| at.crates).collect();
        Plan::new(&self.surveyors[end].course, path, waits && complete, pace)
    }

    pub fn run(&mut self, strategy: Strategy, seed: u64, work: u64, pace: &mut Pace) -> Verdict {
        let until = pace.work().saturating_add(work);
        if pace.look() {
            return Verdict::Paused;
        }
        let mut searches = [0, 1].map(|end| {
            let Tactic {
                progress, manner, ..
            } = strategy[end];
            let guide = match progress {
                Progress::Plan { quarters, waits } => {
                    Guide::Plan(self.plan(end, (quarters, waits, manner), seed, work / 3, pace))
                }
                Progress::Goals => Guide::Goals,
                Progress::Room => Guide::Room,
            };
            Fess::new(&self.roots[end], guide, manner, seed, self.tree_bytes)
        });
        let mut spent = [0, 0];
        while pace.before(until) {
            let end = usize::from(spent[0] * strategy[1].share > spent[1] * strategy[0].share);
            let [forwards, backwards] = &mut searches;
            let (search, other) = if end == 0 {
                (forwards, backwards)
            } else {
                (backwards, forwards)
            };
            let began = pace.work();
            match search.step(&mut self.surveyors[end], other, pace) {
                Ending::Met(mut path) => {
                    if end == 1 {
                        path.reverse();
                    }
                    return self.pushes(&path);
                }
                Ending::Exhausted => return Verdict::Exhausted,
                Ending::OutOfMemory => return Verdict::OutOfMemory,
                Ending::Paused => spent[end] += pace.work() - began,
            }
        }
        Verdict::Paused
    }

    fn pushes(&self, path: &[Position<N>]) -> Verdict {
        let course = &self.surveyors[0].course;
        let (mut stints, mut pace) = (Stints::new(course.size()), Pace::new(&|| false));
        let stint = |pair: &[Position<N>]| stints.between(course, (pair[0], pair[1]), &mut pace);
        let stints: Option<Vec<Vec<Push>>> = path.windows(2).map(stint).collect();
        stints.map_or(Verdict::Paused, |stints| Verdict::Found(stints.concat()))
    }
}
