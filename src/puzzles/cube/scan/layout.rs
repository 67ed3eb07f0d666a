//! Which sticker of which photo lies on each facelet. Stickers are counted photo by photo.

use std::array;

use crate::puzzles::cube::{
    Face,
    face::{FACELETS, locate, rotate, turned},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout(pub [usize; FACELETS]);

impl Layout {
    /// Each face has one of the photos, turned by some quarters.
    pub fn new(photos: [usize; 6], quarters: [usize; 6]) -> Self {
        Self(array::from_fn(|facelet| {
            9 * photos[facelet / 9] + turned(facelet % 9, quarters[facelet / 9])
        }))
    }

    /// The photos in the order of the notation, each as on the unfolded cube.
    #[cfg(feature = "app")]
    pub fn as_given() -> Self {
        Self(array::from_fn(|facelet| facelet))
    }

    pub fn photo_on(&self, face: Face) -> usize {
        self.0[face.centre()] / 9
    }

    /// The 24 ways to hold the same cube.
    pub fn holds(self) -> Vec<Self> {
        let rotations = [0, 1].map(|axis| -> [usize; FACELETS] {
            array::from_fn(|facelet| {
                let (piece, normal) = locate(facelet);
                let moved = (rotate(piece, axis), rotate(normal, axis));
                let found = (0..FACELETS).find(|&other| locate(other) == moved);
                found.expect("a rotation takes facelets to facelets")
            })
        });
        let (mut holds, mut done) = (vec![self], 0);
        while let Some(&hold) = holds.get(done) {
            for rotation in rotations {
                let next = Self(rotation.map(|facelet| hold.0[facelet]));
                if !holds.contains(&next) {
                    holds.push(next);
                }
            }
            done += 1;
        }
        holds
    }

    /// The hold that leaves most photos on the face that their order names. Among those, it keeps
    /// the first on top, and then most of them upright.
    pub fn held_as_given(self) -> Self {
        let agreement = |hold: &Self| {
            let in_place = |face: &&Face| hold.photo_on(**face) == **face as usize;
            let upright = (0..6).filter(|face| hold.0[9 * face].is_multiple_of(9));
            let first_on_top = hold.photo_on(Face::Up) == 0;
            (
                Face::ALL.iter().filter(in_place).count(),
                first_on_top,
                upright.count(),
            )
        };
        self.holds()
            .into_iter()
            .max_by_key(agreement)
            .unwrap_or(self)
    }
}
