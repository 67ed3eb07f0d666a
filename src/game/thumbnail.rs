//! A game's picture in a list of games.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::Value;

use super::{GameError, Profile, Session, profile::GAMES};
use crate::{
    picture::gallery,
    puzzle::Size,
    puzzles::{
        Drawing, Kind, Playable,
        slide::{Slide, face::Face},
        with_puzzle,
    },
};

/// A larger drawing has more detail than a thumbnail can show.
const MAX_BYTES: usize = 512 << 10;

impl Profile<'_> {
    /// The position of an autosave, as an SVG file.
    pub fn thumbnail(&self, id: &str) -> Result<Option<String>, GameError> {
        let Some(game) = self.body(GAMES, id)? else {
            return Ok(None);
        };
        let drawing = match game.puzzle {
            Kind::Slide => {
                let game = Session::<Slide>::open(game)?;
                let cut = |png: Vec<u8>| cut_picture(game.position(), &png);
                picture_of(game.look()).map_or_else(|| game.position().drawing(), cut)
            }
            kind => with_puzzle!(kind, P => Session::<P>::open(game)?.position().drawing()),
        };
        Ok((drawing.body.len() <= MAX_BYTES).then(|| drawing.to_string()))
    }
}

/// The PNG file that a sliding puzzle's pieces show, unless they show numbers or letters.
pub(crate) fn picture_of(look: &Value) -> Option<Vec<u8>> {
    if Face::of(look) != Face::Picture {
        return None;
    }
    if let Some(own) = look["picture"]["png"].as_str() {
        return BASE64_STANDARD.decode(own).ok();
    }
    let name = look["picture"].as_str();
    let exhibit = gallery().find(|it| name.is_none_or(|name| it.name == name))?;
    Some(exhibit.png.into_owned())
}

fn cut_picture(board: &Slide, png: &[u8]) -> Drawing {
    let Size { rows, columns } = board.size();
    let (side, png) = (rows * columns * 8, BASE64_STANDARD.encode(png));
    let (width, height) = (side / columns, side / rows);
    let corner = |cell: usize| (cell % columns * width, cell / columns * height);
    let mut drawing = Drawing::new(side, side, "#17131f");
    drawing.add(format_args!(
        r#"<defs><image id="p" width="{side}" height="{side}" style="image-rendering:pixelated" href="data:image/png;base64,{png}"/></defs>"#
    ));
    for (cell, &tile) in board
        .tiles()
        .iter()
        .enumerate()
        .filter(|(_, tile)| **tile > 0)
    {
        let ((x, y), (left, top)) = (corner(cell), corner(usize::from(tile) - 1));
        drawing.add(format_args!(
            r##"<svg x="{x}" y="{y}" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"><use href="#p"/></svg>"##
        ));
    }
    drawing
}
