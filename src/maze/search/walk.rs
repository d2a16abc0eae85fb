//! What every mouse has: a path, footprints, and the straightening of the path at the goal.

use super::board::Board;
use super::goals::Goals;
use super::stepping::{Advance, Log};
use super::{Event, Failure, Outcome, Problem, Search};
use crate::grid::{BitGrid, Pos, Size};
use crate::maze::Route;

/// How a mouse chooses its way.
pub trait Habit: Send + Sync {
    /// The floor cell beside the mouse to step to, or why it gives up.
    fn choose(&mut self, walk: &Walk) -> Result<Pos, Failure>;
}

/// A mouse's progress through a maze.
pub struct Walk {
    pub problem: Problem,
    pub goals: Goals,
    /// Where the mouse stands.
    pub here: Pos,
    /// The cells of its path before `here`.
    pub behind: Vec<Pos>,
    pub footprints: BitGrid,
    explored: usize,
}

/// The search in which a mouse with this habit walks until it stands on a goal, never diagonally.
pub fn search(problem: Problem, habit: impl Habit + 'static) -> Box<dyn Search> {
    let problem = Problem { diagonal: false, ..problem };
    let (goals, footprints) = (Goals::of(&problem), BitGrid::new(problem.maze.size()));
    let walk = Walk { here: problem.ends.start, problem, goals, behind: Vec::new(), footprints, explored: 0 };
    Box::new(Walker { next: walk.here, walk, habit })
}

struct Walker<H> {
    walk: Walk,
    habit: H,
    /// Chosen a step ahead, so that giving up is not a step without a move.
    next: Pos,
}

impl<H: Habit> Advance for Walker<H> {
    #[inline]
    fn advance<L: Log>(&mut self, log: &mut L) -> Option<Outcome> {
        let walk = &mut self.walk;
        walk.step_to(self.next, log);
        if walk.goals.contains(Board::of(&walk.problem).cell(walk.here)) {
            return Some(walk.arrive());
        }
        match self.habit.choose(walk) {
            Ok(next) => self.next = next,
            Err(failure) => return Some(Outcome::failed(failure, walk.explored)),
        }
        None
    }
}

impl Walk {
    /// The first step is on to the start itself.
    #[inline]
    fn step_to(&mut self, next: Pos, log: &mut impl Log) {
        if self.behind.pop_if(|last| *last == next).is_some() {
            log.note(|| Event::Retreated(next));
        } else {
            if next != self.here {
                self.behind.push(self.here);
            }
            self.explored += usize::from(!self.footprints.get(next));
            self.footprints.set(next, true);
            log.note(|| Event::Walked(next));
        }
        self.here = next;
    }

    fn arrive(&mut self) -> Outcome {
        let mut path = std::mem::take(&mut self.behind);
        path.push(self.here);
        let route = Ok(Route::new(straighten(&path, self.problem.maze.size())));
        Outcome { route, explored: self.explored, unstraightened: Some(Route::new(path)) }
    }
}

/// From each point in order, jumps to the latest later point that is one step away.
///
/// A bit a cell says which points are still ahead. Counting those beside the current point tells when the
/// latest of them has been passed, so the path is read once. The goal is on it only once.
fn straighten(path: &[Pos], size: Size) -> Vec<Pos> {
    let mut is_ahead = BitGrid::new(size);
    // Only the last visit to a cell can be jumped to. The next point is at the end.
    let mut ahead = Vec::new();
    for &point in path[1..].iter().rev() {
        if !is_ahead.get(point) {
            is_ahead.set(point, true);
            ahead.push(point);
        }
    }
    let (mut route, mut from, mut beside) = (vec![path[0]], path[0], 0);
    while let Some(point) = ahead.pop() {
        if beside == 0 {
            beside = from.neighbours().map(|neighbour| u32::from(is_ahead.get(neighbour))).iter().sum();
        }
        is_ahead.set(point, false);
        beside -= u32::from(point.manhattan(from) == 1);
        if beside == 0 {
            route.push(point);
            from = point;
        }
    }
    route
}
