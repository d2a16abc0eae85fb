use std::sync::Arc;

use image::{DynamicImage, GrayImage, Luma, RgbImage};

use super::Error;
use crate::grid::{BitGrid, Pos};
use crate::maze::read::{ReadOptions, Reading};

/// Reads one picture, as often as the options change.
pub struct Reader(Input);

enum Input {
    Image(Arc<DynamicImage>),
    Bits(Arc<BitGrid>),
}

impl Reader {
    /// For a picture that is already turned the way a viewer shows it.
    pub fn new(image: Arc<DynamicImage>) -> Self {
        Self(Input::Image(image))
    }

    /// For a picture of two colours, given a set bit for every pixel of the lighter one.
    pub fn from_bits(light: Arc<BitGrid>) -> Self {
        Self(Input::Bits(light))
    }

    /// Every maze on the picture, in reading order: at least one. Given ends choose the one that holds them.
    pub fn mazes(&mut self, options: &ReadOptions) -> Result<Vec<Reading>, Error> {
        Ok(vec![match &self.0 {
            Input::Image(image) => super::from_image(image, options)?,
            Input::Bits(light) => super::from_bits(BitGrid::clone(light), options)?,
        }])
    }

    /// The picture, tinted to show what is taken as wall, outside and ends.
    pub fn explain(&mut self, options: &ReadOptions) -> RgbImage {
        match &self.0 {
            Input::Image(image) => super::explain(image, options),
            Input::Bits(light) => {
                let shade = |x, y| Luma([255 * u8::from(light.get(Pos::new(x as i32, y as i32)))]);
                let image = GrayImage::from_fn(light.size().width, light.size().height, shade);
                super::explain(&image.into(), options)
            }
        }
    }
}
