mod render;
mod trial;

use std::array;

use image::{Rgb, RgbImage};
use rayon::prelude::*;

use super::{colour_names::USUAL, sighting::Sticker, *};
use crate::{
    puzzle::{Puzzle, Rng},
    puzzles::cube::{Cube, face::turned},
};
use render::{Chance, Studio};
use trial::{Trial, Verdict, is_same, judge};

const SCRAMBLE: &str = "D2 R' B U2 L F' D R2 B' U L2 F D' R B2 U' F2 L' D B";

fn scrambled() -> Cube {
    SCRAMBLE.parse().unwrap()
}

/// The cube's faces under a lamp, in order and upright, with a little noise.
fn faces(cube: &Cube, lamp: [f32; 3]) -> [Stickers; 6] {
    let mut chance = Chance(Rng::new("scan", "faces", 0));
    let stickers = cube.stickers().map(|colour| {
        let shade = chance.between(0.85, 1.1);
        let channel =
            |at: usize| USUAL[colour as usize][at] * lamp[at] * shade + chance.between(-4.0, 4.0);
        Sticker {
            rgb: array::from_fn(channel).map(|value| value as u8),
            spread: 1,
        }
    });
    array::from_fn(|face| array::from_fn(|at| stickers[9 * face + at]))
}

fn jumbled(faces: [Stickers; 6]) -> [Stickers; 6] {
    [(3, 1), (0, 2), (5, 0), (1, 3), (4, 1), (2, 2)]
        .map(|(face, quarters)| array::from_fn(|at| faces[face][turned(at, quarters)]))
}

/// How many of so many renderings are right, doubtful and wrong.
fn shares(count: u64, harshness: f32, first: u64) -> [usize; 3] {
    let trials = (first..first + count).into_par_iter();
    let verdicts = Vec::from_par_iter(trials.map(|index| Trial::new(index, harshness).verdict()));
    [Verdict::Right, Verdict::Doubtful, Verdict::Wrong]
        .map(|kind| verdicts.iter().filter(|&&verdict| verdict == kind).count())
}

#[test]
fn rendered_cubes_are_read_rightly() {
    assert_eq!(shares(6, 1.0, 0), [6, 0, 0]);
}

/// The figures of `docs/scanning.md`. The method was tuned on the indices under 1000.
#[test]
#[ignore = "takes minutes"]
fn shares_of_many_renderings() {
    for (name, harshness, count) in [("mild", 0.5, 200), ("harsh", 1.0, 400)] {
        let [right, doubtful, wrong] = shares(count, harshness, 1000);
        println!("{name}: {right} right, {doubtful} doubtful, {wrong} wrong");
        assert!(200 * (wrong as u64) < count);
    }
}

#[test]
fn red_is_told_from_orange_under_any_lamp() {
    for lamp in [[1.0; 3], [1.35, 0.8, 0.45], [0.6, 0.9, 1.25], [0.35; 3]] {
        let scan = Scan::of(&jumbled(faces(&scrambled(), lamp)));
        assert_eq!(judge(&scan, &scrambled()), Verdict::Right, "{lamp:?}");
        let held = scan.candidates[0].white_up();
        assert_eq!(&held.stickers(), scrambled().stickers(), "{lamp:?}");
        assert!(!held.is_mirrored());
    }
}

#[test]
fn the_order_of_the_photos_says_how_the_cube_is_held() {
    let cube: Cube = format!("{SCRAMBLE} x y").parse().unwrap();
    let given = faces(&cube, [1.0; 3]);
    let spun = array::from_fn(|face| array::from_fn(|at| given[face][turned(at, face + 1)]));
    assert_eq!(Scan::of(&spun).candidates[0].cube(), cube);
}

#[test]
fn a_centre_may_be_all_logo() {
    let mut faces = faces(&scrambled(), [1.0; 3]);
    faces[0][4].rgb = [30, 60, 150];
    assert_eq!(judge(&Scan::of(&faces), &scrambled()), Verdict::Right);
}

