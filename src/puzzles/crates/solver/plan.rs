//! The order in which to fill the goals, with any squares where crates must wait on the way.
//!
//! It comes from an easier search in the other direction, in which a crate vanishes once it gets to
//! one of the far squares that the real crates come from. A plan only guides; it prunes nothing.

use super::{
    bits::Bits,
    course::Course,
    grid::{ANY_SIDE, FAR, Lone},
    pace::Pace,
};

struct Stage<const N: usize> {
    crates: Bits<N>,
    /// From here, no crate could get past the packed ones to a square that is still to be filled.
    stranded: Bits<N>,
    /// The next such area to be closed off, which had better be cleared now.
    closing: Bits<N>,
}

pub(super) struct Plan<const N: usize>(Vec<Stage<N>>);

impl<const N: usize> Plan<N> {
    /// `path` starts with crates on all goals. Without `waits`, only the order of the goals is kept.
    pub fn new(course: &Course<N>, mut path: Vec<Bits<N>>, waits: bool, pace: &mut Pace) -> Self {
        if !waits {
            for index in 1..path.len() {
                path[index] = path[index] & path[index - 1];
            }
        }
        path.dedup();
        let (mut packed, mut wanted) = (course.goals, Bits::NONE);
        let (mut stages, mut closing) = (Vec::<Stage<N>>::new(), Bits::NONE);
        for crates in path {
            if pace.spend(course.size()) {
                break;
            }
            packed = packed & crates;
            wanted = (wanted | crates | course.goals) - packed;
            let distances = Lone::new(course.grid(packed)).distances(course.way, wanted.squares());
            let cut_off = (course.live - packed)
                .squares()
                .filter(|&at| distances[at] == FAR);
            let stranded = Bits::of(cut_off);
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

    /// How far the plan has got, and how many crates are where it is about to strand them.
    #[inline]
    pub fn progress(&self, crates: Bits<N>) -> (usize, usize) {
        let reached =
            |stage: &Stage<N>| stage.crates.within(crates) && !stage.stranded.meets(crates);
        let count = |set: Bits<N>| if set.is_empty() { 0 } else { set.count() };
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

/// The goals of the easier search at which crates vanish: the farthest `quarters` of them from
/// `origins`, and one for each crate that can reach none of those. Also counts the crates that can go.
pub(super) fn sinks<const N: usize>(
    course: &Course<N>,
    origins: Bits<N>,
    quarters: usize,
    pace: &mut Pace,
) -> (Bits<N>, usize) {
    let lone = Lone::new(course.grid(Bits::NONE));
    let walks = lone.grid.walks(origins.squares());
    let mut ranked: Vec<usize> = (course.goals - origins).squares().collect();
    ranked.sort_by_key(|&goal| FAR - walks[goal]);
    let far = (ranked.len() * quarters).div_ceil(4);
    let (mut sinks, mut leaving) = (Bits::of(ranked[..far].iter().copied()), 0);
    for origin in origins
        .squares()
        .take_while(|_| !pace.spend(course.size() / 4))
    {
        let reached = lone.spread(course.way, [(origin, ANY_SIDE)], |_, _| ());
        if let Some(&goal) = ranked.iter().find(|&&goal| reached[goal] != 0) {
            sinks.add(goal);
            leaving += 1;
        }
    }
    (sinks, leaving)
}
