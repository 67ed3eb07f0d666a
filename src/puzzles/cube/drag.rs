//! The one gesture.

use serde::Deserialize;

use super::{Face, Layers, Turn};
use crate::puzzle::Illegal;

/// One layer, pulled round by a pointer.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Drag {
    axis: usize,
    /// Its coordinate along the axis.
    layer: i8,
    /// Quarters, clockwise as seen from where the axis points.
    spin: i32,
}

impl Drag {
    /// The move, unless the layer came round to where it was.
    pub(super) fn turn(self) -> Result<Option<Turn>, Illegal> {
        let face = [Face::Right, Face::Up, Face::Front].get(self.axis);
        let quarters = self.spin.rem_euclid(4) as u8;
        Ok(Some(match (face, self.layer) {
            (Some(_), -1..=1) if quarters == 0 => return Ok(None),
            (Some(&face), 1) => Turn::new(face, quarters),
            (Some(&face), 0) => Turn::of(face, Layers::Slice, quarters),
            (Some(&face), -1) => Turn::new(face.opposite(), quarters).inverse(),
            _ => return Err(Illegal::new("the cube has no such layer")),
        }))
    }
}
