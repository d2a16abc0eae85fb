//! Writing mazes and their routes as files.

mod animation;
mod chart;
mod colours;
mod overlay;
mod raster;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use serde::{Deserialize, Serialize};

use super::read::{EndsError, Layout, Picture, Placement, Reading};
use super::search::Algorithm;
use super::{Ends, Route};
use crate::grid::Size;

/// The kinds of file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// The route on the original picture or, without one, on a drawing of the grid.
    Png,
    /// A drawing that fits a sheet of A4 or Letter paper.
    Svg,
    /// A grid of characters that [`read`](super::read::read) gives back exactly.
    Text,
    /// An animation of the search.
    Gif,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Png, Self::Svg, Self::Text, Self::Gif];

    /// The extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Text => "txt",
            Self::Gif => "gif",
        }
    }

    /// The format with this extension, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }
}

/// What to write.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    /// The maze and its ends.
    pub reading: &'a Reading,
    /// The picture that it was read from, to draw on. Leave it out once the maze has been edited.
    pub picture: Option<&'a Picture>,
    /// The solution, if it is to be shown.
    pub route: Option<&'a Route>,
    /// The search that a GIF shows. Without one it shows the search for a cheapest route.
    pub algorithm: Option<&'a Algorithm>,
    /// Whether that search may step diagonally.
    pub diagonal: bool,
}

impl<'a> Drawing<'a> {
    /// The maze alone, unsolved.
    pub fn of(reading: &'a Reading) -> Self {
        Self { reading, picture: None, route: None, algorithm: None, diagonal: false }
    }

    fn ends(&self) -> Option<&'a Ends> {
        self.reading.ends.as_ref().ok().map(|found| &found.cells)
    }

    /// The picture, and where the grid lies on it.
    fn original(&self) -> Option<(&'a Picture, &'a Placement)> {
        match &self.reading.layout {
            Layout::Picture(placement) => Some((self.picture?, placement)),
            _ => None,
        }
    }

    /// The original, where its corridors are many cells wide: a drawing of that grid would be a poor likeness.
    fn freeform_original(&self) -> Option<(&'a Picture, &'a Placement)> {
        self.original().filter(|(_, placement)| placement.corridor > 1.0)
    }
}

/// Why a file cannot be made.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// It could not be read again.
    #[error("a grid of {0} is past the limit of 10,000 cells a side for text; save it as PNG")]
    TooLargeForText(Size),
    /// A search needs ends.
    #[error("there is no search to animate: {0}")]
    NoEnds(EndsError),
    /// An encoder refused.
    #[error("cannot encode the picture: {0}; choose another format")]
    Encoding(String),
}

impl ExportError {
    fn encoding(cause: impl ToString) -> Self {
        Self::Encoding(cause.to_string())
    }
}

/// The bytes of a file that shows `drawing`.
///
/// ```
/// use mazesnake::maze::export::{Drawing, Format, export};
/// use mazesnake::maze::read::{ReadOptions, read};
///
/// let reading = read(b"s, ,x\nx,3,e\n", &ReadOptions::default())?.reading;
/// assert_eq!(export(Format::Text, &Drawing::of(&reading))?, b"S.#\n#3G\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn export(format: Format, drawing: &Drawing) -> Result<Vec<u8>, ExportError> {
    match format {
        Format::Png => raster::write(drawing),
        Format::Svg => svg::write(drawing),
        Format::Text => text::write(drawing),
        Format::Gif => animation::write(drawing),
    }
}
