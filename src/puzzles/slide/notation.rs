//! Boards and their moves as text.

use std::{fmt, str::FromStr};

use serde::Deserialize;
use winnow::{
    ModalResult, Parser,
    ascii::{Caseless, digit0},
    combinator::alt,
    token::one_of,
};

use super::{
    Direction, Slide,
    goal::Goal,
    layout::{self, is_gap, is_letter, is_number, is_separator},
};
use crate::puzzle::{MAX_MOVES, Malformed, Size, without_comments};

/// What a user may say about how to read a board.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Written")]
pub(crate) struct Options {
    /// The size of a board that is given as a flat list.
    size: Option<Size>,
    /// The number that stands for the gap.
    gap: Option<usize>,
    goal: Option<Goal>,
    /// Whether moves name the way that the gap goes.
    #[cfg(feature = "game")]
    pub gap_moves: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Written {
    size: Option<Size>,
    gap: Option<usize>,
    /// A name or a board.
    goal: Option<String>,
    gap_first: bool,
    #[cfg(feature = "game")]
    moved: Option<String>,
}

impl TryFrom<Written> for Options {
    type Error = Malformed;

    fn try_from(written: Written) -> Result<Self, Malformed> {
        let mut options = Self {
            size: written.size,
            gap: written.gap,
            goal: None,
            #[cfg(feature = "game")]
            gap_moves: written.moved.is_some_and(|moved| moved == "gap"),
        };
        let text = written.goal.unwrap_or_default();
        options.goal = match text.to_ascii_lowercase().as_str() {
            "" => written.gap_first.then_some(Goal::GapFirst),
            "gap-last" => None,
            "gap-first" => Some(Goal::GapFirst),
            "snail" | "spiral" => Some(Goal::Snail),
            _ => Some(Goal::Board(parse(&text, &options).map_err(|fault| {
                let complaint =
                    format!("is not gap-last, gap-first, snail or a board to end on: {fault}");
                Malformed::token(&text, complaint)
            })?)),
        };
        Ok(options)
    }
}

pub(super) fn parse(text: &str, options: &Options) -> Result<Slide, Malformed> {
    let text = without_comments(text);
    let read = |size| layout::cells(&text, size, options.gap);
    let (size, cells) = match &options.goal {
        // A flat list has the shape of its goal.
        Some(Goal::Board(goal)) => read(Some(goal.size())).or_else(|_| read(options.size))?,
        _ => read(options.size)?,
    };
    let words: Vec<&str> = cells.iter().map(String::as_str).collect();
    let alphabet = Alphabet::of(&words);
    let highest =
        words.len() - usize::from(matches!(options.goal, Some(Goal::GapFirst | Goal::Snail)));
    let mut cell_of = vec![None; highest + 1];
    let mut tiles = Vec::with_capacity(words.len());
    for (cell, word) in words.iter().enumerate() {
        let row = cell / size.columns + 1;
        let Some(tile) = alphabet.tile(word).filter(|&tile| tile <= highest) else {
            let complaint =
                format!("in row {row} is out of range: a {size} board has tiles 1 to {highest}");
            return Err(Malformed::token(word, complaint).blaming([cell]));
        };
        if let Some(earlier) = cell_of[tile].replace(cell) {
            let what = match tile {
                0 => "the gap".into(),
                _ if is_letter(word) => format!("tile {word}"),
                _ => format!("tile {tile}"),
            };
            let (first, column) = (earlier / size.columns + 1, |cell| cell % size.columns + 1);
            let reason = format!(
                "{what} appears twice: in row {first}, column {} and in row {row}, column {}",
                column(earlier),
                column(cell),
            );
            return Err(Malformed::new(reason).blaming([earlier, cell]));
        }
        tiles.push(tile as u16);
    }
    let board = Slide::arranged(size, tiles);
    match &options.goal {
        Some(goal) => goal.renumber(&board),
        None => Ok(board),
    }
}

/// What letters mean on one board.
struct Alphabet {
    /// 1, or 10 where letters carry on from the digits.
    a: usize,
    /// `X` is a tile only where something else marks the gap and the board is large enough.
    x_is_gap: bool,
}

impl Alphabet {
    fn of(words: &[&str]) -> Self {
        let digits = words.iter().any(|word| is_number(word) && !is_gap(word));
        Self {
            a: if digits { 10 } else { 1 },
            x_is_gap: words.len() < 24 || !words.iter().any(|word| is_gap(word)),
        }
    }

    /// The tile that a cell's word names, or 0 for the gap.
    fn tile(&self, word: &str) -> Option<usize> {
        if is_gap(word) || self.x_is_gap && word.eq_ignore_ascii_case("x") {
            Some(0)
        } else if is_letter(word) {
            Some(usize::from(word.as_bytes()[0].to_ascii_uppercase() - b'A') + self.a)
        } else {
            word.parse().ok()
        }
    }
}

impl FromStr for Slide {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        parse(text, &Options::default())
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self.tiles().chunks(self.size().columns);
        let rows = rows.map(|row| row.iter().map(u16::to_string).collect::<Vec<_>>().join(" "));
        out.pad(&rows.collect::<Vec<_>>().join("/"))
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(out)
    }
}

/// Reads `R`, `right` or `→`, and the count after it.
fn run(text: &mut &str) -> ModalResult<(Direction, usize)> {
    let spelled = |way: Direction, arrow: char| {
        let symbols = [way.letter(), way.letter().to_ascii_lowercase(), arrow];
        alt((Caseless(way.word()).void(), one_of(symbols).void())).value(way)
    };
    let way = alt((
        spelled(Direction::Up, '↑'),
        spelled(Direction::Down, '↓'),
        spelled(Direction::Left, '←'),
        spelled(Direction::Right, '→'),
    ));
    let count = digit0.map(|digits: &str| match digits {
        "" => 1,
        _ => digits.parse().unwrap_or(usize::MAX),
    });
    (way, count.verify(|&count| count > 0)).parse_next(text)
}

pub(super) fn parse_moves(text: &str) -> Result<Vec<Direction>, Malformed> {
    let mut moves = Vec::new();
    let mut rest = text.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let word = rest;
        let (way, count) = run(&mut rest).map_err(|_| {
            let word = word.split(is_separator).next().unwrap_or(word);
            let number = moves.len() + 1;
            let complaint = format!("(move {number}) is not a move such as L, U, R, D or R3");
            Malformed::token(word, complaint)
        })?;
        if count > MAX_MOVES - moves.len() {
            return Err(Malformed::new(format!("there are over {MAX_MOVES} moves")));
        }
        moves.resize(moves.len() + count, way);
        rest = rest.trim_start_matches(is_separator);
    }
    Ok(moves)
}
