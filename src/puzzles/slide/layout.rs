//! Finding the cells and the shape of a board in text, however it is laid out.

use super::{gap, rules::MAX_SIDE};
use crate::puzzle::{Line, Malformed, Size};

/// The marks for the gap, besides `0` and `x`.
const GAP_MARKS: [char; 4] = ['_', '.', '-', '*'];
/// How programs print it.
const GAP_WORDS: [&str; 4] = ["-1", "none", "null", "nil"];
/// What ends a row of a board that is on one line and has no slashes.
const ROW_ENDS: [char; 5] = [']', ')', '}', ';', '|'];

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || ROW_ENDS.contains(&symbol)
        || matches!(symbol, ',' | '"' | '\'' | '[' | '(' | '{' | '\u{feff}')
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is the gap wherever it stands, which `x` is not.
pub(super) fn is_gap(word: &str) -> bool {
    word.chars().all(|c| c == '0')
        || word.chars().all(|c| GAP_MARKS.contains(&c))
        || GAP_WORDS.iter().any(|gap| gap.eq_ignore_ascii_case(word))
}

pub(super) fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [byte] if byte.is_ascii_alphabetic())
}

fn is_cell(word: &str) -> bool {
    is_number(word) || is_gap(word) || is_letter(word)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|symbol| is_separator(symbol) || symbol == '/');
    // Programs that keep tiles as floating-point numbers write `13.0`.
    words.filter(|word| !word.is_empty()).map(|word| {
        word.strip_suffix(".0")
            .filter(|whole| is_number(whole) || *whole == "-1")
            .unwrap_or(word)
    })
}

/// Whether a line is only brackets, a Markdown fence, or a rule such as `+---+---+`.
pub(super) fn is_ruler(line: &str) -> bool {
    let ruled = |c| is_separator(c) || matches!(c, '+' | '-' | '=' | ':' | '`');
    line.chars().all(ruled)
}

/// Splits off the size in Tatham's `4x3:`, which has the width first.
fn tatham_size(text: &str) -> Option<(Size, &str)> {
    let (head, rest) = text.split_once(':')?;
    let turned: Size = head.parse().ok().filter(|_| !is_number(head.trim()))?;
    Some((Size::new(turned.columns, turned.rows), rest))
}

/// Drops a line number that is marked as one, as in `12.`, `12:` or `12)`.
fn without_label(text: &str) -> &str {
    match text.split_once(char::is_whitespace) {
        Some((head, rest)) if head.strip_suffix(['.', ':', ')']).is_some_and(is_number) => rest,
        _ => text,
    }
}

/// The one or two numbers of a line that may give a size.
pub(super) fn sides(line: &str) -> Option<Vec<usize>> {
    let side = |word: &str| {
        word.parse()
            .ok()
            .filter(|side| (2..=MAX_SIDE).contains(side))
    };
    let sides: Vec<usize> = words(line).take(3).map(side).collect::<Option<_>>()?;
    ((1..=2).contains(&sides.len()) && !line.contains(['/', '\n'])).then_some(sides)
}

/// Splits off a first line that gives the size of the board under it, such as `3` or `3 3`.
fn size_line(text: &str) -> Option<(Size, &str)> {
    let (line, rest) = text.split_once(['\n', '\r'])?;
    let (sides, rows) = (sides(line)?, rows(rest));
    let size = Size::new(sides[0], sides[sides.len() - 1]);
    let (height, width) = (rows.len(), rows.first()?.len());
    // On a board two cells wide, the line could be a row. Its numbers would not come again then.
    let recurs = || {
        rows.concat()
            .iter()
            .any(|word| words(line).any(|side| side == *word))
    };
    // So it could on one three cells wide, with an empty cell for the gap.
    let has_gap = || gap::is_marked(&rows.concat()) || gap::fill_empty_cell(rest).is_some();
    let is_row = sides.len() == 2
        && ((width == 2 && !recurs())
            || (width == 3 && !has_gap() && gap::fill_empty_cell(text).is_some()));
    let fitting = [size, Size::new(size.columns, size.rows)].into_iter();
    let mut fitting = fitting.filter(|size| {
        (size.rows, size.columns) == (height, width)
            || (1, size.rows * size.columns) == (height, width)
    });
    fitting.next().filter(|_| !is_row).map(|size| (size, rest))
}

/// The words of each row. A flat list is one row.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let split = |ends: &[char]| -> Vec<Vec<&str>> {
        let rows = text.split(ends).filter(|row| !is_ruler(row));
        let rows = rows.map(|row| words(row).collect::<Vec<_>>());
        rows.filter(|row| !row.is_empty()).collect()
    };
    let mut rows = split(&['/', '\n', '\r']);
    if rows.len() == 1 {
        let groups = split(&ROW_ENDS);
        if groups.iter().all(|group| group.len() > 1) {
            rows = groups;
        }
    }
    // With nothing between the cells, as in `ABC/DEF/GH_`, each character is one.
    if rows.iter().all(|row| row.len() == 1 && is_packed(row[0])) {
        for row in &mut rows {
            *row = row[0].split_inclusive(|_| true).collect();
        }
    }
    rows
}

/// Whether a word may be several cells of one character each, and is not just a word.
fn is_packed(word: &str) -> bool {
    let has = |test: fn(&u8) -> bool| word.as_bytes().iter().any(test);
    let cell = |c: char| c.is_ascii_alphanumeric() || GAP_MARKS.contains(&c);
    let mixed_case = has(u8::is_ascii_uppercase) && word.contains(|c| matches!(c, 'a'..='w'));
    word.chars().all(cell) && !mixed_case
}

