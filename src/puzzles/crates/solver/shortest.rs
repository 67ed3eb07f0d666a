//! A* over single pushes, for the fewest steps or the fewest pushes.
//!
//! The estimate is the matching, which never overstates, and a position is reopened if a cheaper way
//! to it turns up. So the least estimate still open is a lower bound, the first solution taken is a
//! shortest, and a search that runs dry proves that there is nothing below its ceiling.
//!
//! To shorten a solution, the search can leave some crates to a script, whose pushes keep their order.

use super::{
    bits::Bits,
    corral::{Corrals, urgent},
    course::{Course, Position, Push},
    matching::Matching,
    pace::Pace,
    store::Store,
};

/// Corrals cost more than they save in a search with fewer positions.
const CORRALS_FROM: usize = 20_000;

pub(super) struct Script<const N: usize> {
    pub pushes: Vec<Push>,
    /// Where the script's crates are before each push, and after the last.
    pub crates: Vec<Bits<N>>,
    /// Whether the last push must come after all others.
    pub closes: bool,
}

pub(super) enum Verdict {
    Found(Vec<Push>),
    /// Nothing costs less than the ceiling.
    Exhausted,
    OutOfMemory,
    Paused,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    cost: u32,
    push: Push,
    closed: bool,
}

pub(super) struct Shortest<const N: usize> {
    course: Course<N>,
    by_steps: bool,
    script: Option<Script<N>>,
    most_bytes: usize,
    matching: Matching<N>,
    corrals: Corrals<N>,
    store: Store<N>,
    nodes: Vec<Node>,
    /// The open nodes by their estimates, counted from `base`. The newest goes first.
    open: Vec<Vec<u32>>,
    waiting: usize,
    base: usize,
    level: usize,
    /// Each legal push, with its cost.
    pushes: Vec<(Push, usize)>,
}

impl<const N: usize> Shortest<N> {
    pub fn new(
        course: Course<N>,
        mut start: Position<N>,
        by_steps: bool,
        script: Option<Script<N>>,
        bytes: usize,
    ) -> Self {
        if !by_steps {
            let region = course.region(start.crates, start.player.into());
            start = Position::roaming(start.crates, region);
        }
        let mut store = Store::new();
        store.insert(start);
        let root = Node {
            parent: 0,
            cost: 0,
            push: Push::default(),
            closed: false,
        };
        Self {
            matching: Matching::new(&course, bytes / 16),
            corrals: Corrals::new(bytes / 16),
            course,
            by_steps,
            script,
            most_bytes: bytes / 4 * 3,
            store,
            nodes: vec![root],
            open: vec![vec![0]],
            waiting: 1,
            base: 0,
            level: 0,
            pushes: Vec::new(),
        }
    }

    /// No solution below the ceiling costs less.
    pub fn lower_bound(&self) -> usize {
        self.base + self.level
    }

    /// Looks for a solution that costs less than `ceiling`, which must never rise between calls.
    pub fn run(&mut self, ceiling: usize, work: u64, pace: &mut Pace) -> Verdict {
        let end = pace.work().saturating_add(work);
        loop {
            if self.waiting == 0 || self.lower_bound() >= ceiling {
                return Verdict::Exhausted;
            }
            let Some(number) = self.open[self.level].pop() else {
                self.open[self.level] = Vec::new();
                self.level += 1;
                continue;
            };
            self.waiting -= 1;
            if let Some(verdict) = self.visit(number as usize, ceiling, pace) {
                return verdict;
            }
            if !pace.before(end) {
                return Verdict::Paused;
            }
        }
    }

    fn queue(&mut self, number: usize, estimate: usize, ceiling: usize) {
        if estimate < ceiling {
            let level = estimate.saturating_sub(self.base).max(self.level);
            if level >= self.open.len() {
                self.open.resize_with(level + 1, Vec::new);
            }
            self.open[level].push(number as u32);
            self.waiting += 1;
        }
    }

