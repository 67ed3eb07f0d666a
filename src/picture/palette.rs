//! A picture's four colours: how they are picked, and the roles that their order gives them.

use image::{Rgb, RgbImage};
use serde::Serialize;

use super::oklab::{Oklab, linear};

/// The background, the border, the move count, and a colour with no role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Palette(pub [Rgb<u8>; 4]);

/// The colours of the board around a picture.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Roles {
    /// Shows in the gap, and behind the move count.
    pub background: [u8; 3],
    pub border: [u8; 3],
    pub count: [u8; 3],
}

impl Palette {
    /// Gives the roles for a picture in full colour, and fills a palette that is short.
    pub const PLAIN: Self = Self([
        Rgb([11, 10, 26]),
        Rgb([58, 52, 96]),
        Rgb([255, 240, 194]),
        Rgb([255, 123, 92]),
    ]);

    /// The palette of an image that has no more than four colours.
    pub fn of(image: &RgbImage) -> Option<Self> {
        let mut colours = distinct_colours(image, 4)?;
        for spare in Self::PLAIN.0 {
            if colours.len() < 4 && !colours.contains(&spare) {
                colours.push(spare);
            }
        }
        Some(Self::cast(colours.try_into().ok()?))
    }

    /// Makes the darkest colour the background and the lightest the move count.
    fn cast(mut colours: [Rgb<u8>; 4]) -> Self {
        colours.sort_by(|a, b| luminance(a).total_cmp(&luminance(b)));
        colours.swap(2, 3);
        Self(colours)
    }

    /// Picks four colours for a square of pixels by k-means, from several starts.
    pub fn fit(pixels: &[Oklab], side: usize) -> Self {
        // The subject is mostly near the middle, and deserves more of the colours than a corner.
        let weight = |index: usize| {
            let off = |place: usize| ((place as f32 + 0.5) / side as f32 - 0.5).powi(2);
            0.15 + (-10.0 * (off(index % side) + off(index / side))).exp()
        };
        // An odd stride meets every column.
        let stride = (pixels.len() / 4096) | 1;
        let samples: Vec<Sample> = (0..pixels.len())
            .step_by(stride)
            .map(|index| (pixels[index], weight(index)))
            .collect();
        let starts = [by_lightness(&samples), far_apart(&samples)];
        let [first, second] = starts.map(|start| settle(&samples, start));
        let best = match error(&samples, &first) <= error(&samples, &second) {
            true => first,
            false => second,
        };
        // Means are duller than what they stand for.
        let middle = best.iter().map(|colour| colour.lightness()).sum::<f32>() / 4.0;
        let enliven = |Oklab([l, a, b])| Oklab([middle + (l - middle) * 1.12, a * 1.2, b * 1.2]);
        Self::cast(best.map(|colour| enliven(colour).to_rgb()))
    }

    /// Reads a PNG file's palette, if it has four entries.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let colours: [[u8; 3]; 4] = bytes.as_chunks().0.try_into().ok()?;
        Some(Self(colours.map(Rgb)))
    }

    pub fn to_bytes(self) -> Vec<u8> {
        self.0.iter().flat_map(|colour| colour.0).collect()
    }

    pub fn covers(&self, image: &RgbImage) -> bool {
        image.pixels().all(|colour| self.0.contains(colour))
    }

    /// Each pixel's place in the palette, which must cover the image.
    pub fn indices(&self, image: &RgbImage) -> Vec<u8> {
        let index = |colour| self.0.iter().position(|own| own == colour).unwrap_or(0) as u8;
        image.pixels().map(index).collect()
    }

    /// A move count that could not be read on its background is black or white instead.
    pub fn roles(self) -> Roles {
        // The contrast ratio that WCAG asks of small text.
        const LEGIBLE: f32 = 4.5;
        let [background, border, count, _] = self.0;
        let legible = |ink: &Rgb<u8>| {
            let ratio = (luminance(ink) + 0.05) / (luminance(&background) + 0.05);
            ratio.max(ratio.recip()) >= LEGIBLE
        };
        let count = [count, Rgb([255; 3])].into_iter().find(legible);
        Roles {
            background: background.0,
            border: border.0,
            count: count.map_or([0; 3], |ink| ink.0),
        }
    }
}

fn luminance(colour: &Rgb<u8>) -> f32 {
    let [red, green, blue] = colour.0.map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// An image's colours, unless there are more than `most`.
pub(super) fn distinct_colours(image: &RgbImage, most: usize) -> Option<Vec<Rgb<u8>>> {
    let mut colours = Vec::new();
    for colour in image.pixels() {
        if !colours.contains(colour) {
            if colours.len() == most {
                return None;
            }
            colours.push(*colour);
        }
    }
    Some(colours)
}

/// A pixel, and how much it matters.
type Sample = (Oklab, f32);

fn by_lightness(samples: &[Sample]) -> [Oklab; 4] {
    let mut colours: Vec<Oklab> = samples.iter().map(|sample| sample.0).collect();
    colours.sort_by(|a, b| a.lightness().total_cmp(&b.lightness()));
    [1, 3, 5, 7].map(|eighths| colours[colours.len() * eighths / 8])
}

/// Each colour is the one farthest from those before it.
fn far_apart(samples: &[Sample]) -> [Oklab; 4] {
    let mut means = [samples[samples.len() / 2].0; 4];
    for next in 1..4 {
        let cost = |sample: &&Sample| error(&[**sample], &means[..next]);
        let farthest = samples.iter().max_by(|a, b| cost(a).total_cmp(&cost(b)));
        means[next] = farthest.map_or(means[0], |sample| sample.0);
    }
    means
}

fn settle(samples: &[Sample], mut means: [Oklab; 4]) -> [Oklab; 4] {
    const ROUNDS: usize = 16;
    for _ in 0..ROUNDS {
        let mut sums = [(Oklab::default(), 0.0); 4];
        for &(colour, weight) in samples {
            let sum = &mut sums[colour.nearest(&means)];
            *sum = (sum.0 + colour * weight, sum.1 + weight);
        }
        for (mean, (sum, weight)) in means.iter_mut().zip(sums) {
            if weight > 0.0 {
                *mean = sum * weight.recip();
            }
        }
    }
    means
}

fn error(samples: &[Sample], means: &[Oklab]) -> f32 {
    let cost =
        |&(colour, weight): &Sample| weight * colour.squared_distance(means[colour.nearest(means)]);
    samples.iter().map(cost).sum()
}
