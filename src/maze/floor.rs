use serde::{Deserialize, Serialize};

use crate::grid::{BitGrid, Pos, Size};

/// A grid of walls and floor. Everything off the grid is wall, so nothing escapes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maze {
    open: BitGrid,
    /// What every cell costs beyond 1, in reading order. Empty without terrain, so that equal mazes compare equal.
    surcharges: Vec<u8>,
    /// How many cells have a surcharge.
    terrain_cells: usize,
}

impl Maze {
    /// The dearest terrain: costs are the digits of a text grid.
    pub const MAX_COST: u8 = 9;

    /// A maze with floor where `open` is set, all of it costing 1.
    pub fn new(open: BitGrid) -> Self {
        Self { open, surcharges: Vec::new(), terrain_cells: 0 }
    }

    /// Its columns and rows.
    #[inline]
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// A set bit for every floor cell.
    #[inline]
    pub fn floor(&self) -> &BitGrid {
        &self.open
    }

    /// Whether `pos` is on the grid and not a wall.
    #[inline]
    pub fn is_floor(&self, pos: Pos) -> bool {
        self.open.get(pos)
    }

    /// The cost of stepping onto the floor at `pos`, from 1 to [`Self::MAX_COST`].
    #[inline]
    pub fn cost(&self, pos: Pos) -> u8 {
        self.surcharges.get(self.size().index(pos)).map_or(1, |surcharge| surcharge + 1)
    }

    /// Whether any floor costs more than 1.
    pub fn has_terrain(&self) -> bool {
        self.terrain_cells > 0
    }

    /// Whether every cell of even column and even row is a wall: a post, with thin walls between the posts.
    pub fn has_posts(&self) -> bool {
        const EVEN_COLUMNS: u64 = u64::MAX / 3;
        let size = self.size();
        let is_clear = |y| self.open.row(y).iter().all(|word| word & EVEN_COLUMNS == 0);
        [size.width, size.height].iter().all(|side| side % 2 == 1 && *side > 1)
            && (0..size.height).step_by(2).all(is_clear)
    }

    /// The cost of the floor at `pos`, or `None` for a wall.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Option<u8> {
        self.is_floor(pos).then(|| self.cost(pos))
    }

    /// Makes `pos` floor of the given cost, or a wall for `None`.
    #[inline]
    pub fn set_cell(&mut self, pos: Pos, cell: Option<u8>) {
        self.open.set(pos, cell.is_some());
        let cost = cell.unwrap_or(1).clamp(1, Self::MAX_COST);
        if cost != self.cost(pos) {
            self.change_cost(pos, cost);
        }
    }

    fn change_cost(&mut self, pos: Pos, cost: u8) {
        let size = self.size();
        if !self.has_terrain() {
            self.surcharges = vec![0; size.area()];
        }
        let before = std::mem::replace(&mut self.surcharges[size.index(pos)], cost - 1);
        self.terrain_cells = self.terrain_cells + usize::from(cost > 1) - usize::from(before > 0);
        if !self.has_terrain() {
            self.surcharges = Vec::new();
        }
    }
}

/// Where a search starts and where it may end, in cells of a [`Maze`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ends {
    /// The first cell of a route.
    pub start: Pos,
    /// Reaching any of these ends the route. Never empty.
    pub goals: Vec<Pos>,
}

impl Ends {
    /// Ends with a single goal.
    pub fn new(start: Pos, goal: Pos) -> Self {
        Self { start, goals: vec![goal] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terrain_that_is_erased_leaves_no_trace() {
        let (plain, pos) = (Maze::new(BitGrid::full(Size::new(3, 2))), Pos::new(2, 1));
        let mut maze = plain.clone();
        maze.set_cell(pos, Some(4));
        maze.set_cell(pos, Some(200));
        assert_eq!((maze.has_terrain(), maze.cell(pos)), (true, Some(Maze::MAX_COST)));
        maze.set_cell(pos, None);
        assert!(!maze.has_terrain());
        maze.set_cell(pos, Some(1));
        assert_eq!(maze, plain);
    }
}
