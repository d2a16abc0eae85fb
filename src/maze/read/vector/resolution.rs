//! Choosing how finely to draw a page: finely enough for its densest maze, and no finer.

use image::{Pixel, RgbImage};

use crate::grid::Size;
use crate::maze::read::ReadError;

/// The longer side of an ordinary page, in pixels: Letter at 200 dots an inch.
pub const USUAL_SIDE: f32 = 2200.0;
/// The longer side is doubled no further than this, which stays within the web page's limit on pictures.
pub const LONGEST_SIDE: f32 = if cfg!(target_arch = "wasm32") { 7000.0 } else { 9000.0 };
/// A line across a maze meets a wall at every second cell, so this is cells of 8 pixels.
const LEAST_SPACING: f32 = 16.0;
/// A change of brightness that counts as the side of a wall. Walls too close to resolve make only ripples.
const CONTRAST: u8 = 24;
/// A line that meets fewer walls than this crosses no dense maze.
const FEWEST_WALLS: usize = 24;
const SAMPLED_LINES: u32 = 64;

/// Draws a page of `units` at `scale` pixels a unit, and again at twice that for as long as it is crowded.
pub fn render_finely(
    units: [f32; 2],
    mut scale: f32,
    mut render: impl FnMut(Size) -> Result<RgbImage, ReadError>,
) -> Result<RgbImage, ReadError> {
    loop {
        let [width, height] = units.map(|side| (side * scale).round().clamp(1.0, LONGEST_SIDE));
        let image = render(Size::new(width as u32, height as u32))?;
        if 2.0 * width.max(height) > LONGEST_SIDE || !is_crowded(&image) {
            return Ok(image);
        }
        scale *= 2.0;
    }
}

/// Whether walls follow closely both across and down. The lines of a text are close in one direction only.
fn is_crowded(image: &RgbImage) -> bool {
    let (width, height) = image.dimensions();
    let brightness = |x, y| image[(x, y)].to_luma()[0];
    let crowded_lines = |count: u32, length: u32, at: &dyn Fn(u32, u32) -> u8| {
        let lines = (0..SAMPLED_LINES).map(|index| (2 * index + 1) * count / (2 * SAMPLED_LINES));
        lines.filter(|&line| is_crowded_line((0..length).map(|along| at(line, along)))).count() as u32
    };
    let across = crowded_lines(height, width, &|y, x| brightness(x, y));
    across.min(crowded_lines(width, height, &brightness)) >= SAMPLED_LINES / 8
}

fn is_crowded_line(levels: impl Iterator<Item = u8>) -> bool {
    let (mut walls, mut extreme, mut is_dark) = (Vec::new(), 0u8, false);
    for (place, level) in levels.enumerate() {
        if (level < extreme) == is_dark {
            extreme = level;
        } else if level.abs_diff(extreme) >= CONTRAST {
            (extreme, is_dark) = (level, !is_dark);
            walls.extend(is_dark.then_some(place));
        }
    }
    walls
        .windows(FEWEST_WALLS)
        .filter(|run| ((run[run.len() - 1] - run[0]) as f32) < LEAST_SPACING * run.len() as f32)
        .count()
        > walls.len() / 2
}
