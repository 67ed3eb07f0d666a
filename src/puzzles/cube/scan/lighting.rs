//! What six colours look like in six photos, fitted to the stickers themselves.
//!
//! A sticker shows its colour, times its photo's gain in each channel, times its own shade, plus any
//! glare, cut off at the sensor's limit. A cost is a negative log likelihood. The errors have
//! Student's heavy tails, so that one odd sticker neither bends the fit nor outvotes the others.

use std::array;

use super::{least, sighting::Sticker};
use crate::puzzles::cube::face::FACELETS;

pub(super) type Rgb = [f32; 3];
/// A figure for each sticker as each colour.
pub(super) type Table = [[f32; 6]; FACELETS];

/// Student's degrees of freedom.
const TAILS: f32 = 4.0;
/// How far the logarithms of a photo's exposure, and of its gain in one channel, are expected to stray.
const EXPOSURE: f32 = 0.3;
const TINT: f32 = 0.06;
/// The least error that is assumed, in a channel and in the logarithm of a shade.
const LEAST_NOISE: f32 = 3.5;
const LEAST_SHADING: f32 = 0.07;
/// The cost of taking a centre for a logo, which says nothing of its colour.
const LOGO: f32 = 9.0;

#[derive(Clone)]
pub(super) struct Lighting<'a> {
    stickers: &'a [Sticker; FACELETS],
    pub colours: [Rgb; 6],
    /// Logarithms, by photo.
    exposures: [f32; 6],
    tints: [Rgb; 6],
    noise: f32,
    shading: f32,
}

/// The likeliest way for a sticker to be of some colour.
#[derive(Clone, Copy)]
struct Explanation {
    cost: f32,
    /// A logarithm.
    shade: f32,
    /// What is left unexplained in each channel, in standard errors.
    errors: Rgb,
    /// How fast each channel, in standard errors, grows with the logarithm of its light.
    slopes: Rgb,
}

fn dot(one: Rgb, other: Rgb) -> f32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

impl<'a> Lighting<'a> {
    /// Starts from a guess at the colours, and sorts the stickers into nine of each while refining it.
    pub fn clustered(stickers: &'a [Sticker; FACELETS], colours: [Rgb; 6]) -> Self {
        let mut lighting = Self {
            stickers,
            colours: colours.map(|colour| colour.map(|value| value.max(4.0))),
            exposures: [0.0; 6],
            tints: [[0.0; 3]; 6],
            noise: 24.0,
            shading: 0.25,
        };
        for _ in 0..14 {
            lighting.refine(&nine_of_each(&lighting.costs()));
        }
        lighting
    }

    /// Fits itself to stickers whose colours are known. Returns the cost of everything, which can
    /// be compared with that of other colours.
    pub fn fit(&mut self, colours: &[usize; FACELETS]) -> f32 {
        let shares = colours.map(|own| array::from_fn(|colour| f32::from(colour == own)));
        (0..10).for_each(|_| self.refine(&shares));
        let stickers = (0..FACELETS).map(|sticker| self.cost(sticker, colours[sticker]));
        let photos = (0..6).map(|photo| {
            let tint = dot(self.tints[photo], self.tints[photo]) / TINT.powi(2);
            (tint + (self.exposures[photo] / EXPOSURE).powi(2)) / 2.0
        });
        // The shade takes up one of a sticker's three channels.
        let widths = 2.0 * self.noise.ln() + self.shading.ln();
        stickers.sum::<f32>() + photos.sum::<f32>() + FACELETS as f32 * widths
    }

    pub fn costs(&self) -> Table {
        array::from_fn(|sticker| array::from_fn(|colour| self.cost(sticker, colour)))
    }

    /// The typical error in a channel, as a part of the colours' brightness.
    pub fn relative_noise(&self) -> f32 {
        let brightness = |colour: &Rgb| colour[0].max(colour[1]).max(colour[2]).min(255.0);
        6.0 * self.noise / self.colours.iter().map(brightness).sum::<f32>()
    }

    fn cost(&self, sticker: usize, colour: usize) -> f32 {
        let cost = self.explain(sticker, colour).cost;
        match sticker % 9 {
            4 => cost.min(LOGO + cost / 10.0),
            _ => cost,
        }
    }

    fn explain(&self, sticker: usize, colour: usize) -> Explanation {
        let photo = sticker / 9;
        let lit = array::from_fn(|channel| {
            self.colours[colour][channel]
                * (self.exposures[photo] + self.tints[photo][channel]).exp()
        });
        let plain = self.explain_from(sticker, lit, 0.0);
        if plain.cost < 2.0 {
            return plain;
        }
        let weakest = least(&self.stickers[sticker].rgb.map(f32::from));
        let glaring = self.explain_from(sticker, lit, weakest.max(10.0));
        if glaring.cost < plain.cost {
            glaring
        } else {
            plain
        }
    }

