//! The geometry of cells that lie in rows: squares, hexagons and triangles.

use super::{Point, Segment, Shape, Side};
use crate::grid::{Dir, Pos};

const HALF_ROOT_3: f32 = 0.866_025_4;
/// Hexagons and triangles are drawn larger than squares, so that their corridors look as wide. Chosen by eye.
const HEX_WIDTH: f32 = 1.25;
const TRIANGLE_SIDE: f32 = 1.4;

/// From one column to the next, and from one row to the next.
pub fn pitch(shape: Shape) -> [f32; 2] {
    match shape {
        Shape::Square | Shape::Round => [1.0; 2],
        Shape::Hex => [HEX_WIDTH, HEX_WIDTH * HALF_ROOT_3],
        Shape::Triangle => [TRIANGLE_SIDE / 2.0, TRIANGLE_SIDE * HALF_ROOT_3],
    }
}

#[inline]
pub fn points_up(triangle: Pos) -> bool {
    (triangle.x + triangle.y) & 1 == 1
}

/// The cell beyond a side, on a tiling without an edge.
#[inline]
pub fn beyond(shape: Shape, cell: Pos, side: Side) -> Pos {
    let (dx, dy) = match shape {
        Shape::Hex => {
            let shift = cell.y & 1;
            [(shift - 1, 1), (shift, 1), (1, 0), (-1, 0), (shift - 1, -1), (shift, -1)][usize::from(side)]
        }
        Shape::Triangle if side == 0 && !points_up(cell) => Dir::Up.offset(),
        _ => Dir::ALL[usize::from(side)].offset(),
    };
    Pos::new(cell.x + dx, cell.y + dy)
}

/// The centre of a cell in halves of a column and sixths of a row, in which every corner is whole too.
#[inline]
fn whole_centre(shape: Shape, cell @ Pos { x, y }: Pos) -> [i32; 2] {
    match shape {
        Shape::Hex => [2 * x + 1 + (y & 1), 6 * y + 4],
        Shape::Triangle => [2 * x + 2, 6 * y + if points_up(cell) { 4 } else { 2 }],
        _ => [2 * x + 1, 6 * y + 3],
    }
}

#[inline]
fn to_point(shape: Shape, [x, y]: [i32; 2]) -> Point {
    let [across, down] = pitch(shape);
    [x as f32 * (across / 2.0), y as f32 * (down / 6.0)]
}

#[inline]
pub fn centre(shape: Shape, cell: Pos) -> Point {
    to_point(shape, whole_centre(shape, cell))
}

/// Walls run from left to right, or else down, so that those of a row or column follow on from each other.
#[inline]
pub fn wall(shape: Shape, cell: Pos, side: Side) -> Segment {
    const SQUARE: [[i32; 4]; 4] = [[-1, 3, 1, 3], [1, -3, 1, 3], [-1, -3, -1, 3], [-1, -3, 1, -3]];
    const HEX: [[i32; 4]; 6] =
        [[-1, 2, 0, 4], [0, 4, 1, 2], [1, -2, 1, 2], [-1, -2, -1, 2], [-1, -2, 0, -4], [0, -4, 1, -2]];
    const POINTING_UP: [[i32; 4]; 3] = [[-2, 2, 2, 2], [0, -4, 2, 2], [-2, 2, 0, -4]];
    const POINTING_DOWN: [[i32; 4]; 3] = [[-2, -2, 2, -2], [0, 4, 2, -2], [-2, -2, 0, 4]];
    let sides: &[[i32; 4]] = match shape {
        Shape::Hex => &HEX,
        Shape::Triangle if points_up(cell) => &POINTING_UP,
        Shape::Triangle => &POINTING_DOWN,
        _ => &SQUARE,
    };
    let ([x, y], [x0, y0, x1, y1]) = (whole_centre(shape, cell), sides[usize::from(side)]);
    Segment::Line([to_point(shape, [x + x0, y + y0]), to_point(shape, [x + x1, y + y1])])
}

/// The cell that holds `point`, on a tiling without an edge. In a regular tiling it has the nearest centre.
pub fn cell_at(shape: Shape, point: Point) -> Pos {
    // Far beyond the largest maze, and far from overflowing.
    const FARTHEST: f32 = 1e6;
    let [x, y] =
        [0, 1].map(|axis| (point[axis] / pitch(shape)[axis]).clamp(-FARTHEST, FARTHEST).floor() as i32);
    let away = |cell: &Pos| super::distance(centre(shape, *cell), point);
    let nearby = [Pos::new(x, y), Pos::new(x - 1, y), Pos::new(x, y - 1), Pos::new(x - 1, y - 1)];
    nearby.into_iter().min_by(|one, other| away(one).total_cmp(&away(other))).expect("there are four")
}
