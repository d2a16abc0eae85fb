//! Where jumps lead.
//!
//! Of all equally short routes, only those that make their *sweeping* moves as early as they can are followed.
//! Diagonals sweep; without them, vertical moves do. The other moves turn only where a wall beside them ends.

use crate::maze::search::board::{Board, Cell};
use crate::maze::search::goals::Goals;
use crate::maze::search::moves::{Move, Moves};

/// A jump stops after this many cells, so that a horizontal one fits in a word. It also keeps a step short on
/// a large open floor, where the estimate then spares most of the scanning.
const REACH: u32 = 63;

#[derive(Clone, Copy)]
pub struct Jumper<'a> {
    pub board: Board<'a>,
    pub goals: &'a Goals,
    pub diagonal: bool,
}

impl Jumper<'_> {
    /// The directions worth jumping in from a cell that was reached by `came`.
    #[inline]
    pub fn directions(self, cell: Cell, came: Option<Move>) -> Moves {
        let open = self.board.moves(cell);
        let Some(came) = came else { return open };
        let mut wanted = Moves::only(came);
        if let Some([one, other]) = self.branches(came) {
            wanted = wanted.with(one).with(other);
        } else {
            let behind = self.board.after(cell, came.opposite());
            let is_horizontal = matches!(came, Move::LEFT | Move::RIGHT);
            for side in if is_horizontal { [Move::DOWN, Move::UP] } else { [Move::RIGHT, Move::LEFT] } {
                let slant = if is_horizontal { Move::between(came, side) } else { Move::between(side, came) };
                let is_forced = !self.board.is_floor(self.board.after(behind, side));
                wanted.0 |= Moves::only(side).with(slant).0 * u8::from(is_forced);
            }
        }
        Moves(open.0 & wanted.0)
    }

    /// How many moves lead from `cell` to the next jump point, if a wall does not come first.
    #[inline]
    pub fn jump(self, cell: Cell, step: Move) -> Option<u32> {
        let Some(branches) = self.branches(step) else { return self.run(cell, step) };
        let mut cell = cell;
        for length in 1..REACH {
            cell = self.board.after(cell, step);
            let leads_on = |branch| {
                self.board.is_floor(self.board.after(cell, branch)) && self.run(cell, branch).is_some()
            };
            if self.goals.contains(cell) || leads_on(branches[0]) || leads_on(branches[1]) {
                return Some(length);
            }
            if !self.board.moves(cell).contains(step) {
                return None;
            }
        }
        Some(REACH)
    }

    /// The two moves that branch off a sweeping one.
    #[inline]
    fn branches(self, step: Move) -> Option<[Move; 2]> {
        match step {
            Move::DOWN | Move::UP if !self.diagonal => Some([Move::RIGHT, Move::LEFT]),
            _ => step.is_diagonal().then(|| step.parts()),
        }
    }

    /// A jump that does not sweep: to a goal, or to the cell after a wall beside it ends.
    #[inline]
    fn run(self, cell: Cell, step: Move) -> Option<u32> {
        match step {
            Move::RIGHT => self.run_right(cell),
            Move::LEFT => self.run_left(cell),
            _ => self.run_vertically(cell, step),
        }
    }

    #[inline]
    fn run_right(self, cell: Cell) -> Option<u32> {
        let [above, row, below] = self.rows(cell);
        let goal = self.goals.within(cell + 1, REACH as usize).first().map_or(0, |goal| 1 << (goal - cell));
        let stops = above & !(above << 1) | below & !(below << 1) | goal | 1 << REACH;
        let length = (stops & !1).trailing_zeros();
        (length < row.trailing_ones()).then_some(length)
    }

    #[inline]
    fn run_left(self, cell: Cell) -> Option<u32> {
        let [above, row, below] = self.rows(cell.wrapping_sub(REACH as usize));
        let count = cell.min(REACH as usize);
        let goal =
            self.goals.within(cell - count, count).last().map_or(0, |goal| 1 << REACH >> (cell - goal));
        let stops = above & !(above >> 1) | below & !(below >> 1) | goal | 1;
        let length = (stops & !(1 << REACH)).leading_zeros();
        (length < row.leading_ones()).then_some(length)
    }

    /// The floor of 64 cells from `first` on, and of those above and below them.
    #[inline]
    fn rows(self, first: Cell) -> [u64; 3] {
        let board = self.board;
        [
            board.window(board.after(first, Move::UP)),
            board.window(first),
            board.window(board.after(first, Move::DOWN)),
        ]
    }

    #[inline]
    fn run_vertically(self, mut cell: Cell, step: Move) -> Option<u32> {
        const SIDES: u64 = 0b101;
        const MIDDLE: u64 = 0b010;
        let mut before = self.board.window(cell.wrapping_sub(1));
        for length in 1..=REACH {
            cell = self.board.after(cell, step);
            let across = self.board.window(cell.wrapping_sub(1));
            if across & MIDDLE == 0 {
                return None;
            }
            if across & !before & SIDES != 0 || self.goals.contains(cell) {
                return Some(length);
            }
            before = across;
        }
        Some(REACH)
    }
}
