//! The three ways in which a position or a move can be wrong.

use std::fmt;

use thiserror::Error;

/// Text that is no position, no list of moves or no recipe.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct Malformed {
    reason: String,
    line: Option<usize>,
    cells: Vec<usize>,
}

impl Malformed {
    /// The line of a text that stands in no file. Lines count from 1.
    pub(crate) const NO_LINE: usize = 0;

    /// `reason` is a lower-case clause that says where and why.
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            line: None,
            cells: Vec::new(),
        }
    }

    /// Blames a piece of the user's text, which is quoted, cut short and made safe to print.
    pub(crate) fn token(token: &str, complaint: impl fmt::Display) -> Self {
        const SHOWN: usize = 24;
        let shown: String = token.chars().take(SHOWN).collect();
        let cut = if shown.len() < token.len() { "…" } else { "" };
        let shown = shown.replace(char::is_control, "\u{fffd}");
        Self::new(format!("“{shown}{cut}” {complaint}"))
    }

    /// Names the line of a file, unless a line is named already.
    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.line = self.line.or((line != Self::NO_LINE).then_some(line));
        self
    }

    /// Says whose fault it is, by the title of a position.
    pub(crate) fn about(self, title: &str) -> Self {
        let reason = Self::token(title, format!("is faulty: {}", self.reason)).reason;
        Self { reason, ..self }
    }

    pub(crate) fn blaming(mut self, cells: impl IntoIterator<Item = usize>) -> Self {
        self.cells = cells.into_iter().collect();
        self
    }

    /// The cells at fault, counted from 0 in the order of the notation. May be empty.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

impl fmt::Display for Malformed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "line {line}: ")?;
        }
        out.write_str(&self.reason)
    }
}

/// A move that the rules refuse.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub struct Illegal {
    reason: String,
    place: Option<(usize, String)>,
}

impl Illegal {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            place: None,
        }
    }

    pub(crate) fn at(mut self, number: usize, text: String) -> Self {
        self.place = Some((number, text));
        self
    }

    /// Which move of a list was refused, counted from 1.
    pub fn number(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.0)
    }

    /// Why the move was refused.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((number, text)) = &self.place {
            write!(out, "move {number} ({text}) is illegal: ")?;
        }
        out.write_str(&self.reason)
    }
}

/// The proof that a well-formed position has no solution.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{reason}")]
pub struct Unsolvable {
    reason: String,
    cells: Vec<usize>,
}

impl Unsolvable {
    pub(crate) fn new(reason: impl Into<String>, cells: impl IntoIterator<Item = usize>) -> Self {
        Self {
            reason: reason.into(),
            cells: cells.into_iter().collect(),
        }
    }

    /// The cells at fault, counted from 0 in the order of the notation. May be empty.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }
}

/// Why a text of moves could not be played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum PlayError {
    /// The text is no list of moves.
    #[error(transparent)]
    Malformed(#[from] Malformed),
    /// One of the moves breaks the rules.
    #[error(transparent)]
    Illegal(#[from] Illegal),
}
