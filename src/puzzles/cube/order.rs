//! The orders in which programs list a cube's 54 stickers.

use std::{array, fmt};

use serde::Deserialize;

use super::{Face, diagnosis, face::FACELETS};
use crate::puzzle::{Malformed, Warnings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) enum Order {
    /// Face by face, each row by row as it lies on the unfolded cube.
    Faces([Face; 6]),
    /// The unfolded cube, line by line.
    Net,
}

impl Order {
    const KOCIEMBA: Self = Self::Faces(Face::ALL);
    const OTHERS: [Self; 2] = {
        use Face::{Back, Down, Front, Left, Right, Up};
        [Self::Faces([Up, Left, Front, Right, Back, Down]), Self::Net]
    };

    /// Puts stickers that came in this order into Kociemba's, and into capitals.
    pub(super) fn arrange(self, symbols: &[char]) -> [char; FACELETS] {
        array::from_fn(|facelet| {
            let symbol = symbols[self.place(facelet)];
            symbol.to_uppercase().next().unwrap_or(symbol)
        })
    }

    fn place(self, facelet: usize) -> usize {
        let (face, within) = (Face::of(facelet), facelet % 9);
        match (self, face.place_in_net()) {
            (Self::Faces(faces), _) => {
                9 * faces.iter().take_while(|&&it| it != face).count() + within
            }
            (Self::Net, (_, 0)) => within,
            (Self::Net, (column, 1)) => 9 + within / 3 * 12 + column * 3 + within % 3,
            (Self::Net, _) => 45 + within,
        }
    }

    /// The order of 54 stickers whose layout does not show it: Kociemba's, unless only another gives
    /// a cube.
    pub(super) fn of(symbols: &[char], warnings: &mut Warnings) -> Result<Self, Malformed> {
        let usual = Self::KOCIEMBA.arrange(symbols);
        if Face::ALL
            .iter()
            .all(|face| usual[face.centre()] == face.letter())
        {
            return Ok(Self::KOCIEMBA);
        }
        let mut cubes = Vec::new();
        for order in [Self::KOCIEMBA].into_iter().chain(Self::OTHERS) {
            if let Ok(cube) = diagnosis::assemble(&order.arrange(symbols))
                && cubes.iter().all(|(_, other)| *other != cube)
            {
                cubes.push((order, cube));
            }
        }
        let warning = match cubes[..] {
            [] | [(Self::KOCIEMBA, _)] => None,
            [(only, _)] => Some(format!(
                "the stickers are read in the order “{only}”, as no other known order gives a cube \
                 (--order {only} says so)"
            )),
            [(Self::KOCIEMBA, _), (other, _), ..] => Some(format!(
                "the stickers are read in the order “URFDLB”, but “{other}” gives a cube too \
                 (--order chooses)"
            )),
            [(one, _), (other, _), ..] => {
                return Err(Malformed::new(format!(
                    "the stickers give one cube in the order “{one}” and another in “{other}”: \
                     choose with --order"
                )));
            }
        };
        warnings.extend(warning);
        Ok(cubes.first().map_or(Self::KOCIEMBA, |found| found.0))
    }
}

impl TryFrom<String> for Order {
    type Error = Malformed;

    fn try_from(name: String) -> Result<Self, Malformed> {
        let capitals = name.to_ascii_uppercase();
        let faces: Vec<Face> = capitals.chars().filter_map(Face::from_letter).collect();
        match <[Face; 6]>::try_from(faces) {
            _ if capitals == "NET" => Ok(Self::Net),
            Ok(faces) if name.len() == 6 && Face::ALL.iter().all(|it| faces.contains(it)) => {
                Ok(Self::Faces(faces))
            }
            _ => Err(Malformed::token(
                &name,
                "is not an order such as URFDLB, ULFRBD or net",
            )),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Faces(faces) => out.write_str(&String::from_iter(faces.map(Face::letter))),
            Self::Net => out.write_str("net"),
        }
    }
}
