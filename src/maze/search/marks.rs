//! What a wave knows of each cell, in a byte.

use super::board::{Board, Cell};
use super::trail::{self, Arrival};
use crate::grid::Pos;

const QUEUED: u8 = 0x40;
const SETTLED: u8 = 0x80;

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
        self.0[arrival.cell()] = SETTLED | arrival.mark();
    }

    /// The cells from a settled one back to where the search began.
    pub fn way_back(&self, board: Board, from: Cell) -> Vec<Pos> {
        trail::way_back(board, from, |cell| self.0[cell])
    }
}
