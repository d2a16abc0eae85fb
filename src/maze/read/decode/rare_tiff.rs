//! The TIFFs that `image` refuses: those with a palette, a few greys, grey and alpha, or the YCbCr of JPEG.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ColorType, ImageDecoder, ImageError, ImageResult};
use tiff::decoder::{Decoder, DecodingResult, Limits};
use tiff::tags::Tag;

use super::sample_at;

/// The directory entry "photometric interpretation: palette" in each byte order, and where its value lies.
const PALETTE_ENTRIES: [(&[u8; 10], usize); 2] =
    [(b"\x06\x01\x03\0\x01\0\0\0\x03\0", 8), (b"\x01\x06\0\x03\0\0\0\x01\0\x03", 9)];
const BLACK_IS_ZERO: u8 = 1;

pub struct RareTiff {
    decoder: Decoder<Cursor<Vec<u8>>>,
    dimensions: (u32, u32),
    depth: usize,
    /// An index and perhaps alpha, or the three of YCbCr.
    samples: usize,
    palette: Vec<[u8; 3]>,
}

impl RareTiff {
    pub fn new(bytes: &[u8]) -> Option<Self> {
        // The `tiff` crate hands out the indices of a palette only if they pass for greys.
        let mut bytes = bytes.to_vec();
        let directory = Decoder::new(Cursor::new(&bytes)).ok()?.ifd_pointer()?.0 as usize;
        let (entry, value) = PALETTE_ENTRIES[usize::from(bytes.starts_with(b"MM"))];
        if let Some(at) = bytes.get(directory..)?.array_windows().position(|window| window == entry) {
            bytes[directory + at + value] = BLACK_IS_ZERO;
        }
        let mut decoder = Decoder::new(Cursor::new(bytes)).ok()?;
        let (depth, samples) = match decoder.colortype().ok()? {
            tiff::ColorType::Gray(depth @ (1 | 2 | 4 | 8)) => (usize::from(depth), 1),
            tiff::ColorType::Multiband { bit_depth: 8, num_samples: 2 } => (8, 2),
            tiff::ColorType::YCbCr(8) => (8, 3),
            _ => return None,
        };
        let count = 1 << depth;
        // A colour map lists all its reds, then its greens, then its blues.
        let map =
            decoder.find_tag_unsigned_vec::<u16>(Tag::ColorMap).ok()?.filter(|map| map.len() == 3 * count);
        let colour = |index: usize| match &map {
            Some(map) => [0, 1, 2].map(|channel| (map[channel * count + index] >> 8) as u8),
            None => [(index * 255 / (count - 1)) as u8; 3],
        };
        let (dimensions, palette) = (decoder.dimensions().ok()?, (0..count).map(colour).collect());
        Some(Self { decoder, dimensions, depth, samples, palette })
    }
}

impl ImageDecoder for RareTiff {
    fn dimensions(&self) -> (u32, u32) {
        self.dimensions
    }

    fn color_type(&self) -> ColorType {
        ColorType::Rgba8
    }

    fn orientation(&mut self) -> ImageResult<Orientation> {
        let tag = self.decoder.get_tag_unsigned(Tag::Orientation).ok();
        Ok(tag.and_then(Orientation::from_exif).unwrap_or(Orientation::NoTransforms))
    }

    fn read_image(self, pixels: &mut [u8]) -> ImageResult<()> {
        let (width, height) = (self.dimensions.0 as usize, self.dimensions.1 as usize);
        let stride = (width * self.samples * self.depth).div_ceil(8);
        // The size of the pixels has been checked. Until now the limits kept a tag from claiming all memory.
        let rows = match self.decoder.with_limits(Limits::unlimited()).read_image() {
            Ok(DecodingResult::U8(rows)) if rows.len() == stride * height => rows,
            _ => return Err(ImageError::IoError(std::io::ErrorKind::UnexpectedEof.into())),
        };
        for (pixels, row) in pixels.as_chunks_mut().0.chunks_mut(width).zip(rows.chunks(stride)) {
            for (x, pixel) in pixels.iter_mut().enumerate() {
                let [red, green, blue] = match self.samples {
                    3 => from_ycbcr(row.as_chunks().0[x]),
                    _ => self.palette[usize::from(sample_at(row, x * self.samples, self.depth))],
                };
                *pixel = [red, green, blue, if self.samples == 2 { row[2 * x + 1] } else { 255 }];
            }
        }
        Ok(())
    }

    fn read_image_boxed(self: Box<Self>, pixels: &mut [u8]) -> ImageResult<()> {
        (*self).read_image(pixels)
    }
}

/// The conversion of JFIF.
fn from_ycbcr([luma, blue, red]: [u8; 3]) -> [u8; 3] {
    let [blue, red] = [blue, red].map(|difference| f32::from(difference) - 128.0);
    [1.402 * red, -0.344_136 * blue - 0.714_136 * red, 1.772 * blue]
        .map(|part| (f32::from(luma) + part).round() as u8)
}
