use std::f64::consts::SQRT_2;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Maze;
use crate::grid::Pos;

/// A walk through a maze, each cell a straight or diagonal step from the one before, or through a tunnel from it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Pos>", into = "Vec<Pos>")]
pub struct Route {
    /// Shared, so that a finished search keeps its outcome at no cost.
    cells: Arc<Vec<Pos>>,
}

impl From<Vec<Pos>> for Route {
    fn from(cells: Vec<Pos>) -> Self {
        Self::new(cells)
    }
}

impl From<Route> for Vec<Pos> {
    fn from(route: Route) -> Self {
        Arc::unwrap_or_clone(route.cells)
    }
}

impl Route {
    /// The walk over `cells`, from the start to the goal. There is at least one.
    pub fn new(cells: Vec<Pos>) -> Self {
        assert!(!cells.is_empty(), "a route holds at least its start");
        Self { cells: Arc::new(cells) }
    }

    /// Every cell, both ends included.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// Its last cell.
    pub fn goal(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The number of steps, with each tunnel counted by its [length](super::TunnelLength).
    pub fn length(&self, maze: &Maze) -> usize {
        if !maze.has_tunnels() {
            return self.steps();
        }
        self.cells.array_windows().map(|&[from, to]| maze.steps_between(from, to) as usize).sum()
    }

    /// The stretches of the route that lie in the open. A tunnel leads from the end of each to the next.
    pub fn stretches(&self) -> impl Iterator<Item = &[Pos]> {
        self.cells.chunk_by(|from, to| from.touches(*to))
    }

    /// The cost of every cell entered: times √2 by a diagonal step, and times its steps by a tunnel.
    pub fn cost(&self, maze: &Maze) -> f64 {
        let mut sums = [0u64; 2];
        for &[from, to] in self.cells.array_windows() {
            let is_diagonal = from.touches(to) && from.manhattan(to) == 2;
            sums[usize::from(is_diagonal)] +=
                u64::from(maze.cost(to)) * u64::from(maze.steps_between(from, to));
        }
        sums[0] as f64 + sums[1] as f64 * SQRT_2
    }

    /// The ends, the turning points and the mouths of its tunnels.
    pub fn corners(&self) -> impl Iterator<Item = Pos> {
        let heading = |from: Pos, to: Pos| (to.x - from.x, to.y - from.y);
        let turns = self
            .cells
            .array_windows()
            .filter(move |&&[a, b, c]| heading(a, b) != heading(b, c) || !a.touches(b));
        let goal = self.cells[1..].last();
        self.cells.first().into_iter().chain(turns.map(|[_, turn, _]| turn)).chain(goal).copied()
    }
}
