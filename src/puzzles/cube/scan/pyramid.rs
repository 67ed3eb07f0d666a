//! A photo at several sizes, each half of the one before, so that a sticker of any size can be
//! looked at where it is a few dozen pixels wide.

use std::array;

use image::{RgbImage, imageops};

use super::grid::Point;

/// The most pixels on a side of the largest level.
const LARGEST: u32 = 1024;
/// A photo with fewer pixels on its long side is enlarged.
const SMALLEST: u32 = 120;

/// Channels with the shadows stretched, so that dark blue stands out from black plastic.
pub(super) type Tone = [u8; 3];

pub(super) fn difference(one: Tone, other: Tone) -> u32 {
    let channel = |index: usize| u32::from(one[index].abs_diff(other[index]));
    channel(0) + channel(1) + channel(2)
}

pub(super) struct Level {
    pub width: usize,
    pub height: usize,
    pub tones: Vec<Tone>,
    /// Its pixels to one of the largest level.
    pub scale: f32,
}

impl Level {
    /// Reads tones along a line, which is given in pixels of the largest level. Returns how many it
    /// read before it left the photo.
    pub fn walk(&self, from: Point, step: Point, tones: &mut [Tone]) -> usize {
        // Fixed point is several times faster than rounding each place.
        let fixed = |length: f32| (length * self.scale * 256.0) as i32;
        let (mut x, mut y) = (fixed(from.0), fixed(from.1));
        let (right, down) = (fixed(step.0), fixed(step.1));
        for (count, tone) in tones.iter_mut().enumerate() {
            let (column, row) = ((x >> 8) as usize, (y >> 8) as usize);
            if column >= self.width || row >= self.height {
                return count;
            }
            *tone = self.tones[row * self.width + column];
            (x, y) = (x.wrapping_add(right), y.wrapping_add(down));
        }
        tones.len()
    }

    /// Takes the edge off a camera's noise.
    fn smoothed(mut self) -> Self {
        for step in [3, 3 * self.width] {
            let old = self.tones.as_flattened().to_vec();
            let near = old
                .iter()
                .zip(old.iter().skip(step))
                .zip(old.iter().skip(2 * step));
            let values = self.tones.as_flattened_mut().iter_mut().skip(step);
            for (value, ((&before, &own), &after)) in values.zip(near) {
                *value =
                    ((u16::from(before) + 2 * u16::from(own) + u16::from(after) + 2) / 4) as u8;
            }
        }
        self
    }

    fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let mut tones = Vec::with_capacity(width * height);
        for row in 0..height {
            for column in 0..width {
                let first = 2 * (row * self.width + column);
                let four = [0, 1, self.width, self.width + 1].map(|step| self.tones[first + step]);
                let sum = |channel: usize| four.iter().map(|tone| u32::from(tone[channel])).sum();
                tones.push(array::from_fn(|channel| {
                    u32::div_ceil(sum(channel), 4) as u8
                }));
            }
        }
        Self {
            width,
            height,
            tones,
            scale: self.scale / 2.0,
        }
    }
}

pub(super) struct Pyramid {
    /// The photo's own colours, at the size of the largest level.
    pub photo: RgbImage,
    /// From the largest.
    pub levels: Vec<Level>,
}

impl Pyramid {
    pub fn new(photo: RgbImage) -> Self {
        let photo = resized(photo);
        let stretch: [u8; 256] =
            array::from_fn(|value| (((value as f32 + 16.0).sqrt() - 4.0) * 20.4) as u8);
        let tone = |pixel: &image::Rgb<u8>| pixel.0.map(|value| stretch[usize::from(value)]);
        let largest = Level {
            width: photo.width() as usize,
            height: photo.height() as usize,
            tones: photo.pixels().map(tone).collect(),
            scale: 1.0,
        };
        let mut levels = vec![largest.smoothed()];
        while let Some(last) = levels
            .last()
            .filter(|last| last.width.min(last.height) >= 100)
        {
            levels.push(last.halved());
        }
        Self { photo, levels }
    }

    /// The smallest level that shows a sticker of this size well.
    pub fn level_for(&self, size: f32) -> &Level {
        let mut levels = self.levels.iter().rev();
        (levels.find(|level| size * level.scale >= 22.0)).unwrap_or(&self.levels[0])
    }
}

fn resized(photo: RgbImage) -> RgbImage {
    let (width, height) = photo.dimensions();
    let long = width.max(height);
    if long > LARGEST {
        let shrunk = |side: u32| side.div_ceil(long.div_ceil(LARGEST));
        imageops::thumbnail(&photo, shrunk(width), shrunk(height))
    } else if long < SMALLEST {
        let times = SMALLEST.div_ceil(long);
        RgbImage::from_fn(width * times, height * times, |x, y| {
            *photo.get_pixel(x / times, y / times)
        })
    } else {
        photo
    }
}
