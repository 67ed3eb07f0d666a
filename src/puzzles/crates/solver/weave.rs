//! A* for the cheapest way to weave a stretch's loose crates between the runs of its script.
//!
//! It proves nothing, so it may prune what is merely unlikely. Whatever it finds is legal, and ends
//! with the crates where the stretch left them.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    astar::Verdict,
    bitboard::Bitboard,
    board::{Position, Push},
    matching::Matching,
    meter::WorkMeter,
    stretch::Stretch,
    transposition::TranspositionTable,
};

/// Steps, and then the pushes of loose crates. Where steps do not count, they are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    pub steps: u32,
    pub pushes: u32,
}

impl Cost {
    pub fn plus(self, steps: usize, pushes: usize) -> Self {
        Self {
            steps: self.steps + steps as u32,
            pushes: self.pushes + pushes as u32,
        }
    }
}

/// What a weave looks for.
pub(super) struct Terms {
    pub by_steps: bool,
    /// It must cost less than this, with no more than so many pushes.
    pub ceiling: Cost,
    pub most_pushes: u32,
    /// How many loose crates may be off the squares of rest at once, with the one that moves.
    pub vicinity: usize,
    /// Whether to assume that no push of a loose crate lies on the way to a later run.
    pub bold: bool,
    /// Decides between equal ways.
    pub salt: usize,
    pub bytes: usize,
}

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    cost: Cost,
    /// `None` after a run.
    push: Option<Push>,
    closed: bool,
}

pub(super) struct Weave<'a, const N: usize> {
    stretch: &'a Stretch<N>,
    terms: Terms,
    matching: Matching<N>,
    /// From the stand of each run, the script's own steps and pushes to the end.
    script_left: Vec<(usize, usize)>,
    table: TranspositionTable<N>,
    nodes: Vec<Node>,
    /// Estimates, turns and nodes. Of equal estimates, the last to come goes first.
    open: BinaryHeap<(Reverse<Cost>, u32, u32)>,
    turn: u32,
    /// Each push that can be made, or `None` for the next run, with the walk to it.
    choices: Vec<(Option<Push>, usize)>,
}

impl<'a, const N: usize> Weave<'a, N> {
    pub fn new(stretch: &'a Stretch<N>, terms: Terms, meter: &mut WorkMeter) -> Self {
        let mut script_left = vec![(0, 0); stretch.runs.len() + 1];
        for run in (0..stretch.runs.len()).rev().filter(|_| terms.by_steps) {
            let (steps, end) = stretch.play(run, Bitboard::NONE).unwrap_or_default();
            let free = stretch.board.floor - stretch.scripted[run + 1];
            let onward = (stretch.stand(run + 1)).and_then(|next| stretch.walk(free, end, next));
            let (steps, later) = (steps + onward.unwrap_or(0), script_left[run + 1]);
            script_left[run] = (later.0 + steps, later.1 + stretch.runs[run].len());
            meter.spend(steps * N / 4);
        }
        Self {
            matching: Matching::with_tables(&stretch.board, stretch.distances(meter)),
            stretch,
            terms,
            script_left,
            table: TranspositionTable::new(),
            nodes: Vec::new(),
            open: BinaryHeap::new(),
            turn: 0,
            choices: Vec::new(),
        }
    }

    pub fn run(mut self, work: u64, meter: &mut WorkMeter) -> Verdict {
        let end = meter.work().saturating_add(work);
        self.reach(
            self.stretch.start,
            0,
            None,
            Cost::default(),
            Cost::default(),
        );
        while let Some((Reverse(estimate), _, number)) = self.open.pop() {
            if usize::from(self.table[number as usize].script_index) > self.stretch.runs.len() {
                return Verdict::Found(self.trace(number as usize));
            } else if !meter.before(end) {
                return Verdict::Paused;
            } else if self.table.bytes() + 128 * self.nodes.len() > self.terms.bytes / 4 * 3 {
                return Verdict::OutOfMemory;
            }
            self.visit(number as usize, estimate, meter);
        }
        Verdict::Exhausted
    }

    fn admits(&self, estimate: Cost) -> bool {
        estimate < self.terms.ceiling && estimate.pushes <= self.terms.most_pushes
    }

    /// `cost`, and the least that is to come before run number `time`, if the walk to it is at least
    /// `ahead` and the loose crates need so many `pushes`.
    fn estimate(&self, cost: Cost, time: usize, ahead: usize, pushes: usize) -> Cost {
        let (script_steps, script_pushes) = self.script_left[time];
        let steps = match self.terms.bold {
            _ if !self.terms.by_steps => 0,
            true => script_steps + ahead.max(pushes),
            false => (script_steps + ahead).max(script_pushes + pushes),
        };
        cost.plus(steps, pushes)
    }

    fn queue(&mut self, number: usize, estimate: Cost) {
        self.turn += 1;
        self.open
            .push((Reverse(estimate), self.turn, number as u32));
    }

    fn reach(
        &mut self,
        mut next: Position<N>,
        parent: usize,
        push: Option<Push>,
        cost: Cost,
        estimate: Cost,
    ) {
        let Stretch {
            board, scripted, ..
        } = self.stretch;
        if !self.terms.by_steps
            && let Some(&scripted) = scripted.get(usize::from(next.script_index))
        {
            let region = board.region(next.crates | scripted, next.player.into());
            next.player = Position::normalized(next.crates, region).player;
        }
        let node = Node {
            parent: parent as u32,
            cost,
            push,
            closed: false,
        };
        match self.table.insert(next) {
            (number, true) => {
                self.nodes.push(node);
                self.queue(number, estimate);
            }
            (number, false) if cost < self.nodes[number].cost => {
                self.nodes[number] = node;
                self.queue(number, estimate);
            }
            _ => {}
        }
    }

