//! The shortest way to open a lock.
//!
//! A solution is a set of keys. Let `R[i]` and `C[j]` be the parities of its keys in row `i` and
//! column `j`. The key at `(i, j)` is turned by all of those, with itself counted twice, so it is in
//! the set exactly when `horizontal(i, j) + R[i] + C[j]` is odd. A solution is therefore a choice of
//! rows and columns to invert.
//!
//! Summing that along a row shows which choices are consistent. Where rows have an even length,
//! each `R[i]` is fixed by the parity of `C`. Where they have an odd length, `R` is free, and the
//! parity of `C` must be the one that all rows share. The same holds for columns. We try every
//! consistent `C`; for each, the rows are independent but for their joint parity, so the best `R`
//! takes one pass. That covers every solution, which proves the shortest.

use super::{Key, Lock};
use crate::puzzle::Size;

/// The lock must have passed the parity test.
pub(super) fn shortest(lock: &Lock) -> Vec<Key> {
    let Size { rows, columns } = lock.size();
    let (odd_rows, odd_columns) = (lock.odd_rows(), lock.odd_columns());
    let inverted = |mask: u32, count: usize, odd: u32| mask ^ (((1 << count) - 1) * odd);
    let (row_flips, column_flips) = match (rows % 2, columns % 2) {
        (0, 0) => {
            let odd = odd_rows.count_ones() & 1;
            (
                inverted(odd_rows, rows, odd),
                inverted(odd_columns, columns, odd),
            )
        }
        (0, _) => {
            let flips = inverted(odd_columns, columns, odd_rows & 1);
            (
                best_lines(lock.rows(), columns, flips, odd_rows & 1).1,
                flips,
            )
        }
        (_, 0) => {
            let flips = inverted(odd_rows, rows, odd_columns & 1);
            (
                flips,
                best_lines(&transposed(lock), rows, flips, odd_columns & 1).1,
            )
        }
        _ if columns <= rows => best_of_all(lock.rows(), columns, odd_rows & 1),
        _ => {
            let (column_flips, row_flips) = best_of_all(&transposed(lock), rows, odd_rows & 1);
            (row_flips, column_flips)
        }
    };
    let mut keys = Vec::with_capacity(rows * columns);
    for (row, &bits) in lock.rows().iter().enumerate() {
        let mut turned = inverted(bits ^ column_flips, columns, row_flips >> row & 1);
        while turned != 0 {
            keys.push(Key::new(row, turned.trailing_zeros() as usize));
            turned &= turned - 1;
        }
    }
    keys
}

fn transposed(lock: &Lock) -> Vec<u32> {
    let mut columns = vec![0; lock.size().columns];
    for key in lock.keys().filter(|&key| lock.is_horizontal(key)) {
        columns[usize::from(key.column)] |= 1 << key.row;
    }
    columns
}

/// With the bits `across` inverted in every line, finds the lines to invert, `odd` in number modulo
/// two, that leave the fewest bits set. Gives that count, and the lines.
fn best_lines(lines: &[u32], length: usize, across: u32, odd: u32) -> (u32, u32) {
    let (mut count, mut flips, mut cheapest) = (0, 0u32, (u32::MAX, 0));
    for (index, line) in lines.iter().enumerate() {
        let set = (line ^ across).count_ones();
        let clear = length as u32 - set;
        count += set.min(clear);
        flips |= u32::from(clear < set) << index;
        cheapest = cheapest.min((set.abs_diff(clear), index));
    }
    match flips.count_ones() & 1 == odd {
        true => (count, flips),
        false => (count + cheapest.0, flips ^ 1 << cheapest.1),
    }
}

/// Both sides are odd, so lines and the bits across them are free but for their parity.
fn best_of_all(lines: &[u32], length: usize, odd: u32) -> (u32, u32) {
    let mut best = (u32::MAX, 0, 0);
    for free in 0..1u32 << (length - 1) {
        let across = free << 1 | (free.count_ones() ^ odd) & 1;
        let sets = lines.iter().map(|line| (line ^ across).count_ones());
        // Ignoring the parity of the lines gives a bound that rules out almost every choice.
        if sets.map(|set| set.min(length as u32 - set)).sum::<u32>() < best.0 {
            let (count, flips) = best_lines(lines, length, across, odd);
            best = best.min((count, flips, across));
        }
    }
    (best.1, best.2)
}
