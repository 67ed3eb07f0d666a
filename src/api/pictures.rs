//! The calls about pictures. Files travel in Base64.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::{ApiError, bytes};
use crate::{
    game::profile::TitledPicture,
    picture::{self, Colours, Conversion, Crop, Likeness, Picture, Roles, Sketch},
    puzzle::{Malformed, Size},
};

/// The most pieces on a side of a board.
const MAX_BOARD: usize = 50;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Listed {
    name: &'static str,
    title: &'static str,
    png: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct PhotoRequest {
    file: String,
    /// The part to copy. If left out: all of it.
    crop: Option<Crop>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PhotoCopy {
    png: String,
    /// The width and height of the whole photo, upright.
    original: (u32, u32),
    /// The side and colours to offer first. A file that is a picture already has its own.
    usual: (u32, Colours),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct ConvertRequest {
    file: String,
    /// Without one, a file that is a picture already stays as it is.
    conversion: Option<Conversion>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Png {
    png: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct StudyRequest {
    picture: Source,
    board: Size,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Source {
    Png(String),
    Sketch(Sketch),
}

/// A picture in each of its forms, and how it would play.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Study {
    png: String,
    side: u32,
    sketch: Option<Sketch>,
    roles: Roles,
    likenesses: Vec<Option<Likeness>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PageRequest {
    title: String,
    pictures: Vec<TitledPicture>,
}

/// Lists the pictures that come with the program.
pub(super) fn gallery() -> Vec<Listed> {
    let listed = picture::gallery().map(|exhibit| Listed {
        name: exhibit.name,
        title: exhibit.title,
        png: BASE64_STANDARD.encode(exhibit.png),
    });
    listed.collect()
}

/// Decodes a photo once, into the small copy that a live preview is converted from.
pub(super) fn photo(request: PhotoRequest) -> Result<PhotoCopy, ApiError> {
    let file = bytes(&request.file)?;
    let copy = picture::working_copy(&file, request.crop)?;
    let Conversion { side, colours, .. } = Conversion::default();
    Ok(PhotoCopy {
        png: BASE64_STANDARD.encode(copy.png),
        original: copy.original,
        usual: Picture::from_png(&file).map_or((side, colours), |it| (it.side(), it.colours())),
    })
}

pub(super) fn convert(request: ConvertRequest) -> Result<Png, ApiError> {
    let file = bytes(&request.file)?;
    let picture = match request.conversion {
        Some(conversion) => picture::convert(&file, conversion)?,
        None => picture::adopt(&file)?,
    };
    let png = BASE64_STANDARD.encode(picture.to_png());
    Ok(Png { png })
}

pub(super) fn study(request: StudyRequest) -> Result<Study, ApiError> {
    let board = request.board.within(2, MAX_BOARD)?;
    let picture = match request.picture {
        Source::Png(png) => Picture::from_png(&bytes(&png)?)?,
        Source::Sketch(sketch) => Picture::from_sketch(&sketch)?,
    };
    Ok(Study {
        png: BASE64_STANDARD.encode(picture.to_png()),
        side: picture.side(),
        sketch: picture.to_sketch(),
        roles: picture.roles(),
        likenesses: picture.likenesses(board),
    })
}

/// Writes a page that plays by itself.
pub(super) fn page(request: PageRequest) -> Result<String, ApiError> {
    picture::check_menu(request.pictures.len())?;
    let read = |TitledPicture { title, png }| Ok((title, Picture::from_png(&bytes(&png)?)?));
    let pictures: Result<Vec<_>, Malformed> = request.pictures.into_iter().map(read).collect();
    Ok(picture::page(&request.title, &pictures?))
}
