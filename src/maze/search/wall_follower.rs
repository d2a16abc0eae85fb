//! The wall follower: a mouse that keeps its left paw on the wall.

use super::walk::{self, Habit, Walk};
use super::{Failure, Problem, Search};
use crate::grid::{Dir, Pos};

pub fn start(problem: Problem) -> Box<dyn Search> {
    walk::search(problem, LeftPaw { heading: Dir::Down, first_move: None })
}

struct LeftPaw {
    heading: Dir,
    /// Its first move along a wall. Each move along a wall follows from exactly one other, so a circle
    /// always comes back to this one.
    first_move: Option<(Pos, Dir)>,
}

impl Habit for LeftPaw {
    #[inline]
    fn choose(&mut self, walk: &Walk) -> Result<Pos, Failure> {
        let is_open = |dir: &Dir| walk.problem.maze.is_floor(walk.here.step(*dir));
        let left = match self.first_move {
            Some(_) => self.heading.clockwise().opposite(),
            None => match Dir::ALL.into_iter().find(|dir| !is_open(dir)) {
                Some(wall) => wall,
                None => return Ok(walk.here.step(self.heading)),
            },
        };
        let turns = [left, left.clockwise(), left.opposite(), left.opposite().clockwise()];
        self.heading = turns.into_iter().find(is_open).ok_or(Failure::NoRoute)?;
        if self.first_move == Some((walk.here, self.heading)) {
            return Err(Failure::Circling);
        }
        self.first_move.get_or_insert((walk.here, self.heading));
        Ok(walk.here.step(self.heading))
    }
}
