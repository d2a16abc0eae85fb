//! The picture as it was handed over, seen as rows of opaque RGB.

use image::{DynamicImage, GenericImageView, Pixel, RgbImage};

use super::raster::{Bounds, runs};
use crate::grid::{BitGrid, Pos, Size};

/// Red, green and blue.
pub type Colour = [u8; 3];

pub fn brightness([red, green, blue]: Colour) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

/// The largest difference in any channel.
pub fn contrast(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// A colour without its brightness: how much redder than green, and how much yellower than blue.
pub fn tint(colour: Colour) -> [i16; 2] {
    let [red, green, blue] = colour.map(i16::from);
    [red - green, (red + green) / 2 - blue]
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// A picture, and the grey that shows through where it is transparent.
    Image(&'a DynamicImage, u8),
    /// White where a bit is set, and black elsewhere.
    Bits(&'a BitGrid),
}

impl<'a> Source<'a> {
    /// Puts white behind the picture, or black if nearly all that is drawn on it is light.
    pub fn of(image: &'a DynamicImage) -> Self {
        let whole = Bounds::of(Size::new(image.width(), image.height()));
        let samples =
            whole.scatter(whole.size().area().min(4096)).map(|at| image.get_pixel(at.x as u32, at.y as u32));
        let drawn: Vec<u8> = samples.filter(|pixel| pixel[3] > 127).map(|pixel| pixel.to_luma()[0]).collect();
        let dark = drawn.iter().filter(|&&level| level < 190).count();
        Self::Image(image, if dark * 25 < drawn.len() { 0 } else { u8::MAX })
    }

    pub fn size(self) -> Size {
        match self {
            Self::Image(image, _) => Size::new(image.width(), image.height()),
            Self::Bits(bits) => bits.size(),
        }
    }

    /// Row `y`, which is built in `buffer` unless the picture holds it in this form.
    pub fn row<'b>(self, y: u32, buffer: &'b mut Vec<Colour>) -> &'b [Colour]
    where
        'a: 'b,
    {
        let width = self.size().width;
        buffer.clear();
        match self {
            Self::Bits(bits) => {
                buffer.resize(width as usize, [0; 3]);
                runs(bits.row(y))
                    .for_each(|run| buffer[run.start as usize..run.end as usize].fill([u8::MAX; 3]));
            }
            Self::Image(image, backdrop) => {
                let length = width as usize * usize::from(image.color().bytes_per_pixel());
                let bytes = &image.as_bytes()[y as usize * length..][..length];
                let flatten = |&[red, green, blue, alpha]: &[u8; 4]| {
                    let behind = u16::from(backdrop) * u16::from(!alpha);
                    [red, green, blue]
                        .map(|level| ((u16::from(level) * u16::from(alpha) + behind) / 255) as u8)
                };
                match image {
                    DynamicImage::ImageRgb8(_) => return bytes.as_chunks().0,
                    DynamicImage::ImageLuma8(_) => buffer.extend(bytes.iter().map(|&level| [level; 3])),
                    DynamicImage::ImageRgba8(_) => buffer.extend(bytes.as_chunks().0.iter().map(flatten)),
                    DynamicImage::ImageLumaA8(_) => {
                        let pixels = bytes.as_chunks().0.iter();
                        buffer.extend(pixels.map(|&[level, alpha]| flatten(&[level, level, level, alpha])));
                    }
                    _ => buffer
                        .extend(image.crop_imm(0, y, width, 1).to_rgba8().as_chunks().0.iter().map(flatten)),
                }
            }
        }
        buffer
    }

    pub fn cropped(self, frame: Bounds) -> DynamicImage {
        let (mut bytes, mut buffer) = (Vec::new(), Vec::new());
        for y in frame.top..frame.bottom {
            bytes.extend(
                self.row(y as u32, &mut buffer)[frame.left as usize..frame.right as usize].as_flattened(),
            );
        }
        RgbImage::from_raw(frame.size().width, frame.size().height, bytes)
            .expect("the rows fill the frame")
            .into()
    }

    /// Up to `count` rows, spread evenly down the picture.
    pub fn sample_rows(self, count: u32) -> Vec<Vec<Colour>> {
        let height = self.size().height;
        let count = count.min(height);
        // An odd stride meets both the wall rows and the corridor rows of a one-pixel maze.
        let stride = ((height / count).max(1) - 1) | 1;
        let first = (height - 1 - (count - 1) * stride) / 2;
        (0..count).map(|index| self.row(first + index * stride, &mut Vec::new()).to_vec()).collect()
    }

    pub fn colour(self, at: Pos) -> Colour {
        self.row(at.y as u32, &mut Vec::new())[at.x as usize]
    }
}
