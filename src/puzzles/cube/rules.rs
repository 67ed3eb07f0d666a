//! The cube as 54 stickers, and what a turn does to them.

use std::{
    array,
    hash::{Hash, Hasher},
    sync::LazyLock,
};

use super::{
    Face, Turn,
    face::{FACELETS, locate, rotate},
};

/// A 3×3×3 cube, as it is held.
///
/// The centres define the faces. So two cubes are equal, and print alike, if they differ only in
/// their colour scheme.
#[derive(Clone, Debug)]
pub struct Cube {
    /// Each real piece is there once. Slices and rotations move the centres too.
    stickers: [Face; FACELETS],
}

/// For each facelet: its layer along an axis, and where 0 to 3 quarter turns about it take it.
type Orbits = [(i8, [u8; 4]); FACELETS];

static ORBITS: LazyLock<[Orbits; 3]> = LazyLock::new(|| {
    array::from_fn(|axis| {
        array::from_fn(|facelet| {
            let (mut piece, mut normal) = locate(facelet);
            let stops = array::from_fn(|_| {
                let stop = (0..FACELETS).find(|&other| locate(other) == (piece, normal));
                (piece, normal) = (rotate(piece, axis), rotate(normal, axis));
                stop.expect("a rotation takes facelets to facelets") as u8
            });
            (piece[axis], stops)
        })
    })
});

impl Cube {
    /// A cube with each face of one colour.
    pub fn solved() -> Self {
        Self::from_stickers(array::from_fn(Face::of))
    }

    /// The caller vouches that the stickers show each real piece once.
    pub(super) fn from_stickers(stickers: [Face; FACELETS]) -> Self {
        Self { stickers }
    }

    /// The colour of each facelet. A sticker keeps its colour through every move.
    pub(crate) fn stickers(&self) -> &[Face; FACELETS] {
        &self.stickers
    }

    /// For each facelet, the face whose centre now has its colour. They come face by face in the
    /// order U R F D L B, and row by row on the unfolded cube.
    pub fn facelets(&self) -> [Face; FACELETS] {
        let mut homes = Face::ALL;
        for face in Face::ALL {
            homes[self.stickers[face.centre()] as usize] = face;
        }
        self.stickers.map(|colour| homes[colour as usize])
    }

    pub(crate) fn turn(&mut self, turn: Turn) {
        let (span, quarters) = (turn.span(), turn.spin().rem_euclid(4) as usize);
        let before = self.stickers;
        for ((layer, stops), colour) in ORBITS[turn.face().axis()].iter().zip(before) {
            let stop = stops[quarters * usize::from(span.contains(layer))];
            self.stickers[usize::from(stop)] = colour;
        }
    }

    /// This cube after the turns.
    pub(crate) fn after(mut self, turns: &[Turn]) -> Self {
        turns.iter().for_each(|&turn| self.turn(turn));
        self
    }

    /// How many faces are of one colour.
    pub(super) fn solid_faces(&self) -> usize {
        let solid = |face: &&[Face]| face.iter().all(|&colour| colour == face[0]);
        self.stickers.chunks(9).filter(solid).count()
    }
}

impl Turn {
    /// Where this takes the sticker on a facelet.
    pub(crate) fn carry(self, facelet: usize) -> usize {
        let (layer, stops) = ORBITS[self.face().axis()][facelet];
        let quarters = self.spin().rem_euclid(4) as usize;
        stops[quarters * usize::from(self.span().contains(&layer))].into()
    }
}

impl PartialEq for Cube {
    fn eq(&self, other: &Self) -> bool {
        self.facelets() == other.facelets()
    }
}

impl Eq for Cube {}

impl Hash for Cube {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.facelets().hash(state);
    }
}
