//! Opens an image file. What is unsupported, cut short or too large is refused before decoding.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, metadata::Orientation,
};
use sha2::{Digest, Sha256};

use super::metadata;
use crate::puzzle::Malformed;

const MAX_MEGAPIXELS: u64 = 120;
const JPEG_END: [u8; 2] = [0xff, 0xd9];

/// Tells a supported format by a file's first 32 bytes.
pub(crate) fn format_of(file: &[u8]) -> Result<ImageFormat, Malformed> {
    let refuse = |kind: &str| {
        Malformed::new(format!(
            "{kind} files are not supported: save the photo as JPEG or PNG"
        ))
    };
    match (image::guess_format(file), file.get(4..12)) {
        (Ok(format), _) if format.reading_enabled() => Ok(format),
        (_, Some(b"ftypavif" | b"ftypavis")) => Err(refuse("AVIF")),
        (_, Some([b'f', b't', b'y', b'p', b'h', b'e', ..] | b"ftypmif1" | b"ftypmsf1")) => {
            Err(refuse("HEIC"))
        }
        (Ok(ImageFormat::Tiff), _) => Err(refuse("TIFF and camera raw")),
        _ if file.is_empty() => Err(Malformed::new("the file is empty")),
        _ => Err(Malformed::new(
            "the file is not a PNG, JPEG, BMP, GIF or WebP image",
        )),
    }
}

/// The pixels as they are stored, how to set them upright, and the way from their colours to sRGB. An
/// animation gives its first frame.
pub(super) fn open(
    file: &[u8],
) -> Result<(DynamicImage, Orientation, Option<qcms::Transform>), Malformed> {
    let format = format_of(file)?;
    let mut decoder = decoder(file, format)?;
    let (orientation, colours) = (
        metadata::orientation(file, &mut decoder),
        metadata::to_srgb(&mut decoder),
    );
    let image = match format {
        _ if has_its_end(file, format) => {
            Some(DynamicImage::from_decoder(decoder).map_err(broken)?)
        }
        ImageFormat::Jpeg => without_end_mark(file),
        _ => None,
    };
    let image = image.ok_or_else(|| Malformed::new("the file is broken: it is cut short"))?;
    Ok((image, orientation, colours))
}

/// Decodes a JPEG file that lacks its end mark, unless it lacks more. Then its pixels would depend on
/// what is put before the mark.
fn without_end_mark(file: &[u8]) -> Option<DynamicImage> {
    let ended = |filler: &[u8]| {
        let file = [
            file.strip_suffix(&[0xff]).unwrap_or(file),
            filler,
            &JPEG_END,
        ]
        .concat();
        DynamicImage::from_decoder(decoder(&file, ImageFormat::Jpeg).ok()?).ok()
    };
    let noise: Vec<u8> = (0..=254_u8)
        .map(|byte| byte.wrapping_mul(73).min(0xfe))
        .collect();
    let noisy = Sha256::digest(ended(&noise[1..])?.as_bytes());
    ended(&[]).filter(|image| Sha256::digest(image.as_bytes()) == noisy)
}

fn decoder(file: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Malformed> {
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::default();
    // The widest pixel has four channels of two bytes.
    limits.max_alloc = Some((MAX_MEGAPIXELS * 8) << 20);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(Malformed::new(format!(
            "the image has {width}×{height} pixels, and the limit is {MAX_MEGAPIXELS} megapixels"
        )));
    }
    if width == 0 || height == 0 {
        return Err(Malformed::new("the image has no pixels"));
    }
    Ok(decoder)
}

/// A decoder's own words are for programmers.
fn broken(cause: ImageError) -> Malformed {
    Malformed::new(match cause {
        ImageError::Unsupported(_) => {
            "the image is stored in a rare way that is not supported: save it again as JPEG or PNG"
        }
        ImageError::Limits(_) => "the image is too large to decode",
        _ => "the file is broken: it is damaged or cut short",
    })
}

/// The JPEG decoder would paint a missing part grey, and the others find out late.
fn has_its_end(file: &[u8], format: ImageFormat) -> bool {
    // Phones append videos and depth maps, so an end mark need not come last.
    let holds = |bytes: &[u8], mark: &[u8]| bytes.windows(mark.len()).rev().any(|at| at == mark);
    let declared = |at: usize| {
        let length = file.get(at..).and_then(<[u8]>::first_chunk);
        length.map_or(0, |length| u32::from_le_bytes(*length) as usize)
    };
    match format {
        ImageFormat::Jpeg => holds(after_jpeg_headers(file), &JPEG_END),
        ImageFormat::Png => holds(file, b"IEND"),
        ImageFormat::WebP => declared(4) <= file.len(),
        _ => true,
    }
}

/// Skips the segments before the first scan, where a thumbnail has an end mark of its own.
fn after_jpeg_headers(file: &[u8]) -> &[u8] {
    const SCAN: u8 = 0xda;
    let mut rest = file.get(2..).unwrap_or_default();
    while let &[0xff, marker @ ..=0xfe, high, low, ..] = rest
        && marker != SCAN
    {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    rest
}
