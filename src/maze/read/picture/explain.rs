//! A picture of what was taken as wall, outside and ends.

use image::{Rgb, RgbImage};
use imageproc::drawing::draw_filled_circle_mut;

use super::decide::Decision;
use super::floor;
use super::maps::{Map, Maps};
use super::outline::Outline;
use super::source::{Colour, Source, brightness};
use crate::grid::Pos;
use crate::maze::read::{Layout, Reading};

// From the palette of Okabe and Ito, which colour-blind people can tell apart.
const WALL: Colour = [0, 0, 0];
const FLOOR: Colour = [255, 255, 255];
const OUTSIDE: Colour = [86, 180, 233];
const HIDDEN: Colour = [240, 228, 66];
const START: Colour = [0, 158, 115];
const GOAL: Colour = [213, 94, 0];

pub fn of_nothing(source: Source) -> RgbImage {
    tinted(source, |_| OUTSIDE)
}

pub fn of_decisions(source: Source, maps: &Maps, decisions: &[(Outline, Decision)]) -> RgbImage {
    let kind = |at: Pos| match decisions.iter().find(|(outline, _)| outline.area.get(at)) {
        None => OUTSIDE,
        Some((_, decision)) if decision.open.get(at) => FLOOR,
        Some(_) if maps.get(Map::Hidden, at) > floor::HIDDEN => HIDDEN,
        Some(_) => WALL,
    };
    let kinds: Vec<Colour> = maps.size.cells().map(kind).collect();
    let mut shown = tinted(source, |pixel| {
        let at = maps.own_pixel(pixel);
        if maps.size.contains(at) { kinds[maps.size.index(at)] } else { OUTSIDE }
    });
    for found in decisions.iter().flat_map(|(_, decision)| &decision.ends) {
        draw_ends(&mut shown, &found.cells, |at| maps.picture_pixel(at));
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
