//! Cubes as text: facelets, or the scramble that makes them.
//!
//! `RUF` could begin either. A text of nothing but letters is facelets if it is about as long as a
//! cube or has a cube's runs of one letter, so that a lost facelet is a fault and not a scramble.

use std::{collections::HashSet, fmt, str::FromStr};

use super::{
    Cube, Face, Turn,
    algorithm::{self, is_blank, is_turn},
    diagnosis,
    face::FACELETS,
    link,
    options::Options,
    order::Order,
    timer,
};
use crate::puzzle::{Line, Malformed, Warnings};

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
    if link::is_link(unwrapped(line)) || timer::scramble(line).is_some() {
        return Line::Whole;
    }
    if timer::opens_report(line) {
        return Line::Preamble;
    }
    if timer::is_header(line) || words(line).next().is_none() {
        return Line::Skip;
    }
    // A label or a date with no move after it is no scramble.
    let moves = algorithm::parse(unwrapped(line))
        .is_ok_and(|turns| !turns.is_empty() || algorithm::label(line).is_none());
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

/// Whether a line breaks off inside a comment.
pub(super) fn continues(line: &str) -> bool {
    let comment = line
        .rsplit_once("/*")
        .filter(|(before, _)| !before.contains(['#', ';']) && !before.contains("//"));
    comment.is_some_and(|(_, words)| !words.contains("*/")) || timer::continues(line)
}

/// Whether rows of stickers are some of a cube's faces, as the bands of the unfolded cube are.
pub(super) fn is_unfinished(rows: &str) -> bool {
    bare_symbols(rows).is_some_and(|it| it.len() < FACELETS && it.len().is_multiple_of(9))
}

/// Whether a text is meant as moves, with no number, link or table around them.
pub(super) fn is_plain_moves(text: &str) -> bool {
    let is_stickers = bare_symbols(text).is_some_and(|symbols| is_facelets(text, &symbols));
    !is_stickers
        && !text.starts_with('"')
        && !link::is_link(text)
        && timer::scramble(text).is_none()
}

/// Takes off what a spreadsheet puts around a cube.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_matches(|symbol| is_blank(symbol) || matches!(symbol, ',' | ';'));
    let unquoted = text.strip_prefix('"').and_then(|t| t.strip_suffix('"'));
    unquoted.unwrap_or(text)
}

impl FromStr for Cube {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        read(text, &Options::default(), &mut Vec::new())
    }
}

pub(super) fn read(
    text: &str,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Cube, Malformed> {
    Ok(read_with_scramble(text, options, warnings)?.0)
}

/// Also gives the turns that the text spells, if it is no facelets.
pub(super) fn read_with_scramble(
    text: &str,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<(Cube, Vec<Turn>), Malformed> {
    let scrambled = |turns: Vec<Turn>| (Cube::solved().after(&turns), turns);
    let recorded = timer::scramble(text.trim_matches(is_blank)).transpose()?;
    let text = unwrapped(recorded.as_deref().unwrap_or(text));
    let bare = match algorithm::label(text) {
        Some(_) => unwrapped(text.split_once(':').map_or(text, |(_, rest)| rest)),
        None => text,
    };
    if link::is_link(text) || link::is_link(bare) {
        let link = if link::is_link(text) { text } else { bare };
        return Ok(scrambled(link::scramble(link, options, warnings)?));
    }
    // A program prints its list of stickers with brackets and quotes.
    let listed = bare
        .starts_with('[')
        .then(|| bare.replace(['[', ']', '\''], " "));
    let listed = listed.filter(|list| bare_symbols(list).is_some_and(|it| it.len() == FACELETS));
    let stickers = listed.as_deref().unwrap_or(bare);
    if let Some(symbols) = bare_symbols(stickers).filter(|symbols| is_facelets(stickers, symbols)) {
        return Ok((
            from_facelets(stickers, &symbols, options, warnings)?,
            Vec::new(),
        ));
    }
    match &algorithm::read(text, options, warnings)?[..] {
        [] if !bare
            .split("//")
            .next()
            .is_some_and(|moves| words(moves).any(is_turn)) =>
        {
            Err(Malformed::new("there are no facelets and no scramble"))
        }
        turns => Ok(scrambled(turns.into())),
    }
}

fn from_facelets(
    text: &str,
    symbols: &[char],
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Cube, Malformed> {
    if symbols.len() != FACELETS {
        let count = symbols.len();
        let reason = format!("there are {count} facelets, but a cube has {FACELETS}");
        return Err(Malformed::new(reason));
    }
    let widths = text
        .lines()
        .map(|line| words(line).flat_map(str::chars).count());
    let order = match options.order {
        _ if widths.filter(|&width| width > 0).eq(NET) => Order::Net,
        Some(order) => order,
        None => Order::of(symbols, warnings)?,
    };
    diagnosis::assemble(&order.arrange(symbols))
}

impl fmt::Display for Cube {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&String::from_iter(self.facelets().map(Face::letter)))
    }
}
