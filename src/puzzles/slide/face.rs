//! What the pieces show: a picture, numbers or letters. A game's look holds the choice.

use serde_json::Value;

use super::Slide;
use crate::puzzle::Size;

/// The picture of a look that names none: the letters A to P, in four rows.
pub(crate) const FIRST_PICTURE: &str = "abc";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Face {
    Picture,
    Numbers,
    Letters,
}

impl Face {
    pub fn of(look: &Value) -> Self {
        match look["face"].as_str() {
            Some("numbers") => Self::Numbers,
            Some("letters") => Self::Letters,
            _ => Self::Picture,
        }
    }

    /// The label of a piece, counted from 1. Letters run from A to Z, then AA, AB and so on.
    pub fn label(self, piece: usize) -> String {
        match (self, piece) {
            (Self::Letters, 0) => String::new(),
            (Self::Letters, _) => {
                let letter = char::from(b'A' + ((piece - 1) % 26) as u8);
                format!("{}{letter}", self.label((piece - 1) / 26))
            }
            _ => piece.to_string(),
        }
    }
}

impl Slide {
    /// What a player reads on a piece, unless it is only a part of a picture.
    pub(crate) fn label(&self, piece: usize, look: &Value) -> Option<String> {
        let is_first = look["picture"].is_null() || look["picture"] == FIRST_PICTURE;
        let face = match Face::of(look) {
            Face::Picture if is_first && self.size() == Size::new(4, 4) => Face::Letters,
            Face::Picture => return None,
            face => face,
        };
        Some(face.label(piece))
    }
}
