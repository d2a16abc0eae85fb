//! Which cells of the grid a stroke touches.

use bevy::prelude::*;

use super::GRAB_REACH;
use crate::app::board::Stroke;
use crate::app::maze::document::{Geometry, OpenMaze};
use crate::grid::Pos;
use crate::maze::read::Layout;

/// The brush's radius in corridors, where a corridor is many cells wide.
const BRUSH_RADIUS: f32 = 0.2;
/// Between posts, a stroke must go this far in cells to show which way it runs.
pub const SHORTEST_LEG: f32 = 0.35;
/// Between posts, the eraser takes a wall from this far away, in cells.
const ERASER_REACH: f32 = 0.3;

/// The cells within `radius` of `point`, and at least the one under it.
fn cells_around(geometry: &Geometry, point: Vec2, radius: f32) -> impl Iterator<Item = Pos> {
    let [first, under, last] = [point - radius, point, point + radius].map(|point| geometry.cell_at(point));
    let square = (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| Pos::new(x, y)));
    square.filter(move |&cell| cell == under || geometry.centre(cell).distance(point) <= radius)
}

/// The floor nearest to `stroke`, if there is any close by. Between posts, that is a cell and not a gap in a wall.
pub fn floor_near(open: &OpenMaze, stroke: &Stroke) -> Option<Pos> {
    let geometry = &open.geometry;
    let reach = (GRAB_REACH / stroke.scale).clamp(geometry.corridor, 40.0 * geometry.corridor);
    let thinness = |cell: Pos| 1.0 - (geometry.centre(cell) - geometry.corner(cell)).min_element() * 2.0;
    let distance = |&cell: &Pos| geometry.centre(cell).distance(stroke.at) + thinness(cell);
    let floor = cells_around(geometry, stroke.at, reach).filter(|&cell| open.maze.is_floor(cell));
    floor.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The nearest place for a wall that lies across, and for one that stands upright, each with its distance.
fn sides_near(geometry: &Geometry, point: Vec2) -> [(Pos, f32); 2] {
    let under = geometry.cell_at(point);
    let room = Pos::new(under.x | 1, under.y | 1);
    let offset = point - geometry.centre(room);
    let across = Pos::new(room.x, room.y + offset.y.signum() as i32);
    let upright = Pos::new(room.x + offset.x.signum() as i32, room.y);
    [
        (across, (geometry.centre(across) - point).y.abs()),
        (upright, (geometry.centre(upright) - point).x.abs()),
    ]
}

/// Between posts a wall goes only between two of them and no post is erased, so the maze stays one of thin walls.
fn between_posts(open: &OpenMaze, point: Vec2, heading: Vec2, cell: Option<u16>) -> Vec<Pos> {
    let (under, [across, upright]) = (open.geometry.cell_at(point), sides_near(&open.geometry, point));
    let lies_across =
        if heading == Vec2::ZERO { across.1 < upright.1 } else { heading.x.abs() > heading.y.abs() };
    let (side, distance) = if lies_across { across } else { upright };
    let (is_room, is_post) = (under.x & under.y & 1 == 1, (under.x | under.y) & 1 == 0);
    match cell {
        None => vec![side],
        Some(1) => [(side, distance < ERASER_REACH), (under, !is_post)]
            .into_iter()
            .filter_map(|(cell, is_hit)| is_hit.then_some(cell))
            .collect(),
        // A drawing counts only its cells, so mud in a gap would cost nothing.
        Some(_) => Vec::from_iter((is_room || open.layout != Layout::Posts).then_some(under)),
    }
}

/// The cells that become `cell` when the brush goes from `from` to `to`.
pub fn painted(open: &OpenMaze, from: Vec2, to: Vec2, cell: Option<u16>) -> Vec<Pos> {
    let geometry = &open.geometry;
    let radius = if geometry.is_lattice() { 0.0 } else { BRUSH_RADIUS * geometry.corridor };
    // Closer than the thinnest wall, so that a quick drag leaves no gaps.
    let dabs = (from.distance(to) / 0.15_f32.max(radius / 2.0)).ceil().clamp(1.0, 1e5);
    let (mut touched, mut last) = (Vec::new(), geometry.cell_at(from));
    for point in (0..=dabs as u32).map(|dab| from.lerp(to, dab as f32 / dabs)) {
        if geometry.has_posts {
            touched.extend(between_posts(open, point, to - from, cell));
        } else {
            // A corridor that is dug across a corner must still be one that can be walked.
            let under = geometry.cell_at(point);
            let bridge = Pos::new(under.x, std::mem::replace(&mut last, under).y);
            touched.extend(cells_around(geometry, point, radius).chain([bridge]));
        }
    }
    let is_allowed = |pos: Pos| match cell {
        None => open.ends.start != Some(pos) && !open.ends.goals.contains(&pos),
        // Mud lies on floor, and knocks down no wall.
        Some(cost) => cost == 1 || open.maze.is_floor(pos),
    };
    touched.sort();
    touched.dedup();
    touched.retain(|&pos| geometry.size.contains(pos) && open.maze.cell(pos) != cell && is_allowed(pos));
    touched
}
