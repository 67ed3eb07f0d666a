//! Seeded photos of made-up cubes: several makes, lights, backgrounds and cameras.

use std::{array, f32::consts::TAU};

use image::{Rgb, RgbImage};

use super::super::grid::{Grid, Point};
use crate::{puzzle::Rng, puzzles::cube::Face};

/// Amounts of light.
type Light = [f32; 3];

/// Stickers as sRGB, in the order U R F D L B: classic, bright, pastel, and one with purple and pink.
const PALETTES: [[[u8; 3]; 6]; 4] = [
    [
        [235, 235, 230],
        [183, 22, 45],
        [10, 150, 72],
        [245, 210, 15],
        [245, 92, 15],
        [10, 70, 170],
    ],
    [
        [240, 240, 240],
        [228, 40, 42],
        [50, 205, 70],
        [228, 238, 45],
        [252, 128, 30],
        [25, 120, 228],
    ],
    [
        [238, 236, 228],
        [225, 85, 95],
        [105, 205, 135],
        [240, 228, 105],
        [248, 155, 80],
        [95, 160, 228],
    ],
    [
        [235, 235, 235],
        [205, 30, 40],
        [25, 165, 75],
        [240, 215, 30],
        [245, 125, 180],
        [115, 50, 175],
    ],
];

pub struct Chance(pub Rng);

impl Chance {
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.below(1 << 20) as f32 / (1 << 20) as f32
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.0.below(count) == 0
    }

    fn colour(&mut self) -> Light {
        let (grey, vivid) = (self.between(0.02, 0.6), self.between(0.0, 1.0));
        array::from_fn(|_| grey + (self.between(0.0, 0.9).powi(2) - grey) * vivid)
    }
}

/// What the six photos of one cube share.
#[derive(Debug)]
pub struct Studio {
    palette: [Light; 6],
    /// The plastic between the stickers. Without any, the colours meet in a thin seam.
    body: Option<Light>,
    /// Half the width of a sticker, and the radius of its corners, in cells.
    half: f32,
    rounding: f32,
    logo: bool,
    lamp: Light,
    /// From 0 to 1: how bad the light and the camera are.
    harshness: f32,
}

impl Studio {
    pub fn new(chance: &mut Chance, harshness: f32) -> Self {
        let mut palette = PALETTES[[0, 0, 0, 1, 1, 1, 2, 3][chance.0.below(8)]];
        if chance.one_in(4) {
            chance.0.shuffle(&mut palette[1..]);
        }
        let body = [
            Some([0.008; 3]),
            Some([0.015; 3]),
            Some([0.75; 3]),
            None,
            None,
        ][chance.0.below(5)];
        let warmth = chance.between(-0.5, 1.0) * harshness;
        Self {
            palette: palette.map(|colour| colour.map(|it| (f32::from(it) / 255.0).powf(2.2))),
            half: body.map_or(0.488, |_| chance.between(0.39, 0.46)),
            body,
            rounding: chance.between(0.03, 0.2),
            logo: chance.one_in(2),
            lamp: [
                (0.25 * warmth).exp(),
                (-0.15 * warmth).exp(),
                (-0.95 * warmth).exp(),
            ],
            harshness,
        }
    }

