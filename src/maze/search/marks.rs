//! What a best-first search knows of each cell, in a byte.

use super::board::{Board, Cell};
use super::moves::Move;
use crate::grid::Pos;

const QUEUED: u8 = 0x40;
const SETTLED: u8 = 0x80;
/// Beside `SETTLED`: the search began here.
const ORIGIN: u8 = 0x08;

/// A cell, and the move that reached it unless the search began there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival(u64);

impl Arrival {
    pub fn origin(cell: Cell) -> Self {
        Self((cell as u64) << 8 | u64::from(ORIGIN))
    }

    #[inline]
    pub fn by(step: Move, cell: Cell) -> Self {
        Self((cell as u64) << 8 | step.index() as u64)
    }

    #[inline]
    pub fn cell(self) -> Cell {
        (self.0 >> 8) as Cell
    }

    #[inline]
    pub fn step(self) -> Option<Move> {
        step_in(self.0 as u8)
    }
}

#[inline]
fn step_in(mark: u8) -> Option<Move> {
    (mark & ORIGIN == 0).then_some(Move::from_bits(mark))
}

/// A cell is untouched, then queued in one of 64 buckets, then settled with the move that reached it.
pub struct Marks(Vec<u8>);

impl Marks {
    pub fn new(board: Board) -> Self {
        Self(vec![0; board.span()])
    }

    #[inline]
    pub fn is_touched(&self, cell: Cell) -> bool {
        self.0[cell] != 0
    }

    #[inline]
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.0[cell] >= SETTLED
    }

    /// The bucket of a cell that is touched and not settled.
    #[inline]
    pub fn bucket(&self, cell: Cell) -> u8 {
        self.0[cell] - QUEUED
    }

    #[inline]
    pub fn queue(&mut self, cell: Cell, bucket: u8) {
        self.0[cell] = QUEUED | bucket;
    }

    #[inline]
    pub fn settle(&mut self, arrival: Arrival) {
        self.0[arrival.cell()] = SETTLED | arrival.0 as u8;
    }

    /// The cells from a settled one back to where the search began.
    pub fn way_back(&self, board: Board, from: Cell) -> Vec<Pos> {
        let (mut cell, mut pos) = (from, board.pos(from));
        let mut cells = vec![pos];
        while let Some(back) = step_in(self.0[cell]).map(Move::opposite) {
            (cell, pos) = (board.after(cell, back), back.apply(pos, 1));
            cells.push(pos);
        }
        cells
    }
}
