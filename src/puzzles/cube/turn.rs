//! Moves: of a face, a slice, two layers or the whole cube.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize, Serializer, ser::SerializeStruct};

use super::Face;
use crate::puzzle::Illegal;

/// Which layers turn, counted from a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Layers {
    Outer,
    Slice,
    Wide,
    Whole,
}

/// One move, of the cube as it is held. It prints as `R`, `U2`, `Fw'`, `M` or `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// For a slice L, D or F, and for a rotation R, U or F, so that each move has one form.
    face: Face,
    layers: Layers,
    /// Clockwise as seen from the face: 1, 2 or 3.
    quarters: u8,
}

impl Turn {
    /// Turns a face clockwise by 1, 2 or 3 quarters.
    pub(crate) fn new(face: Face, quarters: u8) -> Self {
        Self::of(face, Layers::Outer, quarters)
    }

    /// Turns layers by 1, 2 or 3 quarters, clockwise as seen from `face`.
    pub(crate) fn of(face: Face, layers: Layers, quarters: u8) -> Self {
        assert!((1..=3).contains(&quarters), "a turn is 1 to 3 quarters");
        let turn = Self {
            face,
            layers,
            quarters,
        };
        match (layers, face) {
            (Layers::Slice, Face::Right | Face::Up | Face::Back)
            | (Layers::Whole, Face::Left | Face::Down | Face::Back) => Self {
                face: face.opposite(),
                ..turn.inverse()
            },
            _ => turn,
        }
    }

    pub(crate) fn face(self) -> Face {
        self.face
    }

    pub(crate) fn layers(self) -> Layers {
        self.layers
    }

    pub(crate) fn quarters(self) -> u8 {
        self.quarters
    }

    /// The move that takes this one back.
    pub(crate) fn inverse(self) -> Self {
        Self {
            quarters: 4 - self.quarters,
            ..self
        }
    }

    /// How many face turns do the same to the pieces.
    pub(super) fn length(self) -> usize {
        match self.layers {
            Layers::Whole => 0,
            Layers::Outer | Layers::Wide => 1,
            Layers::Slice => 2,
        }
    }

    /// The coordinates, along the axis, of the layers that turn.
    pub(super) fn span(self) -> RangeInclusive<i8> {
        let side = self.face.side();
        match self.layers {
            Layers::Outer => side..=side,
            Layers::Slice => 0..=0,
            Layers::Wide => side.min(0)..=side.max(0),
            Layers::Whole => -1..=1,
        }
    }

    /// Quarters from -2 to 2, clockwise as seen from where the axis points.
    pub(super) fn spin(self) -> i8 {
        self.face.side() * [1, 2, -1][usize::from(self.quarters) - 1]
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.layers {
            Layers::Outer | Layers::Wide => self.face.letter(),
            Layers::Slice => ['M', 'E', 'S'][self.face.axis()],
            Layers::Whole => ['x', 'y', 'z'][self.face.axis()],
        };
        let wide = if self.layers == Layers::Wide { "w" } else { "" };
        let amount = ["", "2", "'"][usize::from(self.quarters) - 1];
        fmt::Write::write_char(out, letter)?;
        out.write_str(wide).and(out.write_str(amount))
    }
}

/// Gives the move's name, and the geometry that a front end needs to show it.
impl Serialize for Turn {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut turn = out.serialize_struct("Turn", 5)?;
        turn.serialize_field("name", &self.to_string())?;
        turn.serialize_field("axis", &self.face.axis())?;
        turn.serialize_field("from", self.span().start())?;
        turn.serialize_field("to", self.span().end())?;
        turn.serialize_field("spin", &self.spin())?;
        turn.end()
    }
}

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