    fn visit(&mut self, number: usize, ceiling: usize, pace: &mut Pace) -> Option<Verdict> {
        let (node, position) = (self.nodes[number], self.store[number]);
        if node.closed {
            return None;
        }
        pace.spend(4 * N);
        let (cost, cue) = (node.cost as usize, usize::from(position.cue));
        let (loose, frozen, cues) = match &self.script {
            Some(script) => {
                let loose = position.crates - script.crates[cue];
                (loose, Bits::NONE, script.pushes.len() - cue)
            }
            None => (position.crates, self.course.frozen(position.crates), 0),
        };
        let closes = self.script.as_ref().is_some_and(|script| script.closes);
        if cues == 0 && (closes || loose == self.course.goals) {
            return Some(Verdict::Found(self.trace(number)));
        }
        let left = self.matching.bound(&self.course, loose, frozen, pace)? + cues;
        if number == 0 {
            self.base = left;
        } else if cost + left > self.lower_bound() {
            self.queue(number, cost + left, ceiling);
            return None;
        }
        self.nodes[number].closed = true;
        let scripted = self.script.as_ref().and_then(|script| {
            let due = !closes || cues > 1 || loose == self.course.goals;
            script.pushes.get(cue).copied().filter(|_| due)
        });
        if !self.list_pushes(number, loose, scripted, pace) {
            return None;
        }
        for index in (0..self.pushes.len()).rev() {
            let bytes = self.store.bytes() + size_of_val(&self.nodes[..]) + 8 * self.waiting;
            if bytes > self.most_bytes || self.nodes.len() >= i32::MAX as usize {
                return Some(Verdict::OutOfMemory);
            }
            if pace.spend(3 * N) {
                // The position is only half expanded, so it must still count as open.
                self.nodes[number].closed = false;
                self.queue(number, 0, usize::MAX);
                return Some(Verdict::Paused);
            }
            let (push, price) = self.pushes[index];
            let [_, from, to] = push.squares(self.course.stride);
            let on_cue = Some(push) == scripted;
            let change = match (self.matching.share(from), self.matching.share(to)) {
                _ if on_cue => -1,
                (Some(before), Some(after)) => after - before,
                _ => continue,
            };
            let estimate = cost + price + left.saturating_add_signed(change as isize);
            let crates = position.crates.moved(from, to);
            if estimate >= ceiling || self.script.is_none() && self.course.jams(crates, to) {
                continue;
            }
            let mut next = match self.by_steps {
                true => Position::new(crates, from),
                false => Position::roaming(crates, self.course.region(crates, from)),
            };
            next.cue = position.cue + u16::from(on_cue);
            let node = Node {
                parent: number as u32,
                cost: (cost + price) as u32,
                push,
                closed: false,
            };
            let (child, new) = self.store.insert(next);
            if new {
                self.nodes.push(node);
            } else if node.cost < self.nodes[child].cost {
                self.nodes[child] = node;
            } else {
                continue;
            }
            self.queue(child, estimate, ceiling);
        }
        None
    }

    /// Fills `pushes`, nearest first where steps count. Says whether the position may be solvable.
    fn list_pushes(
        &mut self,
        number: usize,
        mut loose: Bits<N>,
        scripted: Option<Push>,
        pace: &mut Pace,
    ) -> bool {
        let (course, position) = (&self.course, self.store[number]);
        let (stride, free) = (course.stride, course.floor - position.crates);
        let seeks_corrals = self.script.is_none() && self.nodes.len() > CORRALS_FROM;
        // Where steps count, the walk below finds out for itself what the player can reach.
        let region = match self.by_steps && !seeks_corrals {
            true => free,
            false => course.region(position.crates, position.player.into()),
        };
        if self.script.is_none() {
            if seeks_corrals {
                let near = Bits::one(self.nodes[number].push.squares(stride)[2]);
                let lost = self.corrals.lost(course, loose, region, near, pace);
                if lost.is_some() {
                    return false;
                }
            }
            if !self.by_steps {
                loose = urgent(course, loose, region, pace);
            }
        }
        let mut stands = [0, 1, 2, 3].map(|direction| {
            (loose & course.movable(direction, region, free)).shifted(direction + 2, stride)
        });
        if let Some(push) = scripted {
            let [stand, _, to] = push.squares(stride);
            if region.has(stand) && free.has(to) {
                stands[usize::from(push.direction)].add(stand);
            }
        }
        self.pushes.clear();
        let mut wanted = stands[0] | stands[1] | stands[2] | stands[3];
        let mut reached = match self.by_steps {
            true => Bits::one(position.player.into()),
            false => region,
        };
        let mut price = 1;
        while !wanted.is_empty() {
            for stand in (wanted & reached).squares() {
                for direction in (0..4).filter(|&direction| stands[direction].has(stand)) {
                    let push = Push::new(course.beside(stand, direction), direction);
                    self.pushes.push((push, price));
                }
            }
            let further = reached.grown(stride) & free;
            if further == reached {
                break;
            }
            (wanted, reached) = (wanted - reached, further);
            price += 1;
            if pace.spend(N / 4) && !self.pushes.is_empty() {
                break;
            }
        }
        true
    }

    fn trace(&self, mut number: usize) -> Vec<Push> {
        let mut pushes = Vec::new();
        while number != 0 {
            pushes.push(self.nodes[number].push);
            number = self.nodes[number].parent as usize;
        }
        pushes.reverse();
        pushes
    }
}
