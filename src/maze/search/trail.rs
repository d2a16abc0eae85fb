//! How each cell was reached, and the way back from one.

use super::board::{Board, Cell};
use super::moves::Move;
use crate::grid::Pos;

/// The mark of a cell where the search began. Any other reached cell has `MOVED` and the index of its move.
const ORIGIN: u8 = 1;
const MOVED: u8 = 8;

/// A cell above a byte that marks how it was reached.
#[derive(Clone, Copy, Default)]
pub struct Arrival(u64);

impl Arrival {
    pub fn origin(cell: Cell) -> Self {
        Self((cell as u64) << 8 | u64::from(ORIGIN))
    }

    #[inline]
    pub fn by(step: Move, cell: Cell) -> Self {
        Self((cell as u64) << 8 | u64::from(MOVED) | step.index() as u64)
    }

    /// The same arrival, `cells` further on.
    #[inline]
    pub fn shifted(self, cells: usize) -> Self {
        Self(self.0.wrapping_add((cells as u64) << 8))
    }

    #[inline]
    pub fn cell(self) -> Cell {
        (self.0 >> 8) as Cell
    }

    /// From 1 to 15.
    #[inline]
    pub fn mark(self) -> u8 {
        self.0 as u8
    }
}

/// The move that a mark records, unless the search began there.
#[inline]
pub const fn step_of(mark: u8) -> Option<Move> {
    if mark & MOVED == 0 { None } else { Some(Move::from_bits(mark)) }
}

/// The cells from a reached one back to where the search began.
#[inline]
pub fn way_back(board: Board, from: Cell, mark_of: impl Fn(Cell) -> u8) -> Vec<Pos> {
    let strides = board.strides();
    let (mut cell, mut pos) = (from, board.pos(from));
    let mut cells = vec![pos];
    while let Some(step) = step_of(mark_of(cell)) {
        (cell, pos) = (cell.wrapping_sub(strides[step.index()]), step.apply(pos, -1));
        cells.push(pos);
    }
    cells
}

/// Half a byte a cell: 0 until it is reached, then the mark of its first arrival.
pub struct Trail<Bytes = Vec<u8>>(Bytes);

impl Trail {
    pub fn new(board: Board) -> Self {
        Self(vec![0; board.span() / 2])
    }

    /// The same marks through a slice, which a loop can keep in registers.
    #[inline]
    pub fn borrowed(&mut self) -> Trail<&mut [u8]> {
        Trail(&mut self.0)
    }

    /// The cells from the origin to a reached one.
    pub fn way_to(&self, board: Board, cell: Cell) -> Vec<Pos> {
        let mut cells = way_back(board, cell, |cell| self.mark(cell));
        cells.reverse();
        cells
    }
}

impl<Bytes: std::ops::DerefMut<Target = [u8]>> Trail<Bytes> {
    #[inline]
    pub fn is_reached(&self, cell: Cell) -> bool {
        self.mark(cell) != 0
    }

    /// Records an arrival if it is the first at its cell. Returns whether it was.
    #[inline]
    pub fn reach(&mut self, arrival: Arrival) -> bool {
        let cell = arrival.cell();
        let is_first = !self.is_reached(cell);
        if is_first {
            self.0[cell / 2] |= arrival.mark() << (cell % 2 * 4);
        }
        is_first
    }

    #[inline]
    fn mark(&self, cell: Cell) -> u8 {
        self.0[cell / 2] >> (cell % 2 * 4) & 15
    }
}
