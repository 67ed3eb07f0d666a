//! The solver of Crates.

mod bits;
mod corral;
mod course;
pub(super) mod grid;
mod matching;
mod pace;
mod shortest;
mod store;
mod walk;

use super::{Crates, Direction, Step};
use crate::{
    puzzle::Unsolvable,
    search::{Halt, Metric, Search},
};
use bits::{Bits, NARROW};
use course::{Course, Position, Problem, Push};
use grid::{Grid, Way};
use pace::{MOMENT, Pace};
use shortest::{Shortest, Verdict};
use walk::Walker;

const USUAL_MEMORY: u64 = 2_000_000_000;

pub(super) fn search(position: &Crates, search: &Search<'_, Crates>) -> Result<(), Halt> {
    let room = position.room();
    let columns = room.size().columns;
    let floor: Vec<usize> = room.squares().filter(|&at| room.is_floor(at)).collect();
    let left = floor.iter().map(|at| at % columns).min().unwrap_or(0);
    let right = floor.iter().map(|at| at % columns).max().unwrap_or(0);
    let (top, stride) = (floor[0] / columns, right - left + 2);
    let place = |at: usize| (at / columns - top) * stride + at % columns - left;
    let mut open = vec![false; place(floor[floor.len() - 1]) + 1];
    floor.iter().for_each(|&at| open[place(at)] = true);
    let problem = Problem {
        grid: Grid { stride, open },
        crates: position.crates().map(place).collect(),
        targets: room.targets().map(place).collect(),
        player: place(position.player()),
    };
    match problem.grid.open.len().div_ceil(64) {
        ..=2 if stride < 64 => run::<2>(&problem, search),
        ..=NARROW if stride < 64 => run::<NARROW>(&problem, search),
        _ => run::<1024>(&problem, search),
    }
}

fn steps(problem: &Problem, pushes: &[Push]) -> Vec<Step> {
    let (mut walker, mut steps) = (Walker::new(problem), Vec::new());
    let step = |direction: u8, push| Step {
        direction: Direction::ALL[usize::from(direction)],
        push,
    };
    for &push in pushes {
        steps.extend(
            walker
                .make(push)
                .into_iter()
                .flatten()
                .map(|direction| step(direction, false)),
        );
        steps.push(step(push.direction, true));
    }
    steps
}

fn run<const N: usize>(problem: &Problem, search: &Search<'_, Crates>) -> Result<(), Halt> {
    let course = Course::<N>::new(&problem.grid, Way::Push, Bits::of(problem.targets.clone()));
    let start = Position::new(Bits::of(problem.crates.clone()), problem.player);
    let bytes = search.memory_share(USUAL_MEMORY, 0);
    let mut shortest = Shortest::new(course, start, search.metric() == Metric::Moves, None, bytes);
    let stop = || search.stopped();
    let mut pace = Pace::new(&stop);
    while !pace.look() {
        match shortest.run(search.best().unwrap_or(usize::MAX), MOMENT, &mut pace) {
            Verdict::Found(pushes, cost) => {
                search.offer(steps(problem, &pushes));
                search.prove(cost);
            }
            Verdict::Exhausted => match search.best() {
                Some(best) => search.prove(best),
                None => {
                    return Err(
                        Unsolvable::new("no pushes bring every crate to a target", []).into(),
                    );
                }
            },
            Verdict::OutOfMemory => return Err(Halt::GaveUp("the memory ran out".into())),
            Verdict::Paused => search.prove(shortest.lower_bound()),
        }
    }
    Ok(())
}
