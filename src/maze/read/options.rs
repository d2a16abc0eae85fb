//! What the user says about a file.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::grid::{Pos, Size};

/// What the user says about a file. The default leaves everything to the reader.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReadOptions {
    /// The start, in the file's own coordinates.
    pub start: Option<Pos>,
    /// The goal, in the file's own coordinates.
    pub goal: Option<Pos>,
    /// In a picture, the brightness below which a pixel is wall.
    pub threshold: Option<u8>,
    /// The walls are the light part of a picture, or the zeros of a matrix.
    pub invert: bool,
    /// The only part of a picture to look at. Positions stay those of the whole picture.
    pub crop: Option<Crop>,
    /// The page of a PDF, counted from 1.
    pub page: Option<u32>,
    /// The symbols or numbers that are wall in a text.
    pub wall: Option<String>,
    /// The symbols or numbers that are floor in a text.
    pub floor: Option<String>,
    /// Strokes painted on a picture, the earliest first.
    pub corrections: Vec<Correction>,
}

/// A rectangle of pixels, written `X,Y,W,H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crop {
    /// The left edge.
    pub x: u32,
    /// The top edge.
    pub y: u32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Crop {
    /// The part of it that lies on a picture of `size`, if any does.
    pub fn within(self, size: Size) -> Option<Self> {
        let width = self.width.min(size.width.saturating_sub(self.x));
        let height = self.height.min(size.height.saturating_sub(self.y));
        (width > 0 && height > 0).then_some(Self { width, height, ..self })
    }
}

/// A text that is not `X,Y,W,H`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected the left, top, width and height in pixels, such as 40,100,800,600")]
pub struct ParseCropError;

impl FromStr for Crop {
    type Err = ParseCropError;

    fn from_str(text: &str) -> Result<Self, ParseCropError> {
        let numbers: Result<Vec<u32>, _> = text.split(',').map(|number| number.trim().parse()).collect();
        match numbers.as_deref() {
            Ok(&[x, y, width @ 1..=u32::MAX, height @ 1..=u32::MAX]) => Ok(Self { x, y, width, height }),
            _ => Err(ParseCropError),
        }
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{},{},{}", self.x, self.y, self.width, self.height)
    }
}

/// A stroke that says what lies under it, whatever the picture shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    /// Whether it paints wall or floor.
    pub is_wall: bool,
    /// The pixels that its middle passes through. A single one makes a dot.
    pub line: Vec<Pos>,
    /// Its width in pixels.
    pub width: u32,
}

/// One of the two ends of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// Where it starts.
    Start,
    /// Where it leads.
    Goal,
}

impl fmt::Display for End {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}
