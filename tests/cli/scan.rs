//! `scan`, on drawn photos.

use std::path::Path;

use image::{Rgb, RgbImage};
use serde_json::json;

use super::{Run, pipe};

const CUBE: &str = "DUUBUFDDUFRBRRLRRDRLLBFBULFRBDLDDUFLLDBFLURUFLRFFBDBUB";

/// Draws each face off centre on a grey ground, and scans them in the given order.
fn scan(facelets: &str, order: [usize; 6], flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let paths = order.map(|face| {
        let path = folder
            .path()
            .join(format!("{}.png", &"URFDLB"[face..=face]));
        draw(&facelets.as_bytes()[9 * face..][..9], &path);
        path.to_str().unwrap().to_string()
    });
    let photos = paths.each_ref().map(String::as_str);
    pipe("", &[&["scan"], flags, &photos].concat())
}

fn draw(face: &[u8], path: &Path) {
    let pixel = |x: u32, y: u32| match (x.wrapping_sub(50), y.wrapping_sub(12)) {
        (90.., _) | (_, 90..) => [110, 105, 95],
        (x, y) if !(2..28).contains(&(x % 30)) || !(2..28).contains(&(y % 30)) => [12; 3],
        (x, y) => match face[(y / 30 * 3 + x / 30) as usize] {
            b'U' => [235, 215, 180],
            b'R' => [190, 30, 25],
            b'F' => [30, 140, 55],
            b'D' => [235, 195, 30],
            b'L' => [235, 85, 20],
            b'B' => [25, 60, 130],
            _ => [150, 30, 170],
        },
    };
    let photo = RgbImage::from_fn(160, 120, |x, y| Rgb(pixel(x, y)));
    photo.save(path).unwrap();
}

#[test]
fn prints_the_facelets() {
    let run = scan(CUBE, [0, 1, 2, 3, 4, 5], &[]);
    assert_eq!((run.status, run.out.trim(), &*run.errors), (0, CUBE, ""));
    let run = scan(CUBE, [0, 3, 2, 1, 4, 5], &["--json"]);
    assert_eq!(run.column("position"), json!([CUBE]));
}

#[test]
fn doubt_is_an_error_that_names_the_photo_and_sticker() {
    let hidden = format!("{}?{}", &CUBE[..20], &CUBE[21..]);
    let run = scan(&hidden, [0, 1, 2, 3, 4, 5], &["--json"]);
    assert_eq!((run.status, run.column("position")), (1, json!([null])));
    assert_eq!(run.records()[0]["doubts"][0]["sticker"], 3);
    let named = run.errors.contains("sticker 3 (top-right)") && run.errors.contains("F.png");
    assert!(named, "{}", run.errors);

    let run = scan(CUBE, [0, 1, 2, 3, 4, 1], &[]);
    assert_eq!((run.status, &*run.out), (1, ""));
    assert!(run.errors.contains("the same face"), "{}", run.errors);
}

#[test]
fn refuses_what_is_not_six_photos() {
    pipe("", &["scan", "a.png"]).is_refused("6 photos, one of each face, not 1");
    let texts = [&["scan"][..], &["Cargo.toml"; 6]].concat();
    pipe("", &texts).is_refused("Cargo.toml: the file is not a PNG");
}
