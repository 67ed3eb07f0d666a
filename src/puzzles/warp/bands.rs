//! Boards that a file draws in several bands, such as three squares across and two down.
//!
//! An empty line parts the bands of a board, but also one board from the next. The colours tell
//! which: a whole board has as many colours as squares, and two boards together have too few.
//! Pieces that a stray empty line has parted are joined too, if that makes a solvable board.

use std::collections::VecDeque;

use super::{
    Warp, layout,
    rules::{MAX_SIDE, MAX_SQUARES},
};
use crate::puzzle::{Entries, Entry, Puzzle, without_comments};

/// Joins neighbouring entries that are parts of one drawing.
pub(super) fn join(mut entries: Entries<'_, Warp>) -> Entries<'_, Warp> {
    let mut ahead: VecDeque<Entry<Warp>> = VecDeque::new();
    Box::new(std::iter::from_fn(move || {
        let mut entry = ahead.pop_front().or_else(|| entries.next())?;
        let Some(height) = height_of_part(&entry) else {
            return Some(entry);
        };
        let mut text = entry.text.clone();
        let (mut lines, mut in_bands, mut taken) = (height, true, 0);
        for next in 0.. {
            if next == ahead.len() {
                ahead.extend(entries.next());
            }
            match ahead.get(next).and_then(height_of_part) {
                Some(more) if lines + more <= MAX_SQUARES * MAX_SIDE => {
                    lines += more;
                    in_bands &= more == height;
                }
                _ => break,
            }
            text = text + "\n" + &ahead[next].text;
            let is_whole = |warp: &Warp| {
                (in_bands && warp.side() == height && warp.colours() == warp.squares())
                    || warp.check_solvable().is_ok()
            };
            if let Some(warp) = text.parse().ok().filter(is_whole) {
                (entry.text, entry.position) = (text.clone(), Ok(warp));
                taken = next + 1;
            }
        }
        ahead.drain(..taken);
        Some(entry)
    }))
}

/// The count of an entry's lines, if it may be part of a larger drawing.
fn height_of_part(entry: &Entry<Warp>) -> Option<usize> {
    let text = without_comments(&entry.text);
    if entry.line.is_none() || text.contains('/') {
        return None;
    }
    let height = layout::lines(&text).len();
    let is_board = entry.position.as_ref().is_ok_and(|warp| {
        (warp.squares() == MAX_SQUARES || warp.side() != height) && warp.check_solvable().is_ok()
    });
    (height > 0 && !is_board).then_some(height)
}
