//! One face as one photo shows it: where it is, and the colours measured there.

use std::array;

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::{
    find,
    grid::{Cell, Grid, Point},
    pyramid::Pyramid,
    ranking,
};
use crate::{puzzle::Malformed, puzzles::cube::face::turned};

/// The score under which a photo is taken to show no face.
const FAINTEST: f32 = 0.27;
/// The score from which a camera may take a face unasked.
const CLEAR: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "MeasuredSticker"))]
pub(crate) struct Sticker {
    pub rgb: [u8; 3],
    /// How far its pixels typically stray from that, in each channel.
    pub spread: u8,
}

/// Row by row, as the photo shows them.
pub(crate) type Stickers = [Sticker; 9];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sighting {
    /// In parts of the photo's width and height.
    pub grid: Grid,
    pub stickers: Stickers,
    /// Whether the grid is beyond reasonable doubt.
    pub clear: bool,
}

impl Sighting {
    /// The face in a photo, if it shows one.
    pub fn find(photo: RgbImage) -> Option<Self> {
        let pyramid = Pyramid::new(photo);
        let (grid, score) = find::best_grid(&pyramid);
        let (width, height) = (pyramid.photo.width() as f32, pyramid.photo.height() as f32);
        (score >= FAINTEST).then(|| Self {
            grid: grid.stretched(width.recip(), height.recip()),
            stickers: measure(&pyramid.photo, &grid),
            clear: score >= CLEAR,
        })
    }

    /// The face where the player says it is.
    pub fn at(photo: &RgbImage, grid: Grid) -> Result<Self, Malformed> {
        if !grid.is_convex() {
            return Err(Malformed::new(
                "the grid is folded: put a corner on each corner of the face",
            ));
        }
        let in_pixels = grid.stretched(photo.width() as f32, photo.height() as f32);
        Ok(Self {
            grid,
            stickers: measure(photo, &in_pixels),
            clear: true,
        })
    }

    /// Whether two frames of a camera show the same face clearly, in nearly the same place.
    pub fn is_steady_since(&self, before: &Self) -> bool {
        let moved = self.grid.cell(1, 1).locate(before.grid.cell(1, 1).middle);
        let still = moved.length() < 0.25 && look_alike(&self.stickers, &before.stickers, 0);
        self.clear && before.clear && still
    }
}

/// The first of some faces that looks like this one, in any rotation.
pub(crate) fn repeated(face: &Stickers, others: &[Stickers]) -> Option<usize> {
    let is_same = |other| (0..4).any(|quarters| look_alike(face, other, quarters));
    others.iter().position(is_same)
}

/// Compares the channels' proportions, which a change of exposure leaves alone.
fn look_alike(one: &Stickers, other: &Stickers, quarters: usize) -> bool {
    let proportions = |sticker: &Sticker| {
        let channels = sticker.rgb.map(|value| f32::from(value) + 10.0);
        channels.map(|value| value / channels.iter().sum::<f32>())
    };
    let gaps: [f32; 9] = array::from_fn(|index| {
        let (a, b) = (
            proportions(&one[index]),
            proportions(&other[turned(index, quarters)]),
        );
        (0..3).map(|channel| (a[channel] - b[channel]).abs()).sum()
    });
    gaps.iter().sum::<f32>() < 9.0 * 0.08 && gaps.iter().filter(|&&gap| gap > 0.15).count() <= 1
}

fn measure(photo: &RgbImage, grid: &Grid) -> Stickers {
    array::from_fn(|index| {
        let cell = grid.cell(index as i32 % 3, index as i32 / 3);
        sticker(photo, &cell, index == 4)
    })
}

/// A centre is measured near its rim, around any logo. Elsewhere, glare only ever adds light, so the
/// darker pixels speak for the sticker.
fn sticker(photo: &RgbImage, cell: &Cell, is_centre: bool) -> Sticker {
    let mut pixels: Vec<[f32; 3]> = Vec::new();
    for index in 0..15 * 15 {
        let spot = Point((index % 15 - 7) as f32, (index / 15 - 7) as f32) * 0.045;
        let wanted = match is_centre {
            true => (0.25..0.36).contains(&spot.length()),
            false => spot.length() < 0.3,
        };
        if wanted {
            let Point(x, y) = cell.at(spot.0, spot.1);
            let (x, y) = (
                (x as u32).min(photo.width() - 1),
                (y as u32).min(photo.height() - 1),
            );
            pixels.push(photo.get_pixel(x, y).0.map(f32::from));
        }
    }
    let lights: Vec<f32> = pixels.iter().map(|pixel| pixel.iter().sum()).collect();
    let (order, count) = (ranking(&lights), pixels.len());
    let kept = match is_centre {
        true => &order[count / 4..count * 3 / 4],
        false => &order[count / 8..count / 2],
    };
    let mean = |value: &dyn Fn(&[f32; 3]) -> f32| {
        kept.iter().map(|&at| value(&pixels[at])).sum::<f32>() / kept.len() as f32
    };
    let rgb: [f32; 3] = array::from_fn(|channel| mean(&|pixel| pixel[channel]));
    let spread = mean(&|pixel| (0..3).map(|at| (pixel[at] - rgb[at]).abs()).sum::<f32>() / 3.0);
    Sticker {
        rgb: rgb.map(|value| value.round() as u8),
        spread: spread.round() as u8,
    }
}
