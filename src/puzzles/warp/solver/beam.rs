//! Beam search: at each length, keep the grids that score best, and try every step at both ends.

use rustc_hash::FxHashSet;

use super::{
    grid::{AXES, End, Grid, Step},
    group::{Exchanges, Group, members},
    score::SCORERS,
};

pub(super) fn search<const N: usize>(
    group: &Group,
    start: Grid<N>,
    exchanges: Exchanges,
    (width, longest): (usize, usize),
    go_on: &dyn Fn() -> bool,
) -> Option<Vec<Step>> {
    let scorer = &*SCORERS[N - 2];
    let mut level = vec![(start, scorer.score(group, &start))];
    let mut trail: Vec<Vec<(u32, Step)>> = Vec::new();
    let mut seen = FxHashSet::default();
    for _ in 0..longest {
        let (mut children, mut cut) = (Vec::new(), i16::MAX);
        for (parent, (grid, score)) in level.iter().enumerate() {
            if parent % 256 == 0 && !go_on() {
                return None;
            }
            let changes = scorer.changes(group, grid);
            for (end, axis) in End::BOTH.into_iter().flat_map(|e| AXES.map(|a| (e, a))) {
                for line in 0..N {
                    for exchange in members(exchanges) {
                        let score = score + changes[end as usize][axis as usize][line][exchange];
                        if score < cut {
                            let (line, exchange) = (line as u8, exchange as u8);
                            let step = Step {
                                end,
                                axis,
                                line,
                                exchange,
                            };
                            children.push((score, parent as u32, step));
                        }
                    }
                }
            }
            if children.len() > 8 * width {
                cut = children.select_nth_unstable_by_key(4 * width, |c| c.0).1.0;
                children.truncate(4 * width);
            }
        }
        children.sort_unstable_by_key(|child| child.0);
        let (mut next, mut links) = (Vec::new(), Vec::new());
        for (score, mut parent, step) in children {
            let grid = level[parent as usize].0.after(group, step);
            if grid.is_solved() {
                let mut steps = vec![step];
                for links in trail.iter().rev() {
                    steps.insert(0, links[parent as usize].1);
                    parent = links[parent as usize].0;
                }
                return Some(steps);
            }
            if next.len() < width && seen.insert(grid) {
                next.push((grid, score));
                links.push((parent, step));
            }
        }
        level = next;
        trail.push(links);
    }
    None
}
