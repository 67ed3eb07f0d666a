//! Locks and their moves as text.

use std::{fmt, str::FromStr};

use winnow::{
    ModalResult, Parser,
    ascii::{digit1, space0},
    combinator::{alt, preceded},
    token::one_of,
};

use super::{Key, Lock};
use crate::puzzle::{Line, MAX_MOVES, Malformed, Size, without_comments};

/// Whether a symbol is a horizontal key, if it is a key at all.
fn orientation(symbol: char) -> Option<bool> {
    match symbol {
        'V' | 'v' | '|' | '0' => Some(false),
        'H' | 'h' | '-' | '–' | '—' | '−' | '1' => Some(true),
        _ => None,
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            ',' | ';' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}' | '\u{feff}'
        )
}

/// What ends a row: also the bracket of a nested list, such as `[[0,1],[0,0]]`.
const ROW_ENDS: [char; 6] = ['/', '\n', '\r', ']', ')', '}'];

fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&symbol| !is_separator(symbol))
}

fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(ROW_ENDS)
        .filter(|row| !row.chars().all(is_separator))
}

pub(super) fn classify(line: &str) -> Line {
    let line = &*without_comments(line);
    let keys = line.chars().filter_map(orientation).count();
    if 2 * keys <= rows(line).flat_map(symbols).count() {
        Line::Prose
    } else if line.trim_end_matches('/').contains('/')
        || rows(line).skip(1).any(|row| symbols(row).count() > 1)
    {
        Line::Whole
    } else {
        Line::Row
    }
}

impl FromStr for Lock {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let text = without_comments(text);
        // Keys in brackets of their own, as in `[V][H]`, are still one row.
        let is_boxed = rows(&text).all(|row| symbols(row).count() == 1);
        let boxless = is_boxed.then(|| text.replace(&ROW_ENDS[3..], ""));
        let rows = rows(boxless.as_deref().unwrap_or(&text));
        for (index, row) in rows.clone().enumerate() {
            if let Some(stranger) = symbols(row).find(|&symbol| orientation(symbol).is_none()) {
                let complaint = format!("in row {} is not a key: write V or H", index + 1);
                return Err(Malformed::token(&stranger.to_string(), complaint));
            }
        }
        let columns = rows.clone().next().map_or(0, |row| symbols(row).count());
        let mut lock = Lock::solved(Size::new(rows.clone().count(), columns))?;
        for (index, row) in rows.enumerate() {
            let count = symbols(row).count();
            if count != columns {
                let reason = format!(
                    "row {} has {count} keys, but row 1 has {columns}",
                    index + 1
                );
                return Err(Malformed::new(reason));
            }
            for (column, symbol) in symbols(row).enumerate() {
                if orientation(symbol) == Some(true) {
                    lock.flip(Key::new(index, column));
                }
            }
        }
        Ok(lock)
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for key in self.keys() {
            if key.column == 0 && key.row > 0 {
                text.push('/');
            }
            text.push(if self.is_horizontal(key) { 'H' } else { 'V' });
        }
        out.write_str(&text)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (u16::from(self.row), u16::from(self.column));
        write!(out, "r{}c{}", row + 1, column + 1)
    }
}

/// Reads `r3c2`, or `L32` as the original named its keys.
fn key(text: &mut &str) -> ModalResult<Key> {
    let number = || digit1.verify_map(|digits: &str| digits.parse::<u8>().ok()?.checked_sub(1));
    let digit = || one_of('1'..='9').map(|digit: char| digit as u8 - b'1');
    let row = preceded(one_of(['r', 'R']), number());
    let column = preceded((space0, one_of(['c', 'C'])), number());
    let original = preceded(one_of(['l', 'L']), (digit(), digit()));
    alt(((row, column), original))
        .map(|(row, column)| Key { row, column })
        .parse_next(text)
}

pub(super) fn parse_moves(text: &str) -> Result<Vec<Key>, Malformed> {
    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let word = rest;
        moves.push(key(&mut rest).map_err(|_| {
            let word = word.split(is_separator).next().unwrap_or(word);
            let number = moves.len() + 1;
            Malformed::token(word, format!("(move {number}) is not a move such as r3c2"))
        })?);
        if moves.len() > MAX_MOVES {
            return Err(Malformed::new(format!("there are over {MAX_MOVES} moves")));
        }
        rest = rest.trim_start_matches(is_separator);
    }
    Ok(moves)
}