pub(super) fn classify(line: &str) -> Line {
    if is_ruler(line) {
        return Line::Skip;
    }
    if tatham_size(line).is_some() {
        return Line::Whole;
    }
    let rows = rows(without_label(line));
    let all: Vec<&str> = rows.concat();
    let cells = all.iter().filter(|word| is_cell(word)).count();
    let opens_with_word = all.first().is_some_and(|word| !is_cell(word));
    // One lower-case word, or a size on its own, is a heading.
    let heading = line.len() == 1
        || matches!(line.as_bytes(), [b'2'..=b'9', b'x', b'2'..=b'9'])
        || line.chars().all(char::is_lowercase);
    // So are words before a date, whose slashes end no rows.
    let dated = opens_with_word && rows.len() > 1 && !all.iter().any(|word| is_gap(word));
    if heading || dated || 2 * cells <= all.len() {
        Line::Prose
    } else if rows.len() > 1 || all.len() > MAX_SIDE {
        Line::Whole
    } else {
        Line::Flat
    }
}

/// The size of a board and the word on each of its cells. `given` is the size that the user named,
/// and `gap` the number that they said stands for the gap.
pub(super) fn cells(
    text: &str,
    given: Option<Size>,
    gap: Option<usize>,
) -> Result<(Size, Vec<String>), Malformed> {
    let text = text.trim_start_matches(['\u{feff}', ' ', '\n', '\r']);
    let (given, text) = match size_line(text) {
        Some((size, rest)) => (given.or(Some(size)), rest),
        None => (given, text),
    };
    let words: Vec<&str> = words(text).take(2 * MAX_SIDE * MAX_SIDE).collect();
    let is_marked = gap.is_some() || gap::is_marked(&words);
    let filled = (!is_marked).then(|| gap::fill_empty_cell(text)).flatten();
    let (size, words) = shape(filled.as_deref().unwrap_or(text), given, gap.is_some())?;
    let blank = gap::blank(&words);
    let is_gap =
        |cell, word: &str| blank == Some(cell) || (gap.is_some() && word.parse().ok() == gap);
    let cells = words.iter().enumerate();
    let cells: Vec<String> = cells
        .map(|(cell, &word)| if is_gap(cell, word) { "0" } else { word }.into())
        .collect();
    match gap::is_marked(&Vec::from_iter(cells.iter().map(String::as_str))) {
        true => Ok((size, cells)),
        false => Err(gap::missing(&words)),
    }
}

fn shape(
    text: &str,
    given: Option<Size>,
    gap_is_named: bool,
) -> Result<(Size, Vec<&str>), Malformed> {
    let text = without_label(text.trim_start_matches(is_separator));
    let (given, text) = match tatham_size(text) {
        Some((size, rest)) => (Some(size), rest),
        None => (given, text),
    };
    let given = given.map(|size| size.within(2, MAX_SIDE)).transpose()?;
    if words(text).nth(2 * MAX_SIDE * MAX_SIDE).is_some() {
        let reason = format!("there are more tiles than a {MAX_SIDE}×{MAX_SIDE} board holds");
        return Err(Malformed::new(reason));
    }
    let rows = rows(text);
    let all = rows.concat();
    for (index, row) in rows.iter().enumerate() {
        if let Some(word) = row.iter().find(|word| !is_cell(word)) {
            let row = index + 1;
            let complaint = format!("in row {row} is not a tile: write a number, or 0 for the gap");
            return Err(Malformed::token(word, complaint));
        }
    }
    if all.is_empty() || !(gap_is_named || gap::is_marked(&all)) {
        return Err(gap::missing(&all));
    }
    if rows.len() == 1 {
        return flat(all, given);
    }
    let size = Size::new(rows.len(), rows[0].len());
    if let Some(index) = rows.iter().position(|row| row.len() != size.columns) {
        let (row, count, first) = (index + 1, rows[index].len(), size.columns);
        let reason = format!("row {row} has {count} cells, but row 1 has {first}");
        return Err(Malformed::new(reason));
    }
    match given {
        Some(given) if given != size => Err(Malformed::new(format!(
            "the board is {size}, but its size is given as {given}"
        ))),
        _ => Ok((size.within(2, MAX_SIDE)?, all)),
    }
}

/// Shapes a flat list, which may begin with a line number.
fn flat(mut all: Vec<&str>, given: Option<Size>) -> Result<(Size, Vec<&str>), Malformed> {
    let count = all.len();
    let size = given.unwrap_or(Size::new(count.isqrt(), count.isqrt()));
    let cells = size.rows * size.columns;
    if count == cells + 1 && is_number(all[0]) && (given.is_some() || !is_oblong(&all)) {
        all.remove(0);
    }
    if all.len() == cells {
        return Ok((size.within(2, MAX_SIDE)?, all));
    }
    Err(Malformed::new(match given {
        Some(size) => format!("there are {count} cells, but a {size} board has {cells}"),
        None => format!("{count} cells make no square: put / between the rows, or give --size"),
    }))
}

/// Whether a list one longer than a square is likelier a whole board, such as 2×5, than a numbered
/// line: it holds no number twice, and dropping the first would leave an unusual piece missing.
fn is_oblong(all: &[&str]) -> bool {
    let first = all[0].parse::<usize>();
    first.is_ok_and(|first| first + 1 < all.len()) && !all[1..].contains(&all[0])
}