    fn visit(&mut self, number: usize, expected: Cost, meter: &mut WorkMeter) -> Option<()> {
        let (stretch, node, position) = (self.stretch, self.nodes[number], self.table[number]);
        if node.closed {
            return None;
        }
        let (time, loose) = (usize::from(position.script_index), position.crates);
        let pushes = self.matching.bound_at(time, &stretch.board, loose, meter)?;
        let mut ahead = 0;
        if let Some(stand) = stretch.stand(time).filter(|_| self.terms.by_steps) {
            let free = stretch.board.floor - stretch.scripted[time];
            ahead = stretch.walk(free, position.player.into(), stand)?;
        }
        meter.spend((4 + ahead / 4) * N);
        let estimate = self.estimate(node.cost, time, ahead, pushes);
        if !self.admits(estimate) {
            return None;
        } else if estimate > expected {
            self.queue(number, estimate);
            return None;
        }
        self.nodes[number].closed = true;
        self.list_choices(position, meter);
        let count = self.choices.len();
        for index in 0..count {
            let (push, walk) = self.choices[(index + self.terms.salt) % count];
            let after = match push {
                Some(push) => self.after_push(position, push, pushes),
                None => self.after_run(position, pushes),
            };
            let Some((next, steps, left)) = after else {
                continue;
            };
            let steps = if self.terms.by_steps { walk + steps } else { 0 };
            let cost = node.cost.plus(steps, usize::from(push.is_some()));
            let time = usize::from(next.script_index).min(stretch.runs.len());
            let estimate = self.estimate(cost, time, 0, left);
            if self.admits(estimate) {
                meter.spend(3 * N);
                self.reach(next, number, push, cost, estimate);
            }
        }
        Some(())
    }

    /// The next position, the steps to it after the walk, and the least that the loose crates then
    /// need, if now they need so many `pushes`.
    fn after_push(
        &self,
        position: Position<N>,
        push: Push,
        pushes: usize,
    ) -> Option<(Position<N>, usize, usize)> {
        let Stretch { board, rests, .. } = self.stretch;
        let [_, from, to] = push.squares(board.stride);
        let change = self.matching.share(to)? - self.matching.share(from)?;
        let next = Position {
            crates: position.crates.moved(from, to),
            player: push.from,
            ..position
        };
        let is_near = (next.crates - *rests).count() <= self.terms.vicinity;
        (is_near && !board.push_freezes(next.crates, to))
            .then(|| (next, 1, pushes.saturating_add_signed(change as isize)))
    }

    /// The same for the next run or, after the last, for leaving by the exit.
    fn after_run(
        &self,
        mut position: Position<N>,
        pushes: usize,
    ) -> Option<(Position<N>, usize, usize)> {
        let (stretch, time) = (self.stretch, usize::from(position.script_index));
        let (steps, player) = match time < stretch.runs.len() {
            true => stretch.play(time, position.crates)?,
            false => (position.crates == stretch.board.goals).then_some((0, 0))?,
        };
        (position.player, position.script_index) = (player as u16, time as u16 + 1);
        Some((position, steps, pushes))
    }

    fn list_choices(&mut self, position: Position<N>, meter: &mut WorkMeter) {
        let (stretch, time) = (self.stretch, usize::from(position.script_index));
        let (board, loose, player) = (&stretch.board, position.crates, position.player.into());
        let free = board.floor - stretch.scripted[time] - loose;
        let stands = [0, 1, 2, 3].map(|direction| {
            (loose & board.movable(direction, free, free)).shifted(direction + 2, board.stride)
        });
        let mut wanted = stands[0] | stands[1] | stands[2] | stands[3];
        let may_run = (loose - stretch.rests).count() < self.terms.vicinity;
        let next_run = may_run.then(|| stretch.stand(time).unwrap_or(player));
        next_run.into_iter().for_each(|stand| wanted.add(stand));
        let mut reached = Bitboard::one(player);
        if !self.terms.by_steps {
            reached = reached.flood(free, board.stride);
        }
        self.choices.clear();
        for walk in 0.. {
            for stand in (wanted & reached).squares() {
                for direction in (0..4).filter(|&direction| stands[direction].has(stand)) {
                    let push = Push::new(board.beside(stand, direction), direction);
                    self.choices.push((Some(push), walk));
                }
                (self.choices).extend((next_run == Some(stand)).then_some((None, walk)));
            }
            let further = reached.dilated4(board.stride) & free;
            wanted = wanted - reached;
            if further == reached || wanted.is_empty() || meter.spend(N.div_ceil(4)) {
                break;
            }
            reached = further;
        }
    }

    fn trace(&self, end: usize) -> Vec<Push> {
        let (mut pushes, mut number) = (Vec::new(), self.nodes[end].parent as usize);
        while number != 0 {
            let Node { parent, push, .. } = self.nodes[number];
            number = parent as usize;
            let run = || &self.stretch.runs[usize::from(self.table[number].script_index)];
            match push {
                Some(push) => pushes.push(push),
                None => pushes.extend(run().iter().rev()),
            }
        }
        pushes.reverse();
        pushes
    }
}
