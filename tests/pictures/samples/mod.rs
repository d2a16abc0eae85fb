//! Seeded pictures of mazes, each with the truth that a route through it is judged by.

mod capture;
mod geometry;
mod pen;
mod plan;
mod style;
mod worksheet;

use image::DynamicImage;
use mazesnake::grid::Pos;
use mazesnake::maze::read::{ReadOptions, picture};
use mazesnake::maze::search::Algorithm;
use mazesnake::random::{Random, seeded};
use rand::RngExt;
use rand::seq::IndexedRandom;

pub use self::capture::Capture;
use self::geometry::{Line, Point, cross, distance};
use self::plan::Plan;
pub use self::plan::{Shape, Task};
pub use self::style::Style;
pub use self::worksheet::Extra;

/// How far an end may lie from the true one, in cells.
const END_SLACK: f32 = 2.0;

/// What a picture shows and how.
#[derive(Clone, Debug)]
pub struct Brief {
    pub seed: u64,
    pub shape: Shape,
    pub task: Task,
    pub style: Style,
    pub extras: Vec<Extra>,
    pub capture: Capture,
    /// About how many cells the maze is across.
    pub across: i32,
    /// About how many pixels a cell is across.
    pub unit: f32,
}

/// A picture, and where things are in it.
pub struct Sample {
    pub image: DynamicImage,
    walls: Vec<Line>,
    rim: Vec<Line>,
    ends: [Point; 2],
    slack: f32,
    is_blocked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// A right route, or none where there is none.
    Right,
    Refused(String),
    Wrong(&'static str),
}

impl Brief {
    /// Any mixture that occurs in practice.
    pub fn draw(seed: u64) -> Self {
        let random = &mut seeded(seed);
        let style = Style::ALL[seed as usize % Style::ALL.len()];
        let by_hand = matches!(style, Style::Pencil | Style::Pen);
        let captures: &[Capture] = match style {
            Style::Pencil | Style::Pen => &[Capture::Photo, Capture::Photo, Capture::Jpeg],
            Style::Thin | Style::Thick => &[
                Capture::Clean,
                Capture::Jpeg,
                Capture::Scan,
                Capture::Photo,
                Capture::Photo,
                Capture::Screen,
            ],
            _ => &[Capture::Clean, Capture::Jpeg, Capture::Jpeg, Capture::Photo, Capture::Screen],
        };
        let capture = *captures.choose(random).unwrap();
        let shape = if style == Style::Pencil { Shape::Square } else { Shape::draw(random) };
        let task = *[
            Task::Openings,
            Task::Openings,
            Task::Openings,
            Task::Openings,
            Task::Blocked,
            Task::Centre,
            Task::Marks,
        ]
        .choose(random)
        .unwrap();
        let task = if task == Task::Marks && (capture == Capture::Scan || style == Style::ManyColoured) {
            Task::Openings
        } else {
            task
        };
        let extras = if random.random_bool(if by_hand { 0.4 } else { 0.7 }) {
            Extra::draw_some(random)
        } else {
            Vec::new()
        };
        let across = random.random_range(8..if by_hand { 17 } else { 28 });
        let least = if capture == Capture::Clean || capture == Capture::Jpeg { 12.0 } else { 18.0 };
        Self {
            seed,
            shape,
            task,
            style,
            extras,
            capture,
            across,
            unit: random.random_range(least..least + 300.0 / across as f32),
        }
    }

