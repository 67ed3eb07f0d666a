//! New cubes.

use super::{Cube, Face, Turn, cubies::Cubies};
use crate::puzzle::{Deal, Malformed, Preset, Puzzle, ResolvedRecipe, Rng, Size};

pub(super) const PRESETS: &[Preset] = &[
    Preset::new("fresh", "Fresh cube", "Solved, to turn as you like").scramble(0),
    Preset::new("easy", "Easy", "Three turns from solved").scramble(3),
    Preset::new("classic", "Classic", "Seven turns, as on the Spectrum").scramble(7),
    Preset::new("random", "Random state", "Any of 43 quintillion"),
];

pub(super) fn check_size(recipe: &ResolvedRecipe) -> Result<(), Malformed> {
    if let Some(size) = recipe.size.filter(|&size| size != Size::new(3, 3)) {
        let reason = format!("the size is {size}, but the cube's faces are always 3×3");
        return Err(Malformed::new(reason));
    }
    Ok(())
}

pub(super) fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Cube>, Malformed> {
    check_size(recipe)?;
    if let Some(stage) = recipe.choice("stage") {
        return super::method::deal(stage, rng).map(Deal::of);
    }
    if let Some(scramble) = &recipe.scramble {
        return Deal::scrambled(Cube::solved(), scramble, |_, made| next_turn(made, rng));
    }
    let mut cube = Cube::solved();
    while cube.is_solved() {
        cube = Cube::from_cubies(&random_cubies(rng));
    }
    Ok(Deal::of(cube))
}

/// A face turn that merges with none before it, even across a turn of the opposite face.
fn next_turn(made: &[Turn], rng: &mut Rng) -> Turn {
    loop {
        let face = Face::ALL[rng.below(6)];
        let earlier = made.iter().rev().map(|turn| turn.face());
        let mut parallel = earlier.take_while(|other| other.axis() == face.axis());
        if parallel.all(|other| other != face) {
            return Turn::new(face, 1 + rng.below(3) as u8);
        }
    }
}

/// Assembles the cubies at random and mends the three totals. Each solvable cube comes from
/// exactly 12 assemblies, so all are equally likely.
fn random_cubies(rng: &mut Rng) -> Cubies {
    let mut cubies = Cubies::SOLVED;
    rng.shuffle(&mut cubies.corners);
    rng.shuffle(&mut cubies.edges);
    cubies.twists.fill_with(|| rng.below(3) as u8);
    cubies.flips.fill_with(|| rng.below(2) as u8);
    if cubies.is_odd() {
        cubies.edges.swap(0, 1);
    }
    cubies.twists[0] = (cubies.twists[0] + 3 - cubies.total_twist()) % 3;
    cubies.flips[0] ^= cubies.total_flip();
    cubies
}
