//! Boards and their moves as text. The ways to lay a board out are in [`super::layout`].

use std::{fmt, str::FromStr};

use winnow::{
    ModalResult, Parser,
    ascii::alpha1,
    combinator::preceded,
    token::{one_of, take_while},
};

use super::{Axis, Swap, Warp, layout, symbols::is_separator};
use crate::puzzle::{MAX_MOVES, Malformed, without_comments};

impl FromStr for Warp {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        layout::parse(&without_comments(text))
    }
}

impl fmt::Display for Warp {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for square in 0..self.squares() {
            for (index, row) in self.square(square).chunks(self.side()).enumerate() {
                text.push(if index == 0 { ' ' } else { '/' });
                text.extend(row.iter().map(|block| block.letter()));
            }
        }
        out.write_str(text.trim_start())
    }
}

impl fmt::Display for Swap {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, other] = self.squares.map(|square| u16::from(square) + 1);
        let axis = match self.axis {
            Axis::Row => 'r',
            Axis::Column => 'c',
        };
        write!(out, "{one}{other}{axis}{}", u16::from(self.line) + 1)
    }
}

/// Reads `25r3`, with or without separators, as in `2 5 r 3` or `2-5 row 3`.
fn swap(text: &mut &str) -> ModalResult<Swap> {
    let gap = || take_while(0.., is_separator);
    let number = || preceded(gap(), one_of('1'..='9')).map(|digit| digit as usize - '1' as usize);
    let axis = alpha1.verify_map(|word: &str| {
        let among = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        let column = || among(&["c", "col", "column"]).then_some(Axis::Column);
        among(&["r", "row"]).then_some(Axis::Row).or_else(column)
    });
    (number(), number(), preceded(gap(), axis), number())
        .map(|(one, other, axis, line)| Swap::new(one, other, axis, line))
        .parse_next(text)
}

pub(super) fn parse_moves(text: &str) -> Result<Vec<Swap>, Malformed> {
    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let word = rest;
        moves.push(swap(&mut rest).map_err(|_| {
            let word = word.split(is_separator).next().unwrap_or(word);
            let number = moves.len() + 1;
            Malformed::token(word, format!("(move {number}) is not a move such as 25r3"))
        })?);
        if moves.len() > MAX_MOVES {
            return Err(Malformed::new(format!("there are over {MAX_MOVES} moves")));
        }
        rest = rest.trim_start_matches(is_separator);
    }
    Ok(moves)
}
