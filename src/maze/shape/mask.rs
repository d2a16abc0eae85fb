//! Masks: the dark part of a picture, as the outline of a maze.

use image::{GrayImage, Luma};
use imageproc::contrast::otsu_level;
use imageproc::region_labelling::{Connectivity, connected_components};
use serde::{Deserialize, Serialize};

use super::{Shape, Tiling, polygons};
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::read::Picture;

/// A larger picture is scaled down to this, which still gives each cell of the largest maze a pixel.
const LONGEST_SIDE: u32 = 2048;
/// A picture whose tones all lie within this many levels of grey is of one tone.
const LEAST_CONTRAST: u8 = 32;
/// A dark part with less than this share of the largest part's area is a speck, and is ignored.
const SPECK_SHARE: f64 = 0.005;
/// Sharp tips break off where they are thinner than a cell. At most this share of the cells may be lost so.
const MOST_LOST_SHARE: f64 = 0.04;
/// Fewer cells than this make no maze.
const FEWEST_CELLS: usize = 4;

/// One joined dark part, cropped to its box.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mask(BitGrid);

/// Why a picture gives no outline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MaskError {
    /// Nothing in it is dark.
    #[error("the mask has no dark part to fill; use a dark shape on a light background")]
    Empty,
    /// No corridor could join its parts.
    #[error("the mask has {0} separate dark parts, and a maze needs one; join them, or erase all but one")]
    SeveralParts(usize),
    /// It falls apart where it is thinner than a cell.
    #[error("the mask is too thin in places for {0} cells; choose a larger size, or a bolder shape")]
    TooThin(Size),
}

impl Mask {
    /// The dark part of a decoded file.
    pub fn of_picture(picture: &Picture) -> Result<Self, MaskError> {
        Self::new(&image::imageops::grayscale(&picture.opaque(LONGEST_SIDE)))
    }

    /// The darker of the two tones into which `picture` divides.
    pub fn new(picture: &GrayImage) -> Result<Self, MaskError> {
        let (darkest, lightest) = picture.iter().fold((255, 0), |(low, high), &v| (v.min(low), v.max(high)));
        let level = if lightest.saturating_sub(darkest) < LEAST_CONTRAST { 127 } else { otsu_level(picture) };
        // The border keeps a picture of one pixel from overflowing the labels.
        let dark = GrayImage::from_fn(picture.width() + 1, picture.height() + 1, |x, y| {
            Luma([u8::from(picture.get_pixel_checked(x, y).is_some_and(|pixel| pixel[0] <= level))])
        });
        let labels = connected_components(&dark, Connectivity::Eight, Luma([0]));
        let mut areas = vec![0_usize; labels.iter().max().map_or(1, |&last| last as usize + 1)];
        labels.iter().filter(|&&label| label > 0).for_each(|&label| areas[label as usize] += 1);
        let largest = (1..areas.len()).max_by_key(|&label| areas[label]).ok_or(MaskError::Empty)?;
        let parts = areas.iter().filter(|&&area| area as f64 > SPECK_SHARE * areas[largest] as f64).count();
        if parts > 1 {
            return Err(MaskError::SeveralParts(parts));
        }
        let pixels = labels.enumerate_pixels().filter(|(.., label)| label[0] as usize == largest);
        let [left, top, right, bottom] = pixels
            .fold([u32::MAX, u32::MAX, 0, 0], |[l, t, r, b], (x, y, _)| {
                [l.min(x), t.min(y), r.max(x), b.max(y)]
            });
        Ok(Self(BitGrid::from_fn(Size::new(right - left + 1, bottom - top + 1), |Pos { x, y }| {
            labels[(left + x as u32, top + y as u32)][0] as usize == largest
        })))
    }

    /// The share of the square round it that is dark.
    pub fn coverage(&self) -> f32 {
        let Size { width, height } = self.0.size();
        self.0.count() as f32 / (width.max(height) as f32).powi(2)
    }

    /// The cells that it covers, when it is as large as fits in `size` cells with its proportions kept.
    pub fn fill(&self, shape: Shape, size: Size) -> Result<Tiling, MaskError> {
        let (pitch, pixels) =
            (polygons::pitch(shape), <[u32; 2]>::from(self.0.size()).map(|side| side as f32));
        let scale = (size.width as f32 * pitch[0] / pixels[0]).min(size.height as f32 * pitch[1] / pixels[1]);
        let extent = pixels.map(|side| side * scale);
        let whole = Tiling::new(
            shape,
            match shape {
                Shape::Round => [extent[0].hypot(extent[1]) as u32 + 2; 2].into(),
                _ => [0, 1].map(|axis| ((extent[axis] / pitch[axis]).round() as u32).max(2)).into(),
            },
        );
        let [low, high] = whole.bounds();
        let is_covered = |cell| {
            let centre = whole.centre(cell);
            // Most of nine points decide, so that grain and hairlines in the picture do not.
            let dark = Size::new(3, 3).cells().filter(|&sample| {
                let [x, y] = [0, 1].map(|axis| {
                    let offset = (<[i32; 2]>::from(sample)[axis] - 1) as f32 / 4.0;
                    let from_middle = centre[axis] + offset - (low[axis] + high[axis]) / 2.0;
                    (from_middle / scale + pixels[axis] / 2.0).floor() as i32
                });
                self.0.get(Pos::new(x, y))
            });
            dark.count() >= 5
        };
        let is_whole = |(tiling, lost): &(Tiling, usize)| {
            tiling.count() >= FEWEST_CELLS && *lost as f64 <= MOST_LOST_SHARE * tiling.count() as f64
        };
        Ok(whole.retain(is_covered).filter(is_whole).ok_or(MaskError::TooThin(size))?.0)
    }
}
