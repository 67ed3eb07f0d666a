//! New cubes.

use super::{Cube, Face, Turn, pieces::Pieces};
use crate::puzzle::{Deal, Dice, Malformed, Order, Preset, Puzzle, Size};

pub(super) const PRESETS: &[Preset] = &[
    Preset::new("fresh", "Fresh cube", "Solved, to turn as you like").scramble(0),
    Preset::new("easy", "Easy", "Three turns from solved").scramble(3),
    Preset::new("classic", "Classic", "Seven turns, as on the Spectrum").scramble(7),
    Preset::new("random", "Random state", "Any of 43 quintillion"),
];

pub(super) fn deal(order: &Order, dice: &mut Dice) -> Result<Deal<Cube>, Malformed> {
    if let Some(size) = order.size.filter(|&size| size != Size::new(3, 3)) {
        let reason = format!("the size is {size}, but the cube's faces are always 3×3");
        return Err(Malformed::new(reason));
    }
    if let Some(scramble) = &order.scramble {
        return Deal::scrambled(Cube::solved(), scramble, |_, made| next_turn(made, dice));
    }
    let mut cube = Cube::solved();
    while cube.is_solved() {
        cube = Cube::from_pieces(&random_pieces(dice));
    }
    Ok(Deal::of(cube))
}

/// A face turn that merges with none before it, even across a turn of the opposite face.
fn next_turn(made: &[Turn], dice: &mut Dice) -> Turn {
    loop {
        let face = Face::ALL[dice.below(6)];
        let earlier = made.iter().rev().map(|turn| turn.face());
        let mut parallel = earlier.take_while(|other| other.axis() == face.axis());
        if parallel.all(|other| other != face) {
            return Turn::new(face, 1 + dice.below(3) as u8);
        }
    }
}

/// Assembles the pieces at random and mends the three totals. Each solvable cube comes from
/// exactly 12 assemblies, so all are equally likely.
fn random_pieces(dice: &mut Dice) -> Pieces {
    let mut pieces = Pieces::SOLVED;
    dice.shuffle(&mut pieces.corners);
    dice.shuffle(&mut pieces.edges);
    pieces.twists.fill_with(|| dice.below(3) as u8);
    pieces.flips.fill_with(|| dice.below(2) as u8);
    if pieces.is_odd() {
        pieces.edges.swap(0, 1);
    }
    pieces.twists[0] = (pieces.twists[0] + 3 - pieces.total_twist()) % 3;
    pieces.flips[0] ^= pieces.total_flip();
    pieces
}
