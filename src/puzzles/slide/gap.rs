//! Finding a gap that is not written with one of the usual marks.

use super::layout::{is_gap, is_letter, is_number, is_ruler};
use crate::puzzle::{Malformed, SEPARATORS};

/// Writes `0` in the one empty cell of a board whose cells have separators, as a spreadsheet's do.
pub(super) fn fill_empty_cell(text: &str) -> Option<String> {
    let separator = SEPARATORS
        .into_iter()
        .find(|&separator| text.contains(separator))?;
    let rows = text
        .split(['/', '\n', '\r', ']'])
        .filter(|row| !is_ruler(row));
    let rows = rows.map(|row| {
        let cells = row.rsplit('[').next().unwrap_or(row).split(separator);
        cells
            .map(|cell| cell.trim_matches([' ', '"', '\'']))
            .collect()
    });
    let mut rows: Vec<Vec<&str>> = rows.collect();
    // Empty columns at either side are padding.
    let first = |row: &Vec<&str>| row.iter().position(|cell| !cell.is_empty());
    let last = |row: &Vec<&str>| row.iter().rposition(|cell| !cell.is_empty());
    let (left, right) = (
        rows.iter().filter_map(first).min()?,
        rows.iter().filter_map(last).max()?,
    );
    if rows.len() > 1 || rows[0][left..right].contains(&"") {
        for row in &mut rows {
            *row = row.get(left..=right)?.to_vec();
        }
    }
    let mut empty = rows.iter_mut().flatten().filter(|cell| cell.is_empty());
    let (Some(gap), None) = (empty.next(), empty.next()) else {
        return None;
    };
    *gap = "0";
    Some(Vec::from_iter(rows.iter().map(|row| row.join(" "))).join("\n"))
}

/// Whether some word marks the gap. `b`, for blank, does if it is the only letter.
pub(super) fn is_marked(words: &[&str]) -> bool {
    let is_x = |word: &&str| word.eq_ignore_ascii_case("x");
    words.iter().any(|word| is_gap(word) || is_x(word)) || blank(words).is_some()
}

/// The cell of a `b` that stands for the gap.
pub(super) fn blank(words: &[&str]) -> Option<usize> {
    let mut others =
        (0..words.len()).filter(|&cell| !is_number(words[cell]) || is_gap(words[cell]));
    match (others.next(), others.next()) {
        (Some(cell), None) if is_letter(words[cell]) && words[cell].eq_ignore_ascii_case("b") => {
            Some(cell)
        }
        _ => None,
    }
}

/// Many programs write the gap as the last piece's number, so the fault offers that reading.
pub(super) fn missing(words: &[&str]) -> Malformed {
    let mut reason = String::from("there is no gap: write it as 0, _, . or x");
    if let Some(highest) = words
        .iter()
        .filter_map(|word| word.parse::<usize>().ok())
        .max()
    {
        reason += &format!("; if {highest} stands for it, give --gap {highest}");
    }
    Malformed::new(reason)
}
