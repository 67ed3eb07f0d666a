//! The par of the 1983 board, from a longer search than a player would wait for.

use super::{Swap, Warp, generate::ORIGINAL, notation};

const MOVES: &str = "15r3 36c4 46c2 16c4 34r3 24c2 13r3 26r4 24c3 25c4 14r2 34r4 35c1 \
                     45c2 36r1 23c1 36r4 14r4 24c2 24r2 15c4 34c3 14c2 16r3 35r1 13c1";

/// The exhaustive search rules out anything shorter.
const LOWER_BOUND: usize = 22;

pub(super) fn solution(warp: &Warp) -> Option<(Vec<Swap>, usize)> {
    if warp.to_string() != ORIGINAL {
        return None;
    }
    Some((notation::parse_moves(MOVES).ok()?, LOWER_BOUND))
}
