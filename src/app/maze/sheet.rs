//! The maze that is open.

use std::sync::Arc;

use bevy::prelude::*;

use super::geometry::Geometry;
use super::history::History;
use crate::grid::Pos;
use crate::maze::generate::Recipe;
use crate::maze::read::{EndsError, EndsKind, FoundEnds, Layout, Placement, Reading};
use crate::maze::search::Problem;
use crate::maze::{Ends, Maze};

/// Where a maze came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Sample(&'static str),
    Generated(&'static str, Recipe),
    File,
}

/// A maze's ends while they are being placed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LooseEnds {
    pub start: Option<Pos>,
    pub goals: Vec<Pos>,
    /// The rule that found them, until they are moved.
    pub kind: Option<EndsKind>,
}

/// The picture that a maze was read from.
pub struct Photo {
    /// Its file, for drawing on at full size.
    pub file: Arc<Vec<u8>>,
    pub texture: Handle<Image>,
    /// Whether it is on show, in place of what was read from it.
    pub is_shown: bool,
}

/// A maze with its ends, its picture and its edits.
#[derive(Resource)]
pub struct Sheet {
    pub name: String,
    pub origin: Origin,
    pub maze: Arc<Maze>,
    pub ends: LooseEnds,
    pub layout: Layout,
    pub geometry: Geometry,
    pub photo: Option<Photo>,
    pub history: History,
}

/// Another maze has been opened.
#[derive(Event)]
pub struct SheetReplaced;

/// The maze that is open has been edited, in these cells or in its ends.
#[derive(Event)]
pub struct SheetEdited(pub Vec<Pos>);

impl Sheet {
    pub fn new(name: String, origin: Origin, reading: Reading) -> Self {
        let ends = reading.ends.map_or(LooseEnds::default(), |FoundEnds { cells, kind }| LooseEnds {
            start: Some(cells.start),
            goals: cells.goals,
            kind: Some(kind),
        });
        let geometry = Geometry::of(&reading.maze, &reading.layout);
        let (maze, layout) = (Arc::new(reading.maze), reading.layout);
        Self { name, origin, maze, ends, layout, geometry, photo: None, history: History::default() }
    }

    /// What there is to solve, once both ends are placed.
    pub fn problem(&self, diagonal: bool) -> Option<Problem> {
        let ends = Ends { start: self.ends.start?, goals: self.ends.goals.clone() };
        (!ends.goals.is_empty()).then(|| Problem { maze: self.maze.clone(), ends, diagonal })
    }

    /// A copy of the maze as it stands, for a job.
    pub fn reading(&self) -> Reading {
        let kind = self.ends.kind.unwrap_or(EndsKind::Given);
        let ends = self.problem(false).map(|problem| FoundEnds { cells: problem.ends, kind });
        let ends = ends.ok_or(EndsError::Unmarked);
        Reading { maze: Maze::clone(&self.maze), ends, layout: self.layout.clone(), legend: None }
    }

    /// The picture and where the grid lies on it, while it is on show.
    pub fn shown_photo(&self) -> Option<(&Photo, &Placement)> {
        let Layout::Picture(placement) = &self.layout else { return None };
        Some((self.photo.as_ref().filter(|photo| photo.is_shown)?, placement))
    }

    /// What a board must keep in view.
    pub fn bounds(&self) -> Rect {
        let floor = self.geometry.floor();
        let Some((_, Placement { picture, columns, rows, .. })) = self.shown_photo() else {
            return floor.inflate(self.geometry.margin());
        };
        let first = Vec2::new(columns[0], rows[0]);
        let scale = floor.size() / (Vec2::new(columns[columns.len() - 1], rows[rows.len() - 1]) - first);
        Rect::from_corners(
            -first * scale,
            (UVec2::new(picture.width, picture.height).as_vec2() - first) * scale,
        )
    }
}
