//! How far a lock can be from open.

use super::{Key, Lock, generate};
use crate::{
    distance::{Dealer, Measurable, Reversible, Walker},
    puzzle::{Effort, Malformed, ResolvedRecipe, Size},
};

impl Measurable for Lock {
    fn provable(&self) -> usize {
        usize::MAX
    }

    fn dealer(
        recipe: &ResolvedRecipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<Box<dyn Dealer<Self>>, Malformed> {
        Walker::boxed(recipe, distance, effort)
    }
}

impl Reversible for Lock {
    fn goals(recipe: &ResolvedRecipe) -> Result<Vec<Vec<Self>>, Malformed> {
        Ok(vec![vec![generate::open(recipe)?]])
    }

    fn inverse(key: Key) -> Key {
        key
    }

    /// With a side that is even, a walk reaches the diameter and needs no list.
    fn is_small(&self) -> bool {
        let Size { rows, columns } = self.size();
        rows * columns % 2 == 1 && (rows - 1) * (columns - 1) <= 16
    }

    /// No key is turned twice. Turning every key of two lines of odd length changes nothing, so a
    /// shortest solution has at most that length of keys in any two of them.
    fn diameter(&self) -> Option<usize> {
        let Size { rows, columns } = self.size();
        let most = |lines: usize, length: usize| match length % 2 {
            0 => lines * length,
            _ => lines * (length / 2) + 1,
        };
        Some(most(rows, columns).min(most(columns, rows)))
    }

    /// With two odd sides the diameter is an open problem, and this is about a random lock's distance.
    fn reach(&self) -> usize {
        let Size { rows, columns } = self.size();
        let (short, long) = (rows.min(columns), rows.max(columns));
        match rows * columns % 2 {
            0 => usize::MAX,
            _ => {
                (50 * short * long - 37 * (short * long * long).isqrt()) / 100 - short * short / 30
            }
        }
    }
}
