//! The lines with which a maze and a route through it are drawn.

use std::f32::consts::{PI, TAU};

use super::{Point, Segment, Shape, ShapedMaze, Side, lerp, rings};
use crate::grid::Pos;

/// In a weave, cells shrink to this share of their width, so that a tunnel shows on both sides of its bridge.
const WOVEN_SHARE: f32 = 0.68;
/// How far outside its door a route begins.
const DOORSTEP: f32 = 0.05;

impl ShapedMaze {
    /// Every standing wall. A weave is drawn as corridors with a wall on either side, and gaps between them.
    pub fn walls(&self) -> Vec<Segment> {
        if self.is_woven() { self.corridor_walls() } else { self.shared_walls() }
    }

    /// The walls with one line between two cells, ordered so that many follow on from each other.
    fn shared_walls(&self) -> Vec<Segment> {
        let (tiling, mut walls) = (self.tiling(), Vec::new());
        let groups: &[&[Side]] = match tiling.shape() {
            Shape::Square => &[&[0], &[3], &[1], &[2]],
            Shape::Hex => &[&[4, 5], &[3, 0, 1, 2]],
            Shape::Triangle => &[&[0], &[2, 1]],
            Shape::Round => &[&[0], &[1, 2], &[3, 4, 5]],
        };
        for &sides in groups {
            let draw = |cell| {
                for &side in sides {
                    if side < tiling.sides(cell)
                        && !self.is_open(cell, side)
                        && (tiling.owns(cell, side) || tiling.neighbour(cell, side).is_none())
                    {
                        tiling.wall(cell, side).append_to(&mut walls);
                    }
                }
            };
            match (tiling.shape(), sides) {
                (Shape::Square, [1 | 2]) => self.cells_by_column().for_each(draw),
                _ => tiling.cells().for_each(draw),
            }
        }
        walls
    }

    fn cells_by_column(&self) -> impl Iterator<Item = Pos> {
        let last = self.tiling().size().last();
        let places = (0..=last.x).flat_map(move |x| (0..=last.y).map(move |y| Pos::new(x, y)));
        places.filter(|&cell| self.tiling().contains(cell))
    }

    fn corridor_walls(&self) -> Vec<Segment> {
        let (tiling, mut walls) = (self.tiling(), Vec::new());
        let shrunk = |cell, side| {
            let centre = tiling.centre(cell);
            tiling.wall(cell, side).ends().map(|corner| lerp(centre, corner, WOVEN_SHARE))
        };
        for cell in tiling.cells() {
            for side in 0..tiling.sides(cell) {
                let (near, is_open) = (shrunk(cell, side), self.is_open(cell, side));
                if !is_open {
                    walls.push(Segment::Line(near));
                }
                let is_owned = tiling.owns(cell, side) || tiling.neighbour(cell, side).is_none();
                if is_owned && (is_open || self.has_tunnel(cell, side)) {
                    let far = shrunk(tiling.beyond(cell, side), tiling.facing(cell, side));
                    walls.extend([0, 1].map(|end| Segment::Line([near[end], far[end]])));
                }
            }
        }
        walls
    }

    /// The line along `cells`, each joined to the next by a passage. It breaks off where it goes under a bridge,
    /// and runs out of the door of an end that has one.
    pub fn route_line(&self, cells: &[Pos], width: f32) -> Vec<Segment> {
        let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else { return Vec::new() };
        let tiling = self.tiling();
        let doorstep = |cell| self.door(cell).map(|door| tiling.outside(door, DOORSTEP));
        let mut pen = Pen { at: doorstep(first).unwrap_or(tiling.centre(first)), line: Vec::new() };
        if tiling.shape() == Shape::Round {
            pen.line_to(tiling.centre(first));
            self.follow_rings(cells, &mut pen);
        } else {
            self.follow_polygons(cells, width, &mut pen);
        }
        if tiling.shape() != Shape::Triangle || doorstep(last).is_none() {
            pen.line_to(tiling.centre(last));
        }
        doorstep(last).into_iter().for_each(|end| pen.line_to(end));
        pen.line
    }

    /// Each step of a route: the cell that it leaves, by which side, and the cell that it enters.
    fn steps<'a>(&'a self, cells: &'a [Pos]) -> impl Iterator<Item = (Pos, Side, Pos)> {
        let step = |&[from, to]: &[Pos; 2]| Some((from, self.passages(from).find(|way| way.1 == to)?.0, to));
        cells.array_windows().filter_map(step)
    }

    fn follow_polygons(&self, cells: &[Pos], width: f32, pen: &mut Pen) {
        let tiling = self.tiling();
        for (from, side, to) in self.steps(cells) {
            // Through the centres of triangles, a straight corridor would get a zigzag.
            if tiling.shape() == Shape::Triangle {
                pen.line_to(tiling.wall(from, side).at(0.5));
                continue;
            }
            let [near, bridge, far] = [from, tiling.beyond(from, side), to].map(|cell| tiling.centre(cell));
            pen.line_to(near);
            if tiling.beyond(from, side) != to {
                let hidden = WOVEN_SHARE / 2.0 + width / super::distance(bridge, near);
                pen.line_to(lerp(bridge, near, hidden));
                pen.at = lerp(bridge, far, hidden);
            }
        }
    }

    /// Along the middle of a ring as far as each door, then straight in or out.
    fn follow_rings(&self, cells: &[Pos], pen: &mut Pen) {
        let size = self.tiling().size();
        let angle_of = |cell: Pos| rings::angle(size, cell.y, cell.x as f32 + 0.5);
        let mut angle = angle_of(cells[0]);
        let mut turn_to = |pen: &mut Pen, ring, target: f32| {
            let from = target + (angle - target + PI).rem_euclid(TAU) - PI;
            if ring > 0 {
                pen.draw(Segment::Arc { radius: rings::middle(ring), angles: [from, target] });
            }
            angle = target;
        };
        for (from, side, to) in self.steps(cells) {
            if from.y == to.y {
                let sector = from.x + i32::from(side == rings::CLOCKWISE);
                turn_to(pen, from.y, rings::angle(size, from.y, sector as f32));
            } else {
                let door = angle_of(if to.y > from.y { to } else { from });
                turn_to(pen, from.y, door);
                pen.line_to(super::polar(rings::middle(to.y), door));
            }
        }
        let last = cells[cells.len() - 1];
        turn_to(pen, last.y, angle_of(last));
    }
}

struct Pen {
    at: Point,
    line: Vec<Segment>,
}

impl Pen {
    fn draw(&mut self, segment: Segment) {
        let [from, to] = segment.ends();
        if !super::touches(from, to) {
            segment.append_to(&mut self.line);
            self.at = to;
        }
    }

    fn line_to(&mut self, point: Point) {
        self.draw(Segment::Line([self.at, point]));
    }
}
