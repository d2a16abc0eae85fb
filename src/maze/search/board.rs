//! A maze's floor as one long row of bits, which is how the searches with a map walk it.

use super::Problem;
use super::moves::{Move, Moves};
use crate::grid::Pos;

/// The number of a cell's bit. Stepping off the grid gives a spare bit or a number past the end: both are wall.
pub type Cell = usize;

/// A view of a problem's maze. It copies nothing, so a search makes one whenever it resumes.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub words: &'a [u64],
    /// How many cell numbers a row takes.
    pub pitch: usize,
    diagonal: bool,
}

impl<'a> Board<'a> {
    #[inline]
    pub fn of(problem: &'a Problem) -> Self {
        let floor = problem.maze.floor();
        Self { words: floor.words(), pitch: floor.stride() * 64, diagonal: problem.diagonal }
    }

    /// One more than the highest cell number.
    pub fn span(self) -> usize {
        self.words.len() * 64
    }

    #[inline]
    pub fn cell(self, pos: Pos) -> Cell {
        pos.y as usize * self.pitch + pos.x as usize
    }

    #[inline]
    pub fn pos(self, cell: Cell) -> Pos {
        Pos::new((cell % self.pitch) as i32, (cell / self.pitch) as i32)
    }

    /// Where `step` leads from `cell`.
    #[inline]
    pub fn after(self, cell: Cell, step: Move) -> Cell {
        let (dx, dy) = step.offset();
        cell.wrapping_add_signed(dx as isize + dy as isize * self.pitch as isize)
    }

    #[inline]
    pub fn is_floor(self, cell: Cell) -> bool {
        self.word(cell) >> (cell % 64) & 1 == 1
    }

    /// The floor bits of 64 cells, with that of `first` lowest.
    #[inline]
    pub fn window(self, first: Cell) -> u64 {
        let pair = u128::from(self.word(first.wrapping_add(64))) << 64 | u128::from(self.word(first));
        (pair >> (first % 64)) as u64
    }

    /// The moves that lead from `cell` to floor without cutting a corner.
    #[inline]
    pub fn moves(self, cell: Cell) -> Moves {
        let open = |index: u8| u8::from(self.is_floor(self.after(cell, Move::from_bits(index))));
        let (down, right, left, up) = (open(0), open(1), open(2), open(3));
        let straight = down | right << 1 | left << 2 | up << 3;
        if !self.diagonal {
            return Moves(straight);
        }
        let flanked = (down & right) << 4 | (down & left) << 5 | (up & right) << 6 | (up & left) << 7;
        Moves(straight | flanked & (open(4) << 4 | open(5) << 5 | open(6) << 6 | open(7) << 7))
    }

    #[inline]
    fn word(self, cell: Cell) -> u64 {
        self.words.get(cell / 64).copied().unwrap_or(0)
    }
}
