//! Depth-first search for a solution in which every line makes exactly a given count of moves.
//!
//! Each line carries its meeting points (see [`super::lower_bound`]). A step can only lose some of
//! them, and is tried only if it leaves one to every line that it crosses. Every solution has both
//! a first and a last move, so the search branches at whichever end offers fewer steps.
//!
//! Sleep sets prune reorderings. A step that has failed is *asleep* below its later siblings, for as
//! long as it could be moved ahead of the steps made since: a solution that used it there would have
//! been found already. So is the step that undoes the last, which no shortest solution makes.

use std::array;

use super::{
    grid::{AXES, End, Grid, Step},
    group::{EXCHANGES, Exchanges, Group, ORDER, Perm, members},
    lower_bound::{FeasibleCounts, MoveCounts, across},
};

/// A set of steps, by end, axis and line.
type Steps<const N: usize> = [[[Exchanges; N]; 2]; 2];

/// How many nodes pass between two calls of `go_on`.
pub(super) const STRIDE: u64 = 256;

/// Where a line's meeting points are on the stack.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

#[derive(Clone, Copy)]
struct Node<const N: usize> {
    grid: Grid<N>,
    /// The moves left, by axis and line.
    counts: [MoveCounts<N>; 2],
    points: [[Span; N]; 2],
    asleep: Steps<N>,
}

/// Why a search ended early.
pub(super) enum Exit {
    Solved(Vec<Step>),
    Stopped,
}

pub(super) struct DepthFirstSearch<'a, const N: usize> {
    group: &'a Group,
    exchanges: Exchanges,
    go_on: &'a (dyn Fn() -> bool + Sync),
    /// For each exchange, those that commute with it.
    commuting: [Exchanges; 15],
    /// What the second exchange becomes when it is moved past the first.
    conjugates: [[u8; 15]; 15],
    points: Vec<Perm>,
    nodes: u64,
}

impl<'a, const N: usize> DepthFirstSearch<'a, N> {
    pub fn new(
        group: &'a Group,
        exchanges: Exchanges,
        go_on: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        let conjugates: [[u8; 15]; 15] = array::from_fn(|first| {
            let images = group.images(group.exchange(first));
            EXCHANGES.map(|pair| {
                let [one, other] = pair.map(|thing| images[thing]);
                one.max(other) * (one.max(other) - 1) / 2 + one.min(other)
            })
        });
        let unmoved = |row: [u8; 15]| (0..15).map(|e| u16::from(row[e] == e as u8) << e).sum();
        Self {
            group,
            exchanges,
            go_on,
            commuting: conjugates.map(unmoved),
            conjugates,
            points: Vec::with_capacity(4 * ORDER),
            nodes: 0,
        }
    }

    /// Returns `Ok` if no shortest solution has these move counts.
    pub fn run(
        &mut self,
        grid: Grid<N>,
        possible: &[FeasibleCounts<N>; 2],
        counts: [MoveCounts<N>; 2],
    ) -> Result<(), Exit> {
        self.points.clear();
        let points = AXES.map(|axis| {
            let other = across(axis) as usize;
            array::from_fn(|line| {
                let start = self.points.len() as u32;
                let points = possible[other].meeting_points(counts[other], line);
                self.points.extend(points);
                let end = self.points.len() as u32;
                Span { start, end }
            })
        });
        self.visit(Node {
            grid,
            counts,
            points,
            asleep: [[[0; N]; 2]; 2],
        })
    }

