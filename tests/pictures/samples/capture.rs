//! How a page becomes a file.

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};
use imageproc::drawing::draw_polygon_mut;
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::Projection;
use mazesnake::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::geometry::{Point, rectangle};
use super::pen::{Colour, Pen};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capture {
    Clean,
    Jpeg,
    /// In black and white, askew and dusty.
    Scan,
    /// Of paper on a table.
    Photo,
    /// A photo of a screen.
    Screen,
}

impl Capture {
    pub fn is_photo(self) -> bool {
        matches!(self, Self::Photo | Self::Screen)
    }

    /// A blank page that reaches `page` units from the origin, at about `unit` pixels to a unit.
    pub fn page(self, page: Point, unit: f32, paper: Colour, random: &mut Random) -> Pen {
        let (turn, tilt, room) = match self {
            Self::Clean | Self::Jpeg => (0.0, 0.0, 1.0),
            Self::Scan => (random.random_range(-0.04..0.04), 0.0, 1.04),
            Self::Photo | Self::Screen => {
                (random.random_range(-0.3..0.3), 0.16, random.random_range(1.2..1.45))
            }
        };
        let [width, height] = page.map(|reach| (2.0 * reach * unit * room) as u32);
        let [a, b] = page.map(|reach| random.random_range(-1.0..1.0) * tilt / reach);
        let perspective = Projection::from_matrix([1.0, 0.0, 0.0, 0.0, 1.0, 0.0, a, b, 1.0]).unwrap();
        let view = Projection::translate(width as f32 / 2.0, height as f32 / 2.0)
            * Projection::scale(unit, unit)
            * Projection::rotate(turn)
            * perspective;
        let mut pen = Pen { image: RgbImage::from_pixel(width, height, Rgb(paper)), view, wave: 0.0 };
        if self.is_photo() && random.random_bool(0.75) {
            table(&mut pen, page, random);
            let corners = rectangle(page.map(|reach| -reach), page).map(|side| pen.pixel(side[0]));
            draw_polygon_mut(
                &mut pen.image,
                &corners.map(|[x, y]| imageproc::point::Point::new(x as i32, y as i32)),
                Rgb(paper),
            );
        }
        pen
    }

    pub fn develop(self, mut image: RgbImage, random: &mut Random) -> RgbImage {
        match self {
            Self::Clean => return image,
            Self::Jpeg => {}
            Self::Scan => {
                for pixel in image.pixels_mut() {
                    let is_ink = pixel[1] < random.random_range(140..180) || random.random_bool(0.0004);
                    *pixel = Rgb([if is_ink != random.random_bool(0.0003) { 0 } else { 255 }; 3]);
                }
                return image;
            }
            Self::Photo | Self::Screen => {
                image = gaussian_blur_f32(&image, random.random_range(0.5..1.2));
                self.light(&mut image, random);
            }
        }
        let mut bytes = Vec::new();
        JpegEncoder::new_with_quality(&mut bytes, random.random_range(35..90)).encode_image(&image).unwrap();
        image::load_from_memory(&bytes).unwrap().into_rgb8()
    }

    /// Adds a colour cast, a vignette, a shadow and grain, and to a screen its moiré.
    fn light(self, image: &mut RgbImage, random: &mut Random) {
        let cast: [f32; 3] =
            *[[1.0, 0.9, 0.72], [0.85, 0.9, 1.0], [0.92; 3], [0.7, 0.66, 0.6]].choose(random).unwrap();
        let (vignette, shadow, grain) =
            (random.random_range(0.0..0.8), random.random_range(0.0..0.6), random.random_range(2.0..14.0));
        let (sharpness, breadth) =
            (*[8.0, 30.0, 200.0].choose(random).unwrap(), *[0.06, 0.15, 9.0, 9.0].choose(random).unwrap());
        let (slope, offset) = (random.random_range(0.0..6.3f32).sin_cos(), random.random_range(-0.2..0.2));
        let (moire, beat) = (
            if self == Self::Screen { random.random_range(0.04..0.12) } else { 0.0 },
            random.random_range(0.2..1.2),
        );
        let (width, height) = image.dimensions();
        for (column, row, pixel) in image.enumerate_pixels_mut() {
            let (x, y) = (column as f32 / width as f32 - 0.5, row as f32 / height as f32 - 0.5);
            let depth = x * slope.0 + y * slope.1 + offset;
            let shade = (depth.min(breadth - depth) * sharpness + 0.5).clamp(0.0, 1.0);
            let light = (1.0 - vignette * (x * x + y * y)) * (1.0 - shadow * shade);
            let noise = grain * (random.random::<f32>() - random.random::<f32>());
            for (channel, level) in pixel.0.iter_mut().enumerate() {
                let phase =
                    (column as f32 + 0.3 * row as f32 + 60.0 * x * y) * beat / 6.0 + channel as f32 / 5.0;
                let ripple = 1.0 - moire * (4.0 * (phase - (phase as i32) as f32) - 2.0).abs();
                *level = ((18.0 + 0.88 * f32::from(*level)) * light * ripple * cast[channel] + noise) as u8;
            }
        }
    }
}

/// Grained wood or cloth, with pens and mugs on it.
fn table(pen: &mut Pen, page: Point, random: &mut Random) {
    let colour: Colour =
        *[[150, 100, 60], [45, 40, 40], [200, 175, 135], [70, 90, 130], [205; 3]].choose(random).unwrap();
    pen.image.pixels_mut().for_each(|pixel| *pixel = Rgb(colour));
    let place = |random: &mut Random| page.map(|reach| random.random_range(-1.7..1.7) * reach);
    for _ in 0..random.random_range(0..400) {
        let from = place(random);
        let to =
            [from[0] + page[0] * random.random_range(0.1..0.6), from[1] + random.random_range(-0.3..0.3)];
        pen.wash(
            [from, to],
            random.random_range(0.03..0.2),
            colour.map(|level| level / 2),
            random.random_range(0.1..0.7),
        );
    }
    for _ in 0..6 {
        let from = place(random);
        let to = from.map(|at| at + random.random_range(-4.0..4.0));
        pen.stroke([from, to], random.random_range(0.3..3.0), random.random());
    }
}
