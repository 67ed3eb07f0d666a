//! `picture convert`, `export` and `menu`, on files.

#![cfg(feature = "app")]

use std::{fs, path::Path, process::Command};

use image::{Rgb, RgbImage};
use tempfile::{TempDir, tempdir};

const OWL: &[u8] = include_bytes!("../assets/pictures/owl.png");
/// Red above blue, as inks.
const CMYK: &[u8] = include_bytes!("samples/cmyk.jpg");

/// The exit status and the remarks.
fn run(folder: &TempDir, words: &str) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_unscramble"))
        .arg("picture")
        .args(words.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    let remarks = String::from_utf8(output.stderr).unwrap();
    (output.status.code().unwrap(), remarks)
}

fn folder_of(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    folder
}

fn titles(page: &Path) -> Vec<String> {
    let html = fs::read_to_string(page).unwrap();
    let (_, rest) = html.split_once(r#"id="pictures">"#).unwrap();
    let (json, _) = rest.split_once("</script>").unwrap();
    let entries: Vec<serde_json::Value> = serde_json::from_str(json).unwrap();
    let titles = entries.iter().map(|entry| entry["title"].as_str().unwrap());
    titles.map(String::from).collect()
}

#[test]
fn convert_takes_its_options_and_points_out_twins() {
    let folder = folder_of(&[("inks.jpg", CMYK)]);
    let out = || image::open(folder.path().join("out.png")).unwrap();
    let (status, remarks) = run(&folder, "convert inks.jpg --out out.png");
    assert!(status == 0 && remarks.contains("identical"), "{remarks}");
    let pixels = out().into_rgb8();
    assert_eq!(pixels.dimensions(), (32, 32));
    assert!(matches!(pixels[(5, 5)].0, [200..=255, ..50, ..50]));
    assert!(matches!(pixels[(5, 26)].0, [..50, ..50, 200..=255]));

    let ramp = RgbImage::from_fn(250, 200, |x, y| Rgb([x as u8, y as u8, 0]));
    ramp.save(folder.path().join("ramp.bmp")).unwrap();
    let words = "convert ramp.bmp --crop 100,50,64 --size 64x64 --colors full --out out.png";
    assert_eq!(run(&folder, words).0, 0);
    assert_eq!(out().into_rgb8()[(63, 0)], Rgb([163, 50, 0]));
}

#[test]
fn no_input_is_overwritten_under_any_name() {
    let folder = folder_of(&[("owl.png", OWL)]);
    let owl = folder.path().join("owl.png");
    fs::hard_link(&owl, folder.path().join("link.html")).unwrap();
    for words in [
        "convert owl.png --size 64 --out ./owl.png",
        "export owl.png --out link.html",
        "menu . --out link.html",
    ] {
        let (status, remarks) = run(&folder, words);
        assert!(status == 2 && remarks.contains("an input"), "{remarks}");
    }
    assert_eq!(fs::read(owl).unwrap(), OWL);
}

#[test]
fn export_writes_a_small_page_whose_title_stays_text() {
    let folder = folder_of(&[]);
    let title = "</script></title><!--<b>";
    let words = format!("export owl --title {title} --out owl.html");
    assert_eq!(run(&folder, &words), (0, String::new()));
    let page = folder.path().join("owl.html");
    assert_eq!(titles(&page), [title]);
    let html = fs::read_to_string(page).unwrap();
    assert!(html.len() < 16_000 && !html.contains("<b>"));
}

#[test]
fn export_finds_a_picture_of_the_gallery_by_name_or_title_in_any_case() {
    let folder = folder_of(&[]);
    for (name, title) in [("Owl", "Owl"), ("SUNDAE", "Ice Cream")] {
        assert_eq!(run(&folder, &format!("export {name} --out p.html")).0, 0);
        assert_eq!(titles(&folder.path().join("p.html")), [title]);
    }
    let (status, remarks) = run(&folder, "export owls --out p.html");
    assert!(status == 2 && remarks.contains("owl, fox"), "{remarks}");
}

#[test]
fn a_menu_names_what_it_skips_and_can_be_made_again() {
    let folder = folder_of(&[
        ("Owl.png", OWL),
        ("inks.jpg", CMYK),
        ("half.png", &OWL[..100]),
        ("phone.heic", b"\0\0\0\x18ftypheic"),
    ]);
    fs::create_dir(folder.path().join("more")).unwrap();
    for _ in 0..2 {
        let (status, remarks) = run(&folder, "menu . --out menu.html");
        assert_eq!((status, remarks.lines().count()), (0, 4), "{remarks}");
        for skip in [
            "half.png: the file is broken",
            "heic: HEIC",
            "more: it is a folder",
        ] {
            assert!(remarks.contains(skip), "{remarks}");
        }
        assert_eq!(titles(&folder.path().join("menu.html")), ["inks", "Owl"]);
    }
    assert_eq!(run(&folder, "menu more --out menu.html").0, 2);
}

#[test]
fn a_menu_holds_a_thousand_pictures_and_no_more() {
    let folder = folder_of(&[]);
    let add = |number: usize| fs::write(folder.path().join(format!("{number}.png")), OWL).unwrap();
    (0..1000).for_each(add);
    assert_eq!(run(&folder, "menu . --out menu.html").0, 0);
    assert_eq!(titles(&folder.path().join("menu.html")).len(), 1000);
    add(1000);
    let (status, remarks) = run(&folder, "menu . --out menu.html");
    assert!(status == 2 && remarks.contains("not 1001"), "{remarks}");
}
