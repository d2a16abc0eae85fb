//! Jumps where diagonals may cut corners, by the rules of Harabor and Grastien's first paper on them.
//!
//! A route turns only to slip diagonally past a wall beside it, and diagonals come as early as they can.

use super::jumps::{Jumper, REACH};
use crate::maze::search::floor_bits::Cell;
use crate::maze::search::moves::{Move, Moves};

impl Jumper<'_> {
    /// The directions worth jumping in from a cell that was reached by `came`.
    pub fn cutting_directions(self, cell: Cell, came: Option<Move>) -> Moves {
        let open = self.floor.moves(cell);
        let Some(came) = came else { return open };
        let natural = if came.is_diagonal() { came.parts() } else { [came; 2] };
        Moves(open.0 & natural.into_iter().fold(forced(open, came).with(came), Moves::with).0)
    }

    /// How many moves lead from `cell` to the next jump point, if a wall does not come first.
    pub fn cutting_jump(self, mut cell: Cell, step: Move) -> Option<u32> {
        if step.is_horizontal() {
            return self.run_across::<true>(cell, step);
        }
        for length in 1..=REACH {
            cell = self.floor.after(cell, step);
            if !self.floor.is_floor(cell) {
                return None;
            }
            let leads_on = |part| self.cutting_jump(cell, part).is_some();
            if self.stops.contains(cell)
                || forced(self.floor.moves(cell), step) != Moves(0)
                || step.is_diagonal() && step.parts().into_iter().any(leads_on)
            {
                return Some(length);
            }
        }
        Some(REACH)
    }
}

/// The diagonals among the `open` moves that lead past a wall, to where the cell before has no way as short.
#[inline]
fn forced(open: Moves, came: Move) -> Moves {
    let walls_and_diagonals = if came.is_diagonal() {
        let [across, down] = came.parts();
        let [back, up] = [across, down].map(Move::opposite);
        [(back, Move::between(back, down)), (up, Move::between(across, up))]
    } else if came.is_horizontal() {
        [Move::DOWN, Move::UP].map(|side| (side, Move::between(came, side)))
    } else {
        [Move::RIGHT, Move::LEFT].map(|side| (side, Move::between(side, came)))
    };
    let is_forced = |&(wall, diagonal): &(Move, Move)| !open.contains(wall) && open.contains(diagonal);
    walls_and_diagonals
        .into_iter()
        .filter(is_forced)
        .map(|(_, diagonal)| diagonal)
        .fold(Moves(0), Moves::with)
}
