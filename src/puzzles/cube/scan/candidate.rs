//! A cube that fits the photos, and where each of their stickers lies on it.

use super::layout::Layout;
use crate::puzzles::cube::{Cube, Face, face::FACELETS};

/// One way to join the faces.
#[derive(Clone)]
pub(crate) struct Candidate {
    pub(super) layout: Layout,
    /// The nearest of the usual colours, by sticker.
    pub(super) colours: [Face; FACELETS],
}

impl Candidate {
    /// Held so that the photos are, as far as can be, in the order U R F D L B.
    pub fn cube(&self) -> Cube {
        Cube::from_stickers(self.stickers())
    }

    pub fn stickers(&self) -> [Face; FACELETS] {
        self.layout.0.map(|sticker| self.colours[sticker])
    }

    /// The facelet that a sticker of the photos lies on.
    pub fn facelet(&self, sticker: usize) -> usize {
        (self.layout.0.iter().position(|&it| it == sticker)).expect("every sticker has a place")
    }

    /// Held with white on top and, unless it is then underneath, green in front.
    pub fn white_up(&self) -> Self {
        let rank = |hold: &Layout| [Face::Up, Face::Front].map(|it| self.centre(hold, it) == it);
        let layout = self.layout.holds().into_iter().max_by_key(rank);
        Self {
            layout: layout.unwrap_or(self.layout),
            colours: self.colours,
        }
    }

    /// Whether the centres lie as on the usual cube.
    pub fn is_usual(&self) -> bool {
        self.has_scheme(Face::ALL)
    }

    /// Whether the centres are those of the usual cube in a mirror, as they are in mirrored photos.
    pub fn is_mirrored(&self) -> bool {
        use Face::*;
        self.has_scheme([Up, Left, Front, Down, Right, Back])
    }

    fn has_scheme(&self, scheme: [Face; 6]) -> bool {
        let layout = self.white_up().layout;
        Face::ALL.map(|face| self.centre(&layout, face)) == scheme
    }

    fn centre(&self, layout: &Layout, face: Face) -> Face {
        self.colours[layout.0[face.centre()]]
    }
}
