//! Short solutions, by beam search: of all boards at one depth, only the best-scoring go on.
//!
//! A beam proves nothing, and can lose its way. The line-by-line method first cuts a large board
//! down to size, and finishes whatever a beam leaves.

mod features;
#[cfg(test)]
mod fit;
mod lanes;
mod layers;
mod score;
#[cfg(test)]
mod tests;
mod weights;

use std::time::Duration;

use super::super::{Direction, Slide};
use super::lines;
use crate::puzzle::{Puzzle, Size};
use crate::search::{Instant, Search};
use features::Grid;
use layers::{Beam, Step};
use score::Score;

/// The most memory that the beams of one search take, unless the user says.
const USUAL_BYTES: u64 = 450_000_000;

#[derive(Clone, Copy)]
pub(super) enum Width {
    Fixed(usize),
    /// As wide as the time left allows, beginning with this.
    Timed(usize),
}

/// A segment of a solution for beams to find, between moves that are given.
pub(super) struct Segment {
    before: Vec<Direction>,
    board: Slide,
    /// Whether `board` is the way back, from the goal to the start.
    backwards: bool,
    score: Score,
}

impl Segment {
    /// Whether beams do well on a size.
    pub fn suits(size: Size) -> bool {
        let (short, long) = (size.rows.min(size.columns), size.rows.max(size.columns));
        short * long <= lanes::MOST_CELLS && long <= 12
    }

    /// From where `before` leads, which must be a board that suits.
    pub fn new(before: Vec<Direction>, board: Slide, backwards: bool) -> Self {
        let board = if backwards { inverse(&board) } else { board };
        let score = Score::new(grid(&board), weights::of(board.size()));
        Self {
            before,
            board,
            backwards,
            score,
        }
    }

    /// The moves that the segment has in the best solution so far, about.
    pub fn depth(&self, search: &Search<'_, Slide>) -> usize {
        let best = search.best().unwrap_or(0).saturating_sub(self.before.len());
        best.max(1)
    }

    /// The widest beam that each of so many threads has memory for.
    pub fn widest(&self, search: &Search<'_, Slide>, tables: u64, threads: usize) -> usize {
        let node = Beam::bytes_per_node(self.board.tiles().len(), self.depth(search));
        (search.memory_share(USUAL_BYTES, tables) / threads / node).clamp(1, 1 << 22)
    }

    /// Runs one beam, and offers what it finds.
    pub fn run(&self, search: &Search<'_, Slide>, width: Width, widest: usize) {
        let mut moves = self.solve(search, width, widest);
        if self.backwards {
            moves = moves.iter().rev().map(|way| way.inverse()).collect();
        }
        search.offer(lines::joined(&self.before, &moves));
    }

    /// Some solution of the segment's board.
    fn solve(&self, search: &Search<'_, Slide>, width: Width, widest: usize) -> Vec<Direction> {
        let (Width::Fixed(first) | Width::Timed(first)) = width;
        let mut now = first.clamp(1, widest);
        let mut beam = Beam::new(&self.score, &homes(&self.board), now);
        let (mut throughput, mut step) = (Throughput::default(), Step::Deeper);
        while step == Step::Deeper && !search.stopped() {
            let limit = self.depth(search) - 1;
            if let (Width::Timed(_), Some(time)) = (width, search.remaining()) {
                let layers = limit.saturating_sub(beam.depth());
                now = throughput
                    .width(beam.width(), time, layers)
                    .unwrap_or(now)
                    .min(widest);
            }
            step = beam.advance(now, limit);
        }
        let moves = Vec::from_iter(beam.path().into_iter().map(|way| Direction::ALL[way]));
        drop(beam);
        let mut end = self.board.clone();
        end.apply_all(&moves).expect("a beam makes legal moves");
        if step != Step::Stalled || end.tiles().len() <= 6 {
            return lines::joined(&moves, &lines::solve(&end));
        }
        // With one more line out of the way, a new beam takes over.
        let (line, rest) = lines::shrink(&end, |open| open != end.size());
        let moves = lines::joined(&moves, &line);
        let segment = Self::new([&self.before[..], &moves].concat(), rest, false);
        lines::joined(&moves, &segment.solve(search, width, widest))
    }
}

fn grid(board: &Slide) -> Grid {
    let Size { rows, columns } = board.size();
    Grid {
        rows,
        columns,
        gap_home: board.gap_home(),
    }
}

fn homes(board: &Slide) -> Vec<usize> {
    (0..board.tiles().len())
        .map(|cell| board.home_of(cell))
        .collect()
}

/// The solved board, with its tiles named so that this board is the goal.
fn inverse(board: &Slide) -> Slide {
    let mut tiles = vec![0; board.tiles().len()];
    for cell in (0..tiles.len()).filter(|&cell| cell != board.gap()) {
        tiles[board.home_of(cell)] = cell as u16 + 1;
    }
    Slide::arranged(board.size(), tiles)
}

/// Measures how fast a beam goes, to spread the time left over its layers.
#[derive(Default)]
struct Throughput {
    /// When the last layer began, and its width.
    last: Option<(Instant, usize)>,
    /// Sums in which older layers count for less.
    seconds: f64,
    nodes: f64,
    layers: usize,
}

impl Throughput {
    /// `None` during the first layers, which are too narrow to judge by.
    fn width(&mut self, now: usize, time: Duration, layers: usize) -> Option<usize> {
        if let Some((began, width)) = self.last.replace((Instant::now(), now)) {
            self.seconds = 0.8 * self.seconds + began.elapsed().as_secs_f64();
            self.nodes = 0.8 * self.nodes + width as f64;
            self.layers += 1;
        }
        let nodes = 0.97 * time.as_secs_f64() * self.nodes / self.seconds.max(1e-9);
        (self.layers > 16).then(|| (nodes / layers.max(4) as f64).max(16.0) as usize)
    }
}
