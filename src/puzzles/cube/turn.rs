//! Moves: of a face, a slice, two layers or the whole cube.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser::SerializeStruct};

use super::{Face, algorithm};
use crate::puzzle::Malformed;

/// Which layers turn, counted from a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layers {
    /// The face alone, as in `R`.
    Outer,
    /// The middle layer, as in `M`.
    Slice,
    /// The face and the middle layer, as in `Rw`.
    Wide,
    /// The whole cube, as in `x`.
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
    /// A quarter turn of a face, as seen from outside it: `R`.
    pub fn clockwise(face: Face) -> Self {
        Self::new(face, 1)
    }

    /// `R2`.
    pub fn half(face: Face) -> Self {
        Self::new(face, 2)
    }

    /// `R'`.
    pub fn counter_clockwise(face: Face) -> Self {
        Self::new(face, 3)
    }

    /// The same way round, for other layers.
    ///
    /// ```
    /// use unscramble::cube::{Face, Layers, Turn};
    ///
    /// assert_eq!(Turn::clockwise(Face::Right).with_layers(Layers::Slice).to_string(), "M'");
    /// ```
    pub fn with_layers(self, layers: Layers) -> Self {
        Self::of(self.face, layers, self.quarters)
    }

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

    /// The face that it is seen from: L, D or F for a slice, and R, U or F for a rotation.
    pub fn face(self) -> Face {
        self.face
    }

    /// Which layers turn.
    pub fn layers(self) -> Layers {
        self.layers
    }

    /// How far they turn, clockwise as seen from [`Turn::face`]: 1, 2 or 3.
    pub fn quarters(self) -> u8 {
        self.quarters
    }

    /// The move that takes this one back.
    pub fn inverse(self) -> Self {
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

/// Reads the name alone.
impl<'de> Deserialize<'de> for Turn {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        /// The other fields are listed for formats that go by position.
        #[derive(Deserialize)]
        #[serde(rename = "Turn")]
        struct Written {
            name: String,
            #[serde(default, rename = "axis")]
            _axis: usize,
            #[serde(default, rename = "from")]
            _from: i8,
            #[serde(default, rename = "to")]
            _to: i8,
            #[serde(default, rename = "spin")]
            _spin: i8,
        }
        let Written { name, .. } = Written::deserialize(input)?;
        match algorithm::parse(&name).as_deref() {
            Ok(&[turn]) => Ok(turn),
            _ => Err(de::Error::custom(Malformed::token(
                &name,
                "is not one turn",
            ))),
        }
    }
}
