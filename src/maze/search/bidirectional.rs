//! Dijkstra's algorithm from both ends at once.

use std::collections::{BTreeMap, VecDeque};

use super::board::{Board, Cell};
use super::goals::Goals;
use super::moves::{Cost, DEAREST_STEP};
use super::stepping::{Advance, Log};
use super::wave::{Travel, Wave};
use super::zigzags::smoothed;
use super::{Failure, Outcome, Problem, Search};
use crate::maze::Route;

/// The waves keep the same radius and stop at the first cell that both have settled. The middle of a cheapest
/// route is then at most a step inside that radius, and the two cells around the middle at most two.
const RIM_DEPTH: Cost = 2 * DEAREST_STEP;

pub fn start(problem: Problem) -> Box<dyn Search> {
    let board = Board::of(&problem);
    let side =
        |origins: &[Cell], travel| Side { wave: Wave::new(board, origins, 0, travel), rim: VecDeque::new() };
    let forward = side(&[board.cell(problem.ends.start)], Travel::Outward);
    let backward = side(Goals::of(&problem).cells(), Travel::Inward);
    Box::new(Bidirectional { problem, forward, backward, explored: 0 })
}

struct Side {
    wave: Wave,
    /// The cells settled within [`RIM_DEPTH`] of the front, with their costs. No others' costs are needed.
    rim: VecDeque<(Cell, Cost)>,
}

struct Bidirectional {
    problem: Problem,
    forward: Side,
    backward: Side,
    explored: usize,
}

impl Bidirectional {
    /// The cheapest route need not pass through the cell where the waves met, so every join is compared.
    fn cheapest_join(&self) -> Route {
        let (board, maze) = (Board::of(&self.problem), &self.problem.maze);
        let near_forward =
            self.backward.rim.iter().filter(|&&(cell, _)| self.forward.wave.marks.is_touched(cell));
        let to_goal: BTreeMap<Cell, Cost> = near_forward.copied().collect();
        let near_backward =
            self.forward.rim.iter().filter(|&&(cell, _)| self.backward.wave.marks.is_touched(cell));
        let joins = near_backward.flat_map(|&(from, cost)| {
            let steps = board.moves(from).map(move |step| (board.after(from, step), step.length()));
            let to_goal = &to_goal;
            steps.chain([(from, 0)]).filter_map(move |(to, length)| {
                Some((cost + length * Cost::from(maze.cost(board.pos(to))) + to_goal.get(&to)?, from, to))
            })
        });
        let (_, from, to) = joins.min().expect("the cell where the waves met joins them");
        let mut cells = self.forward.wave.marks.way_back(board, from);
        cells.reverse();
        cells.extend(&self.backward.wave.marks.way_back(board, to)[usize::from(from == to)..]);
        smoothed(cells, maze)
    }
}

impl Advance for Bidirectional {
    #[inline]
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome> {
        let radius = |side: &Side| side.wave.front.map_or(Cost::MAX, |front| front.key);
        let (side, other) = match radius(&self.forward) <= radius(&self.backward) {
            true => (&mut self.forward, &self.backward),
            false => (&mut self.backward, &self.forward),
        };
        let settled = side.wave.spread(&self.problem, |_| 0, log);
        self.explored += 1;
        side.rim.push_back((settled.arrival.cell(), settled.key));
        while side.rim.pop_front_if(|&mut (_, cost)| cost + RIM_DEPTH < settled.key).is_some() {}
        if other.wave.marks.is_settled(settled.arrival.cell()) {
            return Some(Outcome::found(self.cheapest_join(), self.explored));
        }
        // A wave that has run out would have met the other at its origins, once those are all settled.
        let is_cut_off =
            side.wave.front.is_none() && radius(other) > 0 || other.wave.front.is_none() && radius(side) > 0;
        is_cut_off.then(|| Outcome::failed(Failure::NoRoute, self.explored))
    }
}
