//! Matrices of 0 and 1, in which either digit may be the wall.

use super::Error;
use super::rows::Rows;
use super::{Sketch, grid};
use crate::grid::Pos;
use crate::maze::read::ReadOptions;
use crate::maze::search::cheapest_for;

const DIGITS: [u8; 2] = *b"01";
/// The share of the border that an outer wall covers at least: a 3x3 maze with two openings has just this.
const FRAME_SHARE: f64 = 0.75;
/// The share of the inside that walls cover at most. A perfect maze has half; a field has far more floor.
const WALL_SHARE: f64 = 0.6;
/// From 9x9 up, a crowded field does not have a free edge by chance.
const TELLING_BORDER: usize = 32;

pub fn is_matrix(rows: &Rows) -> bool {
    rows.find(b'0').is_some() && rows.symbols.iter().all(|s| matches!(s, b'0'..=b'9' | b'S' | b'G' | b' '))
}

pub fn read(rows: &Rows, options: &ReadOptions) -> Result<Sketch, Error> {
    if let Some(pos) = rows.find(b' ') {
        return Err(rows.fault(pos, format_args!("column {} is empty; fill it with 0 or 1", pos.x + 1)));
    }
    if options.goal.is_none() {
        refuse_numbered_ends(rows)?;
    }
    let unsure = "either 0 or 1 may be the wall in this matrix; pass --start on a floor cell, or --invert if 0 is the wall";
    let wall = if options.invert { Some(b'0') } else { wall(rows, options) };
    Ok(grid::sketch(rows, wall.ok_or_else(|| rows.fault(Pos::default(), unsure))?))
}

/// Programs often mark the ends with 2 and 3, or the goal with 9, which would pass for terrain.
fn refuse_numbered_ends(rows: &Rows) -> Result<(), Error> {
    let mut higher = rows.symbols.iter().enumerate().filter(|(_, symbol)| matches!(symbol, b'2'..=b'9'));
    match (higher.next(), higher.nth(1), rows.find(b'G')) {
        (Some((index, &digit)), None, None) => Err(rows.fault(
            rows.size.pos(index),
            format_args!(
                "{} may be terrain or an end; write the ends as S and G, or pass --start and --goal",
                digit as char
            ),
        )),
        _ => Ok(()),
    }
}

/// The digit that is the wall, if the evidence is clear.
fn wall(rows: &Rows, options: &ReadOptions) -> Option<u8> {
    let wall_beside = |floor: Option<Pos>| {
        let digit = rows.get(floor.filter(|&pos| rows.size.contains(pos))?);
        DIGITS.contains(&digit).then_some(digit ^ 1)
    };
    let given = [options.start, options.goal].map(wall_beside);
    if given[0].is_some() && given[0] == given[1] {
        return given[0];
    }
    let has_route = |wall| {
        let problem = grid::sketch(rows, wall).into_reading(options).problem(false);
        problem.is_ok_and(|problem| cheapest_for(&problem).start(&problem).finish().route.is_ok())
    };
    let (frame, marks) = (frame(rows), rows.marks());
    let maze_frame = frame.filter(|&wall| leaves_corridors(rows, wall));
    if let Some(wall) = maze_frame {
        let border = rows.size.border();
        let holds_marks = !marks.is_empty() && border.iter().all(|&pos| rows.get(pos) == wall);
        if border.len() >= TELLING_BORDER || holds_marks || has_route(wall) {
            return Some(wall);
        }
    }
    if let Some(wall) = given[0].or(given[1]) {
        return Some(wall);
    }
    // With no frame and no marks, a matrix is crossed from corner to corner.
    let corners = [Pos::default(), rows.size.last()].map(|corner| wall_beside(Some(corner)));
    let crossing = corners[0].filter(|_| corners[0] == corners[1]);
    if frame.is_none() && marks.is_empty() {
        return crossing;
    }
    match DIGITS.map(has_route) {
        // Either a maze with no way through, or a field that is crossed along its edge.
        [true, false] | [false, true] if maze_frame.is_some() => None,
        [true, false] => Some(b'0'),
        [false, true] => Some(b'1'),
        [false, false] => frame.or(Some(b'1')),
        // A field with a free edge, unless a corridor may lead in from that edge.
        [true, true] => crossing
            .filter(|&wall| frame.is_some() && rows.size.border().iter().all(|&pos| rows.get(pos) != wall)),
    }
}

/// The digit that runs round the whole grid, but for a few openings.
fn frame(rows: &Rows) -> Option<u8> {
    let (border, last) = (rows.size.border(), rows.size.last());
    let corners = [Pos::new(0, 0), Pos::new(last.x, 0), Pos::new(0, last.y), last];
    DIGITS.into_iter().find(|&digit| {
        let covered = border.iter().filter(|&&pos| rows.get(pos) == digit).count();
        covered as f64 >= FRAME_SHARE * border.len() as f64
            && corners.iter().all(|&pos| rows.get(pos) == digit)
    })
}

/// Whether `wall` leaves room for corridors, unlike the floor of a field with a few obstacles.
fn leaves_corridors(rows: &Rows, wall: u8) -> bool {
    let border = rows.size.border();
    let on_border = border.iter().filter(|&&pos| rows.get(pos) == wall).count();
    let inside = rows.symbols.iter().filter(|&&symbol| symbol == wall).count() - on_border;
    (inside as f64) < WALL_SHARE * (rows.size.area() - border.len()) as f64
}
