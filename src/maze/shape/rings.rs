//! The geometry of round mazes. Ring `y` lies between the radii `y` and `y + 1`, and ring 0 is one room.

use std::f32::consts::TAU;

use super::{Point, Segment, Side, polar};
use crate::grid::{Pos, Size};

/// The cells of a round maze over the square of its cells across, counted on sizes from 10 to 100.
pub const CELLS_PER_SQUARE: f32 = 0.7;

pub const INWARDS: Side = 0;
pub const CLOCKWISE: Side = 1;
pub const ANTICLOCKWISE: Side = 2;
pub const OUTWARDS: Side = 3;

/// The cells of a ring. They double whenever that leaves each at least π/4 wide.
#[inline]
pub fn sectors(ring: i32) -> i32 {
    if ring == 0 { 1 } else { 6 << (4 * ring / 3).ilog2() }
}

/// The columns and rows of a maze that is `across` cells in diameter.
pub fn size(across: u32) -> Size {
    let rings = (across / 2).max(2);
    Size::new(sectors(rings as i32 - 1) as u32, rings)
}

/// How many cells of the next ring out border on one of `ring`. The rim is not split.
#[inline]
fn fan(size: Size, ring: i32) -> i32 {
    match ring {
        0 => sectors(1),
        _ => 1 + i32::from(ring < size.last().y && sectors(ring + 1) > sectors(ring)),
    }
}

#[inline]
fn first_outwards(ring: i32) -> Side {
    if ring == 0 { 0 } else { OUTWARDS }
}

#[inline]
pub fn sides(size: Size, ring: i32) -> Side {
    first_outwards(ring) + fan(size, ring) as Side
}

#[inline]
pub fn beyond(size: Size, Pos { x, y }: Pos, side: Side) -> Pos {
    match side {
        _ if side >= first_outwards(y) => {
            Pos::new(x * fan(size, y) + i32::from(side - first_outwards(y)), y + 1)
        }
        INWARDS => Pos::new(if y == 1 { 0 } else { x >> (fan(size, y - 1) - 1) }, y - 1),
        CLOCKWISE => Pos::new(if x + 1 == sectors(y) { 0 } else { x + 1 }, y),
        _ => Pos::new(if x == 0 { sectors(y) } else { x } - 1, y),
    }
}

#[inline]
pub fn facing(size: Size, Pos { x, y }: Pos, side: Side) -> Side {
    match side {
        _ if side >= first_outwards(y) => INWARDS,
        INWARDS if y == 1 => x as Side,
        INWARDS => OUTWARDS + (x & (fan(size, y - 1) - 1)) as Side,
        CLOCKWISE => ANTICLOCKWISE,
        _ => CLOCKWISE,
    }
}

/// The angle at `sector` of `ring`. The whole is turned so that a cell of the rim is centred at the top.
#[inline]
pub fn angle(size: Size, ring: i32, sector: f32) -> f32 {
    TAU * (sector / sectors(ring) as f32 - 0.5 / size.width as f32)
}

/// The radius of the middle of a ring.
pub fn middle(ring: i32) -> f32 {
    if ring == 0 { 0.0 } else { ring as f32 + 0.5 }
}

pub fn centre(size: Size, Pos { x, y }: Pos) -> Point {
    polar(middle(y), angle(size, y, x as f32 + 0.5))
}

pub fn wall(size: Size, Pos { x, y }: Pos, side: Side) -> Segment {
    let arc = |radius: i32, sectors: [f32; 2]| Segment::Arc {
        radius: radius as f32,
        angles: sectors.map(|sector| angle(size, y, x as f32 + sector)),
    };
    match side {
        _ if side >= first_outwards(y) => {
            arc(y + 1, [0, 1].map(|end| f32::from(side - first_outwards(y) + end) / fan(size, y) as f32))
        }
        INWARDS => arc(y, [0.0, 1.0]),
        _ => {
            let unit = polar(1.0, angle(size, y, (x + i32::from(side == CLOCKWISE)) as f32));
            Segment::Line([y, y + 1].map(|radius| unit.map(|part| part * radius as f32)))
        }
    }
}

pub fn cell_at(size: Size, [x, y]: Point) -> Pos {
    let ring = x.hypot(y).min(size.height as f32) as i32;
    let turn = (x.atan2(-y) - angle(size, ring, 0.0)) / TAU;
    Pos::new(((turn * sectors(ring) as f32).floor() as i32).rem_euclid(sectors(ring)), ring)
}
