//! Stretches of a round that have a shorter way across.
//!
//! Such a way proves waste whatever the bounds say, since the same moves can follow it. Three kinds
//! are looked for: none at all, where a position comes twice; the same moves less two that cancel;
//! and any that a short breadth-first search finds.

use std::{collections::VecDeque, time::Duration};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::{
    game::Session,
    puzzles::Playable,
    search::{Cancel, Instant},
};

/// How far apart two moves that cancel may lie.
const WINDOW: usize = 40;
/// The most positions that one breadth-first search visits.
const MAX_NODES: usize = 30_000;
/// About the most bytes of positions that are held, for the round or for one search.
const MAX_BYTES: usize = 64 << 20;

/// A stretch of moves, and a shorter way between its ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Detour {
    /// How many moves came before it.
    pub from: usize,
    /// How many were made by its end.
    pub to: usize,
    /// The shorter way. It is empty if the stretch ends where it began.
    pub better: String,
    /// The first move of that way, as a hint says it.
    pub better_spoken: String,
    /// What that way counts for.
    pub length: usize,
    /// How much more the stretch counts for.
    pub cost: usize,
}

/// The positions of a round.
struct Path<'a, P: Playable> {
    positions: &'a [P],
    moves: &'a [P::Move],
    /// What the moves before each position count for.
    spent: Vec<usize>,
    last_visit: FxHashMap<&'a P, usize>,
}

/// Moves that lead to the position with this index.
type Way<P> = (usize, Vec<<P as crate::Puzzle>::Move>);

impl<P: Playable> Path<'_, P> {
    fn saving(&self, from: usize, (to, moves): &Way<P>) -> usize {
        self.spent[*to].saturating_sub(self.spent[from] + P::length(moves))
    }

    /// The way without the move at `from` and a later one that cancels it.
    fn without_a_pair(&self, from: usize) -> Option<Way<P>> {
        let mut position = self.positions[from].clone();
        for second in (from + 1..self.moves.len()).take(WINDOW) {
            if position == self.positions[second + 1] {
                return Some((second + 1, self.moves[from + 1..second].to_vec()));
            }
            position.apply(self.moves[second]).ok()?;
        }
        None
    }

    /// The way that saves most, of those that a breadth-first search meets before it is stopped.
    fn searched(&self, from: usize, most: usize, stopped: impl Fn() -> bool) -> Option<Way<P>> {
        let start = &self.positions[from];
        let mut seen = FxHashSet::from_iter([start.clone()]);
        let mut open = VecDeque::from([(start.clone(), Vec::new())]);
        let (mut best, mut saved) = (None, 0);
        while let Some((position, moves)) = open.pop_front() {
            let could_save = self.spent[self.moves.len()] - self.spent[from];
            if seen.len() > most || moves.len() + 1 + saved >= could_save || stopped() {
                break;
            }
            for step in position.legal_moves() {
                let mut next = position.clone();
                if next.apply(step).is_err() || !seen.insert(next.clone()) {
                    continue;
                }
                let moves = [&moves[..], &[step]].concat();
                if let Some(&to) = self.last_visit.get(&next) {
                    let way = (to, moves.clone());
                    if self.saving(from, &way) > saved {
                        (saved, best) = (self.saving(from, &way), Some(way));
                    }
                }
                open.push_back((next, moves));
            }
        }
        best
    }
}

impl<P: Playable> Session<P> {
    /// The detours that together save most, in order. The searches take about `time`.
    pub(in crate::game) fn detours(&self, time: Duration, cancel: &Cancel) -> Vec<Detour> {
        let (began, most) = (Instant::now(), MAX_BYTES / self.round().start.len().max(64));
        let positions: Vec<P> = self.positions().take(most).collect();
        let moves = &self.made()[..positions.len() - 1];
        let totals = moves.iter().scan(0, |spent, &step| {
            *spent += P::length(&[step]);
            Some(*spent)
        });
        let path = Path {
            positions: &positions,
            moves,
            spent: [0].into_iter().chain(totals).collect(),
            last_visit: positions.iter().zip(0..).collect(),
        };
        // From each position on: the most that can be saved, and the detour there that does it.
        let mut best = vec![(0, None); positions.len()];
        for from in (0..moves.len()).rev() {
            let late = |share: usize| {
                let limit = time.mul_f32(share as f32 / moves.len() as f32);
                cancel.is_cancelled() || began.elapsed() > limit
            };
            let last_visit = path.last_visit[&positions[from]];
            let mut ways = vec![(last_visit, Vec::new())];
            if !late(moves.len()) {
                ways.extend(path.without_a_pair(from));
                let stopped = || late(moves.len() - from);
                ways.extend(path.searched(from, MAX_NODES.min(most), stopped));
            }
            // Between equals, a detour that begins later is shorter, and easier to see. A loop is
            // named from its start.
            best[from].0 = best[from + 1].0;
            for way in ways.into_iter().filter(|way| path.saving(from, way) > 0) {
                let total = path.saving(from, &way) + best[way.0].0;
                if total > best[from].0 || (total == best[from].0 && way.0 == last_visit) {
                    best[from] = (total, Some(way));
                }
            }
        }
        let (mut detours, mut from) = (Vec::new(), 0);
        while from < moves.len() {
            let Some((to, better)) = &best[from].1 else {
                from += 1;
                continue;
            };
            let spoken = |&first| positions[from].describe(&[first], self.look());
            // Moves that merge have cost less than they seem to.
            let cost = P::score(&moves[from..*to]).saturating_sub(P::length(better));
            detours.extend((cost > 0).then(|| Detour {
                from,
                to: *to,
                better: P::format_moves(better),
                better_spoken: better.first().map(spoken).unwrap_or_default(),
                length: P::length(better),
                cost,
            }));
            from = *to;
        }
        detours
    }
}
