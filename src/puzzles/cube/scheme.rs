//! Which colour each face has. A new cube is white on top, red on the right and green in front, and
//! a sticker's colour is named by the face that has it there.

use super::{Cube, Face};

/// The initials of the colours, in the order of the faces.
pub(super) const INITIALS: [char; 6] = ['W', 'R', 'G', 'Y', 'O', 'B'];

/// The colour of each centre. No two are alike.
pub(super) type Scheme = [Face; 6];

fn scheme_of(colour: impl Fn(Face) -> Option<usize>) -> Option<Scheme> {
    let colours = Face::ALL.map(|face| Face::ALL.get(colour(face)?).copied());
    let is_whole = Face::ALL.iter().all(|&it| colours.contains(&Some(it)));
    is_whole.then(|| colours.map(|colour| colour.expect("each colour is there")))
}

impl Cube {
    fn in_scheme(&self, scheme: Scheme) -> Self {
        Self::from_stickers(self.facelets().map(|face| scheme[face as usize]))
    }

    /// Takes the colours that its centres were written with, if those are the initials of the usual
    /// colours or the letters of the faces.
    pub(super) fn coloured_as(self, centre: impl Fn(Face) -> char) -> Self {
        let named = |alphabet: [char; 6]| {
            scheme_of(|face| alphabet.iter().position(|&letter| letter == centre(face)))
        };
        let scheme = named(INITIALS).or_else(|| named(Face::ALL.map(Face::letter)));
        scheme.map_or(self.clone(), |scheme| self.in_scheme(scheme))
    }
}

#[cfg(feature = "game")]
impl Cube {
    /// `None` if it is that of a new cube.
    pub(super) fn scheme(&self) -> Option<Scheme> {
        let scheme = Face::ALL.map(|face| self.stickers()[face.centre()]);
        (scheme != Face::ALL).then_some(scheme)
    }

    /// Takes the scheme that a game's look lists, if that is sound.
    pub(super) fn wearing(self, scheme: &serde_json::Value) -> Self {
        let scheme = scheme_of(|face| scheme[face as usize].as_u64()?.try_into().ok());
        scheme.map_or(self.clone(), |scheme| self.in_scheme(scheme))
    }

    /// The facelets, by the initials of their colours.
    pub(crate) fn initials(&self) -> String {
        String::from_iter(self.stickers().map(|colour| INITIALS[colour as usize]))
    }
}
