//! The picture at the sizes that it is worked on.

use std::cell::OnceCell;

use super::raster::{Bounds, Plane};
use super::source::{Colour, Source, brightness, hue};
use crate::grid::{Pos, Size};

/// A larger picture is shrunk to about this many pixels, unless its detail is too fine for that.
const WORKING_AREA: usize = 3_200_000;
/// Above this many pixels it is shrunk whatever its detail, to bound the memory.
const LARGEST_AREA: usize = 40_000_000;
/// Shrinking leaves at least this many pixels from one wall to the next.
const LEAST_PITCH: usize = 10;

/// Red, green and blue planes, in which a pixel stands for a square of the picture's.
#[derive(Clone)]
pub struct Canvas {
    pub planes: [Plane; 3],
    /// The side of that square.
    pub scale: u32,
    tints: OnceCell<Option<Tints>>,
}

/// The tint of every pixel, rounded so that a table can hold something for each.
#[derive(Clone)]
pub struct Tints {
    size: Size,
    codes: Vec<u16>,
}

impl Tints {
    /// A plane with `rule` applied to every tint.
    pub fn map(&self, rule: impl Fn([f32; 2]) -> u8) -> Plane {
        let table: [u8; 4096] =
            std::array::from_fn(|code| rule([code >> 6, code & 63].map(|part| part as f32 * 8.0 - 256.0)));
        Plane {
            size: self.size,
            values: self.codes.iter().map(|&code| table[usize::from(code & 4095)]).collect(),
        }
    }
}

impl Canvas {
    /// The sharpest canvas that the picture needs.
    pub fn of(source: Source) -> Self {
        let area = source.size().area();
        let scale_for = |limit: usize| (1..).find(|scale| area / (scale * scale) <= limit).unwrap_or(1);
        let scale = scale_for(WORKING_AREA).min(pitch(source) / LEAST_PITCH).max(scale_for(LARGEST_AREA));
        let size = Size::new(
            source.size().width.div_ceil(scale as u32),
            source.size().height.div_ceil(scale as u32),
        );
        let mut planes = [(); 3].map(|()| Plane { size, values: Vec::with_capacity(size.area()) });
        let (mut buffer, mut shrunk) = (Vec::new(), Vec::new());
        let mut sums = vec![[0u16; 3]; size.width as usize * scale];
        for y in 0..size.height {
            let row = if scale == 1 {
                source.row(y, &mut buffer)
            } else {
                sums.fill([0; 3]);
                for line in (y * scale as u32..).take(scale) {
                    let row = source.row(line.min(source.size().height - 1), &mut buffer).as_flattened();
                    sums.as_flattened_mut()
                        .iter_mut()
                        .zip(row)
                        .for_each(|(sum, &level)| *sum += u16::from(level));
                }
                let (whole, beyond) = sums.split_at_mut(source.size().width as usize);
                beyond.fill(whole[whole.len() - 1]);
                let share = (1u32 << 16).div_ceil((scale * scale) as u32);
                let mean = |square: &[[u16; 3]]| {
                    let total = square
                        .iter()
                        .fold([0; 3], |total, sum| [0, 1, 2].map(|c| total[c] + u32::from(sum[c])));
                    total.map(|total| ((total * share) >> 16).min(255) as u8)
                };
                shrunk.clear();
                shrunk.extend(sums.chunks_exact(scale).map(mean));
                &shrunk
            };
            for (channel, plane) in planes.iter_mut().enumerate() {
                plane.values.extend(row.iter().map(|colour| colour[channel]));
            }
        }
        Self::new(planes, scale as u32)
    }

    fn new(planes: [Plane; 3], scale: u32) -> Self {
        Self { planes, scale, tints: OnceCell::new() }
    }

    pub fn size(&self) -> Size {
        self.planes[0].size
    }

    pub fn blurred(self) -> Self {
        Self::new(self.planes.map(Plane::blurred), self.scale)
    }

