//! Boards that a file draws in several bands, such as three squares across and two down.
//!
//! An empty line parts the bands of a board, but also one board from the next. The colours tell
//! which: a whole board has as many colours as squares, and two boards together have too few.

use std::collections::VecDeque;

use super::{
    Warp, layout,
    rules::{MAX_SIDE, MAX_SQUARES, MIN_SIDE},
};
use crate::puzzle::{Entries, Entry, Puzzle};

/// Joins neighbouring entries that are the bands of one board.
pub(super) fn join(mut entries: Entries<'_, Warp>) -> Entries<'_, Warp> {
    let mut ahead: VecDeque<Entry<Warp>> = VecDeque::new();
    Box::new(std::iter::from_fn(move || {
        let mut entry = ahead.pop_front().or_else(|| entries.next())?;
        let Some(side) = band_height(&entry) else {
            return Some(entry);
        };
        let mut text = entry.text.clone();
        let mut taken = 0;
        for next in 0..MAX_SQUARES - 1 {
            if next == ahead.len() {
                ahead.extend(entries.next());
            }
            match ahead.get(next) {
                Some(band) if band_height(band) == Some(side) => text = text + "\n" + &band.text,
                _ => break,
            }
            let is_whole = |warp: &Warp| warp.side() == side && warp.colours() == warp.squares();
            if let Some(warp) = text.parse().ok().filter(is_whole) {
                (entry.text, entry.position) = (text.clone(), Ok(warp));
                taken = next + 1;
            }
        }
        ahead.drain(..taken);
        Some(entry)
    }))
}

/// The count of an entry's lines, if it may be one band of a larger board.
fn band_height(entry: &Entry<Warp>) -> Option<usize> {
    if entry.text.contains('/') {
        return None;
    }
    let height = layout::lines(&entry.text).len();
    let is_board = entry.position.as_ref().is_ok_and(|warp| {
        warp.squares() == MAX_SQUARES || (warp.side() != height && warp.check_solvable().is_ok())
    });
    (!is_board && (MIN_SIDE..=MAX_SIDE).contains(&height)).then_some(height)
}
