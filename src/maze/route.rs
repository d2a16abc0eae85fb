use std::f64::consts::SQRT_2;

use serde::{Deserialize, Serialize};

use super::Maze;
use crate::grid::Pos;

/// A walk through a maze, each cell a straight or diagonal step from the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    cells: Vec<Pos>,
}

impl Route {
    /// The walk over `cells`, from the start to the goal. There is at least one.
    pub fn new(cells: Vec<Pos>) -> Self {
        assert!(!cells.is_empty(), "a route holds at least its start");
        Self { cells }
    }

    /// Every cell, both ends included.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The cost of every cell entered, times √2 where the step is diagonal.
    pub fn cost(&self, maze: &Maze) -> f64 {
        let mut sums = [0u64; 2];
        for &[from, to] in self.cells.array_windows() {
            sums[usize::from(from.manhattan(to) == 2)] += u64::from(maze.cost(to));
        }
        sums[0] as f64 + sums[1] as f64 * SQRT_2
    }

    /// The ends and the turning points.
    pub fn corners(&self) -> impl Iterator<Item = Pos> {
        let heading = |from: Pos, to: Pos| (to.x - from.x, to.y - from.y);
        let turns = self.cells.array_windows().filter(move |&&[a, b, c]| heading(a, b) != heading(b, c));
        let goal = self.cells[1..].last();
        self.cells.first().into_iter().chain(turns.map(|[_, turn, _]| turn)).chain(goal).copied()
    }
}
