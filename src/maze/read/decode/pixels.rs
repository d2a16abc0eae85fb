use image::{DynamicImage, Rgb, RgbImage, RgbaImage};

use crate::grid::{BitGrid, Pos, Size};

/// A decoded picture, the right way up.
#[derive(Clone, Debug)]
pub struct Picture(pub(crate) Pixels);

#[derive(Clone, Debug)]
pub(crate) enum Pixels {
    Full(DynamicImage),
    TwoTone(TwoTone),
}

/// A picture of two colours, at one bit a pixel.
#[derive(Clone, Debug)]
pub(crate) struct TwoTone {
    pub light: BitGrid,
    /// The dark colour, then the light one.
    pub colours: [Rgb<u8>; 2],
}

impl Picture {
    /// Its width and height in pixels.
    pub fn size(&self) -> Size {
        match &self.0 {
            Pixels::Full(image) => Size::new(image.width(), image.height()),
            Pixels::TwoTone(two_tone) => two_tone.light.size(),
        }
    }

    /// The picture on white paper, scaled down until no side is longer than `longest`.
    pub fn preview(&self, longest: u32) -> RgbaImage {
        DynamicImage::from(self.on_white(longest)).into_rgba8()
    }

    /// [`Self::preview`] without the alpha channel.
    pub(crate) fn on_white(&self, longest: u32) -> RgbImage {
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

fn flattened(image: &DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.to_rgb8();
    }
    let mut flat = RgbImage::new(image.width(), image.height());
    for (flat, pixel) in flat.pixels_mut().zip(image.to_rgba8().pixels()) {
        let [red, green, blue, alpha] = pixel.0.map(u32::from);
        flat.0 = [red, green, blue].map(|channel| (255 - (255 - channel) * alpha / 255) as u8);
    }
    flat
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
