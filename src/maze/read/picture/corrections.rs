//! What the user says of a picture, applied to the network's input and to its maps.

use super::ends::Paint;
use super::maps::{Map, Maps};
use super::raster::{Bounds, Components, Mask, distance_to_segment, nearest};
use super::source::{Colour, brightness, contrast};
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::read::{Correction, Placement, ReadOptions};

/// A stroke is at least this wide on the maps, and the rim that keeps it out of a wall's inside is too.
const THINNEST: f32 = 3.0;

/// The colour that the network is shown: with dark walls, and cut at the threshold. Green and red marks stay.
pub fn shown(colour: Colour, options: &ReadOptions) -> Colour {
    let cut = match options.threshold {
        Some(level) if Paint::of(colour) == Paint::Other || brightness(colour) < 40 => {
            [if brightness(colour) < level { 0 } else { u8::MAX }; 3]
        }
        _ => colour,
    };
    if options.invert { cut.map(|level| !level) } else { cut }
}

/// Swaps wall and floor if the network has them the other way round from the user.
pub fn settle_floor(maps: &mut Maps, options: &ReadOptions) {
    let is_swapped = match (options.start, options.goal) {
        _ if options.threshold.is_some() || options.invert => {
            let [wall, floor] = [false, true].map(|is_floor| {
                maps.median_colour(|at| {
                    maps.get(Map::Inside, at) > 0.5 && (maps.get(Map::Floor, at) > 0.5) == is_floor
                })
            });
            brightness(shown(wall, options)) > brightness(shown(floor, options))
        }
        (Some(start), Some(goal)) => are_on_one_wall(maps, [start, goal]),
        _ => false,
    };
    if is_swapped {
        maps.swap_floor();
    }
}

/// Whether both pixels lie on one stretch of what the network takes for wall.
fn are_on_one_wall(maps: &Maps, pixels: [Pos; 2]) -> bool {
    let clear = maps.above([Map::Inside], 0.5).minus(&maps.above([Map::Edge], 0.5));
    let parts = Components::of(&clear);
    let [start, goal] = pixels.map(|pixel| {
        let at = nearest(maps.own_pixel(pixel), 1.5, |at| clear.get(at))?;
        // An end on a mark says nothing of the colour beneath it.
        parts
            .at(at)
            .filter(|&id| contrast(maps.colour(at), maps.median_colour(|at| parts.at(at) == Some(id))) < 60)
    });
    let anywhere: Vec<Pos> = Bounds::of(maps.size).scatter(2000).filter(|&at| clear.get(at)).collect();
    start.is_some_and(|id| {
        goal == start
            && maps.mean(Map::Floor, &parts.samples(id, 200)) < maps.mean(Map::Floor, &anywhere).min(0.5)
    })
}

pub fn paint(maps: &mut Maps, Correction { is_wall, line, width }: &Correction) {
    let radius = (*width as f32 * maps.scale()).max(THINNEST) / 2.0;
    let line: Vec<Pos> = line.iter().map(|&pixel| maps.own_pixel(pixel)).collect();
    for at in covered(&line, radius + THINNEST, maps.size) {
        if maps.get(Map::Floor, at) < 0.1 {
            maps.set(Map::Edge, at, true);
        }
    }
    for at in covered(&line, radius, maps.size) {
        for (map, is_so) in
            [(Map::Edge, *is_wall), (Map::Floor, !is_wall), (Map::Inside, true), (Map::Hidden, false)]
        {
            maps.set(map, at, is_so);
        }
    }
}

/// On an exact grid, a stroke changes the cells whose middles it covers, and those that its own middle crosses.
pub fn paint_cells(
    floor: &mut BitGrid,
    placement: &Placement,
    Correction { is_wall, line, width }: &Correction,
) {
    let is_middle = |&at: &Pos| placement.cell(at).is_some_and(|cell| placement.pixel(cell) == at);
    let pixels = covered(line, *width as f32 / 2.0, placement.picture).filter(is_middle).chain(covered(
        line,
        0.5,
        placement.picture,
    ));
    pixels.filter_map(|at| placement.cell(at)).for_each(|cell| floor.set(cell, !is_wall));
}

/// The pixels of a picture of `size` within `radius` of `line`. Some come more than once.
fn covered(line: &[Pos], radius: f32, size: Size) -> impl Iterator<Item = Pos> {
    let point = |at: Pos| [at.x as f32, at.y as f32];
    line.iter().zip(line.iter().skip(1).chain(line.last())).flat_map(move |(&from, &to)| {
        let bounds = Bounds::pixel(from)
            .union(Bounds::pixel(to))
            .grown(radius.min(1e6) as i32 + 1)
            .intersection(Bounds::of(size));
        let pixels = bounds.size().cells().map(move |at| bounds.outward(at));
        pixels.filter(move |&at| distance_to_segment(point(at), point(from), point(to)) <= radius)
    })
}
