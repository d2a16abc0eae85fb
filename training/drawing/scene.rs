//! A picture while it is being drawn.

use super::canvas::Canvas;
use super::dice::{Colour, Dice};
use super::plan::Plan;

pub struct Scene {
    pub canvas: Canvas,
    pub dice: Dice,
    pub plan: Plan,
    pub floor: Colour,
    pub ink: Colour,
    /// What lies round the maze.
    pub paper: Colour,
    /// The widths of a wall and of the floor between two walls.
    pub wall: f64,
    pub corridor: f64,
    pub is_neat: bool,
    /// Whether a word tells the start from the goal, so that the picture must not be mirrored.
    pub has_words: bool,
}
