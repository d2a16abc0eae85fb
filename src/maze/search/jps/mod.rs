//! Jump point search: A* that runs along straight lines and queues only the cells where a route may turn.

mod jumps;

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use self::jumps::Jumper;
use super::board::Board;
use super::goals::Goals;
use super::moves::{Cost, Move, rounded};
use super::stepping::{Advance, Log};
use super::zigzags::smoothed;
use super::{Event, Failure, Outcome, Problem, Search};
use crate::grid::{BitGrid, Pos};
use crate::maze::Route;

pub fn start(problem: Problem) -> Box<dyn Search> {
    let (goals, pos) = (Goals::of(&problem), problem.ends.start);
    Box::new(Jps {
        front: Candidate { total: goals.estimate(pos), pos, parent: 0, came: None },
        is_explored: BitGrid::new(problem.maze.size()),
        problem,
        goals,
        frontier: BinaryHeap::new(),
        explored: Vec::new(),
    })
}

/// A jump point that waits to be explored.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Candidate {
    /// The cost so far plus the estimate.
    total: Cost,
    pos: Pos,
    /// Where the jump began, as an index of [`Jps::explored`].
    parent: u32,
    came: Option<Move>,
}

impl Ord for Candidate {
    /// The greatest is explored first: the lowest total, and of those the newest.
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |of: &Self| u128::from(!of.total) << 32 | u128::from(of.parent);
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Candidate {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

struct Jps {
    problem: Problem,
    goals: Goals,
    front: Candidate,
    frontier: BinaryHeap<Candidate>,
    is_explored: BitGrid,
    /// Each explored jump point with the index of its parent. The start is first.
    explored: Vec<(Pos, u32)>,
}

impl Jps {
    /// The route to the jump point that was explored last.
    fn route(&self) -> Route {
        let mut index = self.explored.len() - 1;
        let mut pos = self.explored[index].0;
        let mut cells = vec![pos];
        while index != 0 {
            index = self.explored[index].1 as usize;
            let corner = self.explored[index].0;
            while pos != corner {
                pos = Pos::new(pos.x + (corner.x - pos.x).signum(), pos.y + (corner.y - pos.y).signum());
                cells.push(pos);
            }
        }
        cells.reverse();
        smoothed(cells, &self.problem.maze)
    }
}

impl Advance for Jps {
    #[inline]
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome> {
        let Candidate { total, pos, parent, came } = self.front;
        let board = Board::of(&self.problem);
        let (cell, cost, index) =
            (board.cell(pos), total - self.goals.estimate(pos), self.explored.len() as u32);
        self.is_explored.set(pos, true);
        self.explored.push((pos, parent));
        log.note(|| Event::Explored(pos, rounded(cost)));
        if self.goals.contains(cell) {
            return Some(Outcome::found(self.route(), self.explored.len()));
        }

        let jumper = Jumper { board, goals: &self.goals, diagonal: self.problem.diagonal };
        // A jump straight towards the goal is explored next, and need not pass through the heap.
        let mut next = None;
        for step in jumper.directions(cell, came) {
            let Some(length) = jumper.jump(cell, step) else { continue };
            let pos = step.apply(pos, length as i32);
            if !self.is_explored.get(pos) {
                log.note(|| Event::Queued(pos));
                let cost = cost + step.length() * Cost::from(length);
                let found = Candidate {
                    total: cost + self.goals.estimate(pos),
                    pos,
                    parent: index,
                    came: Some(step),
                };
                if let Some(waiting) = if found.total == total { next.replace(found) } else { Some(found) } {
                    self.frontier.push(waiting);
                }
            }
        }
        match next.or_else(|| {
            std::iter::from_fn(|| self.frontier.pop()).find(|next| !self.is_explored.get(next.pos))
        }) {
            Some(next) => self.front = next,
            None => return Some(Outcome::failed(Failure::NoRoute, self.explored.len())),
        }
        None
    }
}
