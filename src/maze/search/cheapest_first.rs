//! Dijkstra's algorithm, and A*, which is the same with an estimate of the cost to come.

use super::board::Board;
use super::goals::Goals;
use super::moves::Cost;
use super::stepping::{Advance, Log};
use super::wave::{Travel, Wave};
use super::zigzags::smoothed;
use super::{Failure, Outcome, Problem, Search};
use crate::grid::Pos;

pub fn dijkstra(problem: Problem) -> Box<dyn Search> {
    Box::new(CheapestFirst::<false>::new(problem))
}

pub fn astar(problem: Problem) -> Box<dyn Search> {
    Box::new(CheapestFirst::<true>::new(problem))
}

struct CheapestFirst<const ESTIMATES: bool> {
    problem: Problem,
    goals: Goals,
    wave: Wave,
    explored: usize,
}

impl<const ESTIMATES: bool> CheapestFirst<ESTIMATES> {
    fn new(problem: Problem) -> Self {
        let (board, goals, start) = (Board::of(&problem), Goals::of(&problem), problem.ends.start);
        let wave = Wave::new(board, &[board.cell(start)], Self::estimate(&goals, start), Travel::Outward);
        Self { problem, goals, wave, explored: 0 }
    }

    #[inline]
    fn estimate(goals: &Goals, pos: Pos) -> Cost {
        if ESTIMATES { goals.estimate(pos) } else { 0 }
    }
}

impl<const ESTIMATES: bool> Advance for CheapestFirst<ESTIMATES> {
    #[inline]
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome> {
        let cell =
            self.wave.spread(&self.problem, |pos| Self::estimate(&self.goals, pos), log).arrival.cell();
        self.explored += 1;
        if self.goals.contains(cell) {
            let mut cells = self.wave.marks.way_back(Board::of(&self.problem), cell);
            cells.reverse();
            return Some(Outcome::found(smoothed(cells, &self.problem.maze), self.explored));
        }
        self.wave.front.is_none().then(|| Outcome::failed(Failure::NoRoute, self.explored))
    }
}
