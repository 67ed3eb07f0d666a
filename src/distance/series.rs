//! The positions of a seed, one after another: at a distance if one is asked for, and without
//! repeats if those are unwanted.

use std::{collections::VecDeque, ops::Range, time::Duration};

use rustc_hash::FxHashSet;

use super::{AtDistance, Measurable, interrupted};
use crate::{
    method::counted,
    puzzle::{Deal, Effort, Malformed, Recipe, ResolvedRecipe, Rng},
    search::{Instant, map_in_parallel},
};

/// After so many repeats in a row, the positions are listed if they can be.
const REPEATS_BEFORE_LISTING: usize = 50;
/// After so many, and so many more for each position, no new one is expected.
const MOST_REPEATS: usize = 500;
const REPEATS_FOR_EACH: usize = 20;
/// Threads take twice as many positions at a time, until those last this long, or each takes so many.
const ROUND: Duration = Duration::from_millis(20);
const MOST_AT_A_TIME: u64 = 1024;

/// It ends with its first error.
pub(crate) struct Series<P: Measurable> {
    recipe: ResolvedRecipe,
    seed: String,
    dealer: Option<AtDistance<P>>,
    effort: Effort,
    /// The next index of the seed to deal.
    index: u64,
    /// How many positions are still wanted.
    wanted: u64,
    at_a_time: u64,
    ready: VecDeque<Result<Deal<P>, Malformed>>,
    /// Kept only if repeats are unwanted.
    seen: Option<FxHashSet<P>>,
    repeats: usize,
}

impl<P: Measurable> Series<P> {
    /// Up to `count` positions, from the recipe's index on. The effort gives threads and cancelling.
    pub fn new(
        recipe: &Recipe,
        distance: Option<usize>,
        count: u64,
        unique: bool,
        effort: Effort,
    ) -> Result<Self, Malformed> {
        let dealer = distance.map(|distance| P::at_distance(recipe, distance, &effort));
        Ok(Self {
            dealer: dealer.transpose()?,
            recipe: ResolvedRecipe::new::<P>(recipe)?,
            seed: recipe.seed.clone(),
            effort,
            index: recipe.index,
            wanted: count,
            at_a_time: 1,
            ready: VecDeque::new(),
            seen: unique.then(FxHashSet::default),
            repeats: 0,
        })
    }

    fn deal(&self, indexes: Range<u64>) -> Vec<Result<Deal<P>, Malformed>> {
        let count = (indexes.end - indexes.start) as usize;
        map_in_parallel(count, &self.effort, |offset, effort| {
            let mut rng = Rng::new(P::NAME, &self.seed, indexes.start + offset as u64);
            match &self.dealer {
                _ if effort.cancel.is_cancelled() => Err(interrupted()),
                Some(dealer) => dealer.0.deal(&mut rng, effort).map(Deal::of),
                None => P::deal(&self.recipe, &mut rng),
            }
        })
    }

    fn refill(&mut self) {
        let count = (self.at_a_time * self.effort.threads.max(1) as u64).min(self.wanted);
        let (began, end) = (Instant::now(), self.index.saturating_add(count));
        self.ready = self.deal(self.index..end).into();
        self.index = end;
        if self.ready.is_empty() {
            let reason = "the seed has no later position";
            self.ready.push_back(Err(Malformed::new(reason)));
        }
        if began.elapsed() < ROUND && count < self.wanted {
            self.at_a_time = MOST_AT_A_TIME.min(2 * self.at_a_time);
        }
    }

    /// Counts a repeat. After many, what is left to deal is the rest of a list, or nothing.
    fn repeat(&mut self) {
        self.repeats += 1;
        let Some(seen) = &self.seen else { return };
        let dealer = self.dealer.as_ref();
        let dealer = dealer.filter(|_| self.repeats == REPEATS_BEFORE_LISTING);
        let why = if let Some(mut rest) = dealer.and_then(|dealer| dealer.0.all(&self.effort)) {
            let all = counted(rest.len(), "position");
            rest.retain(|position| !seen.contains(position));
            Rng::new(P::NAME, &self.seed, u64::MAX).shuffle(&mut rest);
            self.ready = rest.into_iter().map(Deal::of).map(Ok).collect();
            format!("this kind has only {all} at that distance")
        } else if self.repeats > MOST_REPEATS + REPEATS_FOR_EACH * seen.len() {
            self.ready.clear();
            let (count, repeats) = (counted(seen.len(), "position"), self.repeats);
            format!("after {count}, {repeats} in a row were repeats")
        } else {
            return;
        };
        let reason = format!("the positions have run out: {why}");
        self.ready.push_back(Err(Malformed::new(reason)));
    }
}

impl<P: Measurable> Iterator for Series<P> {
    type Item = Result<Deal<P>, Malformed>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.wanted > 0 {
            let Some(dealt) = self.ready.pop_front() else {
                self.refill();
                continue;
            };
            if let (Ok(deal), Some(seen)) = (&dealt, &mut self.seen)
                && !seen.insert(deal.position.clone())
            {
                self.repeat();
                continue;
            }
            self.repeats = 0;
            self.wanted = if dealt.is_ok() { self.wanted - 1 } else { 0 };
            return Some(dealt);
        }
        None
    }
}

#[test]
fn a_long_series_holds_few_positions_at_once() {
    let (recipe, effort) = (Recipe::seeded("long"), Effort::default().threads(1));
    let mut series =
        Series::<crate::lock::Lock>::new(&recipe, None, 20_000, false, effort).unwrap();
    let mut count = 0;
    while series.next().is_some() {
        assert!(series.ready.len() < MOST_AT_A_TIME as usize);
        count += 1;
    }
    assert_eq!(count, 20_000);
}