#[test]
fn several_cubes_that_fit_are_all_given_unless_the_photos_were_in_order() {
    let cube: Cube = "R2 U2".parse().unwrap();
    let given = faces(&cube, [1.0; 3]);
    assert_eq!(judge(&Scan::of(&given), &cube), Verdict::Right);
    let scan = Scan::of(&jumbled(given));
    assert!(scan.doubts.is_empty() && scan.candidates.len() > 1);
    assert!(scan.candidates.iter().any(|it| is_same(&it.cube(), &cube)));

    let solved = Scan::of(&jumbled(faces(&Cube::solved(), [1.0; 3])));
    assert_eq!(judge(&solved, &Cube::solved()), Verdict::Right);
    assert!(!solved.candidates[0].is_mirrored());
}

#[test]
fn a_sticker_that_is_hidden_or_of_the_wrong_colour_is_the_doubt() {
    let given = faces(&scrambled(), [1.0; 3]);
    let other = given.as_flattened()[scrambled().stickers()[20].opposite().centre()];
    for rgb in [[150, 30, 160], other.rgb] {
        let mut faces = given;
        faces[2][2].rgb = rgb;
        let scan = Scan::of(&faces);
        assert_eq!(scan.doubts, [20], "{rgb:?}");
        assert_eq!(scan.candidates[0].cube(), scrambled());
    }
}

#[test]
fn faces_of_no_one_cube_are_doubted() {
    let mut twice = faces(&scrambled(), [1.0; 3]);
    twice[4] = array::from_fn(|at| twice[1][turned(at, 1)]);
    assert_eq!(Scan::of(&twice).twins, Some([1, 4]));

    let mut turned_between = faces(&scrambled(), [1.0; 3]);
    let later: Cube = format!("{SCRAMBLE} U").parse().unwrap();
    turned_between[5] = faces(&later, [1.0; 3])[5];
    assert!(!Scan::of(&turned_between).doubts.is_empty());
    assert!(!Scan::of(&[[Sticker::default(); 9]; 6]).doubts.is_empty());
}

#[test]
fn a_twisted_corner_is_read_as_it_is() {
    let mut cubies = scrambled().cubies();
    cubies.twists[2] = (cubies.twists[2] + 1) % 3;
    let cube = Cube::from_cubies(&cubies);
    let scan = Scan::of(&faces(&cube, [1.0; 3]));
    assert_eq!(scan.candidates[0].cube(), cube);
    assert!(cube.check_solvable().is_err());
}

#[test]
fn mirrored_photos_are_noticed() {
    let faces = faces(&scrambled(), [1.0; 3]);
    let mirrored = faces.map(|face| array::from_fn(|at| face[at / 3 * 3 + 2 - at % 3]));
    assert!(Scan::of(&mirrored).candidates[0].is_mirrored());
}

#[test]
fn a_face_may_fill_its_photo_and_have_no_borders() {
    let face = faces(&scrambled(), [1.0; 3])[2];
    for side in [3, 300] {
        let pixel = |x: u32, y: u32| Rgb(face[(y * 3 / side * 3 + x * 3 / side) as usize].rgb);
        let found = Sighting::find(RgbImage::from_fn(side, side, pixel)).unwrap();
        assert_eq!(found.stickers.map(|it| it.rgb), face.map(|it| it.rgb));
    }
}

#[test]
fn a_photo_without_a_cube_has_no_clear_face() {
    for (width, height) in [(1, 1), (2000, 1), (1, 500), (320, 240)] {
        let wall = RgbImage::from_pixel(width, height, Rgb([200; 3]));
        assert!(
            Sighting::find(wall).is_none_or(|face| !face.clear),
            "{width}×{height}"
        );
    }
    let mut chance = Chance(Rng::new("scan", "empty", 0));
    for _ in 0..4 {
        let photo = Studio::new(&mut chance, 0.5).background(&mut chance);
        assert!(Sighting::find(photo).is_none_or(|face| !face.clear));
    }
}
