//! Dealing at a distance, where every move can be taken back.
//!
//! A small board's positions are all listed, and one is drawn. Any other board begins as a scramble
//! or at random, and then walks: the solver measures each neighbour that is tried, and the walk goes
//! there unless that leads away from the distance. A move changes it by one at most, so no walk
//! steps over it.

use std::sync::OnceLock;

use super::{
    Dealer, Measurable, interrupted,
    layers::{Layer, layer},
};
use crate::{
    puzzle::{Aim, Effort, Malformed, ResolvedRecipe, Rng, Scramble},
    search::Search,
};

/// The neighbours that one walk tries, and the walks for one position.
const TRIES: usize = 1500;
const WALKS: usize = 40;

/// A puzzle whose moves can all be taken back. A function of `self` looks at its size alone.
pub(crate) trait Reversible: Measurable {
    /// The solved positions of a recipe, in groups between which no moves lead.
    fn goals(recipe: &ResolvedRecipe) -> Result<Vec<Vec<Self>>, Malformed>;

    fn inverse(step: Self::Move) -> Self::Move;

    /// Whether it has at most some 200,000 positions, which are then listed.
    fn is_small(&self) -> bool;

    /// It is proven that no position is further away.
    fn diameter(&self) -> Option<usize> {
        None
    }

    /// The greatest distance that a walk finds and proves within seconds.
    fn reach(&self) -> usize {
        self.provable()
    }

    /// Whether a random position is quickly measured, and nearer to this distance than a scramble.
    fn begins_at_random(&self, _distance: usize) -> bool {
        false
    }
}

pub(crate) struct Walker<P> {
    /// Deals the start of a walk.
    recipe: ResolvedRecipe,
    distance: usize,
    groups: Vec<(Vec<P>, OnceLock<Layer<P>>)>,
}

impl<P: Reversible> Walker<P> {
    pub fn boxed(
        recipe: &ResolvedRecipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<Box<dyn Dealer<P>>, Malformed> {
        let groups = P::goals(recipe)?.into_iter();
        let mut walker = Self {
            recipe: recipe.clone(),
            distance,
            groups: groups.map(|goals| (goals, OnceLock::new())).collect(),
        };
        let at_random = walker.goal().begins_at_random(distance);
        walker.recipe.scramble = (!at_random).then_some(Scramble::Count(distance));
        walker.check(effort)?;
        Ok(Box::new(walker))
    }

    fn goal(&self) -> &P {
        &self.groups[0].0[0]
    }

    fn check(&self, effort: &Effort) -> Result<(), Malformed> {
        let (goal, distance) = (self.goal(), self.distance);
        let impossible = |greatest| {
            Err(Malformed::new(format!(
                "no position has distance {distance}: none of this kind needs more than {greatest} moves"
            )))
        };
        if let Some(diameter) = goal.diameter().filter(|&diameter| distance > diameter) {
            return impossible(diameter);
        }
        if goal.is_small() {
            let mut greatest = 0;
            for group in 0..self.groups.len() {
                greatest = greatest.max(self.listed(group, effort)?.greatest);
                if greatest == distance {
                    return Ok(());
                }
            }
            return impossible(greatest);
        }
        match goal.reach() {
            reach if distance > reach => Err(Malformed::new(format!(
                "distance {distance} would take too long to find and prove: the most for this kind is {reach}"
            ))),
            _ => Ok(()),
        }
    }

    fn listed(&self, group: usize, effort: &Effort) -> Result<&Layer<P>, Malformed> {
        let (goals, listed) = &self.groups[group];
        if let Some(listed) = listed.get() {
            return Ok(listed);
        }
        let found = layer(goals, self.distance, &mut { usize::MAX }, &effort.cancel);
        let found = found.ok_or_else(interrupted)?;
        Ok(listed.get_or_init(|| found))
    }

    fn draw(&self, rng: &mut Rng, effort: &Effort) -> Result<P, Malformed> {
        loop {
            let positions = &self.listed(rng.below(self.groups.len()), effort)?.positions;
            if !positions.is_empty() {
                return Ok(positions[rng.below(positions.len())].clone());
            }
        }
    }

    fn walk(&self, rng: &mut Rng, effort: &Effort) -> Result<Option<P>, Malformed> {
        let deal = P::deal(&self.recipe, rng)?;
        let back = deal.scramble.iter().rev().map(|&step| P::inverse(step));
        let known = self.recipe.scramble.is_some().then(|| back.collect());
        let mut at = Measured::new(deal.position, known, 0, effort)?;
        let miss = |at: &Measured<P>| at.solution.len().abs_diff(self.distance);
        let mut untried = at.position.legal_moves();
        // Where every move leads away, some are made all the same.
        let mut forced = 0;
        for _ in 0..TRIES {
            if miss(&at) == 0 {
                return Ok(Some(at.position));
            }
            if untried.is_empty() {
                (untried, forced) = (at.position.legal_moves(), 2 + rng.below(6));
            }
            let next = at.after(untried.swap_remove(rng.below(untried.len())), effort)?;
            if forced > 0 || miss(&next) <= miss(&at) {
                forced = usize::saturating_sub(forced, 1);
                (untried, at) = (next.position.legal_moves(), next);
            }
        }
        Ok(None)
    }
}

impl<P: Reversible> Dealer<P> for Walker<P> {
    fn deal(&self, rng: &mut Rng, effort: &Effort) -> Result<P, Malformed> {
        if self.goal().is_small() {
            return self.draw(rng, effort);
        }
        let mut walks = (0..WALKS).filter_map(|_| self.walk(rng, effort).transpose());
        walks.next().unwrap_or_else(|| {
            let reason = format!("no position of distance {} was found", self.distance);
            Err(Malformed::new(reason))
        })
    }