    /// A photo of nine stickers, and where they are in it.
    pub fn photo(&self, face: [Face; 9], tilt: f32, chance: &mut Chance) -> (RgbImage, Grid) {
        let (width, height) = [(320, 240), (400, 300), (270, 360)][chance.0.below(3)];
        let mut canvas = Canvas::cluttered(width, height, chance);
        let side = width.min(height) as f32 * chance.between(0.6 - 0.38 * self.harshness, 0.66);
        let mut place = |length: usize| chance.between(0.74 * side, length as f32 - 0.74 * side);
        let middle = Point(place(width), place(height));
        let (yaw, pitch) = (
            self.amount(chance, -0.5, 0.5),
            self.amount(chance, -0.5, 0.5),
        );
        let project = |[x, y, z]: [f32; 3]| {
            let (x, z) = (x * yaw.cos() + z * yaw.sin(), z * yaw.cos() - x * yaw.sin());
            let (y, z) = (
                y * pitch.cos() + z * pitch.sin(),
                z * pitch.cos() - y * pitch.sin(),
            );
            let flat = Point(
                x * tilt.cos() - y * tilt.sin(),
                x * tilt.sin() + y * tilt.cos(),
            );
            middle + flat * (side * 3.5 / (3.5 + z))
        };
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let at =
            |corner: usize, depth| project([corners[corner % 4].0, corners[corner % 4].1, depth]);
        for edge in 0..4 {
            let flank = Grid([
                at(edge, 1.0),
                at(edge + 1, 1.0),
                at(edge + 1, 0.0),
                at(edge, 0.0),
            ]);
            let colours = array::from_fn(|_| Face::ALL[chance.0.below(6)]);
            if flank.is_convex() {
                canvas.paint(&flank, |x, y| {
                    self.surface(&colours, x, y).map(|it| 0.55 * it)
                });
            }
        }
        let grid = Grid(array::from_fn(|corner| at(corner, 0.0)));
        canvas.paint(&grid, |x, y| self.surface(&face, x, y));
        (self.expose(canvas, &grid, side, chance), grid)
    }

    /// A photo with no cube in it.
    pub fn background(&self, chance: &mut Chance) -> RgbImage {
        let corners = [(90.0, 50.0), (230.0, 50.0), (230.0, 190.0), (90.0, 190.0)];
        let grid = Grid(corners.map(|(x, y)| Point(x, y)));
        self.expose(Canvas::cluttered(320, 240, chance), &grid, 140.0, chance)
    }

    fn amount(&self, chance: &mut Chance, low: f32, high: f32) -> f32 {
        chance.between(low, high) * self.harshness
    }

    fn surface(&self, face: &[Face; 9], x: f32, y: f32) -> Light {
        let (column, row) = ((3.0 * x).min(2.99) as usize, (3.0 * y).min(2.99) as usize);
        let (x, y) = (3.0 * x - column as f32 - 0.5, 3.0 * y - row as f32 - 0.5);
        let beyond = |it: f32| (it.abs() - self.half + self.rounding).max(0.0);
        let colour = self.palette[face[3 * row + column] as usize];
        let has_logo = self.logo && (column, row) == (1, 1) && face[4] == Face::Up;
        if Point(beyond(x), beyond(y)).length() > self.rounding {
            self.body.unwrap_or(colour.map(|it| 0.25 * it))
        } else if has_logo && Point(x, y).length() < 0.29 && (22.0 * (x + y * y)).sin() > -0.5 {
            if y < 0.0 {
                [0.02, 0.08, 0.45]
            } else {
                [0.55, 0.02, 0.02]
            }
        } else {
            colour
        }
    }

