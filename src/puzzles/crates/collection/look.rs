//! How much a line looks like a part of a board.

use crate::{
    puzzle::Line,
    puzzles::crates::{gym, notation::square_symbol},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// Rows joined by bars.
    Joined,
    Row,
    /// A board's symbols with no wall among them.
    Loose,
    /// Walls at both ends and something strange between: a typing error, or a banner.
    Doubtful,
    Words,
}

pub(super) fn look(line: &str) -> Look {
    let line = line.trim();
    let is_count = |c: char| c.is_ascii_digit();
    let fits = |c: char| square_symbol(c).is_some() || is_count(c) || "|()".contains(c);
    let strangers = line.chars().filter(|&c| !fits(c)).count();
    let walled = line.contains('#');
    let barred = line.trim_end_matches('|').contains('|');
    // In a title such as “#12” or “#3 (2)”, the numbers count nothing.
    let numbered = line.trim_end_matches([')', ' ']).ends_with(is_count);
    let is_keyed = || {
        let key = line.split_once(':').map_or("", |(key, _)| key);
        line.starts_with("::") || (key.len() > 2 && !key.contains('#'))
    };
    if line.is_empty() || line.starts_with(';') || is_keyed() {
        Look::Words
    } else if (walled && barred && 4 * strangers < line.len()) || gym::to_xsb(line).is_some() {
        Look::Joined
    } else if numbered {
        Look::Words
    } else if strangers == 0 && walled {
        Look::Row
    } else if strangers == 0 && !line.contains(|c: char| c.is_alphanumeric()) {
        Look::Loose
    } else if line.starts_with('#') && line.ends_with('#') {
        Look::Doubtful
    } else {
        Look::Words
    }
}

pub(in crate::puzzles::crates) fn classify(line: &str) -> Line {
    match look(line) {
        Look::Joined => Line::Whole,
        Look::Row | Look::Loose | Look::Doubtful => Line::Row,
        Look::Words => Line::Prose,
    }
}

/// How many lines, from the first, are a room in other symbols than XSB's.
///
/// Such a room has a wall of one symbol all round it, and a few others within. A banner has words there.
pub(super) fn foreign_room(lines: &[&str]) -> Option<usize> {
    let wall = lines.first()?.trim().chars().next()?;
    let is_border = |line: &&str| {
        let drawn = || {
            line.chars()
                .filter(|c| !c.is_whitespace() && *c != '\u{fe0f}')
        };
        drawn().all(|symbol| symbol == wall) && drawn().count() >= 3
    };
    let is_walled = |line: &&&str| {
        let line = line.trim().trim_end_matches('\u{fe0f}');
        line.starts_with(wall) && line.ends_with(wall)
    };
    if !is_border(&lines[0]) || ":;/-_=~".contains(wall) {
        return None;
    }
    let walled = lines.iter().take_while(is_walled).count();
    let rows = &lines[..=lines[..walled].iter().rposition(is_border)?];
    let inner = rows.iter().flat_map(|row| row.chars());
    let counts =
        |c: &char| *c != wall && !c.is_whitespace() && (wall.is_numeric() || !c.is_numeric());
    let mut symbols: Vec<char> = inner.filter(counts).collect();
    symbols.sort_unstable();
    symbols.dedup();
    let is_word = |word: &str| {
        let mut letters = word.chars().filter(|&c| c != wall);
        let first = letters.next();
        word.len() > 2
            && word.chars().all(char::is_alphabetic)
            && !word.contains(wall)
            && word.contains(|c: char| "aeiouy".contains(c.to_ascii_lowercase()))
            && letters.any(|letter| Some(letter) != first)
    };
    let has_words = rows
        .iter()
        .flat_map(|row| row.split_whitespace())
        .any(is_word);
    // Among XSB's own walls, a slip in a room with its player is reported as that.
    let is_xsb = wall == '#'
        && (symbols.iter().all(|&c| square_symbol(c).is_some()) || symbols.contains(&'$'));
    let fewest = if wall == '*' { 3 } else { 2 };
    ((fewest..=7).contains(&symbols.len()) && !has_words && !is_xsb).then_some(rows.len())
}
