//! SVG files, sized to print on one sheet.

use std::ops::Range;

use base64::Engine;

use super::colours::{Colour, PAPER, WALL, terrain};
use super::overlay::{self, Stroke};
use super::{Drawing, ExportError, chart, jpeg};
use crate::grid::{Pos, Size};
use crate::maze::Maze;
use crate::maze::read::Picture;
use crate::maze::ruling::Ruling;

/// What both A4 and Letter leave inside a printer's margins, in millimetres.
const SHEET: [f32; 2] = [185.0, 250.0];
/// The most millimetres that a unit of a drawn grid takes, so that a tiny maze does not fill the sheet.
const LARGEST_UNIT: f32 = 0.4;
/// The longer side of an embedded picture: the sheet at 300 dots an inch.
const EMBEDDED_SIDE: u32 = 3000;

pub fn write(drawing: &Drawing) -> Result<Vec<u8>, ExportError> {
    let maze = &drawing.reading.maze;
    let ruling = chart::widest_ruling(maze);
    document(ruling.picture(maze.size()), cells(maze, ruling), &overlay::on_chart(drawing, ruling))
}

pub fn write_picture(picture: &Picture, strokes: &[Stroke]) -> Result<Vec<u8>, ExportError> {
    document(picture.size(), embedded(picture)?, strokes)
}

fn document(size: Size, mut body: String, strokes: &[Stroke]) -> Result<Vec<u8>, ExportError> {
    body.extend(strokes.iter().map(stroke));
    let Size { width, height } = size;
    let unit = (SHEET[0] / width as f32).min(SHEET[1] / height as f32).min(LARGEST_UNIT);
    let [across, down] = [width, height].map(|side| (side as f32 * unit).max(0.1));
    let paper = hex(PAPER);
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across:.1}mm" height="{down:.1}mm" viewBox="0 0 {width} {height}" fill="none" stroke-linecap="round" stroke-linejoin="round">
<title>Maze</title>
<rect width="{width}" height="{height}" fill="{paper}"/>
{body}</svg>
"#
    )
    .into_bytes())
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.0;
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn embedded(picture: &Picture) -> Result<String, ExportError> {
    let jpeg = jpeg::encode(&picture.opaque(EMBEDDED_SIDE))?;
    let (Size { width, height }, data) = (picture.size(), base64::prelude::BASE64_STANDARD.encode(jpeg));
    Ok(format!(
        "<image width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" xlink:href=\"data:image/jpeg;base64,{data}\"/>\n"
    ))
}

/// The runs of places from 0 to `count` where `holds` is true.
fn runs(count: u32, holds: impl Fn(i32) -> bool) -> impl Iterator<Item = Range<u32>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = (next..count).find(|&at| holds(at as i32))?;
        next = (start..count).find(|&at| !holds(at as i32)).unwrap_or(count);
        Some(start..next)
    })
}

/// Terrain, then walls.
fn cells(maze: &Maze, ruling: Ruling) -> String {
    let costs = if maze.has_terrain() { 2..Maze::MAX_SHADE + 1 } else { 0..0 };
    let mut body: String =
        costs.map(|cost| areas(maze, ruling, terrain(cost), |pos| maze.shade(pos) == cost)).collect();
    let is_thin = ruling.even < ruling.odd;
    body += &areas(maze, ruling, WALL, |pos| !maze.is_floor(pos) && (!is_thin || pos.x & pos.y & 1 == 1));
    if is_thin {
        body += &thin_walls(maze, ruling);
    }
    body
}

/// One path for all the cells of a colour: separate rectangles would show seams.
fn areas(maze: &Maze, ruling: Ruling, colour: Colour, holds: impl Fn(Pos) -> bool) -> String {
    let mut path = String::new();
    for y in 0..maze.size().height {
        let (top, height) = (ruling.edge(y), ruling.edge(y + 1) - ruling.edge(y));
        for run in runs(maze.size().width, |x| holds(Pos::new(x, y as i32))) {
            let (left, right) = (ruling.edge(run.start), ruling.edge(run.end));
            path += &format!("M{left} {top}H{right}v{height}H{left}z");
        }
    }
    if path.is_empty() { path } else { format!("<path fill=\"{}\" d=\"{path}\"/>\n", hex(colour)) }
}

/// A line from post to post for each straight stretch of wall.
fn thin_walls(maze: &Maze, ruling: Ruling) -> String {
    let (size, mut path) = (maze.size(), String::new());
    let middle = |index: u32| ruling.edge(index) + u32::from(ruling.even) / 2;
    let is_wall = |x, y| !maze.is_floor(Pos::new(x, y));
    for y in (0..size.height).step_by(2) {
        // A post on its own is a run of one, which its round cap shows as a dot.
        let is_shown = |run: &Range<u32>| {
            let walls_beside = Pos::new(run.start as i32, y as i32).neighbours().into_iter();
            run.len() > 1 || !walls_beside.filter(|&pos| size.contains(pos)).any(|pos| !maze.is_floor(pos))
        };
        for run in runs(size.width, |x| is_wall(x, y as i32)).filter(is_shown) {
            path += &format!("M{} {}H{}", middle(run.start), middle(y), middle(run.end - 1));
        }
    }
    for x in (0..size.width).step_by(2) {
        for run in runs(size.height, |y| is_wall(x as i32, y)).filter(|run| run.len() > 1) {
            path += &format!("M{} {}V{}", middle(x), middle(run.start), middle(run.end - 1));
        }
    }
    format!("<path stroke=\"{}\" stroke-width=\"{}\" d=\"{path}\"/>\n", hex(WALL), ruling.even)
}

fn stroke(Stroke { points, width, colour }: &Stroke) -> String {
    let colour = hex(*colour);
    if let [[x, y]] = points[..] {
        return format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{:.1}\" fill=\"{colour}\"/>\n", width / 2.0);
    }
    let points: String = points.iter().map(|[x, y]| format!("{x},{y} ")).collect();
    format!("<polyline stroke=\"{colour}\" stroke-width=\"{width:.1}\" points=\"{}\"/>\n", points.trim_end())
}
