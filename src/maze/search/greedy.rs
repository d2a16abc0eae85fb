//! Greedy best-first search: always the cell that looks nearest to a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::board::{Board, Cell};
use super::goals::Goals;
use super::moves::{Cost, rounded};
use super::stepping::{Advance, Log};
use super::trail::{Arrival, Trail};
use super::zigzags::smoothed;
use super::{Event, Failure, Outcome, Problem, Search};

pub fn start(problem: Problem) -> Box<dyn Search> {
    let board = Board::of(&problem);
    let (mut trail, start) = (Trail::new(board), board.cell(problem.ends.start));
    trail.reach(Arrival::origin(start));
    let frontier = BinaryHeap::from([Reverse((0, start, 0))]);
    Box::new(Greedy { goals: Goals::of(&problem), problem, trail, frontier, explored: 0 })
}

struct Greedy {
    problem: Problem,
    goals: Goals,
    /// A cell keeps the first way found to it, so it is marked as soon as it is queued.
    trail: Trail,
    /// Each cell between its estimate and the length of the way to it.
    frontier: BinaryHeap<Reverse<(Cost, Cell, Cost)>>,
    explored: usize,
}

impl Advance for Greedy {
    #[inline]
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome> {
        let board = Board::of(&self.problem);
        let Reverse((_, cell, length)) = self.frontier.pop().expect("the search has not ended");
        let pos = board.pos(cell);
        self.explored += 1;
        log.note(|| Event::Explored(pos, rounded(length)));
        if self.goals.contains(cell) {
            let cells = self.trail.way_to(board, cell);
            return Some(Outcome::found(smoothed(cells, &self.problem.maze), self.explored));
        }
        for step in board.moves(cell) {
            let (next, next_pos) = (board.after(cell, step), step.apply(pos, 1));
            if self.trail.reach(Arrival::by(step, next)) {
                self.frontier.push(Reverse((self.goals.estimate(next_pos), next, length + step.length())));
                log.note(|| Event::Queued(next_pos));
            }
        }
        self.frontier.is_empty().then(|| Outcome::failed(Failure::NoRoute, self.explored))
    }
}
