//! `unscramble scan`: six photos of a cube's faces become its facelets.

use std::{
    array,
    io::{self, Write},
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use serde::Serialize;

use super::{
    CliError, Exit,
    picture::read,
    printing::{complain, print_json, remark},
};
use crate::{
    picture,
    puzzle::Puzzle,
    puzzles::cube::{
        scan::{Scan, Sighting},
        spot_name,
    },
};

/// The most stickers, or cubes, that a message names.
const NAMED: usize = 6;

const EXAMPLES: &str = "\
Examples:
  unscramble scan U.jpg R.jpg F.jpg D.jpg L.jpg B.jpg
  unscramble scan photos/*.jpg | unscramble solve cube";

/// Read a real cube from six photos, and print its facelets
///
/// The photos may come in any order and rotation. The cube is printed as it is held when the first
/// is on top and the third in front, or as near to that as can be. Doubt is an error.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// One photo of each face
    #[arg(required = true, value_name = "PHOTO")]
    photos: Vec<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Report {
    /// `scanned`, `doubtful`, `ambiguous`, `unsolvable` or `invalid`.
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    /// The same facelets as the initials of the nearest usual colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubts: Vec<Doubt>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<String>,
}

#[derive(Serialize)]
struct Doubt {
    photo: String,
    /// From 1, row by row as the photo shows them.
    sticker: usize,
}

impl Report {
    fn failure(status: &'static str, error: String) -> Self {
        Self {
            status,
            error: Some(error),
            ..Self::default()
        }
    }
}

pub(super) fn run(Arguments { photos, json }: Arguments) -> Result<Exit, CliError> {
    let report = match sightings(&photos) {
        Ok(faces) => report(&faces, &photos),
        Err(error) => Report::failure("invalid", error),
    };
    if json {
        print_json(&report)?;
    } else if let Some(position) = &report.position {
        writeln!(io::stdout(), "{position}")?;
    }
    report.error.iter().for_each(complain);
    Ok(match report.status {
        "scanned" => Exit::Success,
        "invalid" => Exit::Invalid,
        _ => Exit::Unsolved,
    })
}

fn sightings(photos: &[PathBuf]) -> Result<Vec<Sighting>, String> {
    if photos.len() != 6 {
        let count = photos.len();
        return Err(format!(
            "a cube needs 6 photos, one of each face, not {count}"
        ));
    }
    let sight = |path: &Path| {
        let photo = picture::pixels(&read(path)?).map_err(|fault| fault.to_string())?;
        Sighting::find(photo).ok_or_else(|| "no face of a cube was found in it".to_string())
    };
    let named = |path: &PathBuf| sight(path).map_err(|why| format!("{}: {why}", path.display()));
    Vec::from_par_iter(photos.par_iter().map(named))
        .into_iter()
        .collect()
}

fn report(faces: &[Sighting], photos: &[PathBuf]) -> Report {
    let scan = Scan::of(&array::from_fn(|photo| faces[photo].stickers));
    let name = |photo: usize| photos[photo].display().to_string();
    if !scan.doubts.is_empty() {
        let doubt = |&sticker: &usize| Doubt {
            photo: name(sticker / 9),
            sticker: sticker % 9 + 1,
        };
        return Report {
            doubts: scan.doubts.iter().map(doubt).collect(),
            ..Report::failure("doubtful", doubt_in_words(&scan, faces, name))
        };
    }
    let Some(only) = scan.meant() else {
        let candidates = Vec::from_iter(scan.candidates.iter().map(|it| it.cube().to_string()));
        let error = format!(
            "several cubes fit these photos, such as {}. Give them in the order U R F D L B, each \
             upright as on the unfolded cube",
            candidates[..candidates.len().min(NAMED)].join(" and "),
        );
        return Report {
            candidates,
            ..Report::failure("ambiguous", error)
        };
    };
    if let Err(fault) = only.cube().check_solvable() {
        return Report {
            candidates: vec![only.cube().to_string()],
            ..Report::failure(
                "unsolvable",
                format!("the photos show a cube in which {fault}"),
            )
        };
    }
    if only.is_mirrored() {
        remark(
            "note: the colours lie as on the usual cube in a mirror. If the photos are mirrored, so is this cube",
        );
    }
    Report {
        status: "scanned",
        position: Some(only.cube().to_string()),
        colours: Some(only.cube().initials()),
        ..Report::default()
    }
}

/// Names the likeliest cause first, and then the stickers.
fn doubt_in_words(scan: &Scan, faces: &[Sighting], name: impl Fn(usize) -> String) -> String {
    let unclear = scan
        .doubts
        .iter()
        .map(|it| it / 9)
        .find(|&photo| !faces[photo].clear);
    let cause = match (scan.twins, unclear) {
        (Some([one, other]), _) => format!(
            "{} and {} seem to show the same face; ",
            name(one),
            name(other)
        ),
        (_, Some(photo)) => format!("no face of a cube is clear in {}; ", name(photo)),
        _ => String::new(),
    };
    let sticker = |&at: &usize| {
        format!(
            "sticker {} ({}) of {}",
            at % 9 + 1,
            spot_name(at),
            name(at / 9)
        )
    };
    let mut named = Vec::from_iter(scan.doubts.iter().take(NAMED).map(sticker)).join(", ");
    if scan.doubts.len() > NAMED {
        named += &format!(" and {} more", scan.doubts.len() - NAMED);
    }
    format!("{cause}the colour is in doubt for {named}")
}
