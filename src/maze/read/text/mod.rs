//! Mazes written as text: character grids, 0/1 matrices, post-and-wall drawings and Moving AI maps.

mod drawing;
mod ends;
mod error;
mod grid;
mod lines;
mod list;
mod map;
mod matrix;
mod notes;
mod rows;
mod symbols;
#[cfg(test)]
mod tests;

pub use self::error::Error;
use super::{Layout, ReadOptions, Reading};
use crate::grid::{Pos, Size};
use crate::maze::Maze;

/// The most cells that a text may have on a side.
pub const MAX_TEXT_SIDE: u32 = 10_000;
/// The most characters on a side of a grid marked `@large`: as many cells, and the walls around them.
pub const MAX_LARGE_SIDE: u32 = 2 * MAX_TEXT_SIDE + 1;

/// A maze whose ends are not settled yet.
struct Sketch {
    maze: Maze,
    marks: Vec<Mark>,
    layout: Layout,
}

impl Sketch {
    fn into_reading(self, options: &ReadOptions) -> Reading {
        Reading { ends: ends::find(&self, options), maze: self.maze, layout: self.layout, legend: None }
    }
}

/// A letter that marks an end.
#[derive(Clone, Copy)]
struct Mark {
    cell: Pos,
    is_start: bool,
    line: usize,
}

/// Reads a maze in any of the text formats, told by content.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading, Error> {
    if super::shaped::is_in(text) {
        return Ok(super::shaped::read(text, options)?);
    }
    let text = text.trim_start_matches('\u{feff}');
    let (notes, lines): (Vec<_>, Vec<_>) = lines::split(text)?.into_iter().partition(notes::is_note);
    let mut sketch = if let Some(map) = map::find(&lines) {
        map::read(map)?
    } else if drawing::is_in(&lines) {
        drawing::read(&lines)?
    } else {
        let limit = if notes.iter().any(notes::lifts_limit) { MAX_LARGE_SIDE } else { MAX_TEXT_SIDE };
        let rows = rows::find(list::rows(text, &lines)?.as_deref().unwrap_or(&lines), limit)?;
        if matrix::is_matrix(&rows) { matrix::read(&rows, options)? } else { grid::read(&rows)? }
    };
    notes::apply(&notes, &mut sketch)?;
    if sketch.maze.floor().count() == 0 {
        return Err(Error::new("the grid is all wall; write its floor as . or spaces"));
    }
    Ok(sketch.into_reading(options))
}

/// The size of a grid that starts at `line`, if it is within the limit.
fn size_within_limit(width: usize, height: usize, limit: u32, line: usize) -> Result<Size, Error> {
    if width.max(height) > limit as usize {
        let message = format!("the grid is {width}x{height}, past the limit of 10,000 cells a side; crop it");
        return Err(Error::at(line, message));
    }
    Ok(Size::new(width as u32, height as u32))
}
