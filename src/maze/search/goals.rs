//! Telling a goal, and estimating the way to one, in a time that hardly grows with their number.

use super::Problem;
use super::board::{Board, Cell};
use super::moves::{Cost, DIAGONAL, STRAIGHT};
use crate::grid::Pos;

/// With more goals than this, the estimate aims at boxes round groups of them.
const MOST_BOXES: usize = 8;

/// The goals of a problem, of which there is at least one.
pub struct Goals {
    /// In rising order.
    cells: Vec<Cell>,
    first: Cell,
    /// The last cell less the first.
    spread: usize,
    /// Top-left and bottom-right corners.
    boxes: Vec<(Pos, Pos)>,
    diagonal: bool,
}

impl Goals {
    pub fn of(problem: &Problem) -> Self {
        let board = Board::of(problem);
        let mut cells: Vec<Cell> = problem.ends.goals.iter().map(|&goal| board.cell(goal)).collect();
        cells.sort_unstable();
        cells.dedup();
        let box_round = |group: &[Cell]| {
            let columns = group.iter().map(|&cell| board.pos(cell).x);
            let (left, right) = columns.fold((i32::MAX, 0), |(left, right), x| (left.min(x), right.max(x)));
            (Pos::new(left, board.pos(group[0]).y), Pos::new(right, board.pos(group[group.len() - 1]).y))
        };
        let boxes = cells.chunks(cells.len().div_ceil(MOST_BOXES)).map(box_round).collect();
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        Self { cells, first, spread: last - first, boxes, diagonal: problem.diagonal }
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.wrapping_sub(self.first) <= self.spread && self.cells.binary_search(&cell).is_ok()
    }

    /// Each goal once, in rising order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// A bit for each goal among 64 cells, with that of `first` lowest. `first` may lie before cell 0.
    #[inline]
    pub fn window(&self, first: Cell) -> u64 {
        let last = first.wrapping_add(63);
        if last.wrapping_sub(self.first) > self.spread + 63 {
            return 0;
        }
        let rest = self.cells[self.cells.partition_point(|&cell| cell + 63 < last)..].iter();
        rest.take_while(|&&cell| cell <= last).fold(0, |bits, &cell| bits | 1 << cell.wrapping_sub(first))
    }

    /// The cost from `pos` to the nearest box on an open floor. It changes by no more than the length of a
    /// step, so a cell that A* explores never needs exploring again.
    #[inline]
    pub fn estimate(&self, pos: Pos) -> Cost {
        let saved_by_diagonal = if self.diagonal { 2 * STRAIGHT - DIAGONAL } else { 0 };
        let to_box = |&(low, high): &(Pos, Pos)| {
            let dx = (low.x - pos.x).max(pos.x - high.x).max(0) as Cost;
            let dy = (low.y - pos.y).max(pos.y - high.y).max(0) as Cost;
            (dx + dy) * STRAIGHT - dx.min(dy) * saved_by_diagonal
        };
        match &self.boxes[..] {
            [only] => to_box(only),
            boxes => boxes.iter().map(to_box).fold(Cost::MAX, Cost::min),
        }
    }
}