    fn visit(&mut self, mut node: Node<N>) -> Result<(), Exit> {
        if self.nodes.is_multiple_of(STRIDE) && !(self.go_on)() {
            return Err(Exit::Stopped);
        }
        self.nodes += 1;
        if node.counts == [[0; N]; 2] {
            return Err(Exit::Solved(Vec::new()));
        }
        let open = self.open_steps(&node);
        let count = |&end: &End| -> u32 {
            let sets = open[end as usize].as_flattened();
            sets.iter().map(|set| set.count_ones()).sum()
        };
        let end = std::cmp::min_by_key(End::Front, End::Back, count);
        let height = self.points.len();
        for axis in AXES {
            for (line, &exchanges) in open[end as usize][axis as usize].iter().enumerate() {
                for exchange in members(exchanges) {
                    let step = Step {
                        end,
                        axis,
                        line: line as u8,
                        exchange: exchange as u8,
                    };
                    node.asleep[end as usize][axis as usize][line] |= 1 << exchange;
                    let child = self.child(&node, step);
                    self.visit(child).map_err(|mut exit| {
                        if let Exit::Solved(steps) = &mut exit {
                            steps.insert(0, step);
                        }
                        exit
                    })?;
                    self.points.truncate(height);
                }
            }
        }
        Ok(())
    }

    /// The steps that are not asleep, and leave a meeting point to every line that they cross.
    fn open_steps(&self, node: &Node<N>) -> Steps<N> {
        let group = self.group;
        let mut open = [[[0; N]; 2]; 2];
        for axis in AXES {
            for (line, &moves_left) in node.counts[axis as usize].iter().enumerate() {
                if moves_left == 0 {
                    continue;
                }
                let awake = |end| self.exchanges & !node.asleep[end as usize][axis as usize][line];
                let [mut front, mut back] = End::BOTH.map(awake);
                let crossed = node.points[across(axis) as usize];
                for (perm, span) in node.grid.line(axis, line).into_iter().zip(crossed) {
                    let inverse = group.inverse(perm);
                    let (mut fronts, mut backs) = (0, 0);
                    for &point in &self.points[span.start as usize..span.end as usize] {
                        let gap = group.product(point, inverse);
                        if group.length(gap) < moves_left {
                            (fronts, backs) = (front, back);
                            break;
                        }
                        backs |= group.shortening(gap);
                        fronts |= group.shortening(group.product(group.inverse(point), perm));
                    }
                    (front, back) = (front & fronts, back & backs);
                    if front | back == 0 {
                        break;
                    }
                }
                open[End::Front as usize][axis as usize][line] = front;
                open[End::Back as usize][axis as usize][line] = back;
            }
        }
        open
    }

    fn child(&mut self, node: &Node<N>, step: Step) -> Node<N> {
        let group = self.group;
        let (axis, other) = (step.axis as usize, across(step.axis) as usize);
        let (line, exchange) = (usize::from(step.line), usize::from(step.exchange));
        let mut child = *node;
        child.grid = node.grid.after(group, step);
        child.counts[axis][line] -= 1;
        let moves_left = child.counts[axis][line];

        let own = &mut child.points[axis][line];
        *own = self.derive(*own, |point| Some(step.moved(group, point)));
        let perms = child.grid.line(step.axis, line);
        for (span, perm) in child.points[other].iter_mut().zip(perms) {
            // The step is known to leave a point, so a lone one stays.
            if span.end - span.start > 1 {
                let reached = |point| (group.distance(perm, point) <= moves_left).then_some(point);
                *span = self.derive(*span, reached);
            }
        }

        let asleep = &mut child.asleep[step.end as usize];
        for set in &mut asleep[other] {
            *set &= self.commuting[exchange];
        }
        // Two exchanges of one line can be made in the other order, if either is conjugated.
        for earlier in members(asleep[axis][line] & !self.commuting[exchange]) {
            asleep[axis][line] |= 1 << self.conjugates[exchange][earlier];
        }
        child
    }

    /// Puts on the stack what becomes of some meeting points.
    #[inline(always)]
    fn derive(&mut self, span: Span, change: impl Fn(Perm) -> Option<Perm>) -> Span {
        let start = self.points.len() as u32;
        for at in span.start..span.end {
            self.points.extend(change(self.points[at as usize]));
        }
        let end = self.points.len() as u32;
        Span { start, end }
    }
}
