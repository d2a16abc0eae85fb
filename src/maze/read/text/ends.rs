//! The ends of a maze written as text: those given, then letters, then openings, then corners.

use super::{Mark, Sketch};
use crate::grid::{Pos, Size};
use crate::maze::read::{End, EndsError, EndsKind, FoundEnds, Layout, ReadOptions};
use crate::maze::{Ends, Maze};

pub fn find(sketch: &Sketch, options: &ReadOptions) -> Result<FoundEnds, EndsError> {
    let given = |end, pos: Option<Pos>| pos.map(|pos| given_cell(sketch, end, pos)).transpose();
    let (given_start, given_goal) = (given(End::Start, options.start)?, given(End::Goal, options.goal)?);
    let (starts, goals): (Vec<&Mark>, Vec<_>) = sketch.marks.iter().partition(|mark| mark.is_start);
    if let ([first, second, ..], None) = (&starts[..], given_start) {
        return Err(EndsError::SecondStart { line: second.line, first_line: first.line });
    }
    let start = given_start.or(starts.first().map(|mark| mark.cell));
    let goals = given_goal.map_or_else(|| goals.iter().map(|mark| mark.cell).collect(), |goal| vec![goal]);
    let (cells, kind) = match (start, &goals[..]) {
        (Some(start), [_, ..]) => (Ends { start, goals }, EndsKind::Markers),
        (Some(start), []) => (Ends::new(start, other_end(sketch, start, 1)?), EndsKind::Markers),
        (None, [goal, ..]) => (Ends { start: other_end(sketch, *goal, 0)?, goals }, EndsKind::Markers),
        (None, []) => unmarked(sketch).map(|([start, goal], kind)| (Ends::new(start, goal), kind))?,
    };
    Ok(FoundEnds { cells, kind: given_start.or(given_goal).map_or(kind, |_| EndsKind::Given) })
}

fn given_cell(sketch: &Sketch, end: End, pos: Pos) -> Result<Pos, EndsError> {
    let (grid, is_drawing) = (sketch.maze.size(), sketch.layout == Layout::Posts);
    let size = if is_drawing { Size::new(grid.width / 2, grid.height / 2) } else { grid };
    if !size.contains(pos) {
        return Err(EndsError::OffGrid { end, at: pos, last: size.last() });
    }
    let cell = if is_drawing { Pos::new(2 * pos.x + 1, 2 * pos.y + 1) } else { pos };
    if !sketch.maze.is_floor(cell) {
        return Err(EndsError::InWall { end, at: pos });
    }
    Ok(cell)
}

/// The missing end when only `known` is marked or given. `missing` is 0 for the start and 1 for the goal.
fn other_end(sketch: &Sketch, known: Pos, missing: usize) -> Result<Pos, EndsError> {
    // An end stands in its opening, or just inside it.
    let is_elsewhere = |cell: &Pos| cell.manhattan(known) > 1;
    let openings = openings(sketch);
    let elsewhere: Vec<_> = openings.iter().filter(|opening| opening.iter().all(is_elsewhere)).collect();
    match elsewhere[..] {
        [only] if has_frame(sketch) => Ok(middle(only)),
        _ => unmarked(sketch)
            .map(|(ends, _)| if ends[missing] == known { ends[1 - missing] } else { ends[missing] }),
    }
}

fn unmarked(sketch: &Sketch) -> Result<([Pos; 2], EndsKind), EndsError> {
    let openings = if has_frame(sketch) { openings(sketch) } else { Vec::new() };
    let mut doors: Vec<_> = openings.iter().map(|opening| middle(opening)).collect();
    doors.sort_by_key(|door| (door.y, door.x));
    match doors[..] {
        [] => match corners(&sketch.maze) {
            Some([start, goal]) if start != goal => Ok(([start, goal], EndsKind::Corners)),
            _ => Err(EndsError::SingleCell),
        },
        [door] => (centre(sketch).map(|goal| ([door, goal], EndsKind::Centre))).ok_or(EndsError::OneOpening),
        [start, goal] => Ok(([start, goal], EndsKind::Openings)),
        _ => Err(EndsError::ManyOpenings { count: doors.len() }),
    }
}

/// Whether a wall runs round the grid, so that floor on the border is an opening.
fn has_frame(sketch: &Sketch) -> bool {
    let (maze, border) = (&sketch.maze, sketch.maze.size().border());
    let has_open_corners = maze.is_floor(Pos::default()) && maze.is_floor(maze.size().last());
    !has_open_corners && 2 * border.iter().filter(|&&pos| maze.is_floor(pos)).count() <= border.len()
}

/// Each run of floor along the border.
fn openings(sketch: &Sketch) -> Vec<Vec<Pos>> {
    let (maze, mut border) = (&sketch.maze, sketch.maze.size().border());
    let first_wall = border.iter().position(|&pos| !maze.is_floor(pos)).unwrap_or(0);
    border.rotate_left(first_wall);
    // The ends of a drawing are cells, not the gaps that lead to them.
    let last = maze.size().last();
    let inwards = |pos: &Pos| match sketch.layout {
        Layout::Posts => Pos::new(pos.x.clamp(1, last.x - 1), pos.y.clamp(1, last.y - 1)),
        _ => *pos,
    };
    let runs = border.split(|&pos| !maze.is_floor(pos)).filter(|run| !run.is_empty());
    runs.map(|run| run.iter().map(inwards).collect()).collect()
}

fn middle(opening: &[Pos]) -> Pos {
    opening[opening.len() / 2]
}

/// The floor nearest to the top-left corner, and that nearest to the bottom-right one.
fn corners(maze: &Maze) -> Option<[Pos; 2]> {
    let last = maze.size().last();
    let diagonal = |sum: i32| ((sum - last.x).max(0)..=sum.min(last.y)).map(move |y| Pos::new(sum - y, y));
    let mut floor = (0..=last.x + last.y).flat_map(diagonal).filter(|&pos| maze.is_floor(pos));
    Some([floor.clone().next()?, floor.next_back()?])
}

/// The middle cell, if it lies in a room: a square of four cells with no wall between them.
fn centre(sketch: &Sketch) -> Option<Pos> {
    let (maze, last) = (&sketch.maze, sketch.maze.size().last());
    let (middle, reach) = match sketch.layout {
        Layout::Posts => (Pos::new((last.x / 2 - 1) | 1, (last.y / 2 - 1) | 1), 2),
        _ => (Pos::new(last.x / 2, last.y / 2), 1),
    };
    let is_post = |pos: Pos| reach == 2 && (pos.x | pos.y) & 1 == 0;
    let square = Size::new(reach + 1, reach + 1).cells().map(|at| Pos::new(middle.x + at.x, middle.y + at.y));
    square.filter(|&pos| !is_post(pos)).all(|pos| maze.is_floor(pos)).then_some(middle)
}
