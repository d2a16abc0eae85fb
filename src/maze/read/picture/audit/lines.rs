//! How much a line in the picture looks like a wall.

use super::{Point, middle, pixel};
use crate::grid::Pos;
use crate::maze::read::picture::canvas::Canvas;
use crate::maze::read::picture::raster::Bounds;
use crate::maze::read::picture::survey::Survey;

const HEADINGS: [Point; 4] = [[1.0, 0.0], [0.0, 1.0], [0.7, 0.7], [0.7, -0.7]];

/// Measures lines in the picture against the survey's walls.
pub struct Lines<'a> {
    canvas: &'a Canvas,
    frame: Bounds,
    /// Pixels of the canvas to one of the survey.
    pub zoom: f32,
    /// How far to either side of a line the floor is looked for.
    span: f32,
    /// How far a typical wall stands out in each channel: below zero if it is darker than the floor.
    wall: [f32; 3],
    is_many_coloured: bool,
    /// On a black floor anything is bright, so a line is measured against half a wall's light at least.
    least_light: u8,
}

impl<'a> Lines<'a> {
    pub fn of(survey: &Survey, canvas: &'a Canvas) -> Self {
        let mut lines = Self {
            canvas,
            frame: survey.frame,
            zoom: survey.scale as f32 / canvas.scale as f32,
            span: survey.gauge.wall + 2.0,
            wall: [0.0; 3],
            is_many_coloured: false,
            least_light: 0,
        };
        let strength = |relief: &[f32; 3]| relief.iter().map(|part| part.abs()).sum::<f32>();
        let across = |at: Pos| {
            let reliefs = HEADINGS.map(|heading| lines.relief(middle(at), heading));
            reliefs.into_iter().max_by(|a, b| strength(a).total_cmp(&strength(b)))
        };
        let on_walls = Bounds::of(survey.frame.size()).scatter(4000).filter(|&at| survey.obstacles.get(at));
        let on_canvas = |at: Pos| pixel(middle(survey.frame.outward(at)).map(|at| at * lines.zoom));
        let least_light = canvas
            .typical_colour(on_walls.clone().take(200).map(on_canvas))
            .into_iter()
            .flatten()
            .max()
            .unwrap_or(0)
            / 2;
        let mut reliefs: Vec<[f32; 3]> = on_walls.take(200).filter_map(across).collect();
        lines.least_light = least_light;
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
        let light =
            f32::from([before, here, after].into_iter().flatten().fold(self.least_light, u8::max)) + 16.0;
        [0, 1, 2].map(|channel| {
            let (low, high) = (before[channel].min(after[channel]), before[channel].max(after[channel]));
            (f32::from(here[channel]) - f32::from(here[channel].clamp(low, high))) / light
        })
    }

    /// The relief at `at` as a share of a wall's, in the channel where it is least like one.
    pub fn likeness(&self, at: Point, heading: Point) -> f32 {
        let strongest = self.wall.iter().fold(0.0, |most: f32, part| most.max(part.abs()));
        let telling = self
            .relief(at, heading)
            .into_iter()
            .zip(self.wall)
            .filter(|(_, wall)| wall.abs() > strongest / 2.0);
        let shares = telling.map(|(relief, wall)| relief / wall);
        shares.reduce(if self.is_many_coloured { f32::max } else { f32::min }).unwrap_or(0.0)
    }

    /// The likeness to a wall of a line through `at` in any direction.
    pub fn likeness_across(&self, at: Pos) -> f32 {
        HEADINGS.into_iter().map(|heading| self.likeness(middle(at), heading)).fold(0.0, f32::max)
    }
}
