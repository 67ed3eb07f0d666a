//! Brain Warp's solver. Ever wider beams find short solutions, and take turns with an exhaustive
//! search that raises the lower bound until the two meet.

mod beam;
pub(super) mod cycles;
mod descent;
mod grid;
mod group;
mod proof;
mod quota;
mod score;
mod workers;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Warp;
use crate::search::{Aim, Search};
use descent::Exit;
use grid::Grid;
use group::GROUP;
use proof::Proof;

pub(super) fn search(warp: &Warp, search: &Search<'_, Warp>) {
    match warp.side() {
        2 => run::<2>(warp, search),
        3 => run::<3>(warp, search),
        4 => run::<4>(warp, search),
        _ => run::<5>(warp, search),
    }
}

fn run<const N: usize>(warp: &Warp, search: &Search<'_, Warp>) {
    let (group, grid) = (&*GROUP, Grid::<N>::of(warp));
    let mut proof = Proof::new(group, grid, warp.squares());
    search.prove(proof.lower_bound());
    if let Some(moves) = cycles::solve(warp) {
        search.offer(moves);
    }
    let mut width = 8;
    while !(search.stopped() || search.aim() == Aim::Quick && width > 2048) {
        let longest = search.best().map_or(100, |best| (best - 1).min(100));
        let exchanges = grid::exchanges(warp.squares());
        let go_on = || !search.stopped();
        if let Some(steps) = beam::search(
            group,
            grid,
            exchanges,
            (width.min(1 << 16), longest),
            &go_on,
        ) {
            search.offer(grid.spell(group, &steps));
        }
        let nodes = AtomicU64::new(0);
        let go_on = || nodes.fetch_add(descent::STRIDE, Relaxed) < 32 * width as u64 && go_on();
        while !search.stopped() {
            match proof.deepen(search.threads(), &go_on) {
                Ok(()) => search.prove(proof.lower_bound()),
                Err(Exit::Solved(steps)) => _ = search.offer(grid.spell(group, &steps)),
                Err(Exit::Stopped) => break,
            }
        }
        width = width.saturating_mul(4).min(1 << 24);
    }
}
