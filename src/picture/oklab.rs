//! Björn Ottosson's Oklab, a colour space in which distance is close to perceived difference.
//! Lightness has his later correction, without which shades of black would take half the palette.

use std::ops::{Add, Mul, Sub};

use image::Rgb;

/// Lightness from 0 to 1, then green to red, then blue to yellow.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Oklab(pub [f32; 3]);

type Matrix = [[f32; 3]; 3];

const RGB_TO_CONES: Matrix = [
    [0.412_221_5, 0.536_332_5, 0.051_446],
    [0.211_903_5, 0.680_699_5, 0.107_397],
    [0.088_302_5, 0.281_718_8, 0.629_978_7],
];
const CONES_TO_LAB: Matrix = [
    [0.210_454_3, 0.793_617_8, -0.004_072],
    [1.977_998_5, -2.428_592_2, 0.450_593_7],
    [0.025_904, 0.782_771_8, -0.808_675_8],
];
const LAB_TO_CONES: Matrix = [
    [1.0, 0.396_337_8, 0.215_803_8],
    [1.0, -0.105_561_3, -0.063_854_2],
    [1.0, -0.089_484_2, -1.291_485_5],
];
const CONES_TO_RGB: Matrix = [
    [4.076_741_7, -3.307_711_6, 0.230_969_9],
    [-1.268_438, 2.609_757_4, -0.341_319_4],
    [-0.004_196_1, -0.703_418_6, 1.707_614_7],
];

/// The constants of the correction to lightness.
const TOE: (f32, f32, f32) = (0.206, 0.03, 1.206 / 1.03);

fn transform(matrix: Matrix, vector: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| Oklab(row).dot(Oklab(vector)))
}

/// A channel of sRGB as an amount of light, from 0 to 1.
pub(super) fn linear(channel: u8) -> f32 {
    match f32::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    }
}

impl Oklab {
    pub fn of(colour: &Rgb<u8>) -> Self {
        let cones = transform(RGB_TO_CONES, colour.0.map(linear));
        let [l, a, b] = transform(CONES_TO_LAB, cones.map(f32::cbrt));
        let (k1, k2, k3) = TOE;
        let bent = k3 * l - k1;
        Self([
            (bent + (bent * bent + 4.0 * k2 * k3 * l).sqrt()) / 2.0,
            a,
            b,
        ])
    }

    /// Clips a colour that sRGB lacks.
    pub fn to_rgb(self) -> Rgb<u8> {
        let ((k1, k2, k3), [_, a, b]) = (TOE, self.0);
        let l = self.lightness().max(0.0);
        let l = l * (l + k1) / (k3 * (l + k2));
        let cones = transform(LAB_TO_CONES, [l, a, b]).map(|cone| cone.powi(3));
        let encode = |light: f32| match light {
            ..=0.003_130_8 => light * 12.92,
            _ => 1.055 * light.powf(1.0 / 2.4) - 0.055,
        };
        Rgb(transform(CONES_TO_RGB, cones).map(|light| (encode(light) * 255.0).round() as u8))
    }

    pub fn lightness(self) -> f32 {
        self.0[0]
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn squared_distance(self, other: Self) -> f32 {
        (self - other).dot(self - other)
    }

    /// The index of the closest of some colours.
    pub fn nearest(self, colours: &[Self]) -> usize {
        let distance = |index: &usize| self.squared_distance(colours[*index]);
        let nearest = (0..colours.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.unwrap_or(0)
    }
}

impl Add for Oklab {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([0, 1, 2].map(|axis| self.0[axis] + other.0[axis]))
    }
}

impl Sub for Oklab {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Oklab {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|value| value * factor))
    }
}
