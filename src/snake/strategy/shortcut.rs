//! The fixed cycle, with safe shortcuts.

use super::cycle::{self, Cycle};
use super::{Strategy, StrategyInfo};
use crate::grid::{Dir, Pos, Size};
use crate::snake::Board;
use crate::snake::streets::Streets;

pub const INFO: StrategyInfo = StrategyInfo {
    name: "shortcut",
    about: "Follows the fixed cycle, but skips ahead where that passes neither the food nor its own tail. \
            It always wins, in about half the moves of the plain cycle.",
    new: |size, _| Box::new(Shortcut::new(size)),
    guide: cycle::guide,
};

/// The body always lies in the order of the cycle, so the next cell on it is free or the tail's.
struct Shortcut {
    cycle: Cycle,
    /// How far along the cycle each cell is. Twins share a place.
    places: Vec<usize>,
    cycle_length: usize,
}

impl Shortcut {
    fn new(size: Size) -> Self {
        let cycle = Cycle::new(size);
        let cycle_length = size.area() - size.area() % 2;
        let mut places = vec![0; size.area()];
        let mut pos = Pos::new(0, 0);
        for place in 0..cycle_length {
            places[size.index(pos)] = place;
            pos = pos.step(cycle.onward(pos));
        }
        if let Some([corner, centre]) = Streets::new(size).twins() {
            places[size.index(centre)] = places[size.index(corner)];
        }
        Self { cycle, places, cycle_length }
    }

    /// The move that skips the most cells, if any may be skipped.
    fn longest_skip(&self, board: &Board) -> Option<Dir> {
        let place = |pos| self.places[board.size().index(pos)];
        let head = place(board.head());
        let ahead = |pos| place(pos) + if place(pos) > head { 0 } else { self.cycle_length } - head;
        let food = board.food()?;
        // Skipping to the cell just behind the head would leave the neck next on the cycle.
        let limit = ahead(board.tail()).min(self.cycle_length - 1);
        let is_safe = |next| next == food || ahead(next) < ahead(food);
        (Dir::ALL.into_iter().map(|dir| (dir, board.head().step(dir))))
            .filter(|&(_, next)| board.is_free(next) && ahead(next) < limit && is_safe(next))
            .max_by_key(|&(_, next)| ahead(next))
            .map(|(dir, _)| dir)
    }
}

impl Strategy for Shortcut {
    fn plan(&mut self, board: &Board, plan: &mut Vec<Dir>) {
        // Skipped cells stay out of reach for a lap. Past half the board, that costs more than skipping saves.
        if 2 * board.length() >= board.size().area() {
            self.cycle.plan(board, plan);
        } else {
            plan.push(self.longest_skip(board).unwrap_or_else(|| self.cycle.next_move(board)));
        }
    }
}
