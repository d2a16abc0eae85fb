//! Matrices of 0 and 1, in which either digit may be the wall.

use std::sync::Arc;

use super::symbols::Rows;
use super::{Sketch, grid};
use crate::grid::Pos;
use crate::maze::read::{ReadError, ReadOptions};
use crate::maze::search::{Problem, cheapest_for};
use crate::maze::Ends;

/// The share of the border that an outer wall covers at least: a 3x3 maze with two openings has just this.
const FRAME_SHARE: f64 = 0.75;
/// The share of the inside that walls cover at most. A perfect maze has half; a field has far more floor.
const WALL_SHARE: f64 = 0.6;

pub fn is_matrix(rows: &Rows) -> bool {
    rows.find(b'0').is_some() && rows.symbols.iter().all(|s| matches!(s, b'0'..=b'9' | b'S' | b'G' | b' '))
}

pub fn read(rows: &Rows, options: &ReadOptions) -> Result<Sketch, ReadError> {
    if let Some(pos) = rows.find(b' ') {
        return Err(rows.fault(pos, format_args!("column {} is empty; fill it with 0 or 1", pos.x + 1)));
    }
    check_numbered_ends(rows, options)?;
    let wall = (options.invert.then_some(b'0'))
        .or_else(|| frame(rows).filter(|&wall| is_thin(rows, wall)))
        .or_else(|| wall_under(rows, [options.start, options.goal].into_iter().flatten()))
        .or_else(|| wall_that_leaves_a_route(rows))
        .or_else(|| wall_beside_open_corners(rows));
    let message = "either 0 or 1 may be the wall here; pass --start on a floor cell, or --invert if 0 is the wall";
    Ok(grid::sketch(rows, wall.ok_or_else(|| rows.fault(Pos::default(), message))?))
}

/// Programs often mark the ends with 2 and 3, or the goal with 9, which would pass for terrain.
fn check_numbered_ends(rows: &Rows, options: &ReadOptions) -> Result<(), ReadError> {
    let mut higher = rows.symbols.iter().enumerate().filter(|(_, symbol)| matches!(symbol, b'2'..=b'9'));
    match (higher.next(), higher.nth(1)) {
        (Some((index, &digit)), None) if options.goal.is_none() && rows.find(b'G').is_none() => Err(rows.fault(
            rows.size.pos(index),
            format_args!("{} may be terrain or an end; write the ends as S and G, or pass --start and --goal", digit as char),
        )),
        _ => Ok(()),
    }
}

fn other(digit: u8) -> Option<u8> {
    matches!(digit, b'0' | b'1').then_some(digit ^ 1)
}

/// The digit that runs round the whole grid, but for a few openings.
fn frame(rows: &Rows) -> Option<u8> {
    let (border, last) = (rows.size.border(), rows.size.last());
    [b'0', b'1'].into_iter().find(|&digit| {
        let covered = border.iter().filter(|&&pos| rows.get(pos) == digit).count();
        let corners = [Pos::new(0, 0), Pos::new(last.x, 0), Pos::new(0, last.y), last];
        covered as f64 >= FRAME_SHARE * border.len() as f64 && corners.iter().all(|&pos| rows.get(pos) == digit)
    })
}

/// Whether a frame of `wall` leaves room for corridors, unlike the free edge of a field with a few obstacles.
fn is_thin(rows: &Rows, wall: u8) -> bool {
    let border = rows.size.border();
    let on_border = border.iter().filter(|&&pos| rows.get(pos) == wall).count();
    let inside = rows.symbols.iter().filter(|&&symbol| symbol == wall).count() - on_border;
    (1..=(WALL_SHARE * (rows.size.area() - border.len()) as f64) as usize + 1).contains(&(inside + 1))
        && rows.size.area() > border.len()
}

/// The digit that none of these floor cells holds.
fn wall_under(rows: &Rows, floor: impl Iterator<Item = Pos>) -> Option<u8> {
    floor.filter(|&pos| rows.size.contains(pos)).find_map(|pos| other(rows.get(pos)))
}

/// With marked ends, the digit that leaves a route between them when the other does not.
fn wall_that_leaves_a_route(rows: &Rows) -> Option<u8> {
    let ends = Ends::new(rows.find(b'S')?, rows.find(b'G')?);
    let has_route = |wall| {
        let problem = Problem { maze: Arc::new(grid::sketch(rows, wall).maze), ends: ends.clone(), diagonal: false };
        cheapest_for(&problem).start(&problem).finish().route.is_ok()
    };
    match (has_route(b'0'), has_route(b'1')) {
        (true, false) => Some(b'0'),
        (false, true) => Some(b'1'),
        _ => None,
    }
}

/// A matrix with no frame and no marks is crossed from corner to corner, so both corners are floor.
fn wall_beside_open_corners(rows: &Rows) -> Option<u8> {
    let (first, last) = (rows.get(Pos::default()), rows.get(rows.size.last()));
    let is_plain = first == last && rows.marks().is_empty();
    // Inside a frame, only loose obstacles show that it is floor: a corridor would reach the border twice.
    let is_frame = frame(rows).is_some() && rows.size.border().iter().filter(|&&pos| rows.get(pos) != first).count() != 1;
    other(first).filter(|_| is_plain && !is_frame)
}
