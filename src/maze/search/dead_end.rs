//! Dead-end filling: wall up every dead end, then search what is left.

use std::sync::Arc;

use super::board::{Board, Cell};
use super::goals::Goals;
use super::moves::Move;
use super::stepping::{Log, Unwatched};
use super::{Event, Outcome, Problem, Search, cheapest_for};

pub fn start(problem: Problem) -> Box<dyn Search> {
    let (goals, start) = (Goals::of(&problem), Board::of(&problem).cell(problem.ends.start));
    Box::new(DeadEnd { problem, goals, start, scanned: 0, suspects: Vec::new(), filled: 0, rest: None })
}

struct DeadEnd {
    /// Its maze is copied when the first cell is filled.
    problem: Problem,
    goals: Goals,
    start: Cell,
    /// The scan for dead ends has passed the cells before this one.
    scanned: Cell,
    /// Cells that may be dead ends.
    suspects: Vec<Cell>,
    filled: usize,
    /// Loops and rooms outlast the filling, and this search picks the way through them.
    rest: Option<Box<dyn Search>>,
}

impl DeadEnd {
    /// Fills one dead end. Returns whether there was one.
    ///
    /// No cheapest route is lost: a diagonal needs four floor cells in a square, and none is a dead end.
    #[inline]
    fn fill(&mut self, log: &mut impl Log) -> bool {
        while let Some(cell) = self.suspects.pop().or_else(|| self.scan()) {
            let board = Board::of(&self.problem);
            let mut exits = board.moves(cell);
            let exit = exits.next();
            if board.is_floor(cell)
                && exits.next().is_none()
                && cell != self.start
                && !self.goals.contains(cell)
            {
                let pos = board.pos(cell);
                self.suspects.extend(exit.map(|step| board.after(cell, step)));
                Arc::make_mut(&mut self.problem.maze).set_cell(pos, None);
                self.filled += 1;
                log.note(|| Event::Filled(pos));
                return true;
            }
        }
        false
    }

    /// The next floor cell with at most one way out, looking at 64 cells at a time.
    fn scan(&mut self) -> Option<Cell> {
        let board = Board::of(&self.problem);
        while self.scanned < board.span() {
            let [down, right, left, up] = [Move::DOWN, Move::RIGHT, Move::LEFT, Move::UP]
                .map(|step| board.window(board.after(self.scanned, step)));
            let through = down & up | left & right | (down | up) & (left | right);
            let dead_ends = board.window(self.scanned) & !through;
            self.scanned += dead_ends.trailing_zeros() as usize;
            if dead_ends != 0 {
                self.scanned += 1;
                return Some(self.scanned - 1);
            }
        }
        None
    }

    fn rest(&mut self) -> &mut dyn Search {
        self.rest.get_or_insert_with(|| cheapest_for(&self.problem).start(&self.problem)).as_mut()
    }

    fn with_filled(&self, outcome: Outcome) -> Outcome {
        Outcome { explored: outcome.explored + self.filled, ..outcome }
    }
}

impl Search for DeadEnd {
    fn step(&mut self, events: &mut Vec<Event>) -> Option<Outcome> {
        if self.fill(events) {
            return None;
        }
        self.rest().step(events).map(|outcome| self.with_filled(outcome))
    }

    fn finish(&mut self) -> Outcome {
        while self.fill(&mut Unwatched) {}
        let outcome = self.rest().finish();
        self.with_filled(outcome)
    }
}
