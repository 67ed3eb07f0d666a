//! The ways in which people lay a board out.
//!
//! With slashes, squares are listed one after another. Without, they are drawn side by side, in
//! one *band* of lines or in several. No two shapes of board have the same count of blocks, so the
//! count tells the side of a drawn square, however its blocks are spaced.

use std::cmp::Reverse;

use super::{
    Colour, Warp,
    rules::{MAX_SIDE, MAX_SQUARES, MIN_SIDE, MIN_SQUARES},
    symbols::{colour, is_separator},
};
use crate::puzzle::{Line, Malformed};

/// Well over the blocks of the largest board, so that a slip still gets a precise message.
const MAX_SYMBOLS: usize = 1000;

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_separator(c) && c != '/')
}

fn blocks(text: &str) -> impl Iterator<Item = Colour> {
    text.chars().filter_map(colour)
}

/// Whether a line numbers the squares below it. `1 2 3` may also be a row of colour codes, and is
/// taken for one unless it is spread out or the board is `lettered`.
fn is_heading(line: &str, lettered: bool) -> bool {
    let labels = words(line).filter(|word| !word.eq_ignore_ascii_case("square"));
    let numbers: Option<Vec<usize>> = labels.map(|word| word.parse().ok()).collect();
    let Some(numbers) = numbers else { return false };
    let counts_up = numbers.iter().all(|n| (1..=MAX_SQUARES).contains(n))
        && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    let is_codes = numbers.len() > 1 && symbols(line).all(|symbol| colour(symbol).is_some());
    counts_up && (lettered || !is_codes || line.trim().contains("  "))
}

/// The lines that hold blocks.
pub(super) fn lines(text: &str) -> Vec<&str> {
    let lines = text.split(['\n', '\r']);
    let lines = lines.filter(|line| !is_heading(line, false));
    let lettered = lines.clone().any(|line| line.contains(char::is_alphabetic));
    lines.filter(|line| !is_heading(line, lettered)).collect()
}

pub(super) fn classify(line: &str) -> Line {
    let count = blocks(line).count();
    if is_heading(line, false) || line.starts_with("```") {
        return Line::Skip;
    }
    if 4 * count < 3 * symbols(line).count() {
        return Line::Prose;
    }
    let is_part = match line.contains('/') {
        // One square, or a few with far too many colours to be a board of their own.
        true => listed(&[line]).is_ok_and(|(side, blocks)| {
            let squares = blocks.len() / (side * side);
            squares == 1 || (squares <= MIN_SQUARES && Colour::variety(blocks) > squares + 1)
        }),
        false => count <= MAX_SQUARES * MAX_SIDE,
    };
    if is_part { Line::Row } else { Line::Whole }
}

pub(super) fn parse(text: &str) -> Result<Warp, Malformed> {
    if symbols(text).nth(MAX_SYMBOLS).is_some() {
        return Err(Malformed::new(format!(
            "this is too long: a board has at most {MAX_SQUARES} squares of {MAX_SIDE}×{MAX_SIDE}"
        )));
    }
    let lines = lines(text);
    let mut all_words = lines.iter().flat_map(|line| words(line));
    let stranger = all_words.find_map(|word| {
        let stranger = symbols(word).find(|&symbol| colour(symbol).is_none())?;
        Some((word, stranger.escape_debug()))
    });
    if let Some((word, stranger)) = stranger {
        let complaint = format!(
            "has “{stranger}”, which is not a colour: write K, W, R, C, B, Y or 0, 1, 2, 3, 6, 7"
        );
        return Err(Malformed::token(word, complaint));
    }
    if lines.iter().all(|line| blocks(line).next().is_none()) {
        return Err(Malformed::new("there are no squares"));
    }
    let (side, blocks) = match text.contains('/') {
        true => listed(&lines)?,
        false => drawn(&lines)?,
    };
    Warp::new(side, blocks)
}

/// The length that most rows have, and the shorter of two that tie.
fn usual_length(rows: &[Vec<Colour>]) -> usize {
    let lengths = rows.iter().map(Vec::len);
    let votes = |length| lengths.clone().filter(|&other| other == length).count();
    let usual = lengths.clone().max_by_key(|&n| (votes(n), Reverse(n)));
    usual.unwrap_or(MIN_SIDE)
}

