//! How far a board can be from solid.

use super::{
    Swap, Warp, generate,
    rules::{MIN_SIDE, MIN_SQUARES},
};
use crate::{
    distance::{Dealer, Measurable, Reversible, Walker},
    puzzle::{Effort, Malformed, ResolvedRecipe},
};

/// For 3 to 6 squares, and sides of 2 to 5: the greatest distance that is dealt. Beyond it, either
/// boards are too rare or their proofs too long.
const REACH: [[usize; 4]; 4] = [
    [4, 7, 12, 13],
    [9, 10, 14, 17],
    [8, 12, 16, 19],
    [10, 14, 18, 21],
];

impl Measurable for Warp {
    fn provable(&self) -> usize {
        REACH[self.squares() - MIN_SQUARES][self.side() - MIN_SIDE]
    }

    fn dealer(
        recipe: &ResolvedRecipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<Box<dyn Dealer<Self>>, Malformed> {
        if recipe.preset == Some(generate::ORIGINAL_PRESET) {
            let reason = "the 1983 board is fixed, and takes no distance";
            return Err(Malformed::new(reason));
        }
        Walker::boxed(recipe, distance, effort)
    }
}

impl Reversible for Warp {
    /// Any square may end in any colour.
    fn goals(recipe: &ResolvedRecipe) -> Result<Vec<Vec<Self>>, Malformed> {
        let mut goals = vec![generate::solid(recipe)?];
        for last in 1..goals[0].squares() {
            let exchanged = |goal: &Warp, other| {
                let mut goal = goal.clone();
                (0..goal.places()).for_each(|place| goal.exchange(place, last, other));
                goal
            };
            let each = |goal| (0..=last).map(move |other| exchanged(goal, other));
            goals = goals.iter().flat_map(each).collect();
        }
        Ok(vec![goals])
    }

    fn inverse(swap: Swap) -> Swap {
        swap
    }

    fn is_small(&self) -> bool {
        self.side() == 2 && self.squares() <= 4
    }
}
