//! The cells of a maze, before any wall is opened.

use serde::{Deserialize, Serialize};

use super::{Point, Segment, Shape, Side, distance, polygons, rings};
use crate::grid::{BitGrid, Pos, Size};

/// Cells of one shape, all joined. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiling {
    shape: Shape,
    cells: BitGrid,
}

/// A side of a cell that faces the outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Door {
    /// The cell within.
    pub cell: Pos,
    /// Its side.
    pub side: Side,
}

impl Tiling {
    /// `size` cells across and down, at least 2 each. A round maze is as many across as the smaller of the two.
    pub fn new(shape: Shape, size: Size) -> Self {
        let cells = match shape {
            Shape::Round => BitGrid::from_fn(rings::size(size.width.min(size.height)), |cell| {
                cell.x < rings::sectors(cell.y)
            }),
            _ => BitGrid::full(size),
        };
        Self { shape, cells }
    }

    /// The largest joined part of the cells that `keeps` accepts, and how many others it accepted.
    pub fn retain(&self, keeps: impl Fn(Pos) -> bool) -> Option<(Self, usize)> {
        let mut left = BitGrid::from_fn(self.size(), |cell| self.contains(cell) && keeps(cell));
        let (accepted, mut largest) = (left.count(), Vec::new());
        for first in self.cells() {
            if !left.get(first) {
                continue;
            }
            left.set(first, false);
            let (mut part, mut done) = (vec![first], 0);
            while let Some(&cell) = part.get(done) {
                done += 1;
                for (_, next) in self.neighbours(cell) {
                    if left.get(next) {
                        left.set(next, false);
                        part.push(next);
                    }
                }
            }
            largest = std::cmp::max_by_key(part, largest, Vec::len);
        }
        let mut cells = left;
        largest.iter().for_each(|&cell| cells.set(cell, true));
        (accepted > 0).then_some((Self { shape: self.shape, cells }, accepted - largest.len()))
    }

    /// The kind of its cells.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The columns and rows among which its cells are.
    #[inline]
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// Whether there is such a cell.
    #[inline]
    pub fn contains(&self, cell: Pos) -> bool {
        self.cells.get(cell)
    }

    /// How many cells there are.
    pub fn count(&self) -> usize {
        self.cells.count()
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        self.size().cells().filter(|&cell| self.contains(cell))
    }

    /// How many sides `cell` has.
    #[inline]
    pub fn sides(&self, cell: Pos) -> Side {
        match self.shape {
            Shape::Square => 4,
            Shape::Hex => 6,
            Shape::Triangle => 3,
            Shape::Round => rings::sides(self.size(), cell.y),
        }
    }

    /// The place beyond a side of `cell`, where there may be no cell.
    #[inline]
    pub fn beyond(&self, cell: Pos, side: Side) -> Pos {
        match self.shape {
            Shape::Round => rings::beyond(self.size(), cell, side),
            shape => polygons::beyond(shape, cell, side),
        }
    }

    /// The cell beyond a side of `cell`, or nothing where that is the outside.
    #[inline]
    pub fn neighbour(&self, cell: Pos, side: Side) -> Option<Pos> {
        Some(self.beyond(cell, side)).filter(|&next| self.contains(next))
    }

    /// Each side of `cell` that has a neighbour, with that neighbour.
    #[inline]
    pub fn neighbours(&self, cell: Pos) -> impl Iterator<Item = (Side, Pos)> {
        (0..self.sides(cell)).filter_map(move |side| Some((side, self.neighbour(cell, side)?)))
    }

    /// The side by which the neighbour beyond `side` faces `cell`.
    #[inline]
    pub fn facing(&self, cell: Pos, side: Side) -> Side {
        match self.shape {
            Shape::Square | Shape::Hex => self.sides(cell) - 1 - side,
            Shape::Triangle => [0, 2, 1][usize::from(side)],
            Shape::Round => rings::facing(self.size(), cell, side),
        }
    }

    /// A cell [owns](Self::owns) only sides below this number.
    #[inline]
    pub fn owned_sides(&self) -> Side {
        if self.shape == Shape::Hex { 3 } else { 2 }
    }

    /// Whether the wall at `side` counts as that of `cell`. Of two neighbours, exactly one owns their wall.
    #[inline]
    pub fn owns(&self, cell: Pos, side: Side) -> bool {
        side < self.owned_sides()
            && match self.shape {
                Shape::Square | Shape::Hex => true,
                Shape::Triangle => side > 0 || polygons::points_up(cell),
                Shape::Round => cell.y > 0,
            }
    }

    /// The middle of `cell`. Rows begin at the origin, and rings lie round it.
    #[inline]
    pub fn centre(&self, cell: Pos) -> Point {
        match self.shape {
            Shape::Round => rings::centre(self.size(), cell),
            shape => polygons::centre(shape, cell),
        }
    }

    /// The wall along a side of `cell`.
    #[inline]
    pub fn wall(&self, cell: Pos, side: Side) -> Segment {
        match self.shape {
            Shape::Round => rings::wall(self.size(), cell, side),
            shape => polygons::wall(shape, cell, side),
        }
    }

    /// The cell that holds `point`.
    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let cell = match self.shape {
            Shape::Round => rings::cell_at(self.size(), point),
            shape => polygons::cell_at(shape, point),
        };
        self.contains(cell).then_some(cell)
    }

    /// Every side that faces the outside, or a hole.
    pub fn rim(&self) -> impl Iterator<Item = Door> {
        self.cells().flat_map(move |cell| {
            let outer = (0..self.sides(cell)).filter(move |&side| self.neighbour(cell, side).is_none());
            outer.map(move |side| Door { cell, side })
        })
    }

    /// The top-left and the bottom-right corner of the box round all cells.
    pub fn bounds(&self) -> [Point; 2] {
        let points = self.rim().flat_map(|Door { cell, side }| self.wall(cell, side).points(0.01));
        points.fold([[f32::MAX; 2], [f32::MIN; 2]], |[low, high], [x, y]| {
            [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
        })
    }

    /// The point that lies `away` outside the middle of `door`.
    pub fn outside(&self, Door { cell, side }: Door, away: f32) -> Point {
        let (middle, within) = (self.wall(cell, side).at(0.5), self.centre(cell));
        super::lerp(middle, within, -away / distance(middle, within))
    }

    /// Where a maze is entered and left: the first side that faces the top, and the last that faces the bottom.
    pub fn doors(&self) -> [Door; 2] {
        // Heights nearer than this are level. In a large circle, its sides near the top are.
        const LEVEL: f32 = 1e-3;
        let rim: Vec<_> = self.rim().map(|door| (door, self.outside(door, 1.0)[1])).collect();
        let lowest = |sign: f32| {
            move |best: (Door, f32), next: (Door, f32)| {
                if (next.1 - best.1) * sign > LEVEL { next } else { best }
            }
        };
        [rim.iter().copied().reduce(lowest(-1.0)), rim.iter().copied().rev().reduce(lowest(1.0))]
            .map(|found| found.expect("a tiling has a cell").0)
    }
}
