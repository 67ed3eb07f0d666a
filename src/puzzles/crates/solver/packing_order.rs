//! The packing order: the order in which to fill the goals, with any squares where crates must be
//! parked on the way.
//!
//! It comes from a relaxed search in the other direction, in which a crate vanishes once it gets to
//! a sink: one of the far squares that the real crates come from. It only guides; it prunes nothing.

use super::{
    bitboard::Bitboard,
    board::Board,
    grid::{ANY_SIDE, SingleCrateGraph, UNREACHABLE},
    meter::WorkMeter,
};
use crate::search::sort_by_rank;

struct Stage<const N: usize> {
    crates: Bitboard<N>,
    /// From here, no crate could get past the packed ones to a square that is still to be filled.
    stranded: Bitboard<N>,
    /// The next such area to be closed off, which had better be cleared now.
    closing: Bitboard<N>,
}

pub(super) struct PackingOrder<const N: usize>(Vec<Stage<N>>);

impl<const N: usize> PackingOrder<N> {
    /// `path` starts with crates on all goals. Without `parking`, only the order of the goals is kept.
    pub fn new(
        board: &Board<N>,
        mut path: Vec<Bitboard<N>>,
        parking: bool,
        meter: &mut WorkMeter,
    ) -> Self {
        if !parking {
            for index in 1..path.len() {
                path[index] = path[index] & path[index - 1];
            }
        }
        path.dedup();
        let (mut packed, mut wanted) = (board.goals, Bitboard::NONE);
        let (mut stages, mut closing) = (Vec::<Stage<N>>::new(), Bitboard::NONE);
        for crates in path {
            if meter.spend(board.size()) {
                break;
            }
            packed = packed & crates;
            wanted = (wanted | crates | board.goals) - packed;
            let distances =
                SingleCrateGraph::new(board.grid(packed)).distances(board.kind, wanted.squares());
            let cut_off = (board.live - packed)
                .squares()
                .filter(|&at| distances[at] == UNREACHABLE);
            let stranded = Bitboard::of(cut_off);
            match stages.last() {
                Some(later) if stages.len() > 1 && !later.stranded.within(stranded) => {
                    closing = later.stranded;
                }
                _ => {}
            }
            stages.push(Stage {
                crates,
                stranded,
                closing,
            });
        }
        stages.reverse();
        Self(stages)
    }

    /// How far the packing has got, and how many crates are where it is about to strand them.
    #[inline]
    pub fn progress(&self, crates: Bitboard<N>) -> (usize, usize) {
        let reached =
            |stage: &Stage<N>| stage.crates.within(crates) && !stage.stranded.meets(crates);
        let count = |set: Bitboard<N>| if set.is_empty() { 0 } else { set.count() };
        match (self.0.iter().rposition(reached), self.0.first()) {
            (Some(index), Some(first)) => (
                count(first.crates) + index + 1,
                count(crates & self.0[index].closing),
            ),
            (_, Some(first)) => (count(first.crates & crates), count(crates & first.stranded)),
            _ => (0, 0),
        }
    }
}

/// The goals of the relaxed search at which crates vanish: the farthest `quarters` of them from
/// `origins`, and one for each crate that can reach none of those. Also counts the crates that can go.
pub(super) fn sinks<const N: usize>(
    board: &Board<N>,
    origins: Bitboard<N>,
    quarters: usize,
    meter: &mut WorkMeter,
) -> (Bitboard<N>, usize) {
    let graph = SingleCrateGraph::new(board.grid(Bitboard::NONE));
    let walks = graph.grid.walks(origins.squares());
    let mut ranked: Vec<usize> = (board.goals - origins).squares().collect();
    sort_by_rank(&mut ranked, |&goal| -i64::from(walks[goal]));
    let far = (ranked.len() * quarters).div_ceil(4);
    let (mut sinks, mut leaving) = (Bitboard::of(ranked[..far].iter().copied()), 0);
    for origin in origins
        .squares()
        .take_while(|_| !meter.spend(board.size() / 4))
    {
        let reached = graph.spread(board.kind, [(origin, ANY_SIDE)], |_, _| ());
        if let Some(&goal) = ranked.iter().find(|&&goal| reached[goal] != 0) {
            sinks.add(goal);
            leaving += 1;
        }
    }
    (sinks, leaving)
}
