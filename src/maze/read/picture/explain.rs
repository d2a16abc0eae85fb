//! A picture of what was taken as wall, outside and ends.

use image::{Rgb, RgbImage};
use imageproc::drawing::draw_filled_circle_mut;

use super::source::{Colour, Source, brightness};
use super::survey::Survey;
use crate::grid::Pos;
use crate::maze::read::{Layout, Reading};

// From the palette of Okabe and Ito, which colour-blind people can tell apart.
const WALL: Colour = [0, 0, 0];
const FLOOR: Colour = [255, 255, 255];
const OUTSIDE: Colour = [86, 180, 233];
/// The strip along the walls that closes their pinholes, and dents in the outer wall.
const SEALED: Colour = [240, 228, 66];
const START: Colour = [0, 158, 115];
const GOAL: Colour = [213, 94, 0];

pub fn of_survey(source: Source, survey: Option<&Survey>) -> RgbImage {
    let Some(survey) = survey else { return tinted(source, |_| OUTSIDE) };

    let mut shown = tinted(source, |pixel| match survey.position(pixel) {
        at if survey.obstacles.get(at) => WALL,
        at if survey.open.get(at) => FLOOR,
        at if survey.outside.get(at) || !survey.outside.size().contains(at) => OUTSIDE,
        _ => SEALED,
    });
    if let Ok(found) = &survey.ends {
        draw_ends(&mut shown, &found.cells, |at| survey.pixel(at));
    }
    shown
}

pub fn of_reading(source: Source, Reading { maze, ends, layout, .. }: &Reading) -> RgbImage {
    let kind = |cell: Pos| if maze.is_floor(cell) { FLOOR } else { WALL };
    let mut shown = tinted(source, |pixel| layout.to_cell(pixel).map_or(OUTSIDE, kind));
    if let Ok(found) = ends {
        draw_ends(&mut shown, &found.cells, |cell| Layout::to_file(layout, cell));
    }
    shown
}

/// Every pixel in the colour of its kind, with the picture showing faintly through.
fn tinted(source: Source, kind: impl Fn(Pos) -> Colour) -> RgbImage {
    let mut shown = RgbImage::new(source.size().width, source.size().height);
    let mut buffer = Vec::new();
    for (y, row) in (0..).zip(shown.rows_mut()) {
        for (x, (pixel, &colour)) in (0..).zip(row.zip(source.row(y, &mut buffer))) {
            *pixel = Rgb(kind(Pos::new(x, y as i32)).map(|level| level - level / 4 + brightness(colour) / 4));
        }
    }
    shown
}

fn draw_ends(shown: &mut RgbImage, ends: &crate::maze::Ends, to_pixel: impl Fn(Pos) -> Pos) {
    let radius = shown.width().max(shown.height()) as i32 / 90;
    for (at, colour) in ends.goals.iter().map(|&goal| (goal, GOAL)).chain([(ends.start, START)]) {
        let Pos { x, y } = to_pixel(at);
        draw_filled_circle_mut(shown, (x, y), radius, Rgb(colour));
    }
}