    pub fn paint(&self) -> Sample {
        let random = &mut seeded(!self.seed);
        let plan = Plan::new(self.shape, self.task, self.across, random.random_bool(0.2), random);
        let margin = if self.extras.is_empty() && !self.capture.is_photo() {
            random.random_range(0.4..2.0)
        } else {
            random.random_range(3.2..4.5)
        };
        let page = plan.reach.map(|reach| reach + margin);
        let colours @ [paper, ink] = self.style.colours(random);
        let mut pen = self.capture.page(page, self.unit, paper, random);
        if self.style == Style::Pencil {
            style::rule(&mut pen, page, random);
        } else if random.random_bool(0.15) {
            pen.wave = random.random_range(0.1..0.35);
        }
        // The doors of a hexagon are only as wide as its sides.
        let door = if self.shape == Shape::Hexagons { 0.69 } else { 1.0 };
        let thickness = self.style.thickness(self.unit * door, random) * door;
        self.style.draw(&mut pen, &plan, thickness, colours, random);
        self.extras
            .iter()
            .for_each(|extra| extra.draw(&mut pen, &plan, door - thickness, margin, ink, random));
        if self.task == Task::Marks {
            let colours = if self.style == Style::Hedges {
                [[40, 70, 230], [230, 30, 30]]
            } else {
                [[20, 180, 50], [230, 30, 30]]
            };
            let size = random.random_range(0.5..0.85) * (door - thickness);
            plan.ends.into_iter().zip(colours).for_each(|(end, colour)| pen.dot(end, size, colour));
        } else if self.task == Task::Centre && self.extras.contains(&Extra::Figures) {
            worksheet::figure(&mut pen, [0.0; 2], 1.3, ink, random);
        }
        let in_pixels = |lines: &[Line]| lines.iter().map(|line| line.map(|at| pen.pixel(at))).collect();
        let (walls, rim, ends) =
            (in_pixels(&plan.walls), in_pixels(&plan.rim), plan.ends.map(|end| pen.pixel(end)));
        let image = self.capture.develop(pen.image, random).into();
        Sample {
            image,
            walls,
            rim,
            ends,
            slack: END_SLACK * self.unit,
            is_blocked: self.task == Task::Blocked,
        }
    }
}

impl Sample {
    /// Options that give the true ends.
    pub fn given_ends(&self) -> ReadOptions {
        let [start, goal] = self.ends.map(|end| Some(Pos::from(end.map(|at| at as i32))));
        ReadOptions { start, goal, ..ReadOptions::default() }
    }

    /// Reads and solves the picture, and judges the outcome.
    pub fn solve(&self, options: &ReadOptions, algorithm: &Algorithm) -> Verdict {
        let reading = match picture::from_image(&self.image, options) {
            Ok(reading) => reading,
            Err(error) => return Verdict::Refused(error.to_string()),
        };
        match reading.problem(false).map(|problem| algorithm.start(&problem).finish().route) {
            Err(why) => Verdict::Refused(why.to_string()),
            Ok(Err(_)) if self.is_blocked => Verdict::Right,
            Ok(Err(failure)) => Verdict::Refused(failure.to_string()),
            Ok(Ok(route)) => self
                .fault(&reading.layout.polyline(&reading.maze, &route))
                .map_or(Verdict::Right, Verdict::Wrong),
        }
    }

    fn fault(&self, route: &[Pos]) -> Option<&'static str> {
        let points: Vec<Point> = route.iter().map(|at| [at.x as f32 + 0.5, at.y as f32 + 0.5]).collect();
        let is_near = |at: Point, end: usize| distance(at, self.ends[end]) <= self.slack;
        let is_inside = |at: Point| {
            self.rim.iter().filter(|&&side| cross(side, [at, [-977.0, -1013.0]])).count() % 2 == 1
        };
        let (first, last) = (points[0], points[points.len() - 1]);
        if !(is_near(first, 0) && is_near(last, 1) || is_near(first, 1) && is_near(last, 0)) {
            Some("joins the wrong ends")
        } else if points.array_windows().any(|&leg| self.walls.iter().any(|&wall| cross(wall, leg))) {
            Some("crosses a wall")
        } else if self.is_blocked
            || points.iter().any(|&at| !is_inside(at) && !is_near(at, 0) && !is_near(at, 1))
        {
            Some("leaves the maze")
        } else {
            None
        }
    }
}

/// A page with nothing but lines of capitals.
pub fn page_of_text(lines: usize, random: &mut Random) -> DynamicImage {
    let mut pen = Capture::Clean.page([10.0; 2], 25.0, [255; 3], random);
    let pitch = 18.0 / lines as f32;
    for line in 0..lines {
        pen.write([0.0, (line as f32 + 0.5) * pitch - 9.0], lines * 2, 0.6 * pitch, [0; 3], random);
    }
    pen.image.into()
}
