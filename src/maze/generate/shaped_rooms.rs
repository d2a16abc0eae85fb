//! Rooms of any shape and outline.

use super::builder::Rooms;
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::shape::{Shape, ShapedMaze, Side, Tiling};

pub struct ShapedRooms {
    pub maze: ShapedMaze,
    dug: BitGrid,
    /// The rooms altered in this step.
    changed: Vec<Pos>,
}

impl ShapedRooms {
    /// Every wall standing.
    pub fn new(tiling: Tiling) -> Self {
        Self { dug: BitGrid::new(tiling.size()), maze: ShapedMaze::new(tiling), changed: Vec::new() }
    }

    #[inline]
    fn set_wall(&mut self, room: Pos, side: Side, is_open: bool) {
        self.maze.set_wall(room, side, is_open);
        self.changed.push(room);
        self.changed.extend(self.maze.tiling().neighbour(room, side));
    }
}

impl Rooms for ShapedRooms {
    #[inline]
    fn size(&self) -> Size {
        self.maze.tiling().size()
    }

    fn count(&self) -> usize {
        self.maze.tiling().count()
    }

    #[inline]
    fn contains(&self, room: Pos) -> bool {
        self.maze.tiling().contains(room)
    }

    #[inline]
    fn sides(&self, room: Pos) -> Side {
        self.maze.tiling().sides(room)
    }

    #[inline]
    fn beyond(&self, room: Pos, side: Side) -> Pos {
        self.maze.tiling().beyond(room, side)
    }

    #[inline]
    fn facing(&self, room: Pos, side: Side) -> Side {
        self.maze.tiling().facing(room, side)
    }

    #[inline]
    fn owned_sides(&self) -> Side {
        self.maze.tiling().owned_sides()
    }

    #[inline]
    fn owns(&self, room: Pos, side: Side) -> bool {
        self.maze.tiling().owns(room, side)
    }

    fn middle(&self) -> Pos {
        match self.maze.tiling().shape() {
            Shape::Round => Pos::new(0, 0),
            _ => Pos::new(self.size().width as i32 / 2, self.size().height as i32 / 2),
        }
    }

    #[inline]
    fn is_dug(&self, room: Pos) -> bool {
        self.dug.get(room)
    }

    #[inline]
    fn is_open(&self, room: Pos, side: Side) -> bool {
        self.maze.is_open(room, side)
    }

    fn is_bridge(&self, room: Pos) -> bool {
        self.contains(room) && self.maze.is_bridge(room)
    }

    #[inline]
    fn dig(&mut self, room: Pos) {
        self.dug.set(room, true);
    }

    #[inline]
    fn dig_through(&mut self, room: Pos, side: Side) {
        self.dig(room);
        self.set_wall(room, side, true);
    }

    fn dig_all(&mut self) {
        let tiling = self.maze.tiling().clone();
        for room in tiling.cells() {
            self.dig(room);
            self.maze.set_open_sides(room, tiling.neighbours(room).map(|(side, _)| 1 << side).sum());
        }
    }

    fn close(&mut self, room: Pos, side: Side) {
        self.set_wall(room, side, false);
    }

    #[inline]
    fn changed(&mut self) -> &mut Vec<Pos> {
        &mut self.changed
    }
}
