//! The generator's search: from crates on their targets, backwards by pulls.
//!
//! Whatever pulls reach, the same pushes solve. The search goes breadth first by macro moves, each
//! of any number of pulls of one crate. So the layer of a position is the fewest macro moves that
//! solve it, and with more of them than crates the player must leave a crate and return to it.
//!
//! Seeds depend on every detail here, the order of the search included.

use rustc_hash::FxHashSet;

/// The side of the grid that a room is drawn on, walls included.
pub(super) const SIDE: usize = 11;

/// A bit for each square of the grid, row by row.
pub(super) type Squares = u128;

/// The set moved one square left, up, right and down.
pub(super) fn shifts(set: Squares) -> [Squares; 4] {
    [set >> 1, set >> SIDE, set << 1, set << SIDE]
}

/// The first square of a set, or none.
pub(super) fn first(set: Squares) -> Squares {
    set & set.wrapping_neg()
}

/// Each square of a set.
pub(super) fn each(mut set: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let square = first(set);
        set ^= square;
        (square != 0).then_some(square)
    })
}

/// The squares of `free` that connect to `region`.
pub(super) fn flood(mut region: Squares, free: Squares) -> Squares {
    loop {
        let grown = region | (region >> 1 | region >> SIDE | region << 1 | region << SIDE) & free;
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// A position that pulls have reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pulled {
    pub crates: Squares,
    /// Where the player can walk.
    pub region: Squares,
    pub macro_moves: usize,
    /// The pulls on the way that the search took, which need not be the fewest.
    pub pulls: usize,
}

/// Shows `visit` the unsolved positions of up to `most_macro_moves`, nearest first, for about
/// `most_nodes` nodes. Gives the nodes used.
pub(super) fn explore(
    floor: Squares,
    targets: Squares,
    most_macro_moves: usize,
    most_nodes: usize,
    mut visit: impl FnMut(Pulled),
) -> usize {
    let mut found = solved_positions(floor, targets);
    let key = |at: &Pulled| (at.crates, at.region.trailing_zeros());
    let mut seen: FxHashSet<_> = found.iter().map(key).collect();
    // A position whose crate has been pulled every way already needs no second try.
    let mut tried = FxHashSet::default();
    let (mut next, mut queue) = (0, std::collections::VecDeque::new());
    while next < found.len()
        && found[next].macro_moves < most_macro_moves
        && tried.len() < most_nodes
    {
        let start = found[next];
        next += 1;
        queue.extend(each(start.crates).map(|held| (start, held)));
        while let Some((from, held)) = queue.pop_front() {
            if !tried.insert((key(&from), held.trailing_zeros())) {
                continue;
            }
            for (way, to) in shifts(held).into_iter().enumerate() {
                let player = shifts(to)[way];
                if to & from.region == 0 || player & from.region == 0 {
                    continue;
                }
                let crates = from.crates ^ held ^ to;
                let pulled = Pulled {
                    crates,
                    region: flood(player, floor & !crates),
                    macro_moves: start.macro_moves + 1,
                    pulls: from.pulls + 1,
                };
                if seen.insert(key(&pulled)) {
                    visit(pulled);
                    found.push(pulled);
                }
                queue.push_back((pulled, to));
            }
        }
    }
    tried.len()
}

/// One for each part of the floor that the player could end in.
fn solved_positions(floor: Squares, targets: Squares) -> Vec<Pulled> {
    let (mut found, mut rest) = (Vec::new(), floor & !targets);
    while rest != 0 {
        let region = flood(first(rest), rest);
        rest ^= region;
        found.push(Pulled {
            crates: targets,
            region,
            macro_moves: 0,
            pulls: 0,
        });
    }
    found
}