    /// Adds a colour cast, uneven light, a shadow, glare, blur and noise.
    fn expose(&self, mut canvas: Canvas, grid: &Grid, side: f32, chance: &mut Chance) -> RgbImage {
        let exposure = self.amount(chance, -1.1, 0.45).exp() * 0.9;
        let gains = self
            .lamp
            .map(|it| it * exposure * self.amount(chance, -0.14, 0.14).exp());
        let mut spot = || grid.at(chance.between(0.0, 1.0), chance.between(0.0, 1.0));
        let (middle, shadow_at, glare_at) = (grid.at(0.5, 0.5), spot(), spot());
        let slope = Point(
            self.amount(chance, -0.5, 0.5),
            self.amount(chance, -0.5, 0.5),
        );
        let (sin, cos) = chance.between(0.0, TAU).sin_cos();
        let shadow = if chance.one_in(3) {
            self.amount(chance, 0.3, 0.7)
        } else {
            0.0
        };
        let glare = if chance.one_in(3) {
            self.amount(chance, 0.3, 1.6)
        } else {
            0.0
        };
        let (radius, veil) = (
            side * chance.between(0.05, 0.17),
            self.amount(chance, 0.0, 0.02),
        );
        for (index, pixel) in canvas.pixels.iter_mut().enumerate() {
            let point = Point((index % canvas.width) as f32, (index / canvas.width) as f32);
            let uneven = (1.0 + slope.cross(point - middle) / side).clamp(0.4, 1.6);
            let inside = (Point(cos, sin).cross(point - shadow_at) / side * 12.0).clamp(0.0, 1.0);
            let near = (1.0 - ((point - glare_at).length() / radius / 2.0).powi(2)).max(0.0);
            let (light, shine) = (
                uneven * (1.0 - shadow * inside),
                veil + glare * near.powi(4),
            );
            *pixel = array::from_fn(|at| (pixel[at] * light + shine) * gains[at]);
        }
        for _ in 0..1 + (self.amount(chance, 0.0, 0.05) * side) as usize {
            canvas.blur();
        }
        let noise = 1.0 + self.amount(chance, 0.0, 9.0);
        let encoded: Vec<f32> = (0..4096)
            .map(|it| 255.0 * (it as f32 / 4095.0).powf(1.0 / 2.2))
            .collect();
        let grain: Vec<f32> = (0..4099)
            .map(|_| (0..3).map(|_| chance.between(-noise, noise)).sum())
            .collect();
        RgbImage::from_fn(canvas.width as u32, canvas.height as u32, |x, y| {
            let index = y as usize * canvas.width + x as usize;
            Rgb(array::from_fn(|at| {
                let level = (canvas.pixels[index][at].min(1.0) * 4095.0) as usize;
                (encoded[level] + grain[(3 * index + at) % grain.len()]) as u8
            }))
        })
    }
}

struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Light>,
}

impl Canvas {
    /// A plain or tiled ground, with or without coloured things on it.
    fn cluttered(width: usize, height: usize, chance: &mut Chance) -> Self {
        let (ground, other) = (chance.colour(), chance.colour());
        let tile = if chance.one_in(5) {
            14 + chance.0.below(40)
        } else {
            1000
        };
        let tiled =
            |index: usize| [ground, other][(index % width / tile + index / width / tile) % 2];
        let mut canvas = Self {
            width,
            height,
            pixels: (0..width * height).map(tiled).collect(),
        };
        for _ in 0..[0, 8, 25, 60][chance.0.below(4)] {
            let start = Point(
                chance.between(0.0, width as f32),
                chance.between(0.0, height as f32),
            );
            let across = Point(chance.between(6.0, 60.0), chance.between(-30.0, 30.0));
            let down = Point(-across.1, across.0) * chance.between(0.2, 1.5);
            let colour = chance.colour();
            canvas.paint(
                &Grid([start, start + across, start + across + down, start + down]),
                |_, _| colour,
            );
        }
        canvas
    }

    /// Averages the samples that fall on each pixel.
    fn paint(&mut self, shape: &Grid, surface: impl Fn(f32, f32) -> Light) {
        let steps = |one: usize, other: usize| {
            (2.2 * (shape.0[one] - shape.0[other]).length()) as usize + 2
        };
        let (columns, rows) = (steps(0, 1).max(steps(2, 3)), steps(1, 2).max(steps(3, 0)));
        let mut counts = vec![0_u8; self.pixels.len()];
        for index in 0..columns * rows {
            let x = ((index % columns) as f32 + 0.5) / columns as f32;
            let y = ((index / columns) as f32 + 0.5) / rows as f32;
            let Point(left, top) = shape.at(x, y);
            if (0.0..self.width as f32).contains(&left) && (0.0..self.height as f32).contains(&top)
            {
                let at = top as usize * self.width + left as usize;
                counts[at] = counts[at].saturating_add(1);
                let (old, new, count) = (self.pixels[at], surface(x, y), f32::from(counts[at]));
                self.pixels[at] = array::from_fn(|it| old[it] + (new[it] - old[it]) / count);
            }
        }
    }

    fn blur(&mut self) {
        for step in [1, self.width] {
            let old = self.pixels.clone();
            for at in step..old.len() - step {
                self.pixels[at] = array::from_fn(|it| {
                    (old[at - step][it] + 2.0 * old[at][it] + old[at + step][it]) / 4.0
                });
            }
        }
    }
}
