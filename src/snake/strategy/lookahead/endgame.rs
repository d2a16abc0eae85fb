//! The last few foods on a board with two odd sides.
//!
//! A cycle through such a board misses one cell, the *spare*, and food there costs up to a whole lap. Where the
//! cycle zigzags, the head can take the spare along: it goes through the spare in place of a twin, which becomes
//! the spare and is the twin of a cell two moves on. That leaves the streets for good, so it is kept for the end.

use std::collections::VecDeque;

use super::network::Network;
use super::tour::whole_cycle;
use crate::grid::{Dir, Pos};
use crate::snake::Board;

/// The foods left when it may begin. With more, the zigzag ends before the game does; 6 to 10 do equally well.
const MOST_FOODS: usize = 8;

/// A cycle through the body and every free cell but one.
pub struct Endgame {
    /// From the cell after the head round to the head.
    cycle: VecDeque<Pos>,
    spare: Pos,
}

impl Endgame {
    /// Begins once few free cells are left, and all but one of them lie between the head and the tail.
    pub fn begin(network: &Network, board: &Board) -> Option<Self> {
        let twins = network.twins.filter(|_| board.length() + MOST_FOODS >= board.size().area())?;
        let cycle = whole_cycle(network, board)?;
        let spare = network.pos(if cycle.contains(&twins.spare) { twins.on_ring } else { twins.spare });
        Some(Self { cycle: cycle.into_iter().map(|cell| network.pos(cell)).collect(), spare })
    }

    /// The moves to the food, which must then be played.
    pub fn route(&mut self, board: &Board) -> Vec<Dir> {
        let food = board.food().expect("a strategy is always given food");
        let is_last_food = board.length() == self.cycle.len();
        let (mut head, mut moves) = (board.head(), Vec::new());
        while head != food {
            if self.should_trade(food) || (is_last_food && head.manhattan(food) == 1) {
                std::mem::swap(&mut self.spare, &mut self.cycle[0]);
            }
            moves.extend(head.dir_to(self.cycle[0]));
            head = self.cycle[0];
            self.cycle.rotate_left(1);
        }
        moves
    }

    /// Whether the head should enter the spare in place of the next cell.
    fn should_trade(&self, food: Pos) -> bool {
        let trades = self.trades_from(0);
        // A trade with none after it leaves the next cell behind, which only food in the spare is worth.
        let least = if food == self.spare { 1 } else { 2 };
        trades >= least && trades >= self.trades_from(2)
    }

    /// How many trades can follow one another, two moves apart, if the first is for the cell at `place`.
    fn trades_from(&self, place: usize) -> usize {
        let length = self.cycle.len();
        let at = |place: usize| self.cycle[place % length];
        let mut spare = self.spare;
        let trade = |place: &usize| {
            let traded = std::mem::replace(&mut spare, at(*place));
            [place + length - 1, place + 1].iter().all(|&beside| at(beside).manhattan(traded) == 1)
        };
        (place..place + length).step_by(2).take_while(trade).count()
    }
}
