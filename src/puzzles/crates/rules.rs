//! The position, and what a step does to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Ground, Room};
use crate::puzzle::{Illegal, Size};

/// A way to step, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards the first column.
    Left,
    /// Towards the first row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the last row.
    Down,
}

impl Direction {
    /// In the order of the letters LURD.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub(crate) fn name(self) -> &'static str {
        ["left", "up", "right", "down"][self as usize]
    }
}

/// One step of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Step {
    /// Where it leads.
    pub direction: Direction,
    /// Whether it is known to push. If so, it is illegal with no crate ahead; if not, it still
    /// pushes a crate that is in the way.
    pub push: bool,
}

impl Step {
    /// A step that pushes any crate that is in its way.
    pub fn new(direction: Direction) -> Self {
        Self {
            direction,
            push: false,
        }
    }

    /// The step that takes this one back. A push has none, as a crate cannot be pulled.
    pub fn inverse(self) -> Option<Self> {
        (!self.push).then(|| Self::new(self.direction.opposite()))
    }
}

/// A room with its crates and its player. Clones share the room.
///
/// A square is its index, counted from 0 and row by row over [`Crates::size`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Crates {
    room: Arc<Room>,
    /// A bit for each square. Decorations belong to the room.
    crates: Vec<u64>,
    player: usize,
    /// The crates off a target, or the targets without a crate if those are more.
    astray: usize,
}

impl Crates {
    /// The player and the crates must be on squares of the floor, each on its own.
    pub(super) fn new(room: Arc<Room>, player: usize, crates: &[usize]) -> Self {
        let home = crates.iter().filter(|&&at| room.is_target(at)).count();
        let mut position = Self {
            crates: vec![0; room.squares().len().div_ceil(64)],
            player,
            astray: crates.len().max(room.targets().count()) - home,
            room,
        };
        crates.iter().for_each(|&square| position.flip(square));
        position
    }

    /// The same room, with the player and the crates elsewhere on its floor.
    pub(super) fn rearranged(&self, player: usize, crates: &[usize]) -> Self {
        Self::new(self.room.clone(), player, crates)
    }

    pub(crate) fn room(&self) -> &Room {
        &self.room
    }

    /// The rows and columns of the room, with its walls.
    pub fn size(&self) -> Size {
        self.room.size()
    }

    /// The squares of the walls, in order.
    pub fn walls(&self) -> impl Iterator<Item = usize> {
        let squares = self.room.squares();
        squares.filter(|&square| self.room.ground(square) == Ground::Wall)
    }

    /// The squares of the targets within the walls, in order.
    pub fn targets(&self) -> impl Iterator<Item = usize> {
        self.room.targets()
    }

    /// The player's square.
    pub fn player(&self) -> usize {
        self.player
    }

    pub(crate) fn has_crate(&self, square: usize) -> bool {
        self.crates[square / 64] >> (square % 64) & 1 == 1
    }

    /// The squares of the crates, in order.
    pub fn crates(&self) -> impl Iterator<Item = usize> {
        self.room.squares().filter(|&square| self.has_crate(square))
    }

    /// How many crates are yet to reach a target.
    pub(crate) fn astray(&self) -> usize {
        self.astray
    }

    pub(crate) fn is_free(&self, square: usize) -> bool {
        self.room.is_floor(square) && !self.has_crate(square)
    }

    fn flip(&mut self, square: usize) {
        self.crates[square / 64] ^= 1 << (square % 64);
    }

    /// The step in a direction, which is a push if a crate is ahead. It may be illegal.
    pub(crate) fn step_towards(&self, direction: Direction) -> Step {
        let push = self.has_crate(self.room.beside(self.player, direction));
        Step { direction, push }
    }

    /// Why a step is illegal, if it is.
    pub(super) fn obstacle(&self, step: Step) -> Option<&'static str> {
        let ahead = self.room.beside(self.player, step.direction);
        if !self.room.is_floor(ahead) {
            return Some("a wall is in the way");
        }
        if !self.has_crate(ahead) {
            return step.push.then_some("there is no crate to push");
        }
        let beyond = self.room.beside(ahead, step.direction);
        match self.room.is_floor(beyond) {
            true => (self.has_crate(beyond)).then_some("the crate is against another crate"),
            false => Some("the crate is against a wall"),
        }
    }

    pub(super) fn take(&mut self, step: Step) -> Result<(), Illegal> {
        if let Some(reason) = self.obstacle(step) {
            return Err(Illegal::new(reason));
        }
        let ahead = self.room.beside(self.player, step.direction);
        if self.has_crate(ahead) {
            let beyond = self.room.beside(ahead, step.direction);
            self.flip(ahead);
            self.flip(beyond);
            self.astray += usize::from(self.room.is_target(ahead));
            self.astray -= usize::from(self.room.is_target(beyond));
        }
        self.player = ahead;
        Ok(())
    }

    /// A shortest walk to a square that pushes nothing, if there is one.
    #[cfg(feature = "game")]
    pub(crate) fn walk_to(&self, goal: usize) -> Option<Vec<Step>> {
        let mut entered: Vec<Option<Direction>> = vec![None; self.room.squares().len()];
        let mut queue = std::collections::VecDeque::from([self.player]);
        loop {
            let square = queue.pop_front()?;
            if square == goal {
                break;
            }
            for direction in Direction::ALL {
                let next = self.room.beside(square, direction);
                if self.is_free(next) && entered[next].is_none() {
                    entered[next] = Some(direction);
                    queue.push_back(next);
                }
            }
        }
        let (mut steps, mut square) = (Vec::new(), goal);
        while square != self.player {
            let direction = entered[square]?;
            let push = false;
            steps.push(Step { direction, push });
            square = self.room.beside(square, direction.opposite());
        }
        steps.reverse();
        Some(steps)
    }
}
