//! One seeded cube, photographed in a random order and rotation, and scanned.

use std::{array, f32::consts::FRAC_PI_2};

use image::RgbImage;

use super::{
    super::{Grid, Scan, Sighting, layout::Layout},
    render::{Chance, Studio},
};
use crate::{
    puzzle::Rng,
    puzzles::cube::{Cube, Face, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// No face was found, a sticker is in doubt, or several cubes fit.
    Doubtful,
    Wrong,
}

pub struct Trial {
    pub cube: Cube,
    pub photos: [(RgbImage, Grid); 6],
}

impl Trial {
    pub fn new(index: u64, harshness: f32) -> Self {
        let mut chance = Chance(Rng::new("scan", &harshness.to_string(), index));
        let turn = |_| Turn::new(Face::ALL[chance.0.below(6)], 1 + chance.0.below(3) as u8);
        let cube = Cube::solved().after(&Vec::from_iter((0..40).map(turn)));
        let studio = Studio::new(&mut chance, harshness);
        let mut faces = Face::ALL;
        chance.0.shuffle(&mut faces);
        let photos = faces.map(|face| {
            let tilt = chance.0.below(4) as f32 * FRAC_PI_2 + chance.between(-0.7, 0.7) * harshness;
            let stickers = array::from_fn(|at| cube.stickers()[9 * face as usize + at]);
            studio.photo(stickers, tilt, &mut chance)
        });
        Self { cube, photos }
    }

    pub fn verdict(&self) -> Verdict {
        let find = |photo: &(RgbImage, Grid)| Some(Sighting::find(photo.0.clone())?.stickers);
        let Some(faces) = self.photos.iter().map(find).collect::<Option<Vec<_>>>() else {
            return Verdict::Doubtful;
        };
        judge(&Scan::of(&array::from_fn(|photo| faces[photo])), &self.cube)
    }
}

pub fn judge(scan: &Scan, truth: &Cube) -> Verdict {
    match scan.meant() {
        Some(only) if scan.doubts.is_empty() && only.cube().cubies().is_solvable() => {
            match is_same(&only.cube(), truth) {
                true => Verdict::Right,
                false => Verdict::Wrong,
            }
        }
        _ => Verdict::Doubtful,
    }
}

/// However the two are held.
pub fn is_same(one: &Cube, other: &Cube) -> bool {
    let held = |hold: &Layout| Cube::from_stickers(hold.0.map(|facelet| one.stickers()[facelet]));
    Layout::as_given()
        .holds()
        .iter()
        .any(|hold| held(hold) == *other)
}
