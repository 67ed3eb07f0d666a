//! A four-colour picture in the form that the editor works on.

use image::{Rgb, RgbImage};
use serde::{Deserialize, Serialize};

use super::{Picture, check_side, palette::Palette};
use crate::puzzle::Malformed;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sketch {
    pub palette: [[u8; 3]; 4],
    /// A digit from 0 to 3 for each pixel of a square, row by row.
    pub pixels: String,
}

impl Picture {
    /// A picture in full colour has no sketch.
    pub fn to_sketch(&self) -> Option<Sketch> {
        let palette = self.palette?;
        let indices = palette.indices(&self.pixels).into_iter();
        Some(Sketch {
            palette: palette.0.map(|colour| colour.0),
            pixels: indices.map(|index| char::from(b'0' + index)).collect(),
        })
    }

    pub fn from_sketch(sketch: &Sketch) -> Result<Self, Malformed> {
        let digits = sketch.pixels.as_bytes();
        let side = digits.len().isqrt();
        if side * side != digits.len() || !digits.iter().all(|digit| matches!(digit, b'0'..=b'3')) {
            return Err(Malformed::new("a sketch is a square of the digits 0 to 3"));
        }
        check_side(side as u32)?;
        let palette = Palette(sketch.palette.map(Rgb));
        let pixels = RgbImage::from_fn(side as u32, side as u32, |x, y| {
            palette.0[usize::from(digits[y as usize * side + x as usize] - b'0')]
        });
        let palette = Some(palette);
        Ok(Self { pixels, palette })
    }
}
