//! From the bytes of a picture file to its pixels, as a viewer shows them.

mod pixels;
mod rare_tiff;
#[cfg(test)]
mod tests;
pub mod tiff_pages;
mod two_tone;

use std::io::Cursor;

use image::error::UnsupportedErrorKind;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult, Limits};
pub use pixels::{Picture, flattened};
pub(crate) use pixels::{Pixels, TwoTone};
use rare_tiff::RareTiff;

use super::ReadError;
use crate::grid::Size;

/// The largest picture, in whole megapixels.
pub const MAX_MEGAPIXELS: u64 = if cfg!(target_arch = "wasm32") { 50 } else { 400 };

/// Below this many pixels, decoding is too quick to be worth doubting a header.
const CHEAP_PIXELS: u64 = 16_000_000;
/// A blank one-bit PNG packs 8,256 pixels into a byte. Nothing with a maze in it comes near.
const MAX_PIXELS_A_BYTE: u64 = 8_000;
/// A JPEG spends at least a bit on each block of 64 pixels.
const MAX_JPEG_PIXELS_A_BYTE: u64 = 512;

pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<Picture, ReadError> {
    let mut decoder = open(bytes, format).map_err(|error| refusal(error, format))?;
    let size = Size::from(<[u32; 2]>::from(decoder.dimensions()));
    check_size(size, bytes.len(), format)?;
    if !is_whole(bytes, format) {
        return Err(cut_off(format));
    }
    // A picture whose EXIF is damaged is shown as it is stored.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    if format == ImageFormat::Png
        && orientation == Orientation::NoTransforms
        && let Some(two_tone) = two_tone::decode(bytes).map_err(|_| cut_off(format))?
    {
        return Ok(Picture(Pixels::TwoTone(two_tone)));
    }
    // `image` aborts when memory runs out, so ask first: for the pixels, and as much again to work on them.
    let needed = usize::try_from(decoder.total_bytes().saturating_mul(2)).unwrap_or(usize::MAX);
    let mut room = Vec::<u8>::new();
    if room.try_reserve_exact(needed).is_err() {
        return Err(ReadError::OutOfMemory { size });
    }
    drop(std::hint::black_box(room));
    let mut image = DynamicImage::from_decoder(decoder).map_err(|error| refusal(error, format))?;
    image.apply_orientation(orientation);
    Ok(Picture(Pixels::Full(image.into())))
}

/// Reads the header.
fn open(bytes: &[u8], format: ImageFormat) -> ImageResult<Box<dyn ImageDecoder + '_>> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::no_limits();
    // The largest picture with four channels of 16 bits.
    limits.max_alloc = Some(8_000_000 * MAX_MEGAPIXELS);
    reader.limits(limits);
    match reader.into_decoder() {
        Ok(decoder) => Ok(Box::new(decoder)),
        Err(error @ ImageError::Unsupported(_)) => Ok(Box::new(RareTiff::new(bytes).ok_or(error)?)),
        Err(error) => Err(error),
    }
}

fn refusal(error: ImageError, format: ImageFormat) -> ReadError {
    match error {
        ImageError::Limits(_) => ReadError::TooManyPixels { size: None },
        ImageError::Unsupported(why) => ReadError::Unsupported { feature: unsupported(why.kind(), format) },
        _ => cut_off(format),
    }
}

pub fn cut_off(format: ImageFormat) -> ReadError {
    ReadError::Damaged { format: name(format) }
}

fn name(format: ImageFormat) -> String {
    format!("{format:?}").to_uppercase()
}

fn unsupported(kind: UnsupportedErrorKind, format: ImageFormat) -> String {
    match kind {
        UnsupportedErrorKind::GenericFeature(detail) => format!("this kind of {} ({detail})", name(format)),
        UnsupportedErrorKind::Color(_) => format!("the colour space or depth of this {}", name(format)),
        _ => format!("this kind of {}", name(format)),
    }
}

pub fn check_megapixels(size: Size) -> Result<(), ReadError> {
    let megapixels = u64::from(size.width) * u64::from(size.height) / 1_000_000;
    if megapixels > MAX_MEGAPIXELS { Err(ReadError::TooManyPixels { size: Some(size) }) } else { Ok(()) }
}

fn check_size(size: Size, file_length: usize, format: ImageFormat) -> Result<(), ReadError> {
    let pixels = u64::from(size.width) * u64::from(size.height);
    let densest = if format == ImageFormat::Jpeg { MAX_JPEG_PIXELS_A_BYTE } else { MAX_PIXELS_A_BYTE };
    check_megapixels(size)?;
    if pixels == 0 || pixels > CHEAP_PIXELS.max(densest * file_length as u64) {
        Err(ReadError::TooFewBytes { bytes: file_length, size })
    } else {
        Ok(())
    }
}

fn is_whole(bytes: &[u8], format: ImageFormat) -> bool {
    match format {
        ImageFormat::Jpeg => jpeg_is_whole(bytes),
        // The decoder would find out too, but only after it has inflated all that is there.
        ImageFormat::Png => bytes.array_windows().rev().any(|name| name == b"IEND"),
        _ => true,
    }
}

/// Whether the picture's data reaches its end marker. The decoder would paint what is missing grey.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // Segments are skipped by their length, because a thumbnail inside one has an end marker of its own.
    let mut rest = &bytes[2..];
    loop {
        rest = match *rest {
            [0xff, START_OF_SCAN, ..] => return rest.array_windows().any(|pair| *pair == END_OF_IMAGE),
            [0xff, 0xc0..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ..] => &rest[1..],
            [] => return false,
        };
    }
}

/// Sample `index` of a row that has `depth` bits for each, the first in the highest bits.
fn sample_at(row: &[u8], index: usize, depth: usize) -> u8 {
    row[index * depth / 8] << (index * depth % 8) >> (8 - depth)
}
