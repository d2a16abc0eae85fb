//! Telling a goal, and estimating the way to one, in a time that hardly grows with their number.

use super::Heuristic;
use super::floor_bits::{Cell, FloorBits};
use super::moves::{Cost, DIAGONAL, STRAIGHT};
use super::query::Query;
use crate::grid::Pos;
use crate::maze::TunnelLength;

/// With more goals than this, the estimate aims at boxes round groups of them.
const MOST_BOXES: usize = 8;

/// The goals of a query, of which there is at least one.
pub struct Goals {
    /// In rising order.
    cells: Vec<Cell>,
    first: Cell,
    /// The last cell less the first.
    spread: usize,
    /// Top-left and bottom-right corners.
    boxes: Vec<(Pos, Pos)>,
    heuristic: Heuristic,
    /// The weight, less what tunnels of one step can save.
    factor: f64,
}

impl Goals {
    pub fn of(query: &Query) -> Self {
        Self::among(query.ends.goals.iter().copied(), query)
    }

    /// Any cells in the place of the query's own goals.
    pub fn among(goals: impl Iterator<Item = Pos>, query: &Query) -> Self {
        let floor = FloorBits::of(query);
        let mut cells: Vec<Cell> = goals.map(|goal| floor.cell(goal)).collect();
        cells.sort_unstable();
        cells.dedup();
        let box_round = |group: &[Cell]| {
            let columns = group.iter().map(|&cell| floor.pos(cell).x);
            let (left, right) = columns.fold((i32::MAX, 0), |(left, right), x| (left.min(x), right.max(x)));
            (Pos::new(left, floor.pos(group[0]).y), Pos::new(right, floor.pos(group[group.len() - 1]).y))
        };
        let boxes = cells.chunks(cells.len().div_ceil(MOST_BOXES)).map(box_round).collect();
        let (first, last) = (cells[0], cells[cells.len() - 1]);
        let longest_step = match query.maze.tunnel_length() {
            TunnelLength::Distance => 1,
            TunnelLength::OneStep => query.maze.longest_tunnel_span().max(1),
        };
        let factor = query.weight / f64::from(longest_step);
        Self { cells, first, spread: last - first, boxes, heuristic: query.heuristic, factor }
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

    /// The weighted heuristic from `pos` to the nearest box, by a quicker way if the query [is plain](Query::is_plain).
    /// Unless it overestimates, it changes by no more than the cost of a move, so A* explores no cell too early.
    #[inline]
    pub fn estimate(&self, pos: Pos, is_plain: bool) -> Cost {
        let saved_by_diagonal = if self.heuristic == Heuristic::Octile { 2 * STRAIGHT - DIAGONAL } else { 0 };
        let to_box = |&(low, high): &(Pos, Pos)| {
            let dx = (low.x - pos.x).max(pos.x - high.x).max(0) as Cost;
            let dy = (low.y - pos.y).max(pos.y - high.y).max(0) as Cost;
            if is_plain {
                (dx + dy) * STRAIGHT - dx.min(dy) * saved_by_diagonal
            } else {
                (self.heuristic.distance(dx, dy) as f64 * self.factor) as Cost
            }
        };
        match &self.boxes[..] {
            [only] => to_box(only),
            boxes => boxes.iter().map(to_box).fold(Cost::MAX, Cost::min),
        }
    }
}
