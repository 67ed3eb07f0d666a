//! The part of a position that never changes: walls, floor and targets.
//!
//! A square is its index, row by row. The floor is what the player could reach if there were no
//! crates. It never touches the edge, so every floor square has four neighbours.

use super::Direction;
use crate::puzzle::Size;

/// The most rows, and the most columns.
pub(crate) const MAX_SIDE: usize = 255;

/// What a square is, apart from what moves over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ground {
    Wall,
    Floor,
    Target,
    /// Out of the player's reach, with any decoration that the author put there.
    Outside {
        target: bool,
        with_crate: bool,
    },
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Room {
    size: Size,
    ground: Vec<Ground>,
}

impl Room {
    pub(super) fn new(size: Size, ground: Vec<Ground>) -> Self {
        Self { size, ground }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn squares(&self) -> std::ops::Range<usize> {
        0..self.ground.len()
    }

    pub fn ground(&self, square: usize) -> Ground {
        self.ground[square]
    }

    /// Whether the player or a crate can stand here, as they can on a target.
    pub fn is_floor(&self, square: usize) -> bool {
        matches!(self.ground[square], Ground::Floor | Ground::Target)
    }

    pub fn is_target(&self, square: usize) -> bool {
        self.ground[square] == Ground::Target
    }

    pub fn targets(&self) -> impl Iterator<Item = usize> {
        self.squares().filter(|&square| self.is_target(square))
    }

    /// The neighbour of a floor square.
    pub fn beside(&self, square: usize, direction: Direction) -> usize {
        match direction {
            Direction::Left => square - 1,
            Direction::Up => square - self.size.columns,
            Direction::Right => square + 1,
            Direction::Down => square + self.size.columns,
        }
    }

    /// A square in words.
    pub fn name(&self, square: usize) -> String {
        let columns = self.size.columns;
        let (row, column) = (square / columns + 1, square % columns + 1);
        format!("row {row}, column {column}")
    }
}
