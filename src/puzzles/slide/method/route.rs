//! Moving one tile: the gap goes round to its front, and it slides in.

use std::collections::VecDeque;

use super::{find, line::Line};
use crate::puzzles::slide::{Direction, Slide};

/// Slides that are being planned, and the board after them.
pub struct Route<'a> {
    pub board: Slide,
    pub moves: Vec<Direction>,
    /// The first slide of the tile that was last brought somewhere.
    pub first_way: Direction,
    line: &'a Line,
    /// For each cell that a search has reached, the slide that brought the gap there.
    entered: Vec<Option<Direction>>,
}

impl<'a> Route<'a> {
    pub fn new(board: &Slide, line: &'a Line) -> Self {
        Self {
            board: board.clone(),
            moves: Vec::new(),
            first_way: Direction::Up,
            line,
            entered: vec![None; board.tiles().len()],
        }
    }

    /// Slides the tile on a cell that is next to the gap.
    pub fn move_gap(&mut self, cell: usize) {
        let mut ways = Direction::ALL.into_iter();
        if let Some(way) = ways.find(|&way| self.board.mover(way) == Some(cell)) {
            self.slide(way);
        }
    }

    fn slide(&mut self, way: Direction) {
        self.moves.extend(self.board.slide(way).ok().map(|()| way));
    }

    /// Takes the tile with a home to a cell, while the finished tiles and the one on `still` stay. Of
    /// the two ways nearer, it takes the one that the gap reaches sooner, and so zigzags.
    pub fn bring(&mut self, tile: usize, to: usize, still: Option<usize>) -> Option<()> {
        let start = find(&self.board, tile);
        let mut at = start;
        while at != to {
            let mut best: Option<(usize, Vec<Direction>)> = None;
            for way in Direction::ALL {
                let distance = |cell| self.board.distance(cell, to);
                let front = self.board.beside(at, way);
                if let Some(front) = front.filter(|&front| distance(front) < distance(at))
                    && let Some(walk) = self.walk(front, [at, still.unwrap_or(at)])
                    && best.as_ref().is_none_or(|best| walk.len() < best.1.len())
                {
                    best = Some((front, walk));
                }
            }
            let (front, walk) = best?;
            walk.into_iter().for_each(|way| self.slide(way));
            self.move_gap(at);
            if at == start {
                self.first_way = *self.moves.last()?;
            }
            at = front;
        }
        Some(())
    }

    /// The fewest slides that bring the gap to a cell. Steps away from it wait at the back of the
    /// queue, so a long walk over open ground looks at few cells.
    fn walk(&mut self, to: usize, avoided: [usize; 2]) -> Option<Vec<Direction>> {
        let (board, entered) = (&self.board, &mut self.entered);
        let is_free = |cell: &usize| self.line.is_open(*cell) && !avoided.contains(cell);
        let to = Some(to).filter(is_free)?;
        let (mut queue, mut seen) = (VecDeque::from([(board.gap(), Direction::Up)]), Vec::new());
        while entered[to].is_none()
            && let Some((cell, way)) = queue.pop_front()
        {
            if entered[cell].is_some() {
                continue;
            }
            entered[cell] = Some(way);
            seen.push(cell);
            let distance = board.distance(cell, to);
            for way in Direction::ALL {
                match board.beside(cell, way).filter(is_free) {
                    Some(next) if board.distance(next, to) < distance => {
                        queue.push_front((next, way))
                    }
                    Some(next) => queue.push_back((next, way)),
                    None => {}
                }
            }
        }
        let (mut walk, mut cell) = (Vec::new(), to);
        while let Some(way) = entered[cell].filter(|_| cell != board.gap()) {
            walk.push(way);
            cell = board.beside(cell, way.inverse())?;
        }
        seen.into_iter().for_each(|cell| entered[cell] = None);
        walk.reverse();
        (cell == board.gap()).then_some(walk)
    }
}
