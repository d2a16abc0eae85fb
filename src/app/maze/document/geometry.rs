//! Where a maze's cells lie on its board. On a lattice, every other row and column is a thin one for walls.

use std::sync::Arc;

use bevy::prelude::*;

use crate::grid::{Pos, Size};
use crate::maze::Maze;
use crate::maze::read::{Layout, Placement, ShapedLayout};
use crate::maze::shape::Point;

/// The thickness of a wall between posts, in corridors. A picture's walls are drawn no thinner.
const THIN: f32 = 0.22;

/// A shaped maze is drawn as a mesh, which takes too much memory for more cells than this many squared.
pub const MOST_SHAPED_SIDE: u32 = 300;

/// A maze whose cells are not plain squares, laid over the grid that is searched.
#[derive(Debug, PartialEq)]
pub struct ShapedGeometry {
    pub layout: ShapedLayout,
    /// Where the origin of its cells lies on the board.
    origin: Vec2,
    bounds: [Point; 2],
}

impl ShapedGeometry {
    pub fn on_board(&self, point: Point) -> Vec2 {
        self.origin + Vec2::from(point)
    }
}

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
#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    pub columns: Axis,
    pub rows: Axis,
    /// The width of a corridor in board units: 1 on a lattice, and more where cells are specks of a picture.
    pub corridor: f32,
    /// Whether its walls are thin ones between posts.
    pub has_posts: bool,
    /// While the board is a picture: where the cells lie on that, and its pixels to a board unit.
    picture: Option<(Arc<Placement>, f32)>,
    /// Its own cells, if they are not those of the grid and are few enough to draw.
    pub shaped: Option<Arc<ShapedGeometry>>,
}

impl Geometry {
    /// `is_on_picture` makes the board the picture that `layout` refers to, if there is one.
    pub fn of(maze: &Maze, layout: &Layout, is_on_picture: bool) -> Self {
        if let Layout::Shaped(layout) = layout {
            return Self::of_shaped(layout);
        }
        let (size, has_posts) = (maze.size(), maze.has_posts());
        let Layout::Picture(placement) = layout else {
            let axis = Axis { widths: [if has_posts { THIN } else { 1.0 }, 1.0] };
            return Self {
                size,
                columns: axis,
                rows: axis,
                corridor: 1.0,
                has_posts,
                picture: None,
                shaped: None,
            };
        };
        let unit = Self::pixels_a_unit(placement);
        let thinnest = if is_on_picture { f32::EPSILON } else { THIN };
        let [columns, rows] = [&placement.columns, &placement.rows].map(|edges| Axis {
            widths: Axis::between(edges).widths.map(|width| (width / unit).max(thinnest)),
        });
        let picture = is_on_picture.then(|| (Arc::new(placement.clone()), unit));
        Self { size, columns, rows, corridor: placement.corridor, has_posts, picture, shaped: None }
    }

    fn of_shaped(layout: &ShapedLayout) -> Self {
        let tiling = layout.maze.tiling();
        let [first, second] = [0, 1].map(|index| Vec2::from(tiling.grid_point(Pos::new(index, index))));
        let (step, is_drawn) = (second - first, tiling.count() <= MOST_SHAPED_SIDE.pow(2) as usize);
        let shaped = is_drawn.then(|| {
            Arc::new(ShapedGeometry {
                layout: layout.clone(),
                origin: step / 2.0 - first,
                bounds: tiling.bounds(),
            })
        });
        let [columns, rows] = step.to_array().map(|width| Axis { widths: [width; 2] });
        Self {
            size: tiling.grid_size(),
            columns,
            rows,
            corridor: 1.0,
            has_posts: false,
            picture: None,
            shaped,
        }
    }

    /// The pixels that the widest kind of column or row takes.
    pub fn pixels_a_unit(placement: &Placement) -> f32 {
        let widths =
            [&placement.columns, &placement.rows].into_iter().flat_map(|edges| Axis::between(edges).widths);
        widths.fold(f32::MIN_POSITIVE, f32::max)
    }

