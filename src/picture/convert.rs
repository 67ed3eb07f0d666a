//! Turns a photo into a picture. Pixel art that fits is kept as it is.

use image::{
    RgbImage,
    imageops::{self, FilterType},
};
use serde::{Deserialize, Serialize};

use super::{
    Crop, Dither, Picture, check_side,
    oklab::Oklab,
    palette::{Palette, distinct_colours},
    photo::Photo,
};
use crate::puzzle::Malformed;

/// A small image of more colours than this is taken for a photo.
const ART_COLOURS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colours {
    #[cfg_attr(feature = "app", value(alias = "4"))]
    Four,
    Full,
}

/// How to convert. The default is the original's 32×32 pixels in four colours.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
pub(crate) struct Conversion {
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub side: u32,
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub colours: Colours,
    /// If left out: soft for a photo, and none for pixel art.
    pub dither: Option<Dither>,
    /// If left out: the largest square in the middle.
    pub crop: Option<Crop>,
}

impl Default for Conversion {
    fn default() -> Self {
        Self {
            side: 32,
            colours: Colours::Four,
            dither: None,
            crop: None,
        }
    }
}

/// Takes a picture as it is, and converts any other image in the default way.
pub(crate) fn adopt(file: &[u8]) -> Result<Picture, Malformed> {
    Picture::from_png(file).or_else(|_| convert(file, Conversion::default()))
}

pub(crate) fn convert(file: &[u8], conversion: Conversion) -> Result<Picture, Malformed> {
    let Conversion { side, crop, .. } = conversion;
    check_side(side)?;
    // This keeps the roles of a picture's colours.
    if let (None, Ok(picture)) = (crop, Picture::from_png(file))
        && picture.side() == side
        && picture.palette.is_some()
    {
        return Ok(picture);
    }
    let photo = Photo::decode(file)?;
    let source = match crop {
        Some(crop) => photo.crop(crop)?.shrink(),
        None => photo.shrink(),
    };
    let is_art = fits_as_art(&source, side);
    let picture = Picture::new(match is_art {
        true => mount(&source, side),
        false => resample(&source, side),
    });
    if picture.palette.is_some() || conversion.colours == Colours::Full {
        return Ok(picture);
    }
    let (pixels, usual) = match is_art {
        true => (
            picture.pixels.pixels().map(Oklab::of).collect(),
            Dither::None,
        ),
        false => (sharpen(&picture.pixels), Dither::Soft),
    };
    let palette = Palette::fit(&pixels, side as usize);
    let dither = conversion.dither.unwrap_or(usual);
    Ok(Picture {
        pixels: dither.paint(pixels, side as usize, palette),
        palette: Some(palette),
    })
}

fn fits_as_art(source: &RgbImage, side: u32) -> bool {
    let (width, height) = source.dimensions();
    let fills = width == height && side.is_multiple_of(width);
    fills || (width.max(height) <= side && distinct_colours(source, ART_COLOURS).is_some())
}

/// Enlarges pixel art by a whole number, and centres it on the colour of its first corner.
fn mount(art: &RgbImage, side: u32) -> RgbImage {
    let scale = side / art.width().max(art.height());
    let place = |at: u32, length: u32| Some(at.checked_sub((side - length * scale) / 2)? / scale);
    RgbImage::from_fn(side, side, |x, y| {
        let inside = place(x, art.width()).zip(place(y, art.height()));
        let pixel = inside.and_then(|(x, y)| art.get_pixel_checked(x, y));
        *pixel.unwrap_or(art.get_pixel(0, 0))
    })
}

fn resample(source: &RgbImage, side: u32) -> RgbImage {
    let (width, height) = source.dimensions();
    let least = width.min(height);
    let middle = imageops::crop_imm(
        source,
        (width - least) / 2,
        (height - least) / 2,
        least,
        least,
    );
    imageops::resize(&*middle, side, side, FilterType::CatmullRom)
}

/// Raises local contrast in lightness. Without it, eyes and a mouth of a pixel or two round to skin.
fn sharpen(image: &RgbImage) -> Vec<Oklab> {
    const AMOUNT: f32 = 0.7;
    let blurred = imageops::blur(image, image.width() as f32 / 20.0);
    let sharpened = image.pixels().zip(blurred.pixels()).map(|(pixel, around)| {
        let Oklab([l, a, b]) = Oklab::of(pixel);
        let l = l + AMOUNT * (l - Oklab::of(around).lightness());
        Oklab([l.clamp(0.0, 1.0), a, b])
    });
    sharpened.collect()
}
