use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{EndsError, Layout};
use crate::grid::Pos;
use crate::maze::search::Problem;
use crate::maze::{Ends, Maze};

/// A maze as read from a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    /// The grid to search. What lies outside the maze is wall.
    pub maze: Maze,
    /// The ends, or why they cannot be told.
    pub ends: Result<FoundEnds, EndsError>,
    /// How the grid's cells lie in the file.
    pub layout: Layout,
    /// What the symbols of a text were taken to mean, where that is not the usual.
    pub legend: Option<String>,
}

impl Reading {
    /// Replaces the ends that were found by those that are given.
    pub(super) fn move_ends(&mut self, start: Option<Pos>, goal: Option<Pos>) {
        if let (Ok(ends), Some(_)) = (&mut self.ends, start.or(goal)) {
            ends.kind = EndsKind::Given;
            ends.cells.start = start.unwrap_or(ends.cells.start);
            if let Some(goal) = goal {
                ends.cells.goals = vec![goal];
            }
        }
    }

    /// The search that it poses, or why its ends cannot be told.
    pub fn problem(&self, diagonal: bool) -> Result<Problem, EndsError> {
        Ok(Problem { ends: self.ends.clone()?.cells, maze: Arc::new(self.maze.clone()), diagonal })
    }
}

/// Ends, and how they were told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FoundEnds {
    /// Floor cells of the grid.
    pub cells: Ends,
    /// The rule that found them.
    pub kind: EndsKind,
}

/// The rules that find a maze's ends, in the order they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EndsKind {
    /// The user gave them.
    Given,
    /// Coloured marks in a picture, or letters in a text.
    Markers,
    /// Two openings in the outer wall.
    Openings,
    /// One opening and a central room.
    Centre,
    /// The top-left and bottom-right floor of a closed maze: a guess.
    Corners,
}
