//! The mouse: depth first, with a fixed order of directions.

use super::walk::{self, Habit, Walk};
use super::{Failure, Problem, Search};
use crate::grid::Pos;

pub fn start(problem: Problem) -> Box<dyn Search> {
    walk::search(problem, FirstOpening)
}

struct FirstOpening;

impl Habit for FirstOpening {
    #[inline]
    fn choose(&mut self, walk: &Walk) -> Result<Pos, Failure> {
        let is_fresh = |&cell: &Pos| walk.problem.maze.is_floor(cell) && !walk.footprints.get(cell);
        let onward = walk.here.neighbours().into_iter().find(is_fresh);
        onward.or(walk.behind.last().copied()).ok_or(Failure::NoRoute)
    }
}
