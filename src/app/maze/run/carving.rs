//! A generator's steps as marks, so that they play and rewind as a search's do.
//!
//! A shaped cell's open sides are kept in the mark of the grid cell below it, which is never a room.

use super::marks::{Mark, Marks};
use crate::app::maze::document::AnyCarving;
use crate::grid::{Dir, Pos};
use crate::maze::shape::{ShapedMaze, Tiling};

/// Takes one step, and hands over each mark that it sets. The first step also lays out whatever floor the generator
/// starts from. Returns whether there are more.
pub fn step(carving: &mut AnyCarving, is_first: bool, mut mark: impl FnMut(Pos, Mark)) -> bool {
    let mut changed: Vec<Pos> = match carving {
        _ if !is_first => Vec::new(),
        AnyCarving::Square(carving) => {
            carving.maze().size().cells().filter(|&cell| carving.maze().is_floor(cell)).collect()
        }
        AnyCarving::Shaped(carving) => {
            carving.maze().tiling().cells().filter(|&cell| carving.maze().open_sides(cell) != 0).collect()
        }
    };
    let goes_on = carving.step(&mut changed);
    for cell in changed {
        match carving {
            AnyCarving::Square(carving) => mark(cell, Mark::carved(carving.maze().cell(cell))),
            AnyCarving::Shaped(carving) => {
                let (pos, sides) = (carving.maze().tiling().to_grid(cell), carving.maze().open_sides(cell));
                mark(pos.step(Dir::Down), Mark::carved(Some(sides.into())));
                mark(pos, Mark::carved(Some(1)));
            }
        }
    }
    goes_on
}

/// The shaped maze that `marks` show.
pub fn carved_so_far(tiling: &Tiling, marks: &Marks) -> ShapedMaze {
    let mut maze = ShapedMaze::new(tiling.clone());
    for cell in tiling.cells() {
        let mark = marks.get(tiling.to_grid(cell).step(Dir::Down));
        maze.set_open_sides(cell, mark.0.saturating_sub(Mark::carved(None).0) as u8);
    }
    maze
}
