use std::sync::Arc;

use image::{DynamicImage, Rgb, RgbImage, Rgba, RgbaImage};

use crate::grid::{BitGrid, Pos, Size};

/// A colour whose channels all reach this is hard to see on white.
const PALE: u8 = 200;

/// A decoded picture, the right way up.
#[derive(Clone, Debug)]
pub struct Picture(pub(crate) Pixels);

#[derive(Clone, Debug)]
pub(crate) enum Pixels {
    Full(Arc<DynamicImage>),
    TwoTone(TwoTone),
}

/// A picture of two colours, at one bit a pixel.
#[derive(Clone, Debug)]
pub(crate) struct TwoTone {
    pub light: Arc<BitGrid>,
    /// The dark colour, then the light one.
    pub colours: [Rgb<u8>; 2],
}

impl From<RgbImage> for Picture {
    fn from(image: RgbImage) -> Self {
        Self(Pixels::Full(Arc::new(image.into())))
    }
}

impl Picture {
    /// Its width and height in pixels.
    pub fn size(&self) -> Size {
        match &self.0 {
            Pixels::Full(image) => Size::new(image.width(), image.height()),
            Pixels::TwoTone(two_tone) => two_tone.light.size(),
        }
    }

    /// The picture with nothing transparent, scaled down until no side is longer than `longest`.
    pub fn preview(&self, longest: u32) -> RgbaImage {
        DynamicImage::from(self.opaque(longest)).into_rgba8()
    }

    /// [`Self::preview`] without the alpha channel.
    pub(crate) fn opaque(&self, longest: u32) -> RgbImage {
        let size = self.size().shrunk_to(longest);
        match &self.0 {
            Pixels::TwoTone(two_tone) => two_tone.averaged(size),
            Pixels::Full(image) if size == self.size() => flattened(image),
            Pixels::Full(image) if !image.has_alpha() => {
                image.thumbnail_exact(size.width, size.height).into_rgb8()
            }
            // Flattened first, or the colour of what is transparent would seep into the average.
            Pixels::Full(image) => image::imageops::thumbnail(&flattened(image), size.width, size.height),
        }
    }
}

/// What is transparent becomes white, or black if all the ink is too pale to show on white.
pub fn flattened(image: &DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.to_rgb8();
    }
    let image = image.to_rgba8();
    let shows_on_white =
        |pixel: &Rgba<u8>| pixel[3] > 127 && pixel.0[..3].iter().any(|&channel| channel < PALE);
    let (inked, opaque) = (
        image.pixels().filter(|pixel| shows_on_white(pixel)).count(),
        image.pixels().filter(|pixel| pixel[3] > 127).count(),
    );
    let paper = if inked < opaque / 20 { 0 } else { 255 };
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u32::from);
        Rgb([red, green, blue].map(|channel| ((channel * alpha + paper * (255 - alpha)) / 255) as u8))
    })
}

impl TwoTone {
    /// The picture at `size`, which is no larger than its own: each pixel is the mean of those that it covers.
    pub fn averaged(&self, size: Size) -> RgbImage {
        let whole = self.light.size();
        let span = |index: u32, from: u32, to: u32| {
            let edge = |index: u32| (u64::from(index) * u64::from(from) / u64::from(to)) as i32;
            edge(index)..edge(index + 1)
        };
        let [dark, light] = self.colours.map(|colour| colour.0.map(f32::from));
        RgbImage::from_fn(size.width, size.height, |x, y| {
            let (columns, rows) = (span(x, whole.width, size.width), span(y, whole.height, size.height));
            let lit_in = |y| columns.clone().filter(|&x| self.light.get(Pos::new(x, y))).count();
            let share = rows.clone().map(lit_in).sum::<usize>() as f32 / (columns.len() * rows.len()) as f32;
            Rgb(std::array::from_fn(|i| (dark[i] + (light[i] - dark[i]) * share + 0.5) as u8))
        })
    }
}
