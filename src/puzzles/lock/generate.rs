//! New locks.

use super::{Key, Lock};
use crate::puzzle::{Deal, Malformed, Preset, Puzzle, ResolvedRecipe, Rng, Size};

pub(super) const PRESETS: &[Preset] = &[
    Preset::new("tiny", "Tiny", "2×2, to learn the rule").size(2, 2),
    Preset::new("easy", "Easy", "4×4, three turns from open").scramble(3),
    Preset::new("classic", "Classic", "4×4, any position"),
    Preset::new("odd", "Odd", "5×5, with many solutions").size(5, 5),
    Preset::new("large", "Large", "8×8").size(8, 8),
    Preset::new("vault", "Vault", "20×20").size(20, 20),
];

pub(super) fn open(recipe: &ResolvedRecipe) -> Result<Lock, Malformed> {
    Lock::solved(recipe.size.unwrap_or(Size::new(4, 4)))
}

pub(super) fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Lock>, Malformed> {
    let open = open(recipe)?;
    let mut keys: Vec<Key> = open.keys().collect();
    if let Some(scramble) = &recipe.scramble {
        // A second turn of a key cancels the first, so every key has its turn before any repeats.
        return Deal::scrambled(open, scramble, |_, made| {
            let next = made.len() % keys.len();
            if next == 0 {
                rng.shuffle(&mut keys);
            }
            keys[next]
        });
    }
    // Turning is linear, so a random set of keys reaches every solvable lock equally often.
    let mut lock = open;
    while lock.is_solved() {
        for &key in keys.iter().filter(|_| rng.below(2) == 1) {
            lock.turn(key).expect("the key is the lock's own");
        }
    }
    Ok(Deal::of(lock))
}
