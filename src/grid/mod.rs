//! Positions, directions, sizes and bit grids. `x` runs right and `y` down, from the top left.

mod bits;
mod position;
mod size;

pub use bits::BitGrid;
pub use position::{Dir, Pos};
pub use size::Size;
