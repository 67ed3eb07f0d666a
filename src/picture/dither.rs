//! Ways to paint many colours with four.

use image::RgbImage;
use serde::Deserialize;

use super::{oklab::Oklab, palette::Palette};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Dither {
    /// Flat areas of the nearest colour
    None,
    /// Error diffusion at half strength, which keeps features clean
    Soft,
    /// Floyd–Steinberg error diffusion
    #[cfg_attr(feature = "app", value(alias = "floyd-steinberg"))]
    Diffusion,
    /// A regular Bayer pattern
    Ordered,
}

impl Dither {
    /// Paints a square of pixels in a palette's colours.
    pub(super) fn paint(self, pixels: Vec<Oklab>, side: usize, palette: Palette) -> RgbImage {
        let colours = palette.0.each_ref().map(Oklab::of);
        let indices = match self {
            Self::None => diffuse(pixels, side, &colours, 0.0),
            Self::Soft => diffuse(pixels, side, &colours, 0.5),
            Self::Diffusion => diffuse(pixels, side, &colours, 0.9),
            Self::Ordered => pattern(&pixels, side, &colours),
        };
        RgbImage::from_fn(side as u32, side as u32, |x, y| {
            palette.0[indices[y as usize * side + x as usize]]
        })
    }
}

/// Passes a share of each pixel's error on. Never all of it: the error of a colour that the palette
/// cannot mix would grow without end.
fn diffuse(mut pixels: Vec<Oklab>, side: usize, colours: &[Oklab], strength: f32) -> Vec<usize> {
    const SIXTEENTHS: [(isize, usize, f32); 4] =
        [(1, 0, 7.0), (-1, 1, 3.0), (0, 1, 5.0), (1, 1, 1.0)];
    let paint = |index: usize| {
        let chosen = pixels[index].nearest(colours);
        let error = (pixels[index] - colours[chosen]) * (strength / 16.0);
        for (across, down, share) in SIXTEENTHS {
            let x = (index % side).wrapping_add_signed(across);
            let y = index / side + down;
            if x < side && y < side {
                pixels[y * side + x] = pixels[y * side + x] + error * share;
            }
        }
        chosen
    };
    (0..side * side).map(paint).collect()
}

/// Mixes each pixel's nearest colour with the one that lies beyond the pixel.
fn pattern(pixels: &[Oklab], side: usize, colours: &[Oklab]) -> Vec<usize> {
    const BAYER: [[f32; 2]; 2] = [[0.125, 0.625], [0.875, 0.375]];
    let paint = |(index, &pixel): (usize, &Oklab)| {
        let near = pixel.nearest(colours);
        let beyond = (pixel + (pixel - colours[near]) * 2.0).nearest(colours);
        // In a fixed order, so that the pattern does not flip half-way between the two.
        let (from, to) = (near.min(beyond), near.max(beyond));
        let step = colours[to] - colours[from];
        let threshold = BAYER[index / side % 2][index % side % 2];
        match (pixel - colours[from]).dot(step) > threshold * step.dot(step) {
            true => to,
            false => from,
        }
    };
    pixels.iter().enumerate().map(paint).collect()
}
