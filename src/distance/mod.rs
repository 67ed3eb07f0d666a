//! Positions at a known distance: the length of their shortest solution is asked for, and proven.
//!
//! What a seed deals depends on true distances alone, and never on which of several shortest
//! solutions a solver finds. So a better solver changes no seed.

mod layers;
#[cfg(feature = "app")]
mod series;
#[cfg(all(test, feature = "app"))]
mod tests;
mod walk;

use std::fmt;

#[cfg(feature = "app")]
pub(crate) use series::Series;
pub(crate) use walk::{Reversible, Walker};

use crate::{
    puzzle::{Effort, Generator, Malformed, Puzzle, Recipe, ResolvedRecipe, Rng},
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
    /// All chance comes from `rng`.
    fn deal(&self, rng: &mut Rng, effort: &Effort) -> Result<P, Malformed>;

    /// Every position that it could deal, if they are few enough to list.
    #[cfg(feature = "app")]
    fn all(&self, _effort: &Effort) -> Option<Vec<P>> {
        None
    }
}

/// Makes positions of one kind whose shortest solutions all have one length.
///
/// Of an effort, only its threads, tables, memory and cancelling count here.
///
/// ```
/// use unscramble::{Effort, Puzzle, Recipe, slide::Slide};
///
/// let boards = Slide::at_distance(&Recipe::default().size(2, 3), 15, &Effort::default())?;
/// let board = boards.generate("monday", 0, &Effort::default())?;
/// assert_eq!(board.try_solve(&Effort::optimal())?.length, 15);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AtDistance<P>(Box<dyn Dealer<P>>);

impl<P: Puzzle> AtDistance<P> {
    pub(crate) fn new(recipe: &Recipe, distance: usize, effort: &Effort) -> Result<Self, Malformed>
    where
        P: Measurable,
    {
        let resolved = ResolvedRecipe::new::<P>(recipe)?;
        if recipe.scramble.is_some() || resolved.choice("stage").is_some() {
            return Err(Malformed::new("a distance takes no scramble or stage"));
        }
        P::dealer(&resolved, distance, effort).map(Self)
    }

    /// A seed's position, counted from 0. It is the same in every release.
    pub fn generate(&self, seed: &str, index: u64, effort: &Effort) -> Result<P, Malformed> {
        self.0.deal(&mut Rng::new(P::NAME, seed, index), effort)
    }
}

impl<P> fmt::Debug for AtDistance<P> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("AtDistance").finish_non_exhaustive()
    }
}

pub(crate) fn interrupted() -> Malformed {
    Malformed::new("the search was interrupted")
}
