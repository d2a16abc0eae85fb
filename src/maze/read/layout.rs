use serde::{Deserialize, Serialize};

use super::ShapedLayout;
use super::picture::middle_line;
use crate::grid::{Pos, Size};
use crate::maze::{Maze, Route};

/// How the cells of the grid that is searched lie in the file that was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    /// A cell is a character of a text grid.
    Characters,
    /// A post-and-wall drawing or a generated maze: its cell `x,y` is the grid's `2x+1,2y+1`.
    Posts,
    /// A picture.
    Picture(Placement),
    /// A maze of other cells than plain squares, made here or saved from here.
    Shaped(Box<ShapedLayout>),
}

/// Where a grid lies on a picture, in pixels of the picture as a viewer shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// The whole picture.
    pub picture: Size,
    /// The left edge of every column, then the right edge of the last.
    pub columns: Vec<f32>,
    /// The top edge of every row, then the bottom edge of the last.
    pub rows: Vec<f32>,
    /// The width of a typical corridor in cells: 1 where the walls lie on a lattice.
    pub corridor: f32,
}

impl Layout {
    /// Where `cell` lies in the file: in a picture, its middle pixel.
    pub fn to_file(&self, cell: Pos) -> Pos {
        match self {
            Self::Characters => cell,
            Self::Posts => Pos::new((cell.x - 1).max(0) / 2, (cell.y - 1).max(0) / 2),
            Self::Picture(placement) => placement.pixel(cell),
            Self::Shaped(layout) => layout.to_file(cell),
        }
    }

    /// The cell at a position in the file. Only a picture and a shaped maze know where the grid ends: in the other
    /// layouts a position beyond the last row or column gives a cell off the grid.
    pub fn to_cell(&self, position: Pos) -> Option<Pos> {
        let between_posts = |index: i32| index.checked_mul(2).map(|double| double + 1);
        match self {
            _ if position.x < 0 || position.y < 0 => None,
            Self::Characters => Some(position),
            Self::Posts => Some(Pos::new(between_posts(position.x)?, between_posts(position.y)?)),
            Self::Picture(placement) => placement.cell(position),
            Self::Shaped(layout) => layout.to_cell(position),
        }
    }

    /// Whether a step of a route goes through a tunnel that is out of sight.
    pub fn passes_under(&self, from: Pos, to: Pos) -> bool {
        let Self::Shaped(layout) = self else { return !from.touches(to) };
        let to = layout.cell(to);
        layout.maze.tiling().neighbours(layout.cell(from)).all(|(_, next)| next != to)
    }

    /// The steps and the cost of `route`. In a drawing only its cells count, and not the gaps between the posts.
    pub fn length(&self, maze: &Maze, route: &Route) -> (usize, f64) {
        if *self != Self::Posts {
            return (route.length(maze), route.cost(maze));
        }
        let entered = route.cells().iter().filter(|cell| cell.x & cell.y & 1 == 1).skip(1);
        entered.fold((0, 0.0), |(steps, cost), &cell| (steps + 1, cost + f64::from(maze.cost(cell))))
    }

    /// The ends and turning points of `route` in the file's own coordinates. The line through them
    /// touches no wall, and in a picture it keeps to the middle of the corridors.
    pub fn polyline(&self, maze: &Maze, route: &Route) -> Vec<Pos> {
        match self {
            Self::Picture(placement) if placement.corridor > 1.0 => middle_line(placement, maze, route),
            Self::Shaped(layout) => layout.polyline(route),
            _ => turning_points(route.cells().iter().map(|&cell| self.to_file(cell))),
        }
    }
}

impl Placement {
    /// The middle pixel of `cell`, or of the nearest cell on the grid.
    pub(super) fn pixel(&self, cell: Pos) -> Pos {
        let middle = |edges: &[f32], index: i32| {
            let index = (index.max(0) as usize).min(edges.len() - 2);
            ((edges[index] + edges[index + 1]) / 2.0) as i32
        };
        Pos::new(middle(&self.columns, cell.x), middle(&self.rows, cell.y))
    }

    /// The cell that covers the middle of `pixel`.
    pub(super) fn cell(&self, pixel: Pos) -> Option<Pos> {
        let index = |edges: &[f32], at: i32| {
            let after = edges.partition_point(|&edge| edge <= at as f32 + 0.5);
            (1..edges.len()).contains(&after).then(|| after as i32 - 1)
        };
        Some(Pos::new(index(&self.columns, pixel.x)?, index(&self.rows, pixel.y)?))
    }
}

/// Drops the points that repeat the one before or lie straight on the way to the next.
fn turning_points(points: impl Iterator<Item = Pos>) -> Vec<Pos> {
    let step = |from: Pos, to: Pos| (i64::from(to.x - from.x), i64::from(to.y - from.y));
    let mut kept: Vec<Pos> = Vec::new();
    for point in points {
        if let [.., before, last] = kept[..] {
            let ((ax, ay), (bx, by)) = (step(before, last), step(last, point));
            if ax * by == ay * bx && ax * bx + ay * by >= 0 {
                kept.pop();
            }
        }
        if kept.last() != Some(&point) {
            kept.push(point);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(list: &[[i32; 2]]) -> Vec<Pos> {
        list.iter().map(|&cell| cell.into()).collect()
    }

    #[test]
    fn a_route_between_posts_is_given_in_maze_cells() {
        let route =
            Route::new(cells(&[[1, 0], [1, 1], [2, 1], [3, 1], [4, 1], [5, 1], [5, 2], [5, 3], [6, 3]]));
        assert_eq!(Layout::Posts.polyline(&Maze::default(), &route), cells(&[[0, 0], [2, 0], [2, 1]]));
        assert_eq!(Layout::Posts.to_cell(Pos::new(2, 1)), Some(Pos::new(5, 3)));
        assert_eq!(Layout::Posts.to_cell(Pos::new(i32::MAX, 1)), None);
    }

    #[test]
    fn uneven_cells_map_to_pixels_and_back() {
        let edges = vec![4.0, 6.0, 20.0, 21.0];
        let picture = Size::new(30, 30);
        let layout =
            Layout::Picture(Placement { picture, columns: edges.clone(), rows: edges, corridor: 1.0 });
        for cell in Size::new(3, 3).cells() {
            assert_eq!(layout.to_cell(layout.to_file(cell)), Some(cell));
        }
        assert_eq!(layout.to_file(Pos::new(1, 2)), Pos::new(13, 20));
        assert_eq!(layout.to_cell(Pos::new(3, 10)), None);
        assert_eq!(layout.to_cell(Pos::new(10, 21)), None);
    }
}
