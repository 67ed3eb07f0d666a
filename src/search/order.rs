//! A stable sort that costs little code.

/// Sorts from the least rank, and keeps the order of equals.
///
/// `sort_by_key` compiles a whole sort for each closure, and again for each puzzle or bitboard that
/// its caller is generic over. All calls of this share one, which counts in the site's download.
pub(crate) fn sort_by_rank<T>(items: &mut [T], rank: impl FnMut(&T) -> i64) {
    items.sort_by_cached_key(rank);
}
