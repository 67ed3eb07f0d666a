//! A search that starts from someone's solution.
//!
//! The given moves are the first offer, so nothing longer can come out. The puzzle then shortens them
//! a stretch at a time, and its solver has what is left of the effort to beat the result.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    time::Duration,
};

use rustc_hash::FxHashMap;

use super::{Effort, Search, Searchable, Solution};
use crate::puzzle::{ImproveError, Puzzle};

/// The best solution that the effort makes of `moves`, and the time taken without waits for tables.
pub(crate) fn improve<P: Searchable>(
    start: &P,
    moves: &[P::Move],
    effort: &Effort,
) -> Result<(Solution<P::Move>, Duration), ImproveError> {
    let mut end = start.clone();
    end.apply_all(moves)?;
    if !end.is_solved() {
        return Err(ImproveError::Unfinished);
    }
    let search = Search::new(start, effort);
    search.offer(start.without_loops(moves));
    if !start.is_solved() {
        search.prove(1);
        start.shorten(&search);
    }
    let moves = search.best_moves().unwrap_or_default();
    Ok((search.solution(moves), search.elapsed()))
}

/// A hash of each position that legal moves pass through, from the start to the first that is solved.
pub(crate) fn position_hashes<P: Puzzle>(start: &P, moves: &[P::Move]) -> Vec<u64> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let (mut position, mut hashes) = (start.clone(), vec![hasher.hash_one(start)]);
    for &step in moves {
        if position.is_solved() || position.apply(step).is_err() {
            break;
        }
        hashes.push(hasher.hash_one(&position));
    }
    hashes
}

/// The fewest of the moves that lead from the first position to the last, given a hash of each position.
///
/// Loops may overlap, so this is a shortest path, on which two visits to one position are one node.
pub(crate) fn skip_loops<M: Copy>(moves: &[M], hashes: &[u64], cost: impl Fn(M) -> u64) -> Vec<M> {
    // For each position, its visit that was reached most cheaply; for each visit, the one before it.
    let mut cheapest = FxHashMap::<u64, (u64, usize)>::default();
    let mut before = vec![0; hashes.len()];
    let mut here = (0, 0);
    for (index, &hash) in hashes.iter().enumerate() {
        let spent = match index.checked_sub(1) {
            Some(last) => here.0 + cost(moves[last]),
            None => 0,
        };
        before[index] = here.1;
        let known = cheapest.entry(hash).or_insert((spent, index));
        *known = (spent, index).min(*known);
        here = *known;
    }
    let visits = std::iter::successors(Some(here.1), |&visit| Some(before[visit]));
    let mut kept: Vec<M> = visits
        .take_while(|&visit| visit > 0)
        .map(|visit| moves[visit - 1])
        .collect();
    kept.reverse();
    kept
}

/// The term of a Zobrist hash for one fact about a position, by SplitMix64.
pub(crate) fn zobrist(fact: usize) -> u64 {
    let mut bits = (fact as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
