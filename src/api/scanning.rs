//! The calls about a real cube: its photos, their colours, and the slips made in painting it.

use std::array;

use serde::{Deserialize, Serialize};

use super::{ApiError, bytes};
use crate::{
    picture,
    puzzle::Malformed,
    puzzles::cube::{
        mends,
        scan::{Candidate, Grid, Scan, Sighting, Stickers, repeated},
    },
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct SightRequest {
    file: String,
    /// Where the player says that the face is.
    grid: Option<Grid>,
    /// What a camera's last frame showed.
    before: Option<Sighting>,
    /// The faces that are taken already.
    taken: Option<Vec<Stickers>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Sight {
    face: Sighting,
    /// Whether it is clear, and has stayed put since the last frame.
    steady: bool,
    /// Which of the taken faces it looks like.
    repeats: Option<usize>,
}

/// None if the photo shows no face.
pub(super) fn sight(request: SightRequest) -> Result<Option<Sight>, ApiError> {
    let photo = picture::pixels(&bytes(&request.file)?)?;
    let face = match request.grid {
        Some(grid) => Some(Sighting::at(&photo, grid)?),
        None => Sighting::find(photo),
    };
    Ok(face.map(|face| Sight {
        steady: (request.before).is_some_and(|before| face.is_steady_since(&before)),
        repeats: repeated(&face.stickers, &request.taken.unwrap_or_default()),
        face,
    }))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ScanReply {
    /// From the likeliest. There is at least one.
    cubes: Vec<ScannedCube>,
    /// The stickers in doubt, counted photo by photo.
    doubts: Vec<usize>,
    /// Two photos that seem to show the same face.
    twins: Option<[usize; 2]>,
}

/// It is held with white on top.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ScannedCube {
    /// The colour of each facelet, from 0 to 5.
    stickers: Vec<u8>,
    /// The facelets in doubt.
    doubts: Vec<usize>,
    /// Whether its centres lie as on the usual cube, or as on that cube in a mirror.
    usual: bool,
    mirrored: bool,
}

pub(super) fn scan(faces: &[Stickers; 6]) -> ScanReply {
    let scan = Scan::of(faces);
    let shown = |candidate: Candidate| ScannedCube {
        stickers: candidate.stickers().map(|colour| colour as u8).into(),
        doubts: scan
            .doubts
            .iter()
            .map(|&it| candidate.facelet(it))
            .collect(),
        usual: candidate.is_usual(),
        mirrored: candidate.is_mirrored(),
    };
    ScanReply {
        cubes: scan
            .candidates
            .iter()
            .map(Candidate::white_up)
            .map(shown)
            .collect(),
        doubts: scan.doubts,
        twins: scan.twins,
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CubeMend {
    slip: String,
    remedy: String,
    /// In the symbols that were given.
    facelets: String,
}

pub(super) fn mend(facelets: &str) -> Result<Vec<CubeMend>, ApiError> {
    let symbols: Vec<char> = facelets.chars().collect();
    if symbols.len() != 54 {
        return Err(Malformed::token(facelets, "is not 54 facelets").into());
    }
    let offers = mends(&array::from_fn(|facelet| symbols[facelet])).into_iter();
    let offers = offers.map(|mend| CubeMend {
        slip: mend.slip,
        remedy: mend.remedy,
        facelets: String::from_iter(mend.symbols),
    });
    Ok(offers.collect())
}
