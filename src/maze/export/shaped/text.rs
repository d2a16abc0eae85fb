//! A shaped maze as text, which the reader gives back exactly.

use std::io::Write;

use super::ShapedDrawing;
use crate::grid::{Pos, Size};
use crate::maze::read::shaped::{HEADER, NO_CELL};
use crate::maze::shape::{Shape, Tiling};

impl ShapedDrawing<'_> {
    pub(in crate::maze::export) fn text(&self) -> Vec<u8> {
        let (tiling, digit) = (self.maze.tiling(), |bits: u8| b"0123456789abcdef"[usize::from(bits & 15)]);
        let size = match tiling.shape() {
            Shape::Round => Size::from([2 * tiling.size().height; 2]),
            _ => tiling.size(),
        };
        let mut text = format!("{HEADER} {} {size}", tiling.shape().name()).into_bytes();
        for cell in Tiling::new(tiling.shape(), size).cells() {
            text.push(if cell.x == 0 { b'\n' } else { b' ' });
            match self.maze.open_sides(cell) {
                open if tiling.contains(cell) => text.extend([digit(open >> 4), digit(open)]),
                _ => text.extend(NO_CELL.as_bytes()),
            }
        }
        let mut note = |name: &str, cells: &[Pos]| {
            text.extend(name.as_bytes());
            cells.iter().try_for_each(|cell| write!(text, " {cell}")).expect("memory can be written");
        };
        note("\n@start", &[self.ends.start]);
        note("\n@goal", &self.ends.goals);
        self.route.iter().for_each(|route| note("\n@route", route));
        text.push(b'\n');
        text
    }
}
