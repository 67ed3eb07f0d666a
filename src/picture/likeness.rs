//! Finds the pieces that a player could not place by sight.

use image::Rgb;
use serde::Serialize;

use super::{Picture, oklab::Oklab};
use crate::puzzle::Size;

/// Each piece is compared at this many spots on a side: one for each pixel of the original's.
const SPOTS: usize = 8;
/// Pieces of fewer pixels than this differ only by slivers.
const LEAST_PIXELS: usize = 16;
/// Pieces must differ clearly in this many spots, or faintly in more.
const LEAST_DIFFERENCE: f32 = 2.5;

/// Why a piece needs a mark of its home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Likeness {
    Identical,
    Similar,
    /// Nearly all of it has the background's colour.
    Gap,
    Tiny,
}

type Spots = [Oklab; SPOTS * SPOTS];

impl Picture {
    /// What is wrong with each piece of a board, row by row.
    pub fn likenesses(&self, board: Size) -> Vec<Option<Likeness>> {
        let count = board.rows * board.columns;
        if self.pixels.pixels().len() < LEAST_PIXELS * count {
            return vec![Some(Likeness::Tiny); count];
        }
        let pieces = self.pieces(board);
        let gap = [Oklab::of(&Rgb(self.roles().background)); SPOTS * SPOTS];
        let judge = |(home, piece): (usize, &Spots)| {
            let mut others = pieces[..home].iter().chain(&pieces[home + 1..]);
            if others.clone().any(|other| other == piece) {
                Some(Likeness::Identical)
            } else if look_alike(piece, &gap) {
                Some(Likeness::Gap)
            } else {
                let is_similar = others.any(|other| look_alike(piece, other));
                is_similar.then_some(Likeness::Similar)
            }
        };
        pieces.iter().enumerate().map(judge).collect()
    }

    fn pieces(&self, Size { rows, columns }: Size) -> Vec<Spots> {
        let side = self.side() as usize;
        let pixels: Vec<Oklab> = self.pixels.pixels().map(Oklab::of).collect();
        // The pixels under one spot, along a side of so many pieces.
        let span = |spot: usize, pieces: usize| {
            let [from, to] = [spot, spot + 1].map(|edge| edge * side / (pieces * SPOTS));
            from..to.max(from + 1)
        };
        let mean = |across: usize, down: usize| {
            let (xs, ys) = (span(across, columns), span(down, rows));
            let share = ((xs.len() * ys.len()) as f32).recip();
            let under = ys.flat_map(|y| &pixels[y * side..][xs.clone()]);
            under.fold(Oklab::default(), |sum, &pixel| sum + pixel) * share
        };
        let piece = |home: usize| {
            let (left, top) = (home % columns * SPOTS, home / columns * SPOTS);
            std::array::from_fn(|spot| mean(left + spot % SPOTS, top + spot / SPOTS))
        };
        (0..rows * columns).map(piece).collect()
    }
}

fn look_alike(one: &Spots, other: &Spots) -> bool {
    // Distances in Oklab at which a spot begins to stand out, and stands out fully.
    const FAINT: f32 = 0.03;
    const CLEAR: f32 = 0.13;
    let mut difference = 0.0;
    one.iter().zip(other).all(|(a, b)| {
        let distance = a.squared_distance(*b).sqrt();
        difference += ((distance - FAINT) / (CLEAR - FAINT)).clamp(0.0, 1.0);
        difference < LEAST_DIFFERENCE
    })
}
