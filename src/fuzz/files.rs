//! The targets for collections of rooms and for pictures, through the calls that take them.

use std::io::Cursor;

use base64::{Engine, prelude::BASE64_STANDARD};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::json;

use super::{
    calls::{Call, call, mutated},
    fuzz, mutate, pick,
};
use crate::puzzle::Dice;

const COLLECTIONS: &[&str] = &[
    "Collection: Two\nAuthor: A\n\nOne\n#####\n#@$.#\n#####\nAuthor: B\nSolution (best)\nR\n\n\
     ; Two\n 5#\n##  .#\n#@ $ #\n6#\nTitle: Second\nComment:\nA note\nComment-End:\n",
    "5#|#@$.#|5#\n\n7#|#+2(-$).#|#5-#|7#\n",
    r#"<?xml version="1.0" encoding="utf-8"?><SokobanLevels><Title>A &amp; B</Title>
    <LevelCollection Copyright="C"><Level Id="1" Width="5" Height="3"><L>#####</L><L>#@$.#</L>
    <L><![CDATA[#####]]></L></Level></LevelCollection></SokobanLevels>"#,
];

#[test]
fn collections() {
    let rooms = |text: &str| call("rooms", &json!({"file": BASE64_STANDARD.encode(text)}));
    let make = |dice: &mut Dice| mutate::text(pick(COLLECTIONS, dice), dice);
    fuzz("collections", 2000, make, move |text: String| {
        let Some(reply) = rooms(&text) else {
            return false;
        };
        let sound = |reply: &serde_json::Value| -> Vec<String> {
            let listed = reply["rooms"].as_array().unwrap().iter();
            let positions = listed.filter_map(|room| room["position"].as_str());
            positions.map(String::from).collect()
        };
        let found = sound(&reply);
        if !found.is_empty() {
            let again = rooms(reply["text"].as_str().unwrap()).unwrap();
            assert_eq!(sound(&again), found, "an export must read back");
        }
        !found.is_empty()
    });
}

fn photo(format: ImageFormat) -> Vec<u8> {
    let pixels = RgbImage::from_fn(16, 16, |x, y| Rgb([x as u8 * 16, y as u8 * 16, 99]));
    let mut file = Cursor::new(Vec::new());
    pixels.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn photos() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let files = [Png, Jpeg, Bmp, Gif, WebP].map(photo);
    let make = |dice: &mut Dice| {
        let file = BASE64_STANDARD.encode(mutate::bytes(&pick(&files, dice), dice));
        (pick(&["photo", "convert"], dice), json!({"file": file}))
    };
    fuzz("photos", 200, make, is_answered);
}

#[test]
fn picture_calls() {
    let png = BASE64_STANDARD.encode(photo(ImageFormat::Png));
    let convert = |colours, dither| {
        let crop = json!({"x": 1, "y": 2, "side": 10});
        let conversion = json!({"side": 8, "colours": colours, "dither": dither, "crop": crop});
        ("convert", json!({"file": png, "conversion": conversion}))
    };
    let palette = json!([[0, 0, 0], [255, 0, 0], [0, 255, 0], [255, 255, 255]]);
    let sketch = json!({"palette": palette, "pixels": "0123".repeat(16)});
    let board = json!({"rows": 4, "columns": 3});
    let pictures = json!([{"title": "One", "png": png}]);
    let samples = [
        convert("four", "soft"),
        convert("four", "ordered"),
        convert("full", "none"),
        ("study", json!({"picture": {"png": png}, "board": board})),
        (
            "study",
            json!({"picture": {"sketch": sketch}, "board": board}),
        ),
        ("page", json!({"title": "All", "pictures": pictures})),
    ];
    let make = |dice: &mut Dice| mutated(&samples, dice);
    fuzz("picture calls", 300, make, is_answered);
}

fn is_answered((name, request): Call) -> bool {
    call(name, &request).is_some()
}
