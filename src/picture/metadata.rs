//! What an image file says about its pixels: which way is up, and what their colours mean.

use std::io::Cursor;

use exif::{In, Reader, Tag};
use image::{ImageDecoder, metadata::Orientation};
use qcms::{DataType, Intent, Profile, Transform};

/// The decoders pass over a PNG's Exif after its pixels, and all but one of a JPEG's segments. The
/// Exif library finds those, but not a WebP's chunk that begins as a JPEG's does. So both are asked.
pub(super) fn orientation(file: &[u8], decoder: &mut impl ImageDecoder) -> Orientation {
    let mut reader = Reader::new();
    reader.continue_on_error(true);
    let chunk = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let found = [
        reader.read_from_container(&mut Cursor::new(file)),
        reader.read_raw(chunk.strip_prefix(b"Exif\0\0").unwrap_or(&chunk).into()),
    ];
    let orientation = |found: Result<exif::Exif, exif::Error>| {
        let exif = found
            .or_else(|error| error.distill_partial_result(drop))
            .ok()?;
        let code = exif
            .get_field(Tag::Orientation, In::PRIMARY)?
            .value
            .get_uint(0)?;
        Orientation::from_exif(code.try_into().ok()?)
    };
    found
        .into_iter()
        .find_map(orientation)
        .unwrap_or(Orientation::NoTransforms)
}

/// The way to sRGB from the file's colour profile, if it has a sound one for RGB.
pub(super) fn to_srgb(decoder: &mut impl ImageDecoder) -> Option<Transform> {
    const COLOUR_SPACE: std::ops::Range<usize> = 16..20;
    let profile = decoder.icc_profile().ok()?;
    let profile = profile.filter(|profile| profile.get(COLOUR_SPACE) == Some(b"RGB "))?;
    let profile = Profile::new_from_slice(&profile, false)?;
    let mut srgb = Profile::new_sRGB();
    srgb.precache_output_transform();
    Transform::new(&profile, &srgb, DataType::RGB8, Intent::Perceptual)
}
