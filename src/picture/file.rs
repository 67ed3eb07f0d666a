//! Opens an image file. What is unsupported, cut short or too large is refused before decoding.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, metadata::Orientation,
};

use crate::puzzle::Malformed;

const MAX_MEGAPIXELS: u64 = 120;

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

/// The pixels as they are stored, and how to set them upright. An animation gives its first frame.
pub(super) fn open(file: &[u8]) -> Result<(DynamicImage, Orientation), Malformed> {
    let format = format_of(file)?;
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    let mut limits = Limits::default();
    // The widest pixel has four channels of two bytes.
    limits.max_alloc = Some((MAX_MEGAPIXELS * 8) << 20);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(broken)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(Malformed::new(format!(
            "the image has {width}×{height} pixels, and the limit is {MAX_MEGAPIXELS} megapixels"
        )));
    }
    if width == 0 || height == 0 {
        return Err(Malformed::new("the image has no pixels"));
    }
    if !has_its_end(file, format) {
        return Err(Malformed::new("the file is broken: it is cut short"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let image = DynamicImage::from_decoder(decoder).map_err(broken)?;
    Ok((image, orientation))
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
        ImageFormat::Jpeg => holds(after_jpeg_headers(file), &[0xff, 0xd9]),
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
