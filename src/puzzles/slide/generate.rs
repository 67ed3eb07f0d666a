//! New boards.

use super::{Direction, Slide, rules::MAX_SIDE};
use crate::puzzle::{Deal, Malformed, Preset, Puzzle, ResolvedRecipe, Rng, Scramble, Size};

pub(super) const PRESETS: &[Preset] = &[
    Preset::new("easy", "Easy", "3×3, twelve slides from whole")
        .size(3, 3)
        .scramble(12),
    Preset::new("small", "Small", "3×3, any position").size(3, 3),
    Preset::new("classic", "Classic", "4×4, shuffled by 100 slides").scramble(100),
    Preset::new("random", "Random", "4×4, any position"),
    Preset::new("large", "Large", "5×5, any position").size(5, 5),
    Preset::new("huge", "Huge", "8×8, any position").size(8, 8),
];

pub(super) fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Slide>, Malformed> {
    let size = size(recipe)?;
    let home = chosen_home(recipe, size)?.unwrap_or_else(|| rng.below(size.rows * size.columns));
    let solved = Slide::solved_with_gap(size, home)?;
    if let Some(stage) = recipe.choice("stage") {
        return super::method::deal(stage, &solved, rng).map(Deal::of);
    }
    if let Some(scramble) = &recipe.scramble {
        // As in the original, no slide undoes the one before it.
        return Deal::scrambled(solved, scramble, |board, made| {
            let back = made.last().map(|way| way.inverse());
            let open = |&way: &Direction| Some(way) != back && board.mover(way).is_some();
            let ways: Vec<Direction> = Direction::ALL.into_iter().filter(open).collect();
            ways[rng.below(ways.len())]
        });
    }
    let mut tiles = solved.tiles().to_vec();
    loop {
        rng.shuffle(&mut tiles);
        let board = Slide::arranged(size, tiles.clone());
        if board.parities_agree() && !board.is_solved() {
            return Ok(Deal::of(board));
        }
    }
}

pub(super) fn size(recipe: &ResolvedRecipe) -> Result<Size, Malformed> {
    recipe.size.unwrap_or(Size::new(4, 4)).within(2, MAX_SIDE)
}

/// The home of the piece that the choice `missing` names, unless that is left to chance.
pub(super) fn chosen_home(recipe: &ResolvedRecipe, size: Size) -> Result<Option<usize>, Malformed> {
    let cells = size.rows * size.columns;
    // Whether spelled-out moves are legal depends on the gap's home, so chance must not choose it.
    let default = match recipe.scramble {
        Some(Scramble::Moves(_)) => "last",
        _ => "random",
    };
    match recipe.choice("missing").unwrap_or(default) {
        "random" => Ok(None),
        "last" => Ok(Some(cells - 1)),
        text => match text.parse::<usize>() {
            Ok(piece) if (1..=cells).contains(&piece) => Ok(Some(piece - 1)),
            _ => Err(Malformed::token(
                text,
                format!("is no piece to leave out: write random, last or 1 to {cells}"),
            )),
        },
    }
}
