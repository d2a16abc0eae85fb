use crate::grid::{Pos, Size};

/// Why a picture cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// Nothing in the picture looks like a maze.
    #[error("no maze found in the picture: crop it to the maze, or pass --threshold or --invert")]
    NoMaze,
    /// There is a maze, but its route depends on how faint lines are read.
    #[error("the walls are too faint or broken to be sure of: look at --explain and pass --threshold")]
    Unclear,
    /// A given end lies beyond the picture's edge.
    #[error("the {end} {at} is off the picture, which is {size} pixels: pass another --{end}")]
    OffPicture {
        /// `start` or `goal`.
        end: &'static str,
        /// Where it was given.
        at: Pos,
        /// The picture's size.
        size: Size,
    },
    /// A given end is far from any floor.
    #[error("the {end} {at} is inside a wall or outside the maze: pass a --{end} in a corridor")]
    OffFloor {
        /// `start` or `goal`.
        end: &'static str,
        /// Where it was given.
        at: Pos,
    },
}
