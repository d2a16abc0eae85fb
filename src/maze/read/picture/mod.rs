//! From decoded pixels to walls, outside and ends. `docs/pictures.md` describes the method.

mod middle;

use image::{DynamicImage, Rgb, RgbImage};
pub(super) use middle::middle_line;

use super::{EndsKind, FoundEnds, Layout, Placement, ReadOptions, Reading};
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::{Ends, Maze};

/// Why a picture cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Nothing in the picture looks like a maze.
    #[error("no maze found in the picture: crop it to the maze, or pass --threshold or --invert")]
    NoMaze,
    /// A given end lies beyond the picture's edge.
    #[error("the {end} {at} is off the picture, which is {size} pixels: pass another --{end}")]
    OffPicture {
        /// `start` or `goal`.
        end: &'static str,
        /// Where it was given.
        at: Pos,
        /// The picture's size.
        size: Size,
    },
    /// A given end is far from any floor.
    #[error("the {end} {at} is inside a wall or outside the maze: pass a --{end} in a corridor")]
    OffFloor {
        /// `start` or `goal`.
        end: &'static str,
        /// Where it was given.
        at: Pos,
    },
}

/// Reads a picture that is already turned the way a viewer shows it.
pub fn from_image(image: &DynamicImage, options: &ReadOptions) -> Result<Reading, Error> {
    let grey = image.to_luma8();
    let level = options.threshold.unwrap_or(128);
    let size = Size::new(grey.width(), grey.height());
    from_bits(BitGrid::from_fn(size, |at| grey[(at.x as u32, at.y as u32)][0] >= level), options)
}

/// Reads a picture of two colours, given a set bit for every pixel of the lighter one.
pub fn from_bits(light: BitGrid, options: &ReadOptions) -> Result<Reading, Error> {
    let size = light.size();
    let (right, bottom) = (size.width as i32 - 1, size.height as i32 - 1);
    let top = (0..=right).map(|x| Pos::new(x, 0));
    let sides = (1..bottom).flat_map(|y| [Pos::new(0, y), Pos::new(right, y)]);
    let rim = top.clone().chain(sides).chain(top.map(|at| Pos::new(at.x, bottom)));
    let mut openings = rim.filter(|&at| light.get(at));
    let start = options.start.or(openings.next()).ok_or(Error::NoMaze)?;
    let goal = options.goal.or(openings.next_back()).ok_or(Error::NoMaze)?;
    for (end, at) in [("start", start), ("goal", goal)] {
        if !light.get(at) {
            return Err(Error::OffFloor { end, at });
        }
    }
    let kind = if options.start.or(options.goal).is_some() { EndsKind::Given } else { EndsKind::Openings };
    let edges = |count: u32| (0..=count).map(|edge| edge as f32).collect();
    let placement =
        Placement { picture: size, columns: edges(size.width), rows: edges(size.height), corridor: 1.0 };
    let ends = Ok(FoundEnds { cells: Ends::new(start, goal), kind });
    Ok(Reading { maze: Maze::new(light), ends, layout: Layout::Picture(placement) })
}

/// The picture, tinted to show what is taken as wall, outside and ends. It never fails: where no maze
/// is found, it shows the best attempt.
pub fn explain(image: &DynamicImage, options: &ReadOptions) -> RgbImage {
    let mut shown = image.to_rgb8();
    if let Ok(Reading { maze, layout, .. }) = from_image(image, options) {
        for (x, y, pixel) in shown.enumerate_pixels_mut() {
            let is_floor =
                layout.to_cell(Pos::new(x as i32, y as i32)).is_some_and(|cell| maze.is_floor(cell));
            *pixel = Rgb([if is_floor { 255 } else { 0 }; 3]);
        }
    }
    shown
}
