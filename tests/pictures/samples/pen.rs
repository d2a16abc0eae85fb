//! Drawing on a page that is seen in perspective.

use image::RgbImage;
use imageproc::geometric_transformations::Projection;
use mazesnake::random::Random;
use rand::RngExt;

use super::geometry::{Line, Point, distance, moved};

pub type Colour = [u8; 3];

pub struct Pen {
    pub image: RgbImage,
    /// From the plan's units to pixels.
    pub view: Projection,
    /// How far the page is bent, in units.
    pub wave: f32,
}

impl Pen {
    pub fn pixel(&self, [x, y]: Point) -> Point {
        (self.view * (x + self.wave * (y * 0.6).sin(), y + self.wave * (x * 0.5).cos())).into()
    }

    /// Pixels to a unit near `at`.
    pub fn unit(&self, at: Point) -> f32 {
        (distance(self.pixel(at), self.pixel(moved(at, [1.0, 0.0], 1.0)))
            + distance(self.pixel(at), self.pixel(moved(at, [0.0, 1.0], 1.0))))
            / 2.0
    }

    pub fn stroke(&mut self, line: Line, width: f32, colour: Colour) {
        self.wash(line, width, colour, 1.0);
    }

    pub fn dot(&mut self, at: Point, width: f32, colour: Colour) {
        self.stroke([at, at], width, colour);
    }

    /// An anti-aliased line with round ends.
    pub fn wash(&mut self, line: Line, width: f32, colour: Colour, opacity: f32) {
        let radius = width * self.unit(line[0]) / 2.0;
        let [from, to] = line.map(|at| self.pixel(at));
        let (along, length) = (moved(to, from, -1.0), distance(from, to).max(1e-3));
        let span = |a: f32, b: f32, side: u32| {
            (a.min(b) - radius - 1.0) as u32..((a.max(b) + radius + 2.0) as u32).min(side)
        };
        for y in span(from[1], to[1], self.image.height()) {
            // Only the part of a long line that passes near this row.
            let x_at = |dy: f32| {
                from[0]
                    + along[0]
                        * ((y as f32 + dy - from[1]) / if along[1] == 0.0 { 1e-6 } else { along[1] })
                            .clamp(0.0, 1.0)
            };
            for x in span(x_at(-radius - 1.0), x_at(radius + 2.0), self.image.width()) {
                let at = [x as f32 + 0.5, y as f32 + 0.5];
                let share = (((at[0] - from[0]) * along[0] + (at[1] - from[1]) * along[1]) / length.powi(2))
                    .clamp(0.0, 1.0);
                let cover = (radius + 0.5 - distance(at, moved(from, along, share)))
                    .clamp(0.0, (2.0 * radius).min(1.0))
                    * opacity;
                for (level, ink) in self.image[(x, y)].0.iter_mut().zip(colour) {
                    *level = (f32::from(*level) * (1.0 - cover) + f32::from(ink) * cover + 0.5) as u8;
                }
            }
        }
    }

    /// The strokes of made-up letters of the given height, centred on `at`.
    pub fn lettering(at: Point, letters: usize, height: f32, random: &mut Random) -> Vec<Line> {
        // Corners of a box of two by three points, joined as in capital letters.
        const GLYPHS: [&[usize]; 8] = [
            &[1, 0, 2, 3, 5, 4],
            &[1, 0, 2, 3, 2, 4, 5],
            &[4, 0, 1, 3, 2, 5],
            &[4, 0, 5, 1],
            &[0, 1, 5, 4, 0],
            &[0, 4, 2, 3, 1, 5],
            &[4, 0, 1, 5, 3, 2],
            &[0, 4, 5],
        ];
        let mut lines = Vec::new();
        for letter in 0..letters {
            let left = at[0] + (letter as f32 - letters as f32 / 2.0) * 0.8 * height;
            let point = |corner: usize| {
                [
                    left + (corner % 2) as f32 * 0.5 * height,
                    at[1] + ((corner / 2) as f32 - 1.0) * height / 2.0,
                ]
            };
            if letters < 7 || random.random_bool(0.85) {
                lines.extend(
                    GLYPHS[random.random_range(0..8u32) as usize]
                        .array_windows()
                        .map(|corners: &[usize; 2]| corners.map(point)),
                );
            }
        }
        lines
    }

    pub fn write(&mut self, at: Point, letters: usize, height: f32, colour: Colour, random: &mut Random) {
        for line in Self::lettering(at, letters, height, random) {
            self.stroke(line, height * 0.14, colour);
        }
    }
}
