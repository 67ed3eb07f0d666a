//! Pieces known by their colours, and the 20 places where they can be.

use std::ops::Range;

use crate::puzzles::cube::{
    Cube, Face,
    cubies::{CORNERS, EDGES},
};

// Places are the edges and then the corners, each in the order of `Cubies`.
pub const TOP_EDGES: Range<usize> = 0..4;
pub const BOTTOM_EDGES: Range<usize> = 4..8;
pub const MIDDLE_EDGES: Range<usize> = 8..12;
pub const TOP_CORNERS: Range<usize> = 12..16;
pub const BOTTOM_CORNERS: Range<usize> = 16..20;

pub const UR: usize = 0;
pub const UF: usize = 1;
pub const UL: usize = 2;
pub const UB: usize = 3;
pub const DF: usize = 5;
pub const FR: usize = 8;
pub const URF: usize = 12;
pub const UFL: usize = 13;
pub const DFR: usize = 16;

/// A place's facelets, from the one on the top or the bottom if it has one.
pub fn facelets(place: usize) -> &'static [usize] {
    match place.checked_sub(EDGES.len()) {
        Some(corner) => &CORNERS[corner],
        None => &EDGES[place],
    }
}

/// The colour of a face's centre.
pub fn centre(cube: &Cube, face: Face) -> Face {
    cube.stickers()[face.centre()]
}

/// Whether a sticker has the colour of the centre beside it.
pub fn matches(cube: &Cube, facelet: usize) -> bool {
    cube.stickers()[facelet] == centre(cube, Face::of(facelet))
}

pub fn is_solved(cube: &Cube, place: usize) -> bool {
    facelets(place).iter().all(|&at| matches(cube, at))
}

pub fn count_solved(cube: &Cube, places: Range<usize>) -> usize {
    places.filter(|&place| is_solved(cube, place)).count()
}

pub fn is_on_top(place: usize) -> bool {
    Face::of(facelets(place)[0]) == Face::Up
}

/// An edge or a corner, as a bit for each of its colours. It is the same however the cube is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece(u8);

impl Piece {
    fn showing(place: usize, colour: impl Fn(usize) -> Face) -> Self {
        let bits = facelets(place).iter().map(|&at| 1 << colour(at) as u8);
        Self(bits.sum())
    }

    /// The piece whose home is a place.
    pub fn belonging(cube: &Cube, place: usize) -> Self {
        Self::showing(place, |at| centre(cube, Face::of(at)))
    }

    /// The pieces whose homes are some places.
    pub fn all(cube: &Cube, places: Range<usize>) -> Vec<Self> {
        places.map(|place| Self::belonging(cube, place)).collect()
    }

    pub fn colours(self) -> impl Iterator<Item = Face> {
        let all = Face::ALL.into_iter();
        all.filter(move |&colour| self.0 >> colour as u8 & 1 == 1)
    }

    pub fn place(self, cube: &Cube) -> usize {
        let holds = |&place: &usize| Self::showing(place, |at| cube.stickers()[at]) == self;
        (0..BOTTOM_CORNERS.end).find(holds).unwrap_or(0)
    }

    pub fn home(self, cube: &Cube) -> usize {
        let is_home = |&place: &usize| Self::belonging(cube, place) == self;
        (0..BOTTOM_CORNERS.end).find(is_home).unwrap_or(0)
    }

    pub fn is_solved(self, cube: &Cube) -> bool {
        is_solved(cube, self.home(cube))
    }

    /// Where its sticker is that has the colour of a face's centre.
    pub fn sticker(self, cube: &Cube, face: Face) -> usize {
        let mut facelets = facelets(self.place(cube)).iter().copied();
        let found = facelets.find(|&at| cube.stickers()[at] == centre(cube, face));
        found.expect("the piece has that colour")
    }

    /// The way that its sticker of the bottom colour faces.
    pub fn facing(self, cube: &Cube) -> Face {
        Face::of(self.sticker(cube, Face::Down))
    }
}
