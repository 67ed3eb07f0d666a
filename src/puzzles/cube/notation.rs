//! Cubes as text: facelets, or the scramble that makes them.
//!
//! `RUF` could begin either. A text of nothing but letters is facelets if it is about as long as a
//! cube or has a cube's runs of one letter, so that a lost facelet is a fault and not a scramble.

use std::{array, collections::HashSet, fmt, str::FromStr};

use super::{
    Cube, Face,
    algorithm::{self, is_blank, is_turn},
    diagnosis,
    face::FACELETS,
    timer,
};
use crate::puzzle::{Line, Malformed};

/// The facelets on each line of an unfolded cube.
const NET: [usize; 9] = [3, 3, 3, 12, 12, 12, 3, 3, 3];
/// The most moves that are read from bare letters which run together.
const MAX_RUN: usize = 26;

fn is_separator(symbol: char) -> bool {
    is_blank(symbol) || matches!(symbol, ',' | ';' | '"' | '/' | '|' | '-' | '+')
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The symbols of a text that has only letters or only digits, and so may be facelets.
fn bare_symbols(text: &str) -> Option<Vec<char>> {
    let symbols: Vec<char> = words(text).flat_map(str::chars).collect();
    let is_letter = |symbol: &char| symbol.is_uppercase() || symbol.is_lowercase();
    let bare = symbols.iter().all(is_letter) || symbols.iter().all(char::is_ascii_digit);
    let suffixed = || words(text).all(is_turn) && words(text).any(|word| word.len() > 1);
    (bare && !text.contains("//") && !suffixed()).then_some(symbols)
}

fn has_run(symbols: &[char], length: usize) -> bool {
    let mut runs = symbols.chunk_by(|one, other| one == other);
    runs.any(|run| run.len() >= length)
}

fn is_facelets(text: &str, symbols: &[char]) -> bool {
    let spaced = words(text).all(is_turn);
    symbols.len().abs_diff(FACELETS) <= 9
        || (text.contains('\n') && symbols.len().is_multiple_of(3))
        || (!spaced && (symbols.len() > MAX_RUN || has_run(symbols, 4)))
}

pub(super) fn classify(line: &str) -> Line {
    if timer::is_header(line) || words(line).next().is_none() {
        return Line::Skip;
    }
    if timer::scramble(line).is_some() {
        return Line::Whole;
    }
    let moves = algorithm::parse(unwrapped(line)).is_ok();
    if let Some(symbols) = bare_symbols(line) {
        let (count, colours) = (symbols.len(), symbols.iter().collect::<HashSet<_>>().len());
        let one_case =
            symbols.iter().all(|c| !c.is_lowercase()) || symbols.iter().all(|c| !c.is_uppercase());
        let usual = |c: &char| "URFDLBWYGO".contains(c.to_ascii_uppercase());
        let stickers = one_case && colours <= 6 && (count % 3 == 0 || symbols.iter().all(usual));
        let plain_moves = moves && !has_run(&symbols, 2);
        match count {
            45.. if colours <= 12 => return Line::Whole,
            3 if plain_moves && words(line).all(is_turn) => return Line::Either,
            3 | 9 | 12 if stickers => return Line::Row,
            3.. if stickers && !plain_moves => return Line::Row,
            _ => {}
        }
    }
    // A scramble with a slip in it is still a scramble, and never a title.
    let turns = words(line).filter(|word| is_turn(word)).count();
    let capitals = line.chars().filter_map(Face::from_letter).count();
    if moves || turns >= 3 || 2 * turns >= words(line).count() || 3 * capitals > line.len() {
        Line::Whole
    } else {
        Line::Prose
    }
}

/// Takes off what a spreadsheet or a label puts around a cube.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_matches(|symbol| is_blank(symbol) || matches!(symbol, ',' | ';'));
    let unquoted = text.strip_prefix('"').and_then(|t| t.strip_suffix('"'));
    let text = unquoted.unwrap_or(text);
    match text.split_once(':') {
        Some((label, rest)) if label.eq_ignore_ascii_case("scramble") => rest,
        _ => text,
    }
}

impl FromStr for Cube {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let recorded = timer::scramble(text.trim_matches(is_blank));
        let text = unwrapped(recorded.unwrap_or(text));
        if let Some(symbols) = bare_symbols(text).filter(|symbols| is_facelets(text, symbols)) {
            return from_facelets(text, &symbols);
        }
        match &algorithm::parse(text)?[..] {
            [] => Err(Malformed::new("there are no facelets and no scramble")),
            turns => Ok(Cube::solved().after(turns)),
        }
    }
}

fn from_facelets(text: &str, symbols: &[char]) -> Result<Cube, Malformed> {
    if symbols.len() != FACELETS {
        let count = symbols.len();
        let reason = format!("there are {count} facelets, but a cube has {FACELETS}");
        return Err(Malformed::new(reason));
    }
    let widths = text
        .lines()
        .map(|line| words(line).flat_map(str::chars).count());
    let unfolded = widths.filter(|&width| width > 0).eq(NET);
    diagnosis::assemble(&array::from_fn(|facelet| {
        let symbol = symbols[if unfolded { in_net(facelet) } else { facelet }];
        symbol.to_uppercase().next().unwrap_or(symbol)
    }))
}

/// Where a facelet comes when the unfolded cube is read line by line.
fn in_net(facelet: usize) -> usize {
    match Face::of(facelet).place_in_net() {
        (_, 0) => facelet % 9,
        (column, 1) => 9 + facelet % 9 / 3 * 12 + column * 3 + facelet % 3,
        _ => 45 + facelet % 9,
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&String::from_iter(self.facelets().map(Face::letter)))
    }
}
