//! New boards.

use super::{Swap, Warp, solvability::is_odd};
use crate::puzzle::{Deal, Malformed, Preset, Puzzle, ResolvedRecipe, Rng, Size};

pub(super) const ORIGINAL_PRESET: &str = "1983";

/// The start in the magazine's listing.
pub(super) const ORIGINAL: &str = "KBYR/CRCW/CCRC/BCKY RKRY/YBYY/YRKW/YWBK YWWK/RKBC/BWCK/KRYB \
                                   BRCB/KWKR/WYWR/RYCW WCKC/BYRB/RKBY/CBRC CYBW/WCWK/KBYB/WKWR";

pub(super) const PRESETS: &[Preset] = &[
    Preset::new(ORIGINAL_PRESET, "1983", "The magazine's own board"),
    Preset::new("tiny", "Tiny", "Three 2×2 squares, to learn the rule")
        .size(2, 2)
        .with(&[("squares", "3")]),
    Preset::new("easy", "Easy", "Six squares, four swaps from solid").scramble(4),
    Preset::new("small", "Small", "Four 3×3 squares, any position")
        .size(3, 3)
        .with(&[("squares", "4")]),
    Preset::new("medium", "Medium", "Six squares, eight swaps from solid").scramble(8),
    Preset::new("hard", "Hard", "Six squares, twelve swaps from solid").scramble(12),
    Preset::new("classic", "Classic", "Six 4×4 squares, any position"),
    Preset::new("large", "Large", "Six 5×5 squares, any position").size(5, 5),
];

pub(super) fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Warp>, Malformed> {
    let solid = solid(recipe)?;
    if let Some(stage) = recipe.choice("stage") {
        return super::method::deal(stage, solid, rng).map(Deal::of);
    }
    if recipe.preset == Some(ORIGINAL_PRESET) {
        return original(recipe, &solid);
    }
    if let Some(scramble) = &recipe.scramble {
        let swaps = solid.swaps();
        return Deal::scrambled(solid, scramble, |_, made| fresh_swap(&swaps, made, rng));
    }
    let mut warp = solid;
    while warp.is_solved() {
        shuffle(&mut warp, rng);
    }
    Ok(Deal::of(warp))
}

pub(super) fn solid(recipe: &ResolvedRecipe) -> Result<Warp, Malformed> {
    let size = recipe.size.unwrap_or(Size::new(4, 4));
    if size.rows != size.columns {
        let reason = format!("the size is {size}, but a square has as many rows as columns");
        return Err(Malformed::new(reason));
    }
    let squares = recipe.choice("squares").unwrap_or("6");
    match squares.trim().parse() {
        Ok(squares) => Warp::solved(squares, size.rows),
        Err(_) => Err(Malformed::token(squares, "is not a count of squares")),
    }
}

fn original(recipe: &ResolvedRecipe, ordered: &Warp) -> Result<Deal<Warp>, Malformed> {
    let warp: Warp = ORIGINAL.parse()?;
    let same_shape = (warp.squares(), warp.side()) == (ordered.squares(), ordered.side());
    if recipe.scramble.is_some() || !same_shape {
        return Err(Malformed::new(
            "the 1983 board is fixed: it takes no scramble, other size or other count of squares",
        ));
    }
    Ok(Deal {
        title: Some("The 1983 board".into()),
        ..Deal::of(warp)
    })
}

/// Swaps of parallel lines commute, so a line rests until one across it has moved. Then no swap
/// simply takes back an earlier one.
fn fresh_swap(swaps: &[Swap], made: &[Swap], rng: &mut Rng) -> Swap {
    loop {
        let swap = swaps[rng.below(swaps.len())];
        let mut parallel = made.iter().rev().take_while(|old| old.axis == swap.axis);
        if parallel.all(|old| old.line != swap.line) {
            return swap;
        }
    }
}

/// The parities of the first row and column are free, and fix all others. One exchange mends a
/// wrong parity and pairs the wrong permutations off with the right ones, so every solvable board
/// is as likely as any other.
pub(super) fn shuffle(warp: &mut Warp, rng: &mut Rng) {
    let side = warp.side();
    for place in 0..warp.places() {
        for last in (1..warp.squares()).rev() {
            warp.exchange(place, last, rng.below(last + 1));
        }
        let (row, column) = (place / side, place % side);
        let corners = [0, column, row * side, place];
        if corners.iter().filter(|&&at| is_odd(warp, at)).count() % 2 == 1 {
            warp.exchange(place, 0, 1);
        }
    }
}
