use serde::{Deserialize, Serialize};

use crate::grid::{Pos, Size};
use crate::maze::read::End;

/// Why a picture cannot be read. Places are pixels of the whole picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    /// Nothing in the picture looks like a maze.
    #[error("no maze found in the picture")]
    NoMaze,
    /// There is a maze, but its route depends on how faint lines are read.
    #[error("the walls near {at} are too faint or broken to be sure of")]
    Unclear {
        /// Where the reading is in doubt.
        at: Pos,
    },
    /// Something covers a wall that the route depends on.
    #[error("something covers the walls near {at}, and the route depends on them")]
    Hidden {
        /// Where it lies.
        at: Pos,
    },
    /// Part of the maze is not in the picture.
    #[error("the edge of the picture cuts the maze near {at}")]
    CutOff {
        /// Where it is cut.
        at: Pos,
    },
    /// A given end lies beyond the picture's edge.
    #[error("the {end} {at} is off the picture, which is {size} pixels")]
    OffPicture {
        /// Which end.
        end: End,
        /// Where it was given.
        at: Pos,
        /// The picture's size.
        size: Size,
    },
    /// A given end is far from any floor.
    #[error("the {end} {at} is inside a wall or outside the maze")]
    OffFloor {
        /// Which end.
        end: End,
        /// Where it was given.
        at: Pos,
    },
    /// The crop holds no pixel of the picture.
    #[error("the crop is off the picture, which is {size} pixels")]
    CropOffPicture {
        /// The picture's size.
        size: Size,
    },
}
