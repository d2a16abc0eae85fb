//! A second opinion on a reading, from the picture's own colours along its route.

use super::canvas::Canvas;
use super::raster::{Bounds, Hull, Joints, Mask, Pieces};
use super::survey::Survey;
use crate::grid::{BitGrid, Pos};
use crate::maze::Route;
use crate::maze::read::{EndsKind, Layout, Reading};
use crate::maze::search::cheapest_for;

type Point = [f32; 2];

/// A line across the route with more than this share of a wall's contrast is a wall that was missed.
/// Watermarks reach about 0.4, and rulings 0.7.
const WALL_LIKE: f32 = 0.5;
const SURELY_WALL: f32 = 0.85;

/// Whether the route crosses nothing that looks like a wall, and does not just skirt the maze.
pub fn passes(survey: &Survey, reading: &Reading, canvas: &Canvas) -> bool {
    let Ok(problem) = reading.problem(false) else { return true };
    let Ok(route) = cheapest_for(&problem).start(&problem).finish().route else { return true };
    let to_survey = |pixel: Pos| {
        let corner = survey.frame.corner();
        [(pixel.x, corner.x), (pixel.y, corner.y)]
            .map(|(at, corner)| (at as f32 + 0.5) / survey.scale as f32 - corner as f32)
    };
    let line: Vec<Point> =
        reading.layout.polyline(&reading.maze, &route).into_iter().map(to_survey).collect();
    if !survey.is_flawless() && survey.traits.length > 90.0 && skirts(survey, reading, &route) {
        return false;
    }
    let mut steps: Vec<(Point, Point)> =
        line.array_windows().flat_map(|&[from, to]| steps_between(from, to)).collect();

    if let Ok(found) = &survey.ends
        && found.kind != EndsKind::Given
    {
        steps.extend(
            [found.cells.start, found.cells.goals[0]]
                .into_iter()
                .filter_map(|end| way_out(survey, end))
                .flatten(),
        );
    }
    let lines = Lines::of(survey, canvas);
    let known = survey.ink.clone().minus(&survey.obstacles).dilated(2);
    let barrier = |&(at, [dx, dy]): &(Point, Point)| {
        // A speck or a blade of grass bars one of three tracks side by side. A wall bars them all.
        let on_track = |side: f32| {
            let aside = side * survey.gauge.corridor;
            let slant = aside.abs().ceil() as i32;
            let point =
                |along: i32| [at[0] - dy * aside + dx * along as f32, at[1] + dx * aside + dy * along as f32];
            (-slant..=slant).map(|along| lines.likeness(point(along), [dx, dy])).fold(0.0, f32::max)
        };
        match on_track(0.0) {
            _ if known.get(pixel(at)) => 0.0,
            faint @ ..0.25 => faint,
            middle => middle.min(on_track(-0.2)).min(on_track(0.2)),
        }
    };
    let stretch = (2.0 * survey.gauge.corridor) as usize;
    let mut barriers: Vec<f32> =
        steps.chunks(stretch.max(1)).map(|steps| steps.iter().map(barrier).fold(0.0, f32::max)).collect();
    barriers.sort_unstable_by(|a, b| b.total_cmp(a));
    // On ruled paper there is a line in every stretch, and only one that stands out from them counts.
    let limit =
        barriers.get(barriers.len() / 3).map_or(0.0, |ruling| 1.5 * ruling).clamp(WALL_LIKE, SURELY_WALL);
    survey.gauge.corridor * lines.zoom < 5.0 || barriers.first().is_none_or(|&strongest| strongest <= limit)
}

fn pixel(at: Point) -> Pos {
    at.map(|at| at as i32).into()
}

/// Points a pixel apart, each with the direction of travel.
fn steps_between(from: Point, to: Point) -> impl Iterator<Item = (Point, Point)> {
    let length = ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt();
    let heading = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
    (0..length.ceil() as u32)
        .map(move |step| ([0, 1].map(|axis| from[axis] + heading[axis] * step as f32), heading))
}

/// Whether the route goes around the bulk of the floor and not through it, as it does between a maze and
/// a frame or ruling that was taken for its outer wall.
fn skirts(survey: &Survey, reading: &Reading, route: &Route) -> bool {
    let Layout::Picture(placement) = &reading.layout else { return false };
    let floor = reading.maze.floor();
    if survey.traits.openings - survey.traits.plugged < 2 {
        let rim = survey.outside.dilated((1.1 * survey.gauge.corridor + survey.gauge.wall) as u32);
        let is_in_rim = |&&cell: &&Pos| rim.get(survey.position(placement.pixel(cell)));
        if route.cells().iter().filter(is_in_rim).count() * 100 > route.cells().len() * 88
            && route.steps() as f32 > 12.0 * placement.corridor.max(2.0)
        {
            return true;
        }
    }
    let mut walked = BitGrid::new(floor.size());
    route.cells().iter().for_each(|&cell| walked.set(cell, true));
    for _ in 1..placement.corridor.ceil() as u32 {
        walked = walked.dilated(1).and(floor);
    }
    let branches = Pieces::of(&floor.clone().minus(&walked), Joints::Sides);
    let total: u32 = branches.all.iter().map(|branch| branch.perimeter).sum();
    let large: Vec<usize> =
        (0..branches.all.len()).filter(|&id| branches.all[id].perimeter * 8 > total).collect();
    let bulk = Hull::around(large.iter().flat_map(|&id| branches.hull(id).corners().collect::<Vec<_>>()));
    let within = route.cells().iter().filter(|&&cell| bulk.contains(cell, 0.0)).count();
    large.iter().map(|&id| branches.all[id].perimeter).sum::<u32>() * 10 > total * 7
        && within * 8 < route.cells().len()
}

