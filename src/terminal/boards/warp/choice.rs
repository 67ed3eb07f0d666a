//! How keys and clicks build up a swap. Both add to one choice, so a player can mix them.

use ratatui::crossterm::event::KeyCode;

use crate::{
    puzzles::warp::{Axis, Swap, Warp},
    terminal::input::{Key, Touch},
};

/// A square's block, or with no row or no column, the number beside a line.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub square: usize,
    pub row: Option<usize>,
    pub column: Option<usize>,
}

impl Target {
    /// More than the lines of any square, with one over for "none".
    const BASE: usize = 8;

    pub fn number(self) -> usize {
        let digit = |line: Option<usize>| line.map_or(0, |line| line + 1);
        (self.square * Self::BASE + digit(self.row)) * Self::BASE + digit(self.column)
    }

    pub fn numbered(number: usize) -> Self {
        Self {
            square: number / Self::BASE / Self::BASE,
            row: (number / Self::BASE % Self::BASE).checked_sub(1),
            column: (number % Self::BASE).checked_sub(1),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    pub from: Option<usize>,
    pub to: Option<usize>,
    pub axis: Option<Axis>,
    pub line: Option<usize>,
}

impl Choice {
    pub fn swap(self) -> Option<Swap> {
        Some(Swap::new(self.from?, self.to?, self.axis?, self.line?))
    }

    /// Adds a key. Returns `None` if it has no part in a swap, and advice if it does not fit.
    pub fn press(&mut self, key: Key, warp: &Warp) -> Option<Result<(), String>> {
        if let Some(digit) = key.digit() {
            return Some(self.number(digit, warp));
        }
        self.from?;
        match key.code {
            KeyCode::Char('r') => self.axis = Some(Axis::Row),
            KeyCode::Char('c') => self.axis = Some(Axis::Column),
            KeyCode::Esc => *self = Self::default(),
            KeyCode::Backspace if self.line.is_some() => self.line = None,
            KeyCode::Backspace if self.axis.is_some() => self.axis = None,
            KeyCode::Backspace if self.to.is_some() => self.to = None,
            KeyCode::Backspace => self.from = None,
            KeyCode::Char(' ' | ',') | KeyCode::Enter => {}
            _ => return None,
        }
        Some(Ok(()))
    }

    /// Both `2 5 r 3` and `2 r 3 5` work.
    fn number(&mut self, digit: usize, warp: &Warp) -> Result<(), String> {
        let among = |count: usize, name: String| match (1..=count).contains(&digit) {
            true => Ok(Some(digit - 1)),
            false => Err(format!("Choose a {name} from 1 to {count}.")),
        };
        let square = among(warp.squares(), "square".into());
        match (self.from, self.to, self.axis, self.line) {
            (None, ..) => self.from = square?,
            (_, _, Some(axis), None) => self.line = among(warp.side(), axis.to_string())?,
            (_, Some(_), ..) => return Err("Now R for a row, or C for a column.".into()),
            _ if square == Ok(self.from) => return Err("Choose a different square.".into()),
            _ => self.to = square?,
        }
        Ok(())
    }

    /// A line's number picks it. A block picks its row, and its column on a second or a right click.
    /// With a strip in hand, any part of another square takes it.
    pub fn touch(
        &mut self,
        touch: Touch,
        Target {
            square,
            row,
            column,
        }: Target,
    ) {
        if self.line.is_some() && self.from != Some(square) {
            self.to = Some(square);
            return;
        }
        if touch == Touch::Drop {
            return;
        }
        let held = self.axis.zip(self.line);
        let row = row.map(|row| (Axis::Row, row));
        let column = column.map(|column| (Axis::Column, column));
        let strip = match touch {
            Touch::RightClick => column.or(row),
            _ if held.is_some() && held == row => column,
            _ if held.is_some() && held == column => None,
            _ => row.or(column),
        };
        let (axis, line) = strip.unzip();
        let from = strip.map(|_| square);
        *self = Self {
            from,
            to: None,
            axis,
            line,
        };
    }
}
