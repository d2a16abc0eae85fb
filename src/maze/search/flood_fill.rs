//! The micromouse method: take unseen walls to be absent, and head for the goal by the shortest way.

use std::sync::Arc;

use super::walk::{self, Habit, Walk};
use super::{Failure, Problem, Search, cheapest_first};
use crate::grid::{BitGrid, Pos};
use crate::maze::Maze;

/// How many cells all of a mouse's floods may cover: about a fifth of a second's work. Flooding for ever
/// takes time in proportion to the square of a maze's area.
const FLOOD_ALLOWANCE: usize = 1 << 23;
/// One flood of a larger grid could hold up a frame.
const LARGEST_FLOODED_AREA: usize = 1 << 20;
/// Clearing the marks of this many cells takes about as long as flooding one.
const CLEARED_PER_FLOODED: usize = 512;

pub fn start(problem: Problem) -> Box<dyn Search> {
    let size = problem.maze.size();
    let floods = (size.area() <= LARGEST_FLOODED_AREA).then(|| Floods {
        hoped: Problem {
            maze: Arc::new(Maze::new(BitGrid::full(size))),
            ends: problem.ends.clone(),
            diagonal: false,
        },
        plan: Vec::new(),
        flooded: 0,
    });
    walk::search(
        problem,
        Micromouse { floods, compass: Compass { visited: BitGrid::new(size), trail: Vec::new() } },
    )
}

struct Micromouse {
    floods: Option<Floods>,
    compass: Compass,
}

impl Habit for Micromouse {
    fn choose(&mut self, walk: &Walk) -> Result<Pos, Failure> {
        match &mut self.floods {
            Some(floods) if floods.flooded < FLOOD_ALLOWANCE => floods.choose(walk),
            _ => self.compass.choose(walk),
        }
    }
}

/// Follows a shortest way past the walls seen so far, and floods again only when a wall turns up on it.
struct Floods {
    /// The maze with only the walls that the mouse has seen.
    hoped: Problem,
    /// The way to the goal, with the next cell last.
    plan: Vec<Pos>,
    flooded: usize,
}

impl Habit for Floods {
    fn choose(&mut self, walk: &Walk) -> Result<Pos, Failure> {
        let hoped = Arc::make_mut(&mut self.hoped.maze);
        for cell in walk.here.neighbours() {
            if hoped.is_floor(cell) && !walk.problem.maze.is_floor(cell) {
                hoped.set_cell(cell, None);
            }
        }
        if !self.plan.last().is_some_and(|&next| hoped.is_floor(next)) {
            self.hoped.ends.start = walk.here;
            // A* floods only the cells that a shortest way could use.
            let flood = cheapest_first::astar(self.hoped.clone()).finish();
            self.flooded += flood.explored
                + self.hoped.ends.goals.len()
                + self.hoped.maze.size().area() / CLEARED_PER_FLOODED;
            self.plan = flood.route?.cells()[1..].iter().rev().copied().collect();
        }
        // No shortest way enters a dead end, so later floods need not either.
        let hoped = Arc::make_mut(&mut self.hoped.maze);
        if walk.here.neighbours().iter().filter(|&&cell| hoped.is_floor(cell)).count() == 1 {
            hoped.set_cell(walk.here, None);
        }
        Ok(self.plan.pop().expect("the mouse is not on a goal"))
    }
}

/// Runs down the numbers of an empty maze, and backs out of dead ends instead of flooding them.
struct Compass {
    visited: BitGrid,
    trail: Vec<Pos>,
}

impl Habit for Compass {
    fn choose(&mut self, walk: &Walk) -> Result<Pos, Failure> {
        self.visited.set(walk.here, true);
        let is_fresh = |&cell: &Pos| walk.problem.maze.is_floor(cell) && !self.visited.get(cell);
        let turns = |cell: Pos| self.trail.last().is_some_and(|last| last.x != cell.x && last.y != cell.y);
        let fresh = walk.here.neighbours().into_iter().filter(is_fresh);
        match fresh.min_by_key(|&cell| (walk.goals.estimate(cell), turns(cell))) {
            Some(next) => {
                self.trail.push(walk.here);
                Ok(next)
            }
            None => self.trail.pop().ok_or(Failure::NoRoute),
        }
    }
}
