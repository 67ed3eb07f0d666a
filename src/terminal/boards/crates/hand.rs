//! A crate that the player has picked, to send it to a square.

use serde_json::json;

use crate::{
    puzzle::Size,
    puzzles::crates::{Crates, Direction, PushPaths},
    terminal::command::Command,
};

pub(super) struct Hand {
    pub picked: usize,
    pub cursor: usize,
    /// The squares that it can be pushed to, in order.
    pub reach: Vec<usize>,
}

impl Hand {
    /// `None` if there is no crate on the square.
    pub fn pick(position: &Crates, picked: usize) -> Option<Self> {
        Some(Self {
            picked,
            cursor: picked,
            reach: PushPaths::new(position, picked).ok()?.reach(),
        })
    }

    /// The crate after the one that is held, or else the nearest to the player.
    pub fn pick_next(position: &Crates, held: Option<&Self>) -> Option<Self> {
        let (columns, player) = (position.room().size().columns, position.player());
        let distance = |at: &usize| {
            (at / columns).abs_diff(player / columns) + (at % columns).abs_diff(player % columns)
        };
        let square = match held {
            Some(held) => position.crates().find(|&at| at > held.picked),
            None => position.crates().min_by_key(distance),
        };
        Self::pick(position, square.or(position.crates().next())?)
    }

    pub fn steer(&mut self, position: &Crates, direction: Direction) {
        let Size { rows, columns } = position.room().size();
        let (row, column) = (self.cursor / columns, self.cursor % columns);
        let (row, column) = match direction {
            Direction::Left => (row, column.saturating_sub(1)),
            Direction::Up => (row.saturating_sub(1), column),
            Direction::Right => (row, (column + 1).min(columns - 1)),
            Direction::Down => ((row + 1).min(rows - 1), column),
        };
        self.cursor = row * columns + column;
    }

    pub fn send(self, to: usize) -> Command {
        match to == self.picked {
            true => Command::Nothing,
            false => Command::gesture(json!({"haul": {"from": self.picked, "to": to}})),
        }
    }
}
