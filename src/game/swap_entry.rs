//! How keys and taps build up a swap in Brain Warp. Both add to one choice, so a player can mix them.

use serde::{Deserialize, Serialize};

use crate::puzzles::warp::{Axis, Swap, Warp};

/// A square's block, or with no row or no column, the number beside a line. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Target {
    pub square: usize,
    pub row: Option<usize>,
    pub column: Option<usize>,
}

/// A swap that the player has begun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(default)]
pub(crate) struct Choice {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub axis: Option<Axis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// Where the tap was that picked the line.
    #[serde(skip_serializing_if = "Option::is_none")]
    tapped: Option<Target>,
}

/// A part of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Part {
    From,
    To,
    Axis,
    Line,
}

/// Something that a player does towards a swap.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SwapInput"))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Input {
    /// A character, in lower case.
    Key(char),
    Enter,
    Backspace,
    Escape,
    Tap(Target),
    /// A tap that means a block's column, as the right button's does.
    TapColumn(Target),
    /// Takes hold of a line, to drag it.
    Grab {
        square: usize,
        axis: Axis,
        line: usize,
    },
    /// Lets go over a square.
    Drop(usize),
    /// A tap or a drop beside the squares.
    Miss,
}

/// What an input came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SwapOutcome"))]
#[serde(tag = "is", rename_all = "camelCase")]
pub(crate) enum Outcome {
    /// The key has no part in a swap, so it means what it does elsewhere.
    Unused,
    Taken,
    Refused {
        advice: String,
    },
    /// The choice was complete, and is empty again.
    Complete {
        swap: Swap,
    },
}

impl Choice {
    /// The part that comes next. Both `2 5 r 3` and `2 r 3 5` work.
    pub fn next_part(self) -> Part {
        match (self.from, self.to, self.axis, self.line) {
            (None, ..) => Part::From,
            (_, _, Some(_), None) => Part::Line,
            (_, None, ..) => Part::To,
            _ => Part::Axis,
        }
    }

    pub fn take(&mut self, input: Input, warp: &Warp) -> Outcome {
        match input {
            Input::Key(digit @ '0'..='9') => {
                if let Err(advice) = self.number(digit as usize - '0' as usize, warp) {
                    return Outcome::Refused { advice };
                }
            }
            Input::Tap(target) => self.tap(target, false),
            Input::TapColumn(target) => self.tap(target, true),
            Input::Grab { square, axis, line } => *self = Self::holding(square, Some((axis, line))),
            Input::Drop(square) if self.line.is_some() && self.from != Some(square) => {
                self.to = Some(square);
            }
            Input::Drop(_) => {}
            Input::Miss => *self = Self::default(),
            _ if self.from.is_none() => return Outcome::Unused,
            Input::Key('r') => self.axis = Some(Axis::Row),
            Input::Key('c') => self.axis = Some(Axis::Column),
            Input::Key(' ' | ',') | Input::Enter => {}
            Input::Key(_) => return Outcome::Unused,
            Input::Escape => *self = Self::default(),
            Input::Backspace if self.line.is_some() => self.line = None,
            Input::Backspace if self.axis.is_some() => self.axis = None,
            Input::Backspace if self.to.is_some() => self.to = None,
            Input::Backspace => *self = Self::default(),
        }
        let (Some(from), Some(to), Some(axis), Some(line)) =
            (self.from, self.to, self.axis, self.line)
        else {
            return Outcome::Taken;
        };
        *self = Self::default();
        let swap = Swap::new(from, to, axis, line);
        Outcome::Complete { swap }
    }

    fn holding(square: usize, strip: Option<(Axis, usize)>) -> Self {
        let (axis, line) = strip.unzip();
        Self {
            from: strip.map(|_| square),
            axis,
            line,
            ..Self::default()
        }
    }

    fn number(&mut self, digit: usize, warp: &Warp) -> Result<(), String> {
        let among = |count: usize, name: String| match (1..=count).contains(&digit) {
            true => Ok(Some(digit - 1)),
            false => Err(format!("Choose a {name} from 1 to {count}.")),
        };
        let square = among(warp.squares(), "square".into());
        match (self.next_part(), self.axis) {
            (Part::From, _) => self.from = square?,
            (Part::Line, Some(axis)) => self.line = among(warp.side(), axis.to_string())?,
            (Part::To, _) if square == Ok(self.from) => {
                return Err("Choose a different square.".into());
            }
            (Part::To, _) => self.to = square?,
            _ => return Err("Now R for a row, or C for a column.".into()),
        }
        Ok(())
    }

    /// A line's number picks it. A block picks its row, on a second tap its column, and on a third
    /// nothing. With a line in hand, any part of another square takes it.
    fn tap(&mut self, target: Target, column_first: bool) {
        if self.line.is_some() && self.from != Some(target.square) {
            self.to = Some(target.square);
            return;
        }
        let row = target.row.map(|row| (Axis::Row, row));
        let column = target.column.map(|column| (Axis::Column, column));
        let held = self
            .axis
            .zip(self.line)
            .filter(|_| self.tapped == Some(target));
        let strip = match held {
            _ if column_first => column.or(row),
            Some((Axis::Row, _)) => column,
            Some((Axis::Column, _)) => None,
            None => row.or(column),
        };
        *self = Self::holding(target.square, strip);
        self.tapped = strip.map(|_| target);
    }
}