    /// Finds the shade and the glare by Gauss-Newton steps. A glare of 0 stays 0. Light adds up as
    /// the squares of the channels do, near enough.
    fn explain_from(&self, sticker: usize, lit: Rgb, mut glare: f32) -> Explanation {
        let Sticker { rgb, spread } = self.stickers[sticker];
        let seen = rgb.map(f32::from);
        let variance = self.noise.powi(2) + (0.7 * f32::from(spread)).powi(2);
        let precision = seen.map(|value| (variance + (0.02 * value).powi(2)).sqrt().recip());
        let (mut shade, mut steps) = (0.0_f32, 0);
        loop {
            let (mut errors, mut slopes, mut glare_slopes) = ([0.0; 3], [0.0; 3], [0.0; 3]);
            let factor = shade.exp();
            for channel in 0..3 {
                let own = lit[channel] * factor;
                let shown = (own * own + glare * glare).sqrt();
                if seen[channel] < 250.0 || shown < seen[channel] {
                    errors[channel] = (seen[channel] - shown) * precision[channel];
                    slopes[channel] = own * own / shown * precision[channel];
                    glare_slopes[channel] = glare / shown * precision[channel];
                }
            }
            let shaded = (shade / self.shading).powi(2);
            if steps == 4 {
                let misfit = (TAILS + 3.0) * (dot(errors, errors) / TAILS).ln_1p();
                let shading = (TAILS + 1.0) * (shaded / TAILS).ln_1p();
                let glaring = if glare > 0.0 { 1.5 + glare / 70.0 } else { 0.0 };
                return Explanation {
                    cost: (misfit + shading) / 2.0 + glaring,
                    shade,
                    errors,
                    slopes,
                };
            }
            let pull = (TAILS + 1.0) / (TAILS + shaded) / self.shading.powi(2);
            let (a, b) = (dot(slopes, slopes) + pull, dot(slopes, glare_slopes));
            let c = dot(glare_slopes, glare_slopes) + 1e-4;
            let (p, q) = (
                dot(slopes, errors) - pull * shade,
                dot(glare_slopes, errors),
            );
            let determinant = a * c - b * b;
            shade += ((p * c - q * b) / determinant).clamp(-0.4, 0.4);
            if glare > 0.0 {
                glare = (glare + (q * a - p * b) / determinant).clamp(5.0, 255.0);
            }
            steps += 1;
        }
    }

    /// One round of reweighted least squares: for the colours, and then for the photos' gains.
    fn refine(&mut self, shares: &Table) {
        let (by_colour, _) = self.pulls(shares, |_, colour| colour);
        for (colour, pull) in self.colours.iter_mut().zip(by_colour) {
            let brighter = pull.shade / (pull.shade_weight + 0.1);
            for (channel, value) in colour.iter_mut().enumerate() {
                let step = pull.error[channel] / (pull.weight[channel] + 0.5);
                *value =
                    (*value * (1.0 + step.clamp(-0.6, 1.5)) * brighter.exp()).clamp(3.0, 600.0);
            }
        }
        let (by_photo, [noise, shading]) = self.pulls(shares, |sticker, _| sticker / 9);
        for (photo, pull) in by_photo.into_iter().enumerate() {
            let prior = (self.shading / EXPOSURE).powi(2);
            let exposure = &mut self.exposures[photo];
            *exposure += (pull.shade - prior * *exposure) / (pull.shade_weight + prior);
            for (channel, tint) in self.tints[photo].iter_mut().enumerate() {
                let prior = TINT.powi(-2);
                *tint += (pull.error[channel] - prior * *tint) / (pull.weight[channel] + prior);
            }
        }
        self.noise = (self.noise * noise.max(0.7)).max(LEAST_NOISE);
        self.shading = shading.max(0.7 * self.shading).clamp(LEAST_SHADING, 0.3);
    }

    /// Sums up the errors in six groups. Also estimates the noise, as a multiple of the present one,
    /// and the shading. The divisors allow for the parameters that were fitted.
    fn pulls(&self, shares: &Table, group: fn(usize, usize) -> usize) -> ([Pull; 6], [f32; 2]) {
        let (mut pulls, mut noise, mut shading) = ([Pull::default(); 6], 0.0, 0.0);
        for (sticker, colour) in (0..FACELETS * 6).map(|index| (index / 6, index % 6)) {
            let share = shares[sticker][colour];
            if share < 0.02 {
                continue;
            }
            let it = self.explain(sticker, colour);
            let misfit = dot(it.errors, it.errors);
            let trust = share * (TAILS + 2.0) / (TAILS + misfit);
            let shade_trust =
                trust.min(share) * (TAILS + 1.0) / (TAILS + (it.shade / self.shading).powi(2));
            let pull = &mut pulls[group(sticker, colour)];
            for channel in 0..3 {
                pull.error[channel] += trust * it.slopes[channel] * it.errors[channel];
                pull.weight[channel] += trust * it.slopes[channel].powi(2);
            }
            pull.shade += shade_trust * it.shade;
            pull.shade_weight += shade_trust;
            noise += trust * misfit;
            shading += shade_trust * it.shade.powi(2);
        }
        (pulls, [(noise / 86.0).sqrt(), (shading / 43.0).sqrt()])
    }
}

/// The sums of a weighted least-squares step.
#[derive(Clone, Copy, Default)]
struct Pull {
    error: Rgb,
    weight: Rgb,
    shade: f32,
    shade_weight: f32,
}

/// Each sticker's share in each colour, such that a colour has one centre and eight other stickers.
/// This is Sinkhorn's scaling.
fn nine_of_each(costs: &Table) -> Table {
    let mut shares = costs.map(|row| row.map(|cost| (least(&row) - cost).exp() + 1e-9));
    for _ in 0..30 {
        let mut totals = [[0.0; 6]; 2];
        for (sticker, row) in shares.iter().enumerate() {
            let total = &mut totals[usize::from(sticker % 9 == 4)];
            (0..6).for_each(|colour| total[colour] += row[colour]);
        }
        for (sticker, row) in shares.iter_mut().enumerate() {
            let total = &totals[usize::from(sticker % 9 == 4)];
            (0..6).for_each(|colour| row[colour] /= total[colour]);
            let sum: f32 = row.iter().sum();
            *row = row.map(|share| share / sum);
        }
    }
    shares
}
