//! How far a cube can be from solved.

use super::{Cube, Turn, generate, solver::GODS_NUMBER};
use crate::{
    distance::{Dealer, Measurable, Reversible, Walker},
    puzzle::{Effort, Malformed, ResolvedRecipe},
};

impl Measurable for Cube {
    /// Each further turn takes about 13 times as long.
    fn provable(&self) -> usize {
        16
    }

    fn dealer(
        recipe: &ResolvedRecipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<Box<dyn Dealer<Self>>, Malformed> {
        Walker::boxed(recipe, distance, effort)
    }
}

impl Reversible for Cube {
    fn goals(recipe: &ResolvedRecipe) -> Result<Vec<Vec<Self>>, Malformed> {
        generate::check_size(recipe)?;
        Ok(vec![vec![Cube::solved()]])
    }

    fn inverse(turn: Turn) -> Turn {
        turn.inverse()
    }

    fn is_small(&self) -> bool {
        false
    }

    fn diameter(&self) -> Option<usize> {
        Some(GODS_NUMBER)
    }
}