/// Reads squares that follow one another, with slashes between their rows.
fn listed(lines: &[&str]) -> Result<(usize, Vec<Colour>), Malformed> {
    let mut rows: Vec<Vec<Colour>> = Vec::new();
    // The rows that no slash leads to, each of which must be the first of a square.
    let mut firsts = Vec::new();
    for line in lines {
        firsts.push(rows.len());
        for piece in line.split('/').take(MAX_SYMBOLS) {
            if words(piece).count() > 1 && words(piece).all(|word| word.len() == 1) {
                rows.push(blocks(piece).collect());
                continue;
            }
            for (index, word) in words(piece).take(MAX_SYMBOLS).enumerate() {
                firsts.extend((index > 0).then_some(rows.len()));
                rows.push(blocks(word).collect());
            }
        }
        if rows.len() > MAX_SYMBOLS {
            return Err(Malformed::new("there are too many rows"));
        }
    }
    let side = usual_length(&rows).max(1);
    let mut done = 0;
    let unfinished = |done: usize| {
        let (square, rows) = (done / side + 1, done % side);
        Malformed::new(format!(
            "square {square} ends after {rows} of its {side} rows"
        ))
    };
    for (index, row) in rows.iter().enumerate() {
        if firsts.contains(&index) && done % side != 0 {
            return Err(unfinished(done));
        }
        // With spaces between all blocks, a square's last row runs into the next square's first.
        let joined = row.len() == 2 * side && done % side == side - 1;
        if row.len() != side && !joined {
            return Err(Malformed::new(format!(
                "row {} of square {} has {} blocks, but most rows have {side}",
                done % side + 1,
                done / side + 1,
                row.len(),
            )));
        }
        done += row.len() / side;
    }
    match done % side {
        0 => Ok((side, rows.concat())),
        _ => Err(unfinished(done)),
    }
}

/// Reads squares drawn side by side or, failing that, whole squares on each line.
fn drawn(lines: &[&str]) -> Result<(usize, Vec<Colour>), Malformed> {
    let rows: Vec<Vec<Colour>> = lines.iter().map(|line| blocks(line).collect()).collect();
    let count: usize = rows.iter().map(Vec::len).sum();
    let fits = |side: &usize| (MIN_SQUARES..=MAX_SQUARES).any(|n| n * side * side == count);
    // Squares that are set apart show their side, so that a lost line cannot make another shape.
    let first_words = lines.iter().take(1).flat_map(|line| words(line));
    let widths: Vec<usize> = first_words.map(str::len).collect();
    let agrees = |side: &usize| widths.iter().all(|&width| width == 1 || width % side == 0);
    if let Some(side) = (MIN_SIDE..=MAX_SIDE).find(fits).filter(agrees) {
        let is_band = |band: &[Vec<Colour>]| {
            let width = band[0].len();
            band.len() == side
                && width.is_multiple_of(side)
                && band.iter().all(|row| row.len() == width)
        };
        if rows.chunks(side).all(is_band) {
            let mut blocks = Vec::with_capacity(count);
            for band in rows.chunks(side) {
                for left in (0..band[0].len()).step_by(side) {
                    blocks.extend(band.iter().flat_map(|row| &row[left..left + side]));
                }
            }
            return Ok((side, blocks));
        }
        if rows.iter().all(|row| row.len() % (side * side) == 0) {
            return Ok((side, rows.concat()));
        }
    }
    let usual = usual_length(&rows);
    let reason = match rows.iter().position(|row| row.len() != usual) {
        Some(odd) => format!(
            "row {} of the drawing has {} blocks, but most rows have {usual}",
            odd + 1,
            rows[odd].len(),
        ),
        None if widths.len() > 1
            && (MIN_SIDE..=MAX_SIDE).contains(&widths[0])
            && !rows.len().is_multiple_of(widths[0]) =>
        {
            format!(
                "the squares are {} blocks wide, but the drawing has {} rows",
                widths[0],
                rows.len(),
            )
        }
        None => format!(
            "{}×{usual} blocks do not make {MIN_SQUARES} to {MAX_SQUARES} squares of \
             {MIN_SIDE}×{MIN_SIDE} to {MAX_SIDE}×{MAX_SIDE}",
            rows.len(),
        ),
    };
    Err(Malformed::new(reason))
}
