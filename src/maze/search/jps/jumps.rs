//! Where jumps lead.
//!
//! Of all equally short routes, only those that make their *sweeping* moves as early as they can are followed.
//! Diagonals sweep; without them, vertical moves do. The other moves turn only where a wall beside them ends.

use crate::maze::search::floor_bits::{Cell, FloorBits};
use crate::maze::search::goals::Goals;
use crate::maze::search::moves::{Move, Moves};

/// A jump stops after this many cells, so that a horizontal one fits in a word. It also keeps a step short on
/// a large open floor, where the estimate then spares most of the scanning.
pub const REACH: u32 = 63;
/// A diagonal's columns fit in a word together with the one on either side.
const SWEEP_REACH: u32 = REACH - 1;

#[derive(Clone, Copy)]
pub struct Jumper<'a> {
    pub floor: FloorBits<'a>,
    /// The cells that no jump passes: the goals, and the mouths of tunnels.
    pub stops: &'a Goals,
    pub diagonal: bool,
}

impl Jumper<'_> {
    /// The directions worth jumping in from a cell that was reached by `came`.
    #[inline]
    pub fn directions(self, cell: Cell, came: Option<Move>) -> Moves {
        let open = self.floor.moves(cell);
        let Some(came) = came else { return open };
        let mut wanted = Moves::only(came);
        if let Some([one, other]) = self.branches(came) {
            wanted = wanted.with(one).with(other);
        } else {
            let behind = self.floor.after(cell, came.opposite());
            let is_horizontal = came.is_horizontal();
            for side in if is_horizontal { [Move::DOWN, Move::UP] } else { [Move::RIGHT, Move::LEFT] } {
                let slant = if is_horizontal { Move::between(came, side) } else { Move::between(side, came) };
                let is_forced = !self.floor.is_floor(self.floor.after(behind, side));
                wanted.0 |= Moves::only(side).with(slant).0 * u8::from(is_forced);
            }
        }
        Moves(open.0 & wanted.0)
    }

    /// How many moves lead from `cell` to the next jump point, if a wall does not come first.
    #[inline]
    pub fn jump(self, cell: Cell, step: Move) -> Option<u32> {
        let Some(branches) = self.branches(step) else { return self.run(cell, step) };
        let (mut at, mut length) = (cell, 0);
        let stops = loop {
            (at, length) = (self.floor.after(at, step), length + 1);
            let open = self.floor.moves(at);
            let leads_on = |branch: Move| {
                branch.is_horizontal() && open.contains(branch) && self.run(at, branch).is_some()
            };
            if length == SWEEP_REACH
                || self.stops.contains(at)
                || leads_on(branches[0])
                || leads_on(branches[1])
            {
                break true;
            }
            if !open.contains(step) {
                break false;
            }
        };
        let unsettled = length - u32::from(stops);
        let sooner =
            (step.is_diagonal() && unsettled > 0).then(|| self.first_live_column(cell, step, unsettled));
        sooner.flatten().or(stops.then_some(length))
    }

    /// The first of `count` cells along a diagonal from which a vertical run finds a jump point.
    /// All these runs advance together, a row at a time.
    #[inline]
    fn first_live_column(self, cell: Cell, step: Move, count: u32) -> Option<u32> {
        let [horizontal, vertical] = step.parts();
        let is_right = horizontal == Move::RIGHT;
        let mut first = if is_right { cell } else { cell.wrapping_sub(REACH as usize) };
        let column = |length: u32| 1u64 << if is_right { length } else { REACH - length };
        let nearest =
            |columns: u64| if is_right { columns.trailing_zeros() } else { columns.leading_zeros() };
        let nearer_than = |length: u32| if is_right { column(length) - 1 } else { !(u64::MAX >> length) };

        let (mut running, mut before, mut found, mut count) = (0, 0, None, count);
        for length in 1..=REACH {
            first = self.floor.after(first, vertical);
            let row = self.floor.window(first);
            running &= row;
            let opened = row & !before;
            let live = running & (opened << 1 | opened >> 1 | self.stops.window(first));
            if live != 0 {
                (found, count) = (Some(nearest(live)), 0);
                running &= nearer_than(nearest(live));
            }
            if length <= count {
                running |= column(length);
            } else if running == 0 {
                return found;
            }
            before = row;
        }
        if running == 0 { found } else { Some(nearest(running)) }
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
        if step.is_horizontal() {
            self.run_across::<false>(cell, step)
        } else {
            self.run_vertically(cell, step)
        }
    }

    /// A horizontal run. Where corners are cut, it stops a cell sooner: beside the end of the wall.
    #[inline]
    pub fn run_across<const CUTS: bool>(self, cell: Cell, step: Move) -> Option<u32> {
        let first = if step == Move::RIGHT { cell } else { cell.wrapping_sub(REACH as usize) };
        let ([above, row, below], stops) = (self.floor.rows(first), self.stops.window(first));
        if step == Move::RIGHT {
            let turns = |side: u64| if CUTS { !side & side >> 1 } else { side & !(side << 1) };
            let length = ((turns(above) | turns(below) | stops | 1 << REACH) & !1).trailing_zeros();
            (length < row.trailing_ones()).then_some(length)
        } else {
            let turns = |side: u64| if CUTS { !side & side << 1 } else { side & !(side >> 1) };
            let length = ((turns(above) | turns(below) | stops | 1) & !(1 << REACH)).leading_zeros();
            (length < row.leading_ones()).then_some(length)
        }
    }

    #[inline]
    fn run_vertically(self, mut cell: Cell, step: Move) -> Option<u32> {
        const SIDES: u64 = 0b101;
        const MIDDLE: u64 = 0b010;
        let mut before = self.floor.window(cell.wrapping_sub(1));
        for length in 1..=REACH {
            cell = self.floor.after(cell, step);
            let across = self.floor.window(cell.wrapping_sub(1));
            if across & MIDDLE == 0 {
                return None;
            }
            if across & !before & SIDES != 0 || self.stops.contains(cell) {
                return Some(length);
            }
            before = across;
        }
        Some(REACH)
    }
}
