//! The pictures of Pixelated Puzzle: made from photos, kept as PNG files, and written out as pages
//! that play by themselves. The original's are 32×32 pixels in four colours.

mod convert;
mod dither;
mod file;
mod gallery;
mod likeness;
mod metadata;
mod oklab;
mod page;
mod palette;
mod photo;
mod sketch;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use image::RgbImage;

pub(crate) use convert::{Colours, Conversion, adopt, convert};
pub(crate) use dither::Dither;
#[cfg(feature = "app")]
pub(crate) use file::format_of;
pub(crate) use gallery::gallery;
pub(crate) use likeness::Likeness;
pub(crate) use page::{check_menu, page};
pub(crate) use palette::Roles;
pub(crate) use photo::{Crop, working_copy};
pub(crate) use sketch::Sketch;

use crate::puzzle::Malformed;
use palette::Palette;

/// How many pixels a picture may have on a side. The largest still fits in a link.
const SIDES: RangeInclusive<u32> = 8..=256;

/// A square, opaque picture with a side within [`SIDES`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Picture {
    pixels: RgbImage,
    /// Holds every pixel's colour. A picture in full colour has none.
    palette: Option<Palette>,
}

impl Picture {
    /// Takes pixels as they are, with a palette if they have no more than four colours.
    fn new(pixels: RgbImage) -> Self {
        let palette = Palette::of(&pixels);
        Self { pixels, palette }
    }

    /// Reads a PNG file that is a picture already. Anything else is refused by its header.
    pub fn from_png(file: &[u8]) -> Result<Self, Malformed> {
        let reader = png::Decoder::new(std::io::Cursor::new(file))
            .read_info()
            .map_err(|_| Malformed::new("the picture is no PNG file"))?;
        let info = reader.info();
        check_side(info.width)?;
        if info.width != info.height {
            return Err(Malformed::new("the picture is not square"));
        }
        let mut picture = Self::new(photo::Photo::decode(file)?.into_pixels());
        // The file's own order of colours gives them their roles.
        let listed = info.palette.as_deref().and_then(Palette::from_bytes);
        if let Some(listed) = listed.filter(|listed| listed.covers(&picture.pixels)) {
            picture.palette = Some(listed);
        }
        Ok(picture)
    }

    /// An ordinary PNG file: indexed if the picture has four colours.
    pub fn to_png(&self) -> Vec<u8> {
        let Some(palette) = self.palette else {
            return rgb_png(&self.pixels, png::Compression::default());
        };
        let indices = palette.indices(&self.pixels);
        let pack = |four: &[u8]| {
            four.iter()
                .zip([6, 4, 2, 0])
                .map(|(i, s)| i << s)
                .sum::<u8>()
        };
        let rows = indices.chunks(self.side() as usize);
        let data: Vec<u8> = rows.flat_map(|row| row.chunks(4).map(pack)).collect();
        encode(self.pixels.dimensions(), &data, |encoder| {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_depth(png::BitDepth::Two);
            encoder.set_palette(palette.to_bytes());
        })
    }

    pub fn side(&self) -> u32 {
        self.pixels.width()
    }

    pub fn colours(&self) -> Colours {
        self.palette.map_or(Colours::Full, |_| Colours::Four)
    }

    /// The colours of the board around the picture.
    pub fn roles(&self) -> Roles {
        self.palette.unwrap_or(Palette::PLAIN).roles()
    }
}

fn rgb_png(pixels: &RgbImage, compression: png::Compression) -> Vec<u8> {
    encode(pixels.dimensions(), pixels, |encoder| {
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(compression);
    })
}

fn encode(
    (width, height): (u32, u32),
    data: &[u8],
    describe: impl FnOnce(&mut png::Encoder<'_, &mut Vec<u8>>),
) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    describe(&mut encoder);
    (encoder.write_header())
        .and_then(|mut writer| writer.write_image_data(data))
        .expect("the data fits the header, and memory takes any write");
    file
}

/// Every pixel of an image file, upright and opaque.
pub(crate) fn pixels(file: &[u8]) -> Result<RgbImage, Malformed> {
    Ok(photo::Photo::decode(file)?.into_pixels())
}

pub(crate) fn check_side(side: u32) -> Result<(), Malformed> {
    if SIDES.contains(&side) {
        return Ok(());
    }
    let (least, most) = SIDES.into_inner();
    Err(Malformed::new(format!(
        "a picture has {least} to {most} pixels on a side, not {side}"
    )))
}