    #[cfg(feature = "app")]
    fn all(&self, effort: &Effort) -> Option<Vec<P>> {
        /// The most moves that are tried, and the most characters that their positions may spell.
        const MOVES: usize = 4_000_000;
        const TEXT: usize = 200_000_000;
        let mut moves_left = MOVES.min(TEXT / self.goal().to_string().len());
        let mut all = Vec::new();
        for (group, (goals, _)) in self.groups.iter().enumerate() {
            all.extend(match self.goal().is_small() {
                true => self.listed(group, effort).ok()?.positions.clone(),
                false => layer(goals, self.distance, &mut moves_left, &effort.cancel)?.positions,
            });
        }
        Some(all)
    }
}

/// A position with a shortest solution.
struct Measured<P: Reversible> {
    position: P,
    solution: Vec<P::Move>,
}

impl<P: Reversible> Measured<P> {
    /// A solution and a lower bound that are known already shorten the search.
    fn new(
        position: P,
        known: Option<Vec<P::Move>>,
        lower_bound: usize,
        effort: &Effort,
    ) -> Result<Self, Malformed> {
        let effort = Effort {
            aim: Aim::Optimal,
            time: None,
            ..effort.clone()
        };
        let search = Search::new(&position, &effort);
        search.prove(lower_bound);
        known.into_iter().for_each(|moves| _ = search.offer(moves));
        match search.try_run() {
            _ if effort.cancel.is_cancelled() => Err(interrupted()),
            Ok(found) if found.optimal => Ok(Self {
                position,
                solution: found.moves,
            }),
            Ok(_) => Err(Malformed::new("the distance could not be proven")),
            Err(error) => Err(Malformed::new(error.to_string())),
        }
    }

    fn after(&self, step: P::Move, effort: &Effort) -> Result<Self, Malformed> {
        let mut position = self.position.clone();
        position.apply(step).expect("the move is a legal one");
        let known = match self.solution.split_first() {
            Some((&first, rest)) if first == step => rest.to_vec(),
            _ => [&[P::inverse(step)], &self.solution[..]].concat(),
        };
        let lower_bound = self.solution.len().saturating_sub(1);
        Self::new(position, Some(known), lower_bound, effort)
    }
}
