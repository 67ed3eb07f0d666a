//! A decoded image on its way to a small, upright, opaque one. It is shrunk before it is turned, so
//! that a large photo is in memory only once.

use image::{DynamicImage, GenericImageView, Pixel, Primitive, RgbImage, metadata::Orientation};
use serde::Deserialize;

use super::{Picture, file, rgb_png};
use crate::puzzle::Malformed;

/// The most pixels on a side of a working copy.
const WORKING_SIDE: u32 = 1024;

/// A square of the upright photo, in its pixels, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Crop {
    pub x: u32,
    pub y: u32,
    pub side: u32,
}

pub(super) struct Photo {
    /// Opaque, whatever its alpha channel says.
    stored: DynamicImage,
    orientation: Orientation,
    to_srgb: Option<qcms::Transform>,
}

/// A small PNG file that converts as a photo does, but at once.
pub(crate) struct WorkingCopy {
    pub png: Vec<u8>,
    /// The width and height of the whole photo, upright.
    pub original: (u32, u32),
}

/// Copies a photo, or one square of it with all the detail that a conversion would use.
pub(crate) fn working_copy(file: &[u8], crop: Option<Crop>) -> Result<WorkingCopy, Malformed> {
    if let (None, Ok(picture)) = (crop, Picture::from_png(file)) {
        let (png, original) = (picture.to_png(), picture.pixels.dimensions());
        return Ok(WorkingCopy { png, original });
    }
    let mut photo = Photo::decode(file)?;
    let original = photo.size();
    if let Some(crop) = crop {
        photo = photo.crop(crop)?;
    }
    let png = rgb_png(&photo.shrink(), png::Compression::Fast);
    Ok(WorkingCopy { png, original })
}

impl Photo {
    pub fn decode(file: &[u8]) -> Result<Self, Malformed> {
        let (mut stored, orientation, to_srgb) = file::open(file)?;
        match &mut stored {
            DynamicImage::ImageLumaA8(image) => flatten(image, 2),
            DynamicImage::ImageRgba8(image) => flatten(image, 4),
            DynamicImage::ImageLumaA16(image) => flatten(image, 2),
            DynamicImage::ImageRgba16(image) => flatten(image, 4),
            _ => {}
        }
        Ok(Self {
            stored,
            orientation,
            to_srgb,
        })
    }

    /// The width and height, upright.
    fn size(&self) -> (u32, u32) {
        use Orientation::*;
        match (self.orientation, self.stored.dimensions()) {
            (Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH, (w, h)) => (h, w),
            (_, size) => size,
        }
    }

    pub fn crop(mut self, Crop { x, y, side }: Crop) -> Result<Self, Malformed> {
        use Orientation::*;
        let (width, height) = self.size();
        let margin = |length: u32, near: u32| length.checked_sub(near)?.checked_sub(side);
        let (Some(right), Some(below), 1..) = (margin(width, x), margin(height, y), side) else {
            return Err(Malformed::new(format!(
                "the crop {x},{y},{side} is no square within the photo's {width}×{height} pixels"
            )));
        };
        let (left, top) = match self.orientation {
            NoTransforms => (x, y),
            FlipHorizontal => (right, y),
            FlipVertical => (x, below),
            Rotate180 => (right, below),
            Rotate90 => (y, right),
            Rotate270 => (below, x),
            Rotate90FlipH => (y, x),
            Rotate270FlipH => (below, right),
        };
        self.stored = self.stored.crop_imm(left, top, side, side);
        Ok(self)
    }

    /// Every pixel, upright and in sRGB.
    pub fn into_pixels(mut self) -> RgbImage {
        self.stored.apply_orientation(self.orientation);
        let mut pixels = self.stored.into_rgb8();
        if let Some(to_srgb) = self.to_srgb {
            to_srgb.apply(&mut pixels);
        }
        pixels
    }

    /// The working copy. Enlarged pixel art comes back with one pixel for each of its blocks.
    pub fn shrink(mut self) -> RgbImage {
        let block = self.block();
        let (width, height) = (self.stored.width() / block, self.stored.height() / block);
        if width.max(height) > WORKING_SIDE {
            self.stored = self.stored.thumbnail(WORKING_SIDE, WORKING_SIDE);
        } else if block > 1 {
            let corner = |x, y| self.stored.get_pixel(x * block, y * block).to_rgb();
            self.stored = RgbImage::from_fn(width, height, corner).into();
        }
        self.into_pixels()
    }

    /// The side of the largest plain squares that tile the image. A photo's first row shows it is 1.
    fn block(&self) -> u32 {
        let (width, height) = (self.stored.width() as usize, self.stored.height() as usize);
        let depth = usize::from(self.stored.color().bytes_per_pixel());
        let mut block = gcd(width, height);
        let mut above: &[u8] = &[];
        for (y, row) in self.stored.as_bytes().chunks(width * depth).enumerate() {
            if block > 1 && row != above {
                let pairs = row.chunks(depth).zip(row.chunks(depth).skip(1));
                let edges = (1..).zip(pairs).filter(|(_, (left, right))| left != right);
                block = edges.fold(gcd(block, y), |block, (x, _)| gcd(block, x));
            }
            above = row;
        }
        block as u32
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Lays an image on white or, if its outline is so light that it would vanish there, on black.
/// Alpha is the last of each pixel's `channels`.
fn flatten<S: Primitive + Into<u32> + TryFrom<u32>>(samples: &mut [S], channels: usize) {
    let full: u32 = S::DEFAULT_MAX_VALUE.into();
    let alpha = channels - 1;
    let shows = |pixel: &[S]| pixel[alpha].into() > full / 2;
    let mut light_votes = 0_i64;
    for (left, right) in samples
        .chunks(channels)
        .zip(samples.chunks(channels).skip(1))
    {
        if shows(left) != shows(right) {
            let edge = if shows(left) { left } else { right };
            let is_light = edge[..alpha].iter().all(|&s| s.into() > full / 8 * 7);
            light_votes += if is_light { 1 } else { -1 };
        }
    }
    let ground = if light_votes > 0 { 0 } else { full };
    for pixel in samples.chunks_mut(channels) {
        let cover: u32 = pixel[alpha].into();
        if cover < full {
            for sample in &mut pixel[..alpha] {
                let mixed = ((*sample).into() * cover + ground * (full - cover)) / full;
                *sample = S::try_from(mixed).unwrap_or(S::DEFAULT_MAX_VALUE);
            }
            pixel[alpha] = S::DEFAULT_MAX_VALUE;
        }
    }
}
