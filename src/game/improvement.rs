//! A shorter form of the player's solution, and where in their moves each saving lies.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    ops::Range,
    time::Duration,
};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Best, BoundedSolution, GameError, Session, Terms, job::MAX_MILLIS};
use crate::{
    puzzles::Playable,
    search::{Aim, Cancel, Effort, Metric, sort_by_rank},
};

const MOMENT_MILLIS: u64 = 1500;
const DETOUR_TIME: Duration = Duration::from_millis(500);
/// The most savings that are listed. The greatest are kept.
const MOST_LISTED: usize = 40;

/// A stretch of the player's moves, and a better way between its ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Saving {
    pub from: usize,
    pub to: usize,
    pub was: Best,
    /// Empty if the stretch ends where it began.
    pub moves: String,
    pub now: Best,
    /// Whether it lies within another saving, as a smaller lesson than that.
    pub within: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Improvement {
    pub was: Best,
    pub now: Best,
    /// Whether it beats the player's solution.
    pub better: bool,
    /// Whether no solution has less of what was counted.
    pub optimal: bool,
    pub known: BoundedSolution,
    /// In the order of the moves.
    pub savings: Vec<Saving>,
}

/// What moves cost: the metric first, and then all that is counted.
pub(super) fn rank<P: Playable>(moves: &[P::Move], metric: Metric) -> (usize, usize) {
    let all = P::cost(moves, Metric::Moves) + P::cost(moves, Metric::Pushes);
    (P::cost(moves, metric), all)
}

/// For the start and each move: a hash of the position, and the rank of the moves so far.
fn trace<P: Playable>(start: &P, moves: &[P::Move], metric: Metric) -> Vec<(u64, (usize, usize))> {
    let hash = |position: &P| BuildHasherDefault::<DefaultHasher>::new().hash_one(position);
    let (mut position, mut spent) = (start.clone(), (0, 0));
    let later = moves.iter().map_while(|&step| {
        position.apply(step).ok()?;
        let cost = rank::<P>(&[step], metric);
        spent = (spent.0 + cost.0, spent.1 + cost.1);
        Some((hash(&position), spent))
    });
    [(hash(start), (0, 0))].into_iter().chain(later).collect()
}

/// Cuts two solutions at positions that they share, so that no piece of `better` costs more than the
/// piece of `own` beside it.
fn pieces<P: Playable>(
    start: &P,
    [own, better]: [&[P::Move]; 2],
    metric: Metric,
) -> Vec<[Range<usize>; 2]> {
    let [own, better] = [own, better].map(|moves| trace(start, moves, metric));
    let last_visit: FxHashMap<u64, usize> = own.iter().map(|it| it.0).zip(0..).collect();
    let gains = |(from, begin): (usize, usize), (to, end): (usize, usize)| {
        let since = |later: (usize, usize), at: (usize, usize)| (later.0 - at.0, later.1 - at.1);
        from <= to && since(better[end].1, better[begin].1) <= since(own[to].1, own[from].1)
    };
    let (mut cuts, last) = (vec![(0, 0)], (own.len() - 1, better.len() - 1));
    for (end, (position, _)) in better[..last.1].iter().enumerate() {
        let cut = last_visit.get(position).map(|&to| (to, end));
        cuts.extend(cut.filter(|&cut| gains(cuts[cuts.len() - 1], cut)));
    }
    while cuts.len() > 1 && cuts.pop_if(|&mut cut| !gains(cut, last)).is_some() {}
    cuts.push(last);
    let piece = |ends: &[(usize, usize)]| [ends[0].0..ends[1].0, ends[0].1..ends[1].1];
    cuts.windows(2).map(piece).collect()
}

impl<P: Playable> Session<P> {
    /// The saving that a way makes, less the moves that it begins with as the player did.
    fn saving(&self, stretch: Range<usize>, way: &[P::Move], metric: Metric) -> Option<Saving> {
        let own = &self.made()[stretch.clone()];
        let shared = own
            .iter()
            .zip(way)
            .take_while(|(own, it)| own == it)
            .count();
        let (own, way) = (P::merged(&own[shared..]), &way[shared..]);
        (rank::<P>(way, metric) < rank::<P>(&own, metric)).then(|| Saving {
            from: stretch.start + shared,
            to: stretch.end,
            was: Best::of::<P>(&own),
            moves: P::format_moves(way),
            now: Best::of::<P>(way),
            within: false,
        })
    }

    /// The short detours that lie inside larger savings. A way that shares nothing with the player's
    /// would otherwise teach them nothing.
    fn savings_within(&self, savings: &[Saving], metric: Metric, cancel: &Cancel) -> Vec<Saving> {
        let detours = self.detours(DETOUR_TIME, cancel).into_iter();
        let small = detours.filter_map(|detour| {
            let way = self
                .positions()
                .nth(detour.from)?
                .parse_moves(&detour.better);
            self.saving(detour.from..detour.to, &way.ok()?, metric)
        });
        let is_inside = |small: &Saving| {
            let gain = |it: &Saving| it.was.length.saturating_sub(it.now.length);
            let holds = |it: &Saving| it.from <= small.from && small.to <= it.to;
            (savings.iter()).any(|it| holds(it) && gain(it) > gain(small))
        };
        let inside = small.filter(is_inside).take(MOST_LISTED);
        inside.map(|it| Saving { within: true, ..it }).collect()
    }

    /// The moves made must solve the start.
    pub(super) fn improve(&self, terms: Terms, cancel: &Cancel) -> Result<Improvement, GameError> {
        let (own, metric) = (P::merged(self.made()), terms.metric());
        let time = Duration::from_millis(terms.millis(MOMENT_MILLIS).min(MAX_MILLIS));
        let effort = Effort::in_play(Aim::Short, cancel)
            .within(time)
            .metric(metric);
        let par = self
            .round()
            .par
            .as_ref()
            .filter(|it| it.is_proven() && !terms.pushes);
        let found = self.start.improve(&own, &effort);
        let mut found = found.map_err(|fault| GameError::because(fault.to_string()))?;
        // The game may know more than so short a search finds.
        if let Some(par) = par.filter(|par| par.length <= found.length) {
            (found.optimal, found.lower_bound) = (true, par.length);
            if par.length < found.length {
                found.moves = par.checked(&self.start)?;
            }
        }
        let pieces = pieces(&self.start, [self.made(), &found.moves], metric).into_iter();
        let saving = |[own, way]: [Range<usize>; 2]| self.saving(own, &found.moves[way], metric);
        let mut savings: Vec<Saving> = pieces.filter_map(saving).collect();
        savings.extend(self.savings_within(&savings, metric, cancel));
        sort_by_rank(&mut savings, |it| {
            it.now.length as i64 - it.was.length as i64
        });
        savings.truncate(MOST_LISTED);
        sort_by_rank(&mut savings, |it| 2 * it.from as i64 + i64::from(it.within));
        Ok(Improvement {
            was: Best::of::<P>(&own),
            now: Best::of::<P>(&found.moves),
            better: rank::<P>(&found.moves, metric) < rank::<P>(&own, metric),
            optimal: found.optimal,
            known: BoundedSolution::of::<P>(&found),
            savings,
        })
    }
}