    /// Whether a cell is as wide as a corridor.
    pub fn is_lattice(&self) -> bool {
        self.corridor <= 1.0
    }

    pub fn is_on_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// The picture's pixels to a board unit, while the board is the picture.
    pub fn pixels(&self) -> f32 {
        self.picture.as_ref().map_or(1.0, |&(_, unit)| unit)
    }

    /// The top left corner of `cell` if all columns of a kind were equally wide, which is how the shader sees them.
    pub fn even_corner(&self, cell: Pos) -> Vec2 {
        Vec2::new(self.columns.edge(cell.x), self.rows.edge(cell.y))
    }

    /// The top left corner of `cell`.
    pub fn corner(&self, cell: Pos) -> Vec2 {
        let Some((placement, unit)) = &self.picture else { return self.even_corner(cell) };
        let edge = |edges: &[f32], index: i32| edges[(index.max(0) as usize).min(edges.len() - 1)];
        Vec2::new(edge(&placement.columns, cell.x), edge(&placement.rows, cell.y)) / *unit
    }

    /// The middle of `cell`.
    pub fn centre(&self, cell: Pos) -> Vec2 {
        if let Some(shaped) = &self.shaped {
            let tiling = shaped.layout.maze.tiling();
            return shaped.on_board(
                tiling.cell_of_grid(cell).map_or(tiling.grid_point(cell), |cell| tiling.centre(cell)),
            );
        }
        self.corner(cell).midpoint(self.corner(Pos::new(cell.x + 1, cell.y + 1)))
    }

    /// The cell at `point`, which may lie off the grid.
    pub fn cell_at(&self, point: Vec2) -> Pos {
        if let Some((placement, unit)) = &self.picture {
            let index = |edges: &[f32], at: f32| edges.partition_point(|&edge| edge <= at * unit) as i32 - 1;
            return Pos::new(index(&placement.columns, point.x), index(&placement.rows, point.y));
        }
        let point = point.clamp(self.floor().min - 2.0, self.floor().max + 2.0);
        Pos::new(self.columns.index_at(point.x), self.rows.index_at(point.y))
    }

    /// The whole grid.
    pub fn floor(&self) -> Rect {
        if let Some(shaped) = &self.shaped {
            return Rect::from_corners(shaped.on_board(shaped.bounds[0]), shaped.on_board(shaped.bounds[1]));
        }
        let beyond = Pos::new(self.size.width as i32, self.size.height as i32);
        Rect::from_corners(self.corner(Pos::new(0, 0)), self.corner(beyond))
    }

    /// The width of the paper around the grid.
    pub fn margin(&self) -> f32 {
        (self.floor().size().max_element() * 0.015).max(0.45)
    }

    /// What a board must keep in view: the whole picture, or the grid on its paper.
    pub fn bounds(&self) -> Rect {
        let Some((placement, unit)) = &self.picture else { return self.floor().inflate(self.margin()) };
        Rect::from_corners(
            Vec2::ZERO,
            UVec2::new(placement.picture.width, placement.picture.height).as_vec2() / *unit,
        )
    }

    /// The middle of `pixel`, while the board is the picture.
    pub fn of_pixel(&self, pixel: Pos) -> Vec2 {
        (IVec2::new(pixel.x, pixel.y).as_vec2() + 0.5) / self.pixels()
    }

    /// The pixel nearest to `point` of the picture that `layout` refers to.
    pub fn pixel_at(&self, point: Vec2, layout: &Layout) -> Pos {
        let Some((placement, unit)) = &self.picture else { return layout.to_file(self.cell_at(point)) };
        let last = IVec2::new(placement.picture.width as i32, placement.picture.height as i32) - 1;
        (point * *unit).as_ivec2().clamp(IVec2::ZERO, last).to_array().into()
    }
}
