//! How far a board can be from solved.

use super::{Direction, Slide, generate};
use crate::{
    distance::{Dealer, Measurable, Reversible, Walker},
    puzzle::{Effort, Malformed, ResolvedRecipe, Size},
};

/// Up to so many cells, the solver has pattern databases and proves any board.
const ALWAYS_PROVEN: usize = 16;

impl Slide {
    /// About the Manhattan distance of a random board of this size.
    fn mean_manhattan(&self) -> usize {
        let Size { rows, columns } = self.size();
        (rows * columns - 1) * (rows + columns) / 3
    }
}

impl Measurable for Slide {
    fn provable(&self) -> usize {
        match self.tiles().len() {
            ..=ALWAYS_PROVEN => usize::MAX,
            _ => 50,
        }
    }

    fn dealer(
        recipe: &ResolvedRecipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<Box<dyn Dealer<Self>>, Malformed> {
        Walker::boxed(recipe, distance, effort)
    }
}

impl Reversible for Slide {
    fn goals(recipe: &ResolvedRecipe) -> Result<Vec<Vec<Self>>, Malformed> {
        let size = generate::size(recipe)?;
        let homes = match generate::chosen_home(recipe, size)? {
            Some(home) => home..home + 1,
            None => 0..size.rows * size.columns,
        };
        let goal = |home| Ok(vec![Slide::solved_with_gap(size, home)?]);
        homes.map(goal).collect()
    }

    fn inverse(way: Direction) -> Direction {
        way.inverse()
    }

    fn is_small(&self) -> bool {
        self.tiles().len() <= 9
    }

    /// A 4×4 board is at most 80 moves from a goal with the gap in a corner, as Brüngger, Marzetta,
    /// Fukuda and Nievergelt proved. Any other goal is within two moves of such a one.
    fn diameter(&self) -> Option<usize> {
        match self.size() {
            size if size == Size::new(3, 3) => Some(31),
            size if size == Size::new(4, 4) => Some(82),
            _ => None,
        }
    }

    /// Boards far beyond a random one's distance are too rare for a walk to find.
    fn reach(&self) -> usize {
        let Size { rows, columns } = self.size();
        match (rows.min(columns), rows.max(columns)) {
            (2, 5) => 50,
            (2, 6..=8) => 66,
            (3, 4) => 46,
            (3, 5) | (4, 4) => 68,
            _ => self.provable(),
        }
    }

    fn begins_at_random(&self, distance: usize) -> bool {
        self.tiles().len() <= ALWAYS_PROVEN && 10 * distance >= 11 * self.mean_manhattan()
    }
}
