//! A second opinion on a reading, from the picture's own colours along its route.

mod lines;
mod skirting;

use self::lines::Lines;
use self::skirting::{has_moat, skirts};
use super::canvas::Canvas;
use super::raster::{Bounds, Mask};
use super::survey::Survey;
use crate::grid::Pos;
use crate::maze::read::{EndsKind, Reading};
use crate::maze::search::cheapest_for;

type Point = [f32; 2];
/// A place and a direction of travel.
type Step = (Point, Point);

/// A line across the route with more than this share of a wall's contrast is a wall that was missed.
/// Watermarks reach about 0.4.
const WALL_LIKE: f32 = 0.5;
/// Rulings reach about 0.7.
const SURELY_WALL: f32 = 0.85;
/// In a narrower corridor, in pixels, there is no clear floor to measure a line against.
const NARROWEST: f32 = 5.0;

/// Whether the route goes through the maze and crosses nothing that looks like a wall, and its openings
/// lead out of the maze.
pub fn passes(survey: &Survey, reading: &Reading, canvas: &Canvas, has_light_walls: bool) -> bool {
    let (Ok(found), Ok(problem)) = (&survey.ends, reading.problem(false)) else { return true };
    let Ok(route) = cheapest_for(&problem).start(&problem).finish().route else { return true };
    if has_moat(survey) || skirts(survey, reading, &route, has_light_walls) {
        return false;
    }
    let lines = Lines::of(survey, canvas);
    if survey.gauge.corridor * lines.zoom < NARROWEST {
        return true;
    }
    let to_survey = |pixel: Pos| {
        let ([x, y], scale) = (middle(pixel), survey.scale as f32);
        [x / scale - survey.frame.left as f32, y / scale - survey.frame.top as f32]
    };
    let line: Vec<Point> =
        reading.layout.polyline(&reading.maze, &route).into_iter().map(to_survey).collect();
    let along: Vec<Step> = line.array_windows().flat_map(|&[from, to]| steps_between(from, to)).collect();
    let is_opening = |end: &Pos| {
        found.kind != EndsKind::Given && end.neighbours().into_iter().any(|at| survey.outside.get(at))
    };
    let openings: Vec<Pos> =
        [found.cells.start, found.cells.goals[0]].into_iter().filter(is_opening).collect();
    let ways_out: Vec<Vec<Step>> = openings.iter().map(|&opening| way_out(survey, opening)).collect();
    !crosses_wall(survey, &lines, &along, &ways_out)
        && !openings.iter().any(|&opening| goes_on(survey, &lines, opening))
}

fn crosses_wall(survey: &Survey, lines: &Lines, along: &[Step], ways_out: &[Vec<Step>]) -> bool {
    let cleared = survey.cleared.dilated(2);
    let barrier = |&(at, [dx, dy]): &Step| {
        // A speck or a blade of grass bars one of three tracks side by side. A wall bars them all.
        let on_track = |side: f32| {
            let aside = side * survey.gauge.corridor;
            let slant = aside.abs().ceil() as i32;
            let point =
                |ahead: i32| [at[0] - dy * aside + dx * ahead as f32, at[1] + dx * aside + dy * ahead as f32];
            (-slant..=slant).map(|ahead| lines.likeness(point(ahead), [dx, dy])).fold(0.0, f32::max)
        };
        match on_track(0.0) {
            _ if cleared.get(pixel(at)) => 0.0,
            faint @ ..0.25 => faint,
            middle => middle.min(on_track(-0.2)).min(on_track(0.2)),
        }
    };
    let stretches = along.chunks((2.0 * survey.gauge.corridor).ceil() as usize);
    let last = stretches.len().saturating_sub(1);
    let strongest_in = |(index, stretch): (usize, &[Step])| {
        let strongest = stretch.iter().map(barrier).fold(0.0, f32::max);
        // What stands out far more than a wall at either end is a sign.
        if strongest > 2.0 && (index == 0 || index >= last) { 0.0 } else { strongest }
    };
    let mut barriers: Vec<f32> =
        stretches.chain(ways_out.iter().map(Vec::as_slice)).enumerate().map(strongest_in).collect();
    barriers.sort_unstable_by(|a, b| b.total_cmp(a));
    // On ruled paper there is a line in every stretch, and only one that stands out from them counts.
    let limit =
        barriers.get(barriers.len() / 3).map_or(0.0, |ruling| 1.5 * ruling).clamp(WALL_LIKE, SURELY_WALL);
    barriers.first().is_some_and(|&strongest| strongest > limit)
}

/// Whether there are more walls beyond an opening that the mask does not show, as when a shadow hides
/// part of a maze.
fn goes_on(survey: &Survey, lines: &Lines, opening: Pos) -> bool {
    let pitch = survey.gauge.corridor + survey.gauge.wall;
    let seen = survey.ink.dilated(2);
    let around = Bounds::pixel(opening)
        .grown((4.0 * pitch) as i32)
        .scatter(1500)
        .filter(|&at| seen.size().contains(at));
    let missed = |is_outside: bool| {
        let places: Vec<Pos> = around.clone().filter(|&at| survey.outside.get(at) == is_outside).collect();
        let is_missed = |&&at: &&Pos| !seen.get(at) && lines.likeness_across(at) > WALL_LIKE;
        places.iter().filter(is_missed).count() as f32 / places.len().max(1) as f32
    };
    // Rulings and grain are missed on both sides.
    missed(true) > 3.0 * missed(false) + 0.35 * survey.gauge.wall / pitch
}

/// The steps from an opening to the outer face of the wall, and a little beyond.
fn way_out(survey: &Survey, opening: Pos) -> Vec<Step> {
    let around = Bounds::pixel(opening).grown((survey.gauge.corridor + survey.gauge.wall) as i32);
    let outside = around.scatter(200).filter(|&at| survey.outside.get(at));
    let outwards =
        outside.fold(opening, |sum, at| Pos::new(sum.x + at.x - opening.x, sum.y + at.y - opening.y));
    steps_between(middle(opening), middle(outwards))
        .take((0.5 * survey.gauge.corridor + survey.gauge.wall) as usize)
        .collect()
}

/// Steps a pixel apart.
fn steps_between(from: Point, to: Point) -> impl Iterator<Item = Step> {
    let length = ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt();
    let heading = [0, 1].map(|axis| (to[axis] - from[axis]) / length);
    (0..length.ceil() as u32)
        .map(move |step| ([0, 1].map(|axis| from[axis] + heading[axis] * step as f32), heading))
}

fn middle(pixel: Pos) -> Point {
    [pixel.x as f32 + 0.5, pixel.y as f32 + 0.5]
}

fn pixel(at: Point) -> Pos {
    at.map(|at| at as i32).into()
}
