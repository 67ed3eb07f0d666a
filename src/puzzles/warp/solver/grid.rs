//! A board as the searches see it: at each place, the permutation that takes squares to colours.
//! It is solved when all are the same.
//!
//! A solution can grow at both ends. Its first move exchanges two squares along a line. Its last
//! move exchanges two solid squares along a line, which is to exchange two *colours* there, and
//! that can be done to the board at once, before the moves between are known.

use std::array;

use super::group::{self, EXCHANGES, Exchanges, Group, Perm};
use crate::puzzles::warp::{Axis, Colour, Swap, Warp};

/// The end of a solution at which a step is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// The step exchanges two squares.
    Front,
    /// The step exchanges two colours.
    Back,
}

impl End {
    pub const BOTH: [Self; 2] = [Self::Front, Self::Back];
}

pub(super) const AXES: [Axis; 2] = [Axis::Row, Axis::Column];

/// One move, at either end of a solution.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub end: End,
    pub axis: Axis,
    pub line: u8,
    /// Which of [`EXCHANGES`].
    pub exchange: u8,
}

impl Step {
    /// What becomes of a permutation on the step's line.
    #[inline(always)]
    pub fn moved(self, group: &Group, perm: Perm) -> Perm {
        group.exchanged(self.end as usize, perm, self.exchange.into())
    }
}

/// The permutations of a board whose squares have `N` rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid<const N: usize>(pub [[Perm; N]; N]);

/// The exchanges among so many squares.
pub(super) fn exchanges(squares: usize) -> Exchanges {
    (1 << (squares * (squares - 1) / 2)) - 1
}

impl<const N: usize> Grid<N> {
    /// Colours are numbered by the squares that hold them at the first place.
    pub fn of(warp: &Warp) -> Self {
        let mut numbers = [0; Colour::ALL.len()];
        for (square, colour) in warp.stack(0).enumerate() {
            numbers[colour as usize] = square as u8;
        }
        let perm = |place| {
            let mut images = [0, 1, 2, 3, 4, 5];
            for (image, colour) in images.iter_mut().zip(warp.stack(place)) {
                *image = numbers[colour as usize];
            }
            group::number(images)
        };
        Self(array::from_fn(|row| {
            array::from_fn(|column| perm(row * N + column))
        }))
    }

    #[inline(always)]
    pub fn line(&self, axis: Axis, line: usize) -> [Perm; N] {
        match axis {
            Axis::Row => self.0[line],
            Axis::Column => array::from_fn(|row| self.0[row][line]),
        }
    }

    #[inline(always)]
    pub fn after(mut self, group: &Group, step: Step) -> Self {
        let line = usize::from(step.line);
        for along in 0..N {
            let perm = match step.axis {
                Axis::Row => &mut self.0[line][along],
                Axis::Column => &mut self.0[along][line],
            };
            *perm = step.moved(group, *perm);
        }
        self
    }

    pub fn is_solved(&self) -> bool {
        self.0 == [[self.0[0][0]; N]; N]
    }

    /// Turns steps that solve this grid into moves, in the order of play.
    pub fn to_moves(self, group: &Group, steps: &[Step]) -> Vec<Swap> {
        let solved = steps.iter().fold(self, |at, &step| at.after(group, step));
        let homes = group.images(group.inverse(solved.0[0][0]));
        let fronts = steps.iter().filter(|step| step.end == End::Front);
        let backs = steps.iter().filter(|step| step.end == End::Back);
        // Played from the solved grid, the back steps lead to what the front steps reach. Seen
        // from the goal, each exchanges the squares in which its two colours end up.
        let swap = |step: &Step| {
            let pair = EXCHANGES[usize::from(step.exchange)];
            let [one, other] = match step.end {
                End::Front => pair,
                End::Back => pair.map(|colour| homes[colour].into()),
            };
            Swap::new(one, other, step.axis, step.line.into())
        };
        fronts.chain(backs.rev()).map(swap).collect()
    }
}
