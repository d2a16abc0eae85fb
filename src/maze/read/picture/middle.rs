//! Moving a route off the walls that it hugs, to the middle of the corridors.

use imageproc::drawing::BresenhamLineIter;

use super::raster::distance_to_segment;
use crate::grid::Pos;
use crate::maze::read::Placement;
use crate::maze::{Maze, Route};

type Point = [f32; 2];

/// Rounds of centring. The line stops moving visibly after about this many.
const ROUNDS: usize = 6;
/// How far the line may stray when points are dropped from it, in corridor widths.
const TOLERANCE: f32 = 0.06;
/// The most points that one segment replaces, which keeps the work linear.
const LONGEST_SEGMENT: usize = 48;

/// The route as a line of picture pixels, on an evenly scaled grid whose corridors are several cells wide.
pub(in crate::maze::read) fn middle_line(placement: &Placement, maze: &Maze, route: &Route) -> Vec<Pos> {
    let cell = placement.columns[1] - placement.columns[0];
    let origin = [placement.columns[0], placement.rows[0]];
    let floor = Floor { maze, origin, cell, corridor: placement.corridor * cell };
    let centre = |&cell: &Pos| <[i32; 2]>::from(placement.pixel(cell)).map(|at| at as f32 + 0.5);
    let lines = route.stretches().map(|stretch| floor.centred_line(stretch.iter().map(centre).collect()));
    lines.flat_map(|line| floor.simplified(&line)).collect()
}

/// The floor in picture pixels.
struct Floor<'a> {
    maze: &'a Maze,
    origin: Point,
    cell: f32,
    corridor: f32,
}

impl Floor<'_> {
    fn centred_line(&self, mut line: Vec<Point>) -> Vec<Point> {
        for round in 0..ROUNDS {
            for index in 1..line.len() - 1 {
                let [before, after] = [line[index - 1], line[index + 1]];
                let smooth = halfway(line[index], halfway(before, after));
                let target = if round + 1 < ROUNDS { self.centred(smooth) } else { smooth };
                if self.is_clear(before, target) && self.is_clear(target, after) {
                    line[index] = target;
                }
            }
        }
        line
    }

    fn contains(&self, point: Point) -> bool {
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.cell);
        x >= 0.0 && y >= 0.0 && self.maze.is_floor(Pos::new(x as i32, y as i32))
    }

    /// Whether the line as drawn in whole pixels stays on the floor, without squeezing between two corners.
    fn is_clear(&self, from: Point, to: Point) -> bool {
        let whole = |point: Point| (point[0] as i32 as f32, point[1] as i32 as f32);
        let on_floor = |x: i32, y: i32| self.contains([x as f32 + 0.5, y as f32 + 0.5]);
        let mut last = None;
        BresenhamLineIter::new(whole(from), whole(to)).all(|(x, y)| {
            let (last_x, last_y) = last.replace((x, y)).unwrap_or((x, y));
            on_floor(x, y) && (x == last_x || y == last_y || on_floor(x, last_y) && on_floor(last_x, y))
        })
    }

    /// `point`, moved towards the middle of four chords through it. A chord that runs along the corridor
    /// is cut short at both ends, and so pulls neither way.
    fn centred(&self, point: Point) -> Point {
        const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
        const STRIDES: usize = 8;
        let stride = (self.corridor * 0.55 / STRIDES as f32).min(self.cell);
        let mut moved = point;
        for [dx, dy] in [[1.0, 0.0], [0.0, 1.0], [SLANT, SLANT], [SLANT, -SLANT]] {
            let reach = |stride: f32| {
                let at = |count: usize| stride * count as f32;
                let is_floor =
                    |&count: &usize| self.contains([point[0] + dx * at(count), point[1] + dy * at(count)]);
                at((1..=STRIDES).take_while(is_floor).count())
            };
            let shift = (reach(stride) + reach(-stride)) / 4.0;
            moved = [moved[0] + dx * shift, moved[1] + dy * shift];
        }
        moved
    }

    /// Keeps only the points that the line needs in order to hold its shape and stay clear.
    fn simplified(&self, line: &[Point]) -> Vec<Pos> {
        let tolerance = (self.corridor * TOLERANCE).max(0.7);
        let mut kept = vec![0];
        let mut from = 0;
        while from + 1 < line.len() {
            let fits = |&to: &usize| {
                let strays = |&point: &Point| distance_to_segment(point, line[from], line[to]) > tolerance;
                !line[from + 1..to].iter().any(strays)
            };
            let farthest = (from + 2..line.len()).take(LONGEST_SEGMENT).take_while(fits).last();
            let mut ends = (from + 2..=farthest.unwrap_or(from)).rev();
            from = ends.find(|&to| self.is_clear(line[from], line[to])).unwrap_or(from + 1);
            kept.push(from);
        }
        let mut pixels: Vec<Pos> =
            kept.into_iter().map(|index| line[index].map(|at| at as i32).into()).collect();
        pixels.dedup();
        pixels
    }
}

fn halfway(a: Point, b: Point) -> Point {
    [(a[0] + b[0]) / 2.0, (a[1] + b[1]) / 2.0]
}
