use serde::{Deserialize, Serialize};

use crate::grid::Size;

/// How the cells of the grid that is searched lie in the file that was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Layout {
    /// A cell is a character of a text grid.
    Characters,
    /// A post-and-wall drawing or a generated maze: its cell `x,y` is the grid's `2x+1,2y+1`.
    Posts,
    /// A picture.
    Picture(Placement),
}

/// Where a grid lies on a picture, in pixels of the picture as a viewer shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// The whole picture.
    pub picture: Size,
    /// The left edge of every column, then the right edge of the last.
    pub columns: Vec<f32>,
    /// The top edge of every row, then the bottom edge of the last.
    pub rows: Vec<f32>,
    /// The width of a typical corridor in cells: 1 where the walls lie on a lattice.
    pub corridor: f32,
}
