//! Where a maze's cells lie on its board. On a lattice, every other row and column is a thin one for walls.

use bevy::prelude::*;

use crate::grid::{Pos, Size};
use crate::maze::Maze;
use crate::maze::read::Layout;

/// The thickness of a wall between posts, in corridors. A picture's walls are drawn no thinner.
const THIN: f32 = 0.22;

/// The columns or the rows of a grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// The width of the even ones and of the odd ones, in board units.
    pub widths: [f32; 2],
}

impl Axis {
    /// The mean widths between `edges`.
    fn between(edges: &[f32]) -> Self {
        let mean = |parity| {
            let widths = edges.array_windows().skip(parity).step_by(2).map(|[left, right]| right - left);
            let count = widths.len().max(1);
            widths.sum::<f32>() / count as f32
        };
        Self { widths: [mean(0), mean(1)] }
    }

    /// Where column `index` begins.
    pub fn edge(self, index: i32) -> f32 {
        let [even, odd] = self.widths;
        (index >> 1) as f32 * (even + odd) + (index & 1) as f32 * even
    }

    fn index_at(self, place: f32) -> i32 {
        let [even, odd] = self.widths;
        2 * place.div_euclid(even + odd) as i32 + i32::from(place.rem_euclid(even + odd) >= even)
    }
}

/// The shape of a maze on its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    pub columns: Axis,
    pub rows: Axis,
    /// The width of a corridor in board units: 1 on a lattice, and more where cells are specks of a picture.
    pub corridor: f32,
}

impl Geometry {
    pub fn of(maze: &Maze, layout: &Layout) -> Self {
        let ([columns, rows], corridor) = match layout {
            Layout::Picture(placement) => {
                let axes = [&placement.columns, &placement.rows].map(|edges| Axis::between(edges));
                let widest = axes.iter().flat_map(|axis| axis.widths).fold(f32::MIN_POSITIVE, f32::max);
                let scaled =
                    |axis: Axis| Axis { widths: axis.widths.map(|width| (width / widest).max(THIN)) };
                (axes.map(scaled), placement.corridor)
            }
            _ => ([Axis { widths: [if maze.has_posts() { THIN } else { 1.0 }, 1.0] }; 2], 1.0),
        };
        Self { size: maze.size(), columns, rows, corridor }
    }

    /// Whether a cell is as wide as a corridor.
    pub fn is_lattice(self) -> bool {
        self.corridor <= 1.0
    }

    /// The top left corner of `cell`.
    pub fn corner(self, cell: Pos) -> Vec2 {
        Vec2::new(self.columns.edge(cell.x), self.rows.edge(cell.y))
    }

    /// The middle of `cell`.
    pub fn centre(self, cell: Pos) -> Vec2 {
        self.corner(cell).midpoint(self.corner(Pos::new(cell.x + 1, cell.y + 1)))
    }

    /// The cell at `point`, which may lie off the grid.
    pub fn cell_at(self, point: Vec2) -> Pos {
        let point = point.clamp(self.floor().min - 2.0, self.floor().max + 2.0);
        Pos::new(self.columns.index_at(point.x), self.rows.index_at(point.y))
    }

    /// The whole grid.
    pub fn floor(self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.corner(Pos::new(self.size.width as i32, self.size.height as i32)))
    }

    /// The width of the paper around the grid.
    pub fn margin(self) -> f32 {
        (self.floor().size().max_element() * 0.015).max(0.45)
    }
}