    /// Every other pixel, which loses nothing once the canvas is blurred.
    pub fn halved(&self) -> Self {
        let size = Size::new(self.size().width.div_ceil(2), self.size().height.div_ceil(2));
        let halve = |plane: &Plane| {
            let mut values = Vec::with_capacity(size.area());
            plane.rows().step_by(2).for_each(|row| {
                values.extend(row.chunks(2).map(|pair| pair[0].midpoint(pair[pair.len() - 1])))
            });
            Plane { size, values }
        };
        Self::new(self.planes.each_ref().map(halve), self.scale * 2)
    }

    /// The colour at `at`, or at the nearest pixel on the canvas.
    pub fn colour(&self, at: Pos) -> Colour {
        let Size { width, height } = self.size();
        let at = Pos::new(at.x.clamp(0, width as i32 - 1), at.y.clamp(0, height as i32 - 1));
        self.planes.each_ref().map(|plane| plane.at(at))
    }

    /// The median of each channel over some pixels.
    pub fn typical_colour(&self, pixels: impl IntoIterator<Item = Pos>) -> Option<Colour> {
        let mut colours: Vec<Colour> = pixels.into_iter().map(|at| self.colour(at)).collect();
        let middle = (!colours.is_empty()).then_some(colours.len() / 2)?;
        Some(
            [0, 1, 2].map(|channel| {
                colours.select_nth_unstable_by_key(middle, |colour| colour[channel]).1[channel]
            }),
        )
    }

    /// Pixels from the middle of the canvas, where the maze most likely is.
    pub fn middle_samples(&self) -> impl Iterator<Item = Pos> + Clone {
        let Size { width, height } = self.size();
        Bounds::of(self.size()).grown(-(width.min(height) as i32) / 6).scatter(2000)
    }

    /// A plane with `rule` applied to every colour.
    pub fn project(&self, rule: impl Fn(Colour) -> u8) -> Plane {
        Plane { size: self.size(), values: self.colours().map(rule).collect() }
    }

    fn colours(&self) -> impl Iterator<Item = Colour> {
        let [red, green, blue] = self.planes.each_ref().map(|plane| &plane.values);
        red.iter().zip(green).zip(blue).map(|((&red, &green), &blue)| [red, green, blue])
    }

    /// The tints, unless the canvas is grey throughout.
    pub fn tints(&self) -> Option<&Tints> {
        const GREY: u8 = 12;
        let find = || {
            let spread = |[red, green, blue]: Colour| red.abs_diff(green).max(green.abs_diff(blue));
            let code = |colour: Colour| {
                let [redder, yellower] = hue(colour).map(|part| ((part + 260) >> 3).min(63) as u16);
                redder << 6 | yellower
            };
            let is_coloured = self.colours().map(spread).fold(0, u8::max) > GREY;
            is_coloured.then(|| Tints { size: self.size(), codes: self.colours().map(code).collect() })
        };
        self.tints.get_or_init(find).as_ref()
    }

    /// How many rounds of blurring the grain seems to need.
    pub fn graininess(&self) -> usize {
        let step =
            |at: Pos| brightness(self.colour(at)).abs_diff(brightness(self.colour(Pos::new(at.x + 1, at.y))));
        let mut steps: Vec<u8> = self.middle_samples().map(step).collect();
        let third = steps.len() / 3;
        let grain = *steps.select_nth_unstable(third).1;
        [3, 12].into_iter().filter(|&least| grain >= least).count()
    }
}

/// The usual distance along a row from one dark line to the next.
fn pitch(source: Source) -> usize {
    let rows: Vec<Vec<u8>> =
        source.sample_rows(24).into_iter().map(|row| row.into_iter().map(brightness).collect()).collect();
    let (darkest, lightest) =
        rows.iter().flatten().fold((u8::MAX, 0), |(low, high), &level| (level.min(low), level.max(high)));
    let third = (lightest - darkest) / 3;
    let mut gaps = Vec::new();
    for row in rows {
        let (mut in_line, mut last_line) = (false, None);
        for (x, level) in row.into_iter().enumerate() {
            if !in_line && level < darkest + third {
                gaps.extend(last_line.replace(x).map(|last| x - last));
            }
            in_line = level < if in_line { lightest - third } else { darkest + third };
        }
    }
    gaps.sort_unstable();
    gaps.get(gaps.len() / 2).copied().unwrap_or(usize::MAX)
}