/// The steps through the opening at `end`, if that is where it lies.
fn way_out(survey: &Survey, end: Pos) -> Option<impl Iterator<Item = (Point, Point)>> {
    end.neighbours().into_iter().find(|&at| survey.outside.get(at))?;
    let around = Bounds::pixel(end).grown((survey.gauge.corridor + survey.gauge.wall) as i32);
    let outside = around.scatter(200).filter(|&at| survey.outside.get(at));
    let sum = outside
        .fold([0.0; 2], |sum: Point, at| [sum[0] + (at.x - end.x) as f32, sum[1] + (at.y - end.y) as f32]);
    let from = [end.x as f32 + 0.5, end.y as f32 + 0.5];
    let steps = steps_between(from, [from[0] + sum[0], from[1] + sum[1]]);
    Some(steps.take((0.5 * survey.gauge.corridor + survey.gauge.wall) as usize))
}

/// Measures lines in the picture against the survey's walls.
struct Lines<'a> {
    canvas: &'a Canvas,
    frame: Bounds,
    /// Pixels of the canvas to one of the survey.
    zoom: f32,
    /// How far to either side of a line the floor is looked for.
    span: f32,
    /// How far a typical wall stands out in each channel: below zero if it is darker than the floor.
    wall: [f32; 3],
    is_many_coloured: bool,
}

impl<'a> Lines<'a> {
    fn of(survey: &Survey, canvas: &'a Canvas) -> Self {
        let mut lines = Self {
            canvas,
            frame: survey.frame,
            zoom: survey.scale as f32 / canvas.scale as f32,
            span: survey.gauge.wall + 2.0,
            wall: [0.0; 3],
            is_many_coloured: false,
        };
        let strength = |relief: &[f32; 3]| relief.iter().map(|part| part.abs()).sum::<f32>();
        let across = |at: Pos| {
            let reliefs = [[1.0, 0.0], [0.0, 1.0], [0.7, 0.7], [0.7, -0.7]]
                .map(|heading| lines.relief([at.x as f32 + 0.5, at.y as f32 + 0.5], heading));
            reliefs.into_iter().max_by(|a, b| strength(a).total_cmp(&strength(b)))
        };
        let on_walls = Bounds::of(survey.frame.size()).scatter(4000).filter(|&at| survey.obstacles.get(at));
        let mut reliefs: Vec<[f32; 3]> = on_walls.take(200).filter_map(across).collect();
        // The weaker half lie on the flanks of a wall.
        reliefs.sort_by(|a, b| strength(b).total_cmp(&strength(a)));
        reliefs.truncate(reliefs.len().div_ceil(2));
        lines.wall = [0, 1, 2].map(|channel| {
            reliefs.iter().map(|relief| relief[channel]).sum::<f32>() / reliefs.len().max(1) as f32
        });
        let is_odd = |relief: &&[f32; 3]| {
            (0..3)
                .map(|channel| {
                    (relief[channel] / strength(relief) - lines.wall[channel] / strength(&lines.wall)).abs()
                })
                .sum::<f32>()
                > 0.2
        };
        lines.is_many_coloured = reliefs.iter().filter(is_odd).count() * 3 > reliefs.len();
        lines
    }

    /// How far `at` stands out from both points a span away along `heading`, as a share of the light there.
    fn relief(&self, at: Point, heading: Point) -> [f32; 3] {
        let corner = [self.frame.left as f32, self.frame.top as f32];
        let colour = |by: f32| {
            self.canvas
                .colour(pixel([0, 1].map(|axis| (corner[axis] + at[axis] + heading[axis] * by) * self.zoom)))
        };
        let [before, here, after] = [-self.span, 0.0, self.span].map(colour);
        let light = f32::from(*[before, here, after].as_flattened().iter().max().unwrap_or(&0)) + 16.0;
        [0, 1, 2].map(|channel| {
            let (low, high) = (before[channel].min(after[channel]), before[channel].max(after[channel]));
            (f32::from(here[channel]) - f32::from(here[channel].clamp(low, high))) / light
        })
    }

    /// The relief at `at` as a share of a wall's, in the channel where it is least like one.
    fn likeness(&self, at: Point, heading: Point) -> f32 {
        let strongest = self.wall.iter().fold(0.0, |most: f32, part| most.max(part.abs()));
        let telling = self
            .relief(at, heading)
            .into_iter()
            .zip(self.wall)
            .filter(|(_, wall)| wall.abs() > strongest / 2.0);
        let shares = telling.map(|(relief, wall)| relief / wall);
        shares.reduce(if self.is_many_coloured { f32::max } else { f32::min }).unwrap_or(0.0)
    }
}
