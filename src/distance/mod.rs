//! Positions at a known distance: the length of their shortest solution is asked for, and proven.
//!
//! What a seed deals depends on true distances alone, and never on which of several shortest
//! solutions a solver finds. So a better solver changes no seed.

mod layers;
mod series;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use series::Series;
pub(crate) use walk::{Reversible, Walker};

use crate::{
    puzzle::{Effort, Generator, Malformed, Recipe, ResolvedRecipe, Rng},
    search::Searchable,
};

/// What a puzzle knows of its distances.
pub(crate) trait Measurable: Generator + Searchable {
    /// Up to this distance, the solver proves a position of this size within seconds.
    fn provable(&self) -> usize;

    /// Refuses a distance that cannot exist, or that would take too long to prove.
    fn dealer(
        recipe: &ResolvedRecipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<Box<dyn Dealer<Self>>, Malformed>;
}

/// Deals the positions of one recipe at one distance.
pub(crate) trait Dealer<P>: Send + Sync {
    /// All chance comes from `rng`. Of the effort, only its tables and its cancelling count.
    fn deal(&self, rng: &mut Rng, effort: &Effort) -> Result<P, Malformed>;

    /// Every position that it could deal, if they are few enough to list.
    fn all(&self, _effort: &Effort) -> Option<Vec<P>> {
        None
    }
}

/// [`Puzzle::generate_at`](crate::Puzzle::generate_at).
pub(crate) fn positions<P: Measurable>(
    recipe: &Recipe,
    distance: usize,
) -> impl Iterator<Item = Result<P, Malformed>> + use<P> {
    let (series, refusal) = match Series::new(recipe, Some(distance), u64::MAX, false, Effort::default()) {
        Ok(series) => (Some(series), None),
        Err(refusal) => (None, Some(Err(refusal))),
    };
    let deals = series.into_iter().flatten().chain(refusal);
    deals.map(|deal| deal.map(|deal| deal.position))
}

pub(crate) fn interrupted() -> Malformed {
    Malformed::new("the search was interrupted")
}
