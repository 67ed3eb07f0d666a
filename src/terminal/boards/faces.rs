//! Choosing what the pieces of Pixelated Puzzle show, and cutting a picture into them.

use std::{collections::HashMap, io::Cursor};

use image::{ImageFormat, ImageReader, Limits, RgbImage};
use ratatui::style::Color;
use serde_json::{Value, json};

use crate::{
    game::{Action, picture_of, profile::TitledPicture},
    picture::gallery,
    puzzles::slide::face::FIRST_PICTURE,
    terminal::dialog::{Dialog, Row},
};

/// The most pixels on a side of a picture that a round brings with it.
const MAX_SIDE: u32 = 512;

/// A look with some of its fields replaced, and any that it has besides left as they are.
pub(super) fn changed(look: &Value, changes: Value) -> Value {
    let fields = [look, &changes].into_iter().filter_map(Value::as_object);
    Value::Object(fields.flat_map(Clone::clone).collect())
}

/// `own` holds the player's pictures.
pub(in crate::terminal) fn choose_face(look: &Value, own: &[TitledPicture]) -> Dialog {
    let pictures = gallery().map(|it| (it.title, json!({"face": "picture", "picture": it.name})));
    let mut options = vec![
        ("Numbers", json!({"face": "numbers"})),
        ("Letters", json!({"face": "letters"})),
    ];
    options.extend(own.iter().map(|TitledPicture { title, png }| {
        (
            title.as_str(),
            json!({"face": "picture", "picture": {"png": png}}),
        )
    }));
    options.extend(pictures);
    let usual = changed(
        &json!({"face": "picture", "picture": FIRST_PICTURE}),
        look.clone(),
    );
    let is_worn = |(_, option): &(_, Value)| changed(&usual, option.clone()) == usual;
    let worn = options.iter().position(is_worn);
    let rows = options.into_iter().map(|(title, option)| {
        let look = changed(look, option);
        Row::choice(title, "", Action::SetLook { look }.into())
    });
    Dialog::new("Choose a picture", rows).at(worn)
}

pub(super) struct Picture(RgbImage);

impl Picture {
    /// Decodes a look's picture.
    pub fn load(look: &Value) -> Option<Self> {
        let png = picture_of(look)?;
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
        let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
        reader.limits(limits);
        Some(Self(reader.decode().ok()?.into_rgb8()))
    }

    /// Cuts it into pieces of so many dots across and down. Each piece's dots are row by row.
    pub fn cut(&self, (columns, rows): (i32, i32), (across, down): (i32, i32)) -> Vec<Vec<Color>> {
        let nearest =
            |dot: i32, dots: i32, pixels: u32| (2 * dot + 1) as u32 * pixels / (2 * dots) as u32;
        let dot = |piece: i32, dot: i32| {
            let x = nearest(
                piece % columns * across + dot % across,
                columns * across,
                self.0.width(),
            );
            let y = nearest(
                piece / columns * down + dot / across,
                rows * down,
                self.0.height(),
            );
            let [r, g, b] = self.0.get_pixel(x, y).0;
            Color::Rgb(r, g, b)
        };
        let piece = |piece| (0..across * down).map(|at| dot(piece, at)).collect();
        (0..columns * rows).map(piece).collect()
    }
}

/// For each piece, whether another looks just like it.
pub(super) fn twins(pieces: &[Vec<Color>]) -> Vec<bool> {
    let mut counts = HashMap::new();
    for piece in pieces {
        *counts.entry(piece).or_insert(0) += 1;
    }
    pieces.iter().map(|piece| counts[piece] > 1).collect()
}
