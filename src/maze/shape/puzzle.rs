//! A shaped maze with its ends: its route, and how hard it is.

use serde::{Deserialize, Serialize};

use super::ShapedMaze;
use crate::grid::{BitGrid, Pos};
use crate::maze::Ends;

/// A maze and its ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The cells and walls.
    pub maze: ShapedMaze,
    /// Cells of its tiling.
    pub ends: Ends,
}

/// What makes a maze hard, counted in cells along its shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    /// The steps of the route.
    pub length: usize,
    /// The cells of the route at which one can take a wrong turn.
    pub decisions: usize,
    /// The steps from the route to the far end of each wrong turn, added up.
    pub depth: usize,
}

impl Measure {
    /// The steps of a walker who takes half of the wrong turns, each to its far end and back, and to whom a
    /// decision costs as much as two steps.
    pub fn score(self) -> usize {
        self.length + 2 * self.decisions + self.depth
    }
}

impl Puzzle {
    /// The cells of a shortest route, if there is one.
    pub fn route(&self) -> Option<Vec<Pos>> {
        let tree = SearchTree::new(&self.maze, self.ends.start);
        tree.route_to(tree.cells().find(|cell| self.ends.goals.contains(cell))?)
    }

    /// How hard it is, if it has a route.
    pub fn measure(&self) -> Option<Measure> {
        let tree = SearchTree::new(&self.maze, self.ends.start);
        let goal = tree.cells().position(|cell| self.ends.goals.contains(&cell))?;
        let mut is_on_route = vec![false; tree.0.len()];
        tree.ancestry(goal).for_each(|node| is_on_route[node] = true);
        let mut measure = Measure { length: tree.ancestry(goal).count() - 1, decisions: 0, depth: 0 };
        // For a cell on the route, that of its deepest wrong turn.
        let mut depths = vec![0; tree.0.len()];
        for (node, &(_, parent)) in tree.0.iter().enumerate().rev().filter(|&(node, _)| !is_on_route[node]) {
            let (parent, depth) = (parent as usize, depths[node] + 1);
            if is_on_route[parent] && parent != goal {
                measure.decisions += usize::from(depths[parent] == 0);
                measure.depth += depth;
            }
            depths[parent] = depths[parent].max(depth);
        }
        Some(measure)
    }
}

/// Every cell that can be reached from a root, nearest first, each with the index of the one before it.
pub(crate) struct SearchTree(Vec<(Pos, u32)>);

impl SearchTree {
    pub fn new(maze: &ShapedMaze, root: Pos) -> Self {
        let (mut nodes, mut is_reached) =
            (Vec::with_capacity(maze.tiling().count()), BitGrid::new(maze.tiling().size()));
        nodes.push((root, 0));
        is_reached.set(root, true);
        let mut done = 0;
        while let Some(&(cell, _)) = nodes.get(done) {
            for (_, next) in maze.passages(cell) {
                if !is_reached.get(next) {
                    is_reached.set(next, true);
                    nodes.push((next, done as u32));
                }
            }
            done += 1;
        }
        Self(nodes)
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().map(|node| node.0)
    }

    /// `node`, and those before it back to the root.
    fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| (node > 0).then(|| self.0[node].1 as usize))
    }

    pub fn route_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        let mut route: Vec<_> =
            self.ancestry(self.cells().position(|cell| cell == goal)?).map(|node| self.0[node].0).collect();
        route.reverse();
        Some(route)
    }
}
