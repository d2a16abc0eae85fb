//! Square rooms that fill a rectangle, dug straight into the grid that is searched.

use super::builder::Rooms;
use crate::grid::{BitGrid, Dir, Pos, Size};
use crate::maze::shape::Side;
use crate::maze::{Ends, Maze};

/// Room `x,y` is the grid's `2x+1,2y+1`.
pub struct GridRooms {
    pub maze: Maze,
    size: Size,
    /// The grid cells altered in this step.
    pub changed: Vec<Pos>,
}

/// Where a room lies on the grid.
#[inline]
fn centre(room: Pos) -> Pos {
    Pos::new(2 * room.x + 1, 2 * room.y + 1)
}

#[inline]
fn dir(side: Side) -> Dir {
    Dir::ALL[usize::from(side & 3)]
}

impl GridRooms {
    /// Solid wall.
    pub fn new(size: Size) -> Self {
        let grid = Size::new(2 * size.width + 1, 2 * size.height + 1);
        Self { maze: Maze::new(BitGrid::new(grid)), size, changed: Vec::new() }
    }

    /// The first and the last grid cell inside the outer wall.
    pub fn corners(&self) -> [Pos; 2] {
        [Pos::new(0, 0), self.size.last()].map(centre)
    }

    /// The places for gaps in the outer wall, above the first room and below the last.
    pub fn ends(&self) -> Ends {
        let [first, last] = self.corners();
        Ends::new(first.step(Dir::Up), last.step(Dir::Down))
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, cell: Option<u16>) {
        if self.maze.cell(pos) != cell {
            self.maze.set_cell(pos, cell);
            self.changed.push(pos);
        }
    }

    /// Makes plain floor of a wall.
    #[inline]
    pub fn open(&mut self, pos: Pos) {
        if !self.maze.is_floor(pos) {
            self.set(pos, Some(1));
        }
    }
}

impl Rooms for GridRooms {
    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    fn count(&self) -> usize {
        self.size.area()
    }

    #[inline]
    fn contains(&self, room: Pos) -> bool {
        self.size.contains(room)
    }

    #[inline]
    fn sides(&self, _: Pos) -> Side {
        4
    }

    #[inline]
    fn beyond(&self, room: Pos, side: Side) -> Pos {
        room.step(dir(side))
    }

    #[inline]
    fn facing(&self, _: Pos, side: Side) -> Side {
        dir(side).opposite() as Side
    }

    #[inline]
    fn owned_sides(&self) -> Side {
        2
    }

    #[inline]
    fn owns(&self, _: Pos, side: Side) -> bool {
        side < self.owned_sides()
    }

    fn middle(&self) -> Pos {
        Pos::new(self.size.width as i32 / 2, self.size.height as i32 / 2)
    }

    #[inline]
    fn is_dug(&self, room: Pos) -> bool {
        self.maze.is_floor(centre(room))
    }

    #[inline]
    fn is_open(&self, room: Pos, side: Side) -> bool {
        self.maze.is_floor(centre(room).step(dir(side)))
    }

    #[inline]
    fn is_bridge(&self, _: Pos) -> bool {
        false
    }

    #[inline]
    fn dig(&mut self, room: Pos) {
        self.open(centre(room));
    }

    #[inline]
    fn dig_through(&mut self, room: Pos, side: Side) {
        self.open(centre(room));
        self.open(centre(room).step(dir(side)));
    }

    fn dig_all(&mut self) {
        let size = self.maze.size();
        let mut floor = BitGrid::full(size);
        size.border().into_iter().for_each(|pos| floor.set(pos, false));
        self.maze = Maze::new(floor);
    }

    /// The posts at both ends go up with the wall.
    #[inline]
    fn close(&mut self, room: Pos, side: Side) {
        let (wall, along) = (centre(room).step(dir(side)), dir(side).clockwise());
        for pos in [wall.step(along), wall, wall.step(along.opposite())] {
            if self.maze.is_floor(pos) {
                self.set(pos, None);
            }
        }
    }

    #[inline]
    fn changed(&mut self) -> &mut Vec<Pos> {
        &mut self.changed
    }
}
