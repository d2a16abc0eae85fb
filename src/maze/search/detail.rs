//! What a search reports when it is asked for its reasons.

use crate::grid::Pos;

/// A part of a step, with the numbers behind it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// A cell was taken from the queue.
    Explored(Node),
    /// A way to a cell was put in the queue. It need not be cheaper than one found before.
    Queued(Node),
    /// A dead end was filled in.
    Filled(Pos),
    /// The mouse stepped on to this cell, adding it to its path.
    Walked(Pos),
    /// The mouse dropped the last cell of its path and stepped back to this one.
    Retreated(Pos),
    /// Choosing its next step, the mouse looked at this cell.
    Tried(Pos),
    /// The mouse will step to this cell next.
    Chose(Pos),
}

impl Detail {
    /// The cell that it is about.
    pub fn pos(self) -> Pos {
        match self {
            Self::Explored(node) | Self::Queued(node) => node.pos,
            Self::Filled(pos)
            | Self::Walked(pos)
            | Self::Retreated(pos)
            | Self::Tried(pos)
            | Self::Chose(pos) => pos,
        }
    }
}

/// A way to a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    /// The cell.
    pub pos: Pos,
    /// The cell that it is reached from, unless the search began here.
    pub parent: Option<Pos>,
    /// The cost so far, as the search counts it. Textbooks call it `g`.
    pub cost: f64,
    /// The weighted estimate of the cost to come, or 0. Textbooks call it `h`.
    pub estimate: f64,
    /// Whether the way begins at a goal, in the backward half of a bidirectional search.
    pub is_from_goal: bool,
}

impl Node {
    /// A way from the start, with no estimate.
    pub(super) fn new(pos: Pos, parent: Option<Pos>, cost: f64) -> Self {
        Self { pos, parent, cost, estimate: 0.0, is_from_goal: false }
    }
}
