//! A shaped maze as the grid that searches run on: each cell is one floor cell at its own place, with wall all round
//! it, and each passage is a tunnel of one step.

use super::{Point, Puzzle, Shape, ShapedMaze, Tiling, polygons};
use crate::grid::{BitGrid, Dir, Pos, Size};
use crate::maze::read::{EndsKind, FoundEnds, Layout, Reading, ShapedLayout};
use crate::maze::{Ends, Maze, TunnelLength};

/// The centres of round cells are at least π/4 apart. At this many grid cells to a unit, no two touch on a diagonal.
const ROUND_RESOLUTION: f32 = 3.7;

impl Tiling {
    /// Where grid cell `0,0` lies, and the step to the next column and row.
    fn grid_axes(&self) -> (Point, [f32; 2]) {
        let ([across, down], first) = (polygons::pitch(self.shape()), Pos::new(0, 0));
        match self.shape() {
            Shape::Round => ([-(self.size().height as f32); 2], [1.0 / ROUND_RESOLUTION; 2]),
            Shape::Triangle => (self.centre(first), [across / 2.0, down / 3.0]),
            Shape::Square | Shape::Hex => (self.centre(first), [across / 2.0, down / 2.0]),
        }
    }

    /// The size of the grid that is searched.
    pub fn grid_size(&self) -> Size {
        let Size { width, height } = self.size();
        match self.shape() {
            Shape::Round => [(2.0 * height as f32 * ROUND_RESOLUTION) as u32; 2].into(),
            Shape::Triangle => Size::new(2 * width, 3 * height),
            Shape::Square | Shape::Hex => Size::new(2 * width, 2 * height),
        }
    }

    /// The grid cell that stands for `cell`.
    pub fn to_grid(&self, cell: Pos) -> Pos {
        let ((origin, step), centre) = (self.grid_axes(), self.centre(cell));
        [0, 1].map(|axis| ((centre[axis] - origin[axis]) / step[axis] + 0.5) as i32).into()
    }

    /// Where a grid cell lies among the cells.
    pub fn grid_point(&self, pos: Pos) -> Point {
        let (origin, step) = self.grid_axes();
        [origin[0] + pos.x as f32 * step[0], origin[1] + pos.y as f32 * step[1]]
    }

    /// The cell in which a grid cell lies.
    pub fn cell_of_grid(&self, pos: Pos) -> Option<Pos> {
        self.cell_at(self.grid_point(pos))
    }
}

impl ShapedMaze {
    fn grid(&self) -> Maze {
        let (tiling, size) = (self.tiling(), self.tiling().grid_size());
        let (mut floor, mut tunnels) = (BitGrid::new(size), Vec::with_capacity(tiling.count()));
        for cell in tiling.cells() {
            let here = tiling.to_grid(cell);
            floor.set(here, true);
            let onward = self.passages(cell).filter(|&(_, next)| next > cell);
            tunnels.extend(onward.map(|(_, next)| [here, tiling.to_grid(next)]));
        }
        // A maze takes its tunnels quickest in reading order.
        tunnels.sort_unstable_by_key(|[here, _]| (here.y, here.x));
        let mut maze = Maze::new(floor);
        maze.set_tunnel_length(TunnelLength::OneStep);
        for [here, there] in tunnels {
            assert!(maze.add_tunnel(here, there), "cells lie apart on the grid");
        }
        maze
    }
}

impl Puzzle {
    /// The maze as one that can be searched.
    pub fn into_reading(self) -> Reading {
        let cells = self.ends.map(|cell| self.maze.tiling().to_grid(cell));
        Reading {
            maze: self.maze.grid(),
            ends: Ok(FoundEnds { cells, kind: EndsKind::Openings }),
            layout: Layout::Shaped(Box::new(ShapedLayout { maze: self.maze, frame: None })),
            legend: None,
        }
    }

    /// The square cells of a grid that has only posts, thin walls between them, and plain floor.
    pub fn from_posts(maze: &Maze, ends: &Ends) -> Option<Self> {
        let size = Size::new(maze.size().width / 2, maze.size().height / 2);
        let room = |cell: Pos| Pos::new(2 * cell.x + 1, 2 * cell.y + 1);
        let is_plain = maze.has_posts() && !maze.has_terrain() && !maze.has_tunnels();
        if !is_plain || !size.cells().all(|cell| maze.is_floor(room(cell))) {
            return None;
        }
        let mut shaped = ShapedMaze::new(Tiling::new(Shape::Square, size));
        for cell in size.cells() {
            let open = Dir::ALL.map(|dir| u8::from(maze.is_floor(room(cell).step(dir))) << dir as u8);
            shaped.set_open_sides(cell, open.iter().sum());
        }
        Some(Self { maze: shaped, ends: ends.map(|pos| Layout::Posts.to_file(pos)) })
    }
}

impl Ends {
    /// The same ends in other coordinates.
    pub fn map(&self, convert: impl Fn(Pos) -> Pos) -> Self {
        Self { start: convert(self.start), goals: self.goals.iter().map(|&goal| convert(goal)).collect() }
    }
}
