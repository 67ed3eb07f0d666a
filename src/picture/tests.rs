use std::io::Cursor;

use image::{
    DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder},
    imageops::{self, FilterType},
    metadata::Orientation,
};

use super::{oklab::Oklab, *};
use crate::puzzle::Size;

const FULL: Conversion = Conversion {
    side: 32,
    colours: Colours::Full,
    dither: None,
    crop: None,
};

fn file(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(image: impl Into<DynamicImage>) -> Vec<u8> {
    file(image, ImageFormat::Png)
}

fn owl() -> RgbImage {
    let exhibit = gallery().find(|exhibit| exhibit.name == "owl").unwrap();
    image::load_from_memory(&exhibit.png).unwrap().into_rgb8()
}

/// No turn or mirror leaves it the same.
fn scene() -> RgbImage {
    RgbImage::from_fn(120, 80, |x, y| Rgb([2 * x as u8, 3 * y as u8, 90]))
}

fn exif(orientation: u8) -> Vec<u8> {
    let entry = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0";
    [&entry[..], &[orientation, 0, 0, 0, 0, 0, 0, 0]].concat()
}

fn greatest_difference(one: &Picture, other: &Picture) -> u8 {
    let pairs = one.pixels.iter().zip(other.pixels.iter());
    pairs.map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

fn refusal(file: &[u8]) -> String {
    adopt(file).unwrap_err().to_string()
}

#[test]
fn oklab_has_the_published_red_and_loses_no_colour() {
    let Oklab([_, a, b]) = Oklab::of(&Rgb([255, 0, 0]));
    assert!((a - 0.2249).abs() < 1e-3 && (b - 0.1258).abs() < 1e-3);
    for colour in scene().pixels().chain(&[Rgb([0; 3]), Rgb([255; 3])]) {
        assert_eq!(Oklab::of(colour).to_rgb(), *colour);
    }
}

#[test]
fn pixel_art_is_kept_at_any_whole_multiple_and_in_any_lossless_format() {
    use ImageFormat::*;
    for (scale, format) in [(1, Png), (1, Bmp), (2, Gif), (3, WebP), (35, Png)] {
        let enlarged = imageops::resize(&owl(), 32 * scale, 32 * scale, FilterType::Nearest);
        let file = file(enlarged, format);
        for file in [working_copy(&file, None).unwrap().png, file] {
            let picture = convert(&file, Conversion::default()).unwrap();
            assert!(picture.pixels == owl(), "{format:?} at {scale}");
        }
    }
}

#[test]
fn a_working_copy_of_a_crop_converts_as_the_photo_does() {
    let stripes = |x: u32, y: u32| Rgb([(x % 2 * 255) as u8, y as u8, (x / 9) as u8]);
    let photo = file(RgbImage::from_fn(2100, 90, stripes), ImageFormat::Bmp);
    let (x, y, side) = (1001, 7, 64);
    let crop = Some(Crop { x, y, side });
    let copy = working_copy(&photo, crop).unwrap();
    assert_eq!(copy.original, (2100, 90));
    for colours in [Colours::Four, Colours::Full] {
        let whole = Conversion {
            side,
            colours,
            ..FULL
        };
        let cropped = convert(&photo, Conversion { crop, ..whole }).unwrap();
        assert!(convert(&copy.png, whole).unwrap() == cropped, "{colours:?}");
    }
}

#[test]
fn smaller_art_is_centred_and_not_resampled() {
    let art = imageops::crop_imm(&owl(), 4, 2, 24, 20).to_image();
    let picture = convert(&png(art.clone()), Conversion::default()).unwrap();
    assert!(imageops::crop_imm(&picture.pixels, 4, 6, 24, 20).to_image() == art);
}

#[test]
fn every_orientation_is_set_upright_before_it_is_cropped() {
    let crops = [
        None,
        Some(Crop {
            x: 3,
            y: 9,
            side: 50,
        }),
    ];
    for (tag, crop) in (1..=8).flat_map(|tag| crops.map(|crop| (tag, crop))) {
        let mut tagged = Vec::new();
        let mut encoder = PngEncoder::new(&mut tagged);
        encoder.set_exif_metadata(exif(tag)).unwrap();
        scene().write_with_encoder(encoder).unwrap();
        let mut upright = DynamicImage::from(scene());
        upright.apply_orientation(Orientation::from_exif(tag).unwrap());
        let conversion = Conversion { crop, ..FULL };
        let same = convert(&tagged, conversion) == convert(&png(upright), conversion);
        assert!(same, "{tag} {crop:?}");
    }
}

#[test]
fn a_jpeg_is_turned_and_may_have_a_trailer_but_may_not_be_cut_short() {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 95);
    // An end mark among the headers, as a thumbnail has.
    (encoder.set_exif_metadata([exif(6), vec![0xff, 0xd9]].concat())).unwrap();
    let sideways = imageops::rotate270(&scene());
    sideways.write_with_encoder(encoder).unwrap();
    let picture = convert(&[&jpeg[..], b"a video"].concat(), FULL).unwrap();
    assert!(greatest_difference(&picture, &convert(&png(scene()), FULL).unwrap()) < 8);
    for lost in [1, 2] {
        let unended = convert(&jpeg[..jpeg.len() - lost], FULL).unwrap();
        assert_eq!(greatest_difference(&picture, &unended), 0);
    }
    for lost in [10, 200, jpeg.len() / 2] {
        assert!(refusal(&jpeg[..jpeg.len() - lost]).contains("cut short"));
    }
}

#[test]
fn an_orientation_is_found_wherever_programs_put_it() {
    fn encoded(mut encoder: impl ImageEncoder, exif: Vec<u8>) {
        encoder.set_exif_metadata(exif).unwrap();
        imageops::rotate270(&scene())
            .write_with_encoder(encoder)
            .unwrap();
    }
    let [mut long, mut jpeg, mut webp, mut early] = [const { Vec::new() }; 4];
    let mut as_long = exif(6);
    as_long[12] = 4;
    encoded(JpegEncoder::new_with_quality(&mut long, 95), as_long);
    encoded(JpegEncoder::new_with_quality(&mut jpeg, 95), exif(6));
    encoded(
        WebPEncoder::new_lossless(&mut webp),
        [&b"Exif\0\0"[..], &exif(6)].concat(),
    );
    encoded(PngEncoder::new(&mut early), exif(6));
    let find =
        |file: &[u8], mark: &[u8]| file.windows(mark.len()).position(|at| at == mark).unwrap();
    let no_fields = b"\xff\xe1\0\x16Exif\0\0II*\0\x08\0\0\0\0\0\0\0\0\0";
    let doubled = |at: usize| [&jpeg[..at], no_fields, &jpeg[at..]].concat();
    let (start, end) = (find(&early, b"eXIf") - 4, find(&early, b"IEND") - 4);
    let pixels = start + 12 + exif(6).len();
    let late = [
        &early[..start],
        &early[pixels..end],
        &early[start..pixels],
        &early[end..],
    ]
    .concat();
    let upright = convert(&png(scene()), FULL).unwrap();
    for (index, file) in [
        long,
        doubled(2),
        doubled(find(&jpeg, b"\xff\xdb")),
        webp,
        late,
    ]
    .iter()
    .enumerate()
    {
        assert!(
            greatest_difference(&convert(file, FULL).unwrap(), &upright) < 8,
            "file {index}"
        );
    }
}

/// A profile with Display P3's primaries, and a gamma of 2.2.
fn display_p3() -> Vec<u8> {
    let primaries = [
        [0.5151, 0.2412, -0.0011],
        [0.2920, 0.6922, 0.0419],
        [0.1571, 0.0666, 0.7841],
    ];
    let (mut table, mut data) = (Vec::from(6_u32.to_be_bytes()), Vec::new());
    for (letter, primary) in b"rgb".iter().zip(primaries) {
        let fixed = primary.map(|value: f64| ((value * 65536.0) as i32).to_be_bytes());
        let colour = [&b"XYZ \0\0\0\0"[..], &fixed.concat()].concat();
        for (name, tag) in [
            (b"XYZ", &colour[..]),
            (b"TRC", b"curv\0\0\0\0\0\0\0\x01\x02\x33\0\0"),
        ] {
            let place = [204 + data.len(), tag.len()].map(|number| (number as u32).to_be_bytes());
            table.extend([&[*letter][..], name, &place.concat()].concat());
            data.extend(tag);
        }
    }
    let length = (204 + data.len() as u32).to_be_bytes();
    let mut header = [
        &length[..],
        b"\0\0\0\0\x02\0\0\0mntrRGB XYZ ",
        &[0; 12],
        b"acsp",
    ]
    .concat();
    header.resize(128, 0);
    [header, table, data].concat()
}

#[test]
fn a_colour_profile_is_applied_and_a_broken_one_passed_over() {
    // Display P3 writes the red of sRGB so.
    let stored = [234, 51, 35];
    let shown = |profile: Vec<u8>| {
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_icc_profile(profile).unwrap();
        RgbImage::from_pixel(40, 40, Rgb(stored))
            .write_with_encoder(encoder)
            .unwrap();
        photo::Photo::decode(&file).unwrap().shrink()[(0, 0)].0
    };
    let [red, green, blue] = shown(display_p3());
    assert!(red > 250 && green < 8 && blue < 8, "{red} {green} {blue}");
    assert_eq!(shown(display_p3()[..150].into()), stored);
}

#[test]
fn depth_greyscale_and_an_unused_alpha_change_nothing() {
    let colour = DynamicImage::from(scene());
    let grey = DynamicImage::from(colour.to_luma8());
    let forms: [(&DynamicImage, DynamicImage); 6] = [
        (&colour, colour.to_rgb16().into()),
        (&colour, colour.to_rgba16().into()),
        (&colour, colour.to_rgba8().into()),
        (&grey, grey.to_rgb8().into()),
        (&grey, grey.to_luma16().into()),
        (&grey, grey.to_luma_alpha16().into()),
    ];
    for (plain, form) in forms {
        let [plain, form] = [plain.clone(), form].map(|image| convert(&png(image), FULL).unwrap());
        assert!(greatest_difference(&plain, &form) <= 1);
    }
}

#[test]
fn transparency_takes_a_ground_on_which_the_subject_shows() {
    for (ink, ground) in [(20, 255), (250, 0)] {
        let image = RgbaImage::from_fn(32, 32, |x, y| match x > 8 && y > 8 {
            true => Rgba([ink, ink, ink, 255]),
            false => Rgba([x as u8, 200, 0, 0]),
        });
        let deep = DynamicImage::from(image.clone()).to_rgba16();
        for file in [png(image), png(deep)] {
            let pixels = convert(&file, Conversion::default()).unwrap().pixels;
            assert_eq!(
                (pixels[(3, 3)].0, pixels[(20, 20)].0),
                ([ground; 3], [ink; 3])
            );
        }
    }
}

#[test]
fn every_dither_gives_an_indexed_file_and_mixing_follows_a_ramp_more_closely() {
    let ramp = png(RgbImage::from_fn(256, 256, |x, _| Rgb([x as u8; 3])));
    let error = |dither| {
        let conversion = Conversion {
            side: 64,
            dither: Some(dither),
            ..Conversion::default()
        };
        let file = convert(&ramp, conversion).unwrap().to_png();
        assert_eq!(file[24..26], [2, 3], "two bits for each index");
        let grey = image::load_from_memory(&file).unwrap().into_luma8();
        let means = imageops::thumbnail(&grey, 32, 1);
        let off = |x: u32| u32::from(means[(x, 0)].0[0]).abs_diff(8 * x + 4);
        (4..28).map(off).sum::<u32>()
    };
    for dither in [Dither::Soft, Dither::Diffusion, Dither::Ordered] {
        assert!(error(dither) < error(Dither::None), "{dither:?}");
    }
}

#[test]
fn odd_shapes_convert() {
    for (width, height) in [(1, 1), (1, 5000), (5000, 1), (33, 2), (31, 31)] {
        let image = RgbImage::from_fn(width, height, |x, y| Rgb([x as u8, y as u8, 7]));
        assert_eq!(
            adopt(&png(image)).unwrap().to_sketch().is_some(),
            width != 31
        );
    }
}

#[test]
fn refusals_name_their_cause() {
    assert!(refusal(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").contains("HEIC"));
    assert!(refusal(b"").contains("empty"));
    assert!(refusal(b"Dear diary").contains("not a PNG"));
    let mut huge = file(scene(), ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    assert!(refusal(&huge).contains("20000×20000"));
    let crop = Some(Crop {
        x: 50,
        y: 0,
        side: 80,
    });
    let outside = convert(&png(scene()), Conversion { crop, ..FULL });
    assert!(outside.unwrap_err().to_string().contains("120×80"));
    use ImageFormat::*;
    for format in [Png, Jpeg, Bmp, Gif, WebP] {
        let whole = file(scene(), format);
        for length in [20, whole.len() / 2] {
            assert!(refusal(&whole[..length]).contains("broken"), "{format:?}");
        }
    }
}

#[test]
fn a_sketch_keeps_the_order_of_its_colours_through_a_file() {
    let sketch = Sketch {
        palette: [[250, 250, 250], [9, 9, 9], [240, 240, 0], [0, 0, 200]],
        pixels: "013".repeat(27),
    };
    let file = Picture::from_sketch(&sketch).unwrap().to_png();
    let picture = adopt(&file).unwrap();
    let back = picture.to_sketch().unwrap();
    assert_eq!((back.palette, back.pixels), (sketch.palette, sketch.pixels));
    assert_eq!(picture.roles().count, [0; 3], "yellow is lost on white");
}

#[test]
fn pieces_that_look_alike_are_found() {
    let mut pixels = owl();
    let eye = imageops::crop_imm(&pixels, 8, 8, 8, 8).to_image();
    let wing = imageops::crop_imm(&pixels, 0, 16, 8, 8).to_image();
    imageops::replace(&mut pixels, &eye, 0, 0);
    imageops::replace(&mut pixels, &wing, 8, 0);
    pixels[(8, 0)] = Rgb([255, 239, 196]);
    let night = RgbImage::from_pixel(8, 8, Rgb([37, 26, 69]));
    imageops::replace(&mut pixels, &night, 24, 24);
    let picture = Picture::new(pixels);
    let mut expected = [None; 16];
    [expected[0], expected[5]] = [Some(Likeness::Identical); 2];
    [expected[1], expected[8]] = [Some(Likeness::Similar); 2];
    expected[15] = Some(Likeness::Gap);
    assert_eq!(picture.likenesses(Size::new(4, 4)), expected);
    assert_eq!(
        picture.likenesses(Size::new(9, 9)),
        [Some(Likeness::Tiny); 81]
    );
    assert_eq!(picture.likenesses(Size::new(2, 32)).len(), 64);
}
