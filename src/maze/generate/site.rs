//! The maze under construction, and what all generators do to it.

use rand::RngExt;

use super::Recipe;
use crate::grid::{BitGrid, Dir, Pos, Size};
use crate::maze::Maze;
use crate::random::{Random, seeded};

/// A step gives up after looking at this many cells without a change, so that it stays short.
pub const PATIENCE: usize = 4096;

/// A part of a generator's work.
pub trait Stage: Send + Sync {
    /// Takes one short step. Returns whether there are more.
    fn step(&mut self, site: &mut Site) -> bool;
}

/// A *room* is a cell of the recipe's size. Room `x,y` is the grid's `2x+1,2y+1`.
pub struct Site {
    pub maze: Maze,
    pub rooms: Size,
    pub random: Random,
    /// The grid cells altered in this step.
    pub changed: Vec<Pos>,
}

/// Where a room lies on the grid.
#[inline]
pub fn centre(room: Pos) -> Pos {
    Pos::new(2 * room.x + 1, 2 * room.y + 1)
}

impl Site {
    /// Solid wall.
    pub fn new(recipe: Recipe) -> Self {
        let grid = Size::new(2 * recipe.size.width + 1, 2 * recipe.size.height + 1);
        Self {
            maze: Maze::new(BitGrid::new(grid)),
            rooms: recipe.size,
            random: seeded(recipe.seed),
            changed: Vec::new(),
        }
    }

    /// The first and the last grid cell inside the outer wall.
    pub fn corners(&self) -> [Pos; 2] {
        [Pos::new(0, 0), self.rooms.pos(self.rooms.area() - 1)].map(centre)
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

    /// Opens a room and its wall towards `dir`.
    #[inline]
    pub fn dig(&mut self, room: Pos, dir: Dir) {
        self.open(centre(room));
        self.open(centre(room).step(dir));
    }

    /// Whether `room` exists and is open.
    #[inline]
    pub fn is_dug(&self, room: Pos) -> bool {
        self.maze.is_floor(centre(room))
    }

    /// A random number from 0 up to, but not including, `count`.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        self.random.random_range(0..count)
    }

    /// A random one of the directions in which `room` has a neighbour and that `allows` accepts.
    #[inline]
    pub fn pick(&mut self, room: Pos, allows: impl Fn(&Self, Dir) -> bool) -> Option<Dir> {
        let (mut choices, mut count) = (Dir::ALL, 0);
        for dir in Dir::ALL {
            choices[count] = dir;
            count += usize::from(self.rooms.contains(room.step(dir)) & allows(self, dir));
        }
        (count > 0).then(|| choices[self.below(count as u32) as usize])
    }

    pub fn random_room(&mut self) -> Pos {
        Pos::new(self.below(self.rooms.width) as i32, self.below(self.rooms.height) as i32)
    }
}
