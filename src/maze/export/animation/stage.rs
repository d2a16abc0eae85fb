//! Where the cells lie on the frames, and what is behind them.

use std::ops::Range;

use image::RgbImage;

use crate::grid::Pos;
use crate::maze::export::colours::{PAPER, WALL};
use crate::maze::export::overlay::{self, Stroke};
use crate::maze::export::{Drawing, ShapedDrawing, chart};
use crate::maze::read::TwoTone;

/// The longer side of a frame: sharp on a page or in a chat, and a few hundred kilobytes in all.
const SIDE: u32 = 720;

/// The pixels of each column and each row of the grid. Where the grid is larger than a frame they overlap.
pub struct Stage {
    columns: Vec<Range<u32>>,
    rows: Vec<Range<u32>>,
}

impl Stage {
    /// The stage, its backdrop, and the strokes of the route and the ends.
    pub fn new(drawing: &Drawing) -> (Self, RgbImage, Vec<Stroke>) {
        if let Some(shaped) = ShapedDrawing::within(drawing) {
            let (backdrop, [columns, rows], strokes) = shaped.for_animation(SIDE);
            return (Self { columns, rows }, backdrop, strokes);
        }
        let (maze, grid) = (&drawing.reading.maze, drawing.reading.maze.size());
        let (whole, backdrop, edges, strokes) = if let Some((picture, placement)) =
            drawing.freeform_original()
        {
            let edges = [placement.columns.clone(), placement.rows.clone()];
            (picture.size(), picture.opaque(SIDE), edges, overlay::on_picture(drawing, placement))
        } else {
            let ruling = chart::ruling(maze, SIDE);
            let backdrop = match grid.shrunk_to(SIDE) {
                smaller if smaller != grid => {
                    TwoTone { light: maze.floor().clone().into(), colours: [WALL, PAPER] }.averaged(smaller)
                }
                _ => chart::paint(maze, ruling),
            };
            let edges = [ruling.edges(grid.width), ruling.edges(grid.height)];
            (ruling.picture(grid), backdrop, edges, overlay::on_chart(drawing, ruling))
        };
        let scale = backdrop.width().max(backdrop.height()) as f32 / whole.width.max(whole.height) as f32;
        let spans = |edges: &[f32], count: u32| {
            let span = |[from, to]: &[f32; 2]| {
                let first = ((from * scale + 0.5) as u32).min(count - 1);
                first..((to * scale + 0.5) as u32).clamp(first + 1, count)
            };
            edges.array_windows().map(span).collect()
        };
        let stage =
            Self { columns: spans(&edges[0], backdrop.width()), rows: spans(&edges[1], backdrop.height()) };
        (stage, backdrop, strokes.into_iter().map(|stroke| stroke.scaled(scale)).collect())
    }

    /// The columns and rows of pixels that `cell` covers.
    pub fn pixels_of(&self, cell: Pos) -> [Range<u32>; 2] {
        [self.columns[cell.x as usize].clone(), self.rows[cell.y as usize].clone()]
    }
}
