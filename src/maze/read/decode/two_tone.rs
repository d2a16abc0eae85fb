//! Two-colour PNGs, read a row at a time straight into bits.

use std::array::from_fn;
use std::io::Cursor;

use image::{Pixel, Rgb};
use png::{ColorType, DecodingError, Info};

use super::{TwoTone, sample_at};
use crate::grid::{BitGrid, Size};

/// The picture, unless it has a third colour, transparency, 16 bits or interlacing.
pub fn decode(bytes: &[u8]) -> Result<Option<TwoTone>, DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    let info = reader.info().clone();
    if info.interlaced || info.trns.is_some() || info.bit_depth as u8 > 8 {
        return Ok(None);
    }
    let size = Size::new(info.width, info.height);
    let mut bits = BitGrid::new(size);
    // The raw samples of the pixels whose bits are clear, and of those whose bits are set.
    let mut samples = if info.bits_per_pixel() == 1 { [Some(0), Some(1)] } else { [None; 2] };
    for y in 0..size.height {
        let Some(row) = reader.next_row()? else { return Ok(None) };
        let (row, words, width) = (row.data(), bits.row_mut(y), size.width as usize);
        let fits = match info.bits_per_pixel() {
            1 => {
                copy_bits(row, words, width);
                true
            }
            8 => sort_bytes::<1>(row, words, &mut samples),
            16 => sort_bytes::<2>(row, words, &mut samples),
            24 => sort_bytes::<3>(row, words, &mut samples),
            32 => sort_bytes::<4>(row, words, &mut samples),
            depth => {
                let sample = |x| sample_at(row, x, depth);
                sort_bytes::<1>(&(0..width).map(sample).collect::<Vec<_>>(), words, &mut samples)
            }
        };
        if !fits || samples.iter().flatten().any(|&sample| colour(&info, sample).is_none()) {
            return Ok(None);
        }
    }
    // A blank picture has one colour.
    let [Some(clear), Some(set)] =
        [samples[0], samples[1].or(samples[0])].map(|sample| colour(&info, sample?))
    else {
        return Ok(None);
    };
    if set.to_luma()[0] >= clear.to_luma()[0] {
        return Ok(Some(TwoTone { light: bits.into(), colours: [clear, set] }));
    }
    for y in 0..size.height {
        let words = bits.row_mut(y);
        words.iter_mut().for_each(|word| *word = !*word);
        clear_spare_bits(words, size.width as usize);
    }
    Ok(Some(TwoTone { light: bits.into(), colours: [set, clear] }))
}

/// A PNG has its first pixel in the highest bit, and a [`BitGrid`] in the lowest.
fn copy_bits(row: &[u8], words: &mut [u64], width: usize) {
    for (word, bytes) in words.iter_mut().zip(row.chunks(8)) {
        let mut whole = [0; 8];
        whole[..bytes.len()].copy_from_slice(bytes);
        *word = u64::from_be_bytes(whole).reverse_bits();
    }
    clear_spare_bits(words, width);
}

fn clear_spare_bits(words: &mut [u64], width: usize) {
    let spare = words.len() * 64 - width;
    if let Some(last) = words.last_mut() {
        *last &= u64::MAX >> spare;
    }
}

/// Sets the bits of the pixels, `N` bytes each, that differ from the very first. False at a third colour.
fn sort_bytes<const N: usize>(row: &[u8], words: &mut [u64], samples: &mut [Option<u32>; 2]) -> bool {
    /// Times eight bytes of 0 or 1, this gathers their bits in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let sample = |pixel: &[u8; N]| u32::from_le_bytes(from_fn(|i| pixel.get(i).copied().unwrap_or(0)));
    let pixels = row.as_chunks::<N>().0;
    let clear = *samples[0].get_or_insert_with(|| sample(&pixels[0]));
    samples[1] = samples[1].or_else(|| pixels.iter().map(sample).find(|&other| other != clear));
    let [clear, set]: [[u8; N]; 2] =
        [clear, samples[1].unwrap_or(clear)].map(|sample| from_fn(|i| sample.to_le_bytes()[i]));
    let mut fits = true;
    for (word, pixels) in words.iter_mut().zip(pixels.chunks(64)) {
        // A byte for each pixel first, which compiles to vector instructions.
        let mut flags = [0; 64];
        for (flag, &pixel) in flags.iter_mut().zip(pixels) {
            *flag = u8::from(pixel != clear);
            fits &= (pixel == clear) | (pixel == set);
        }
        let eights = flags.as_chunks().0;
        *word =
            u64::from_le_bytes(from_fn(|i| (u64::from_le_bytes(eights[i]).wrapping_mul(GATHER) >> 56) as u8));
    }
    fits
}

/// The colour of a raw sample, if it is opaque.
fn colour(info: &Info, sample: u32) -> Option<Rgb<u8>> {
    match (info.color_type, sample.to_le_bytes()) {
        (ColorType::Indexed, _) => {
            info.palette.as_ref()?.as_chunks().0.get(sample as usize).copied().map(Rgb)
        }
        (ColorType::Grayscale, _) => Some(Rgb([(sample * 255 / ((1 << info.bit_depth as u8) - 1)) as u8; 3])),
        (ColorType::GrayscaleAlpha, [grey, 255, ..]) => Some(Rgb([grey; 3])),
        (ColorType::Rgb, [red, green, blue, _]) | (ColorType::Rgba, [red, green, blue, 255]) => {
            Some(Rgb([red, green, blue]))
        }
        _ => None,
    }
}
