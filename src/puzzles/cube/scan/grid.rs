//! Where a face lies in a photo: a square in perspective.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place or a step in a photo: to the right, and down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PhotoPoint"))]
pub(crate) struct Point(pub f32, pub f32);

impl Point {
    pub fn length(self) -> f32 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    /// Positive if `other` points clockwise of this.
    pub fn cross(self, other: Self) -> f32 {
        self.0 * other.1 - self.1 * other.0
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// A parallelogram: its middle, and two sides, of which `down` is clockwise of `across`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub middle: Point,
    pub across: Point,
    pub down: Point,
}

impl Cell {
    /// The point so many sides from the middle.
    pub fn at(&self, across: f32, down: f32) -> Point {
        self.middle + self.across * across + self.down * down
    }

    /// The inverse of [`Self::at`].
    pub fn locate(&self, point: Point) -> Point {
        let step = point - self.middle;
        Point(step.cross(self.down), self.across.cross(step)) * self.across.cross(self.down).recip()
    }

    /// The side of a square of the same area.
    pub fn size(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    pub fn shifted(&self, across: f32, down: f32) -> Self {
        let middle = self.at(across, down);
        Self { middle, ..*self }
    }

    pub fn scaled(&self, across: f32, down: f32) -> Self {
        Self {
            middle: self.middle,
            across: self.across * across,
            down: self.down * down,
        }
    }
}

/// The corners of a face, clockwise from its top left.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FaceGrid"))]
pub(crate) struct Grid(pub [Point; 4]);

impl Grid {
    /// The face that has this centre.
    pub(super) fn around(centre: &Cell) -> Self {
        let corners = [(-1.5, -1.5), (1.5, -1.5), (1.5, 1.5), (-1.5, 1.5)];
        Self(corners.map(|(across, down)| centre.at(across, down)))
    }

    /// The homography from the unit square, by Heckbert's formula.
    pub(super) fn at(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        let (bend, right, bottom) = (a - b + c - d, b - c, d - c);
        let area = right.cross(bottom);
        let (g, h) = (bend.cross(bottom) / area, right.cross(bend) / area);
        let point = a + (b * (1.0 + g) - a) * across + (d * (1.0 + h) - a) * down;
        point * (1.0 + g * across + h * down).recip()
    }

    /// Columns and rows 0 to 2 are on the face.
    pub(super) fn cell(&self, column: i32, row: i32) -> Cell {
        const HALF: f32 = 1.0 / 6.0;
        let (x, y) = (column as f32 / 3.0 + HALF, row as f32 / 3.0 + HALF);
        Cell {
            middle: self.at(x, y),
            across: self.at(x + HALF, y) - self.at(x - HALF, y),
            down: self.at(x, y + HALF) - self.at(x, y - HALF),
        }
    }

    fn side(&self, index: usize) -> Point {
        self.0[(index + 1) % 4] - self.0[index % 4]
    }

    /// Whether the corners run clockwise round a convex shape.
    pub(super) fn is_convex(&self) -> bool {
        (0..4).all(|index| self.side(index).cross(self.side(index + 1)) > 0.0)
    }

    /// 1 for a square, and less for any other shape.
    pub(super) fn squareness(&self) -> f32 {
        let corner = |index| {
            let (one, other) = (self.side(index), self.side(index + 1));
            one.cross(other) / one.length().max(other.length()).powi(2)
        };
        (0..4).map(corner).fold(1.0, f32::min)
    }

    /// The same shape, with the side that runs most nearly to the right as its top.
    pub(super) fn upright(mut self) -> Self {
        let rightward = |index| {
            let direction = self.side(index) - self.side(index + 2);
            -direction.0 / direction.length()
        };
        let top = super::ranking(&[0, 1, 2, 3].map(rightward))[0];
        self.0.rotate_left(top);
        self
    }

    pub(super) fn stretched(self, across: f32, down: f32) -> Self {
        Self(self.0.map(|Point(x, y)| Point(x * across, y * down)))
    }
}
