//! Why a file, or the ends of its maze, cannot be read. A message states the cause; a front end adds the advice.

use serde::{Deserialize, Serialize};

use super::{End, MAX_MEGAPIXELS, MAX_NESTING, MAX_PAGES, MAX_PARTS, picture, text};
use crate::grid::{Pos, Size};

/// Why a file is not a maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ReadError {
    /// The picture was decoded, but its maze cannot be read.
    #[error(transparent)]
    Picture(#[from] picture::Error),
    /// The text is no maze.
    #[error(transparent)]
    Text(#[from] text::Error),
    /// The file has no bytes.
    #[error("the file is empty")]
    Empty,
    /// The file is of a kind that holds no maze that can be read.
    #[error(transparent)]
    Foreign(#[from] Foreign),
    /// A picture is needed, and the file is a text.
    #[error("this is a text, not a picture")]
    NotAPicture,
    /// The file breaks the rules of its format.
    #[error("the {format} is damaged or cut off")]
    Damaged {
        /// The format's name.
        format: String,
    },
    /// The file is sound, but uses a part of its format that cannot be read.
    #[error("{feature} cannot be read")]
    Unsupported {
        /// That part.
        feature: String,
    },
    /// The picture is past [`MAX_MEGAPIXELS`].
    #[error("a picture {} is past the limit of {MAX_MEGAPIXELS} megapixels", of_size(*.size))]
    TooManyPixels {
        /// Its size, if the decoder got as far as to tell it.
        size: Option<Size>,
    },
    /// The header claims more pixels than the rest of the file can hold.
    #[error("{bytes} bytes cannot hold a maze of {size} pixels: the picture is cut off or blank")]
    TooFewBytes {
        /// The file's length.
        bytes: usize,
        /// What the header claims.
        size: Size,
    },
    /// The picture is within the limit, but does not fit this computer.
    #[error("there is not enough memory for a picture of {size}")]
    OutOfMemory {
        /// Its size.
        size: Size,
    },
    /// The file is past [`MAX_PAGES`].
    #[error("the file is past the limit of {MAX_PAGES} pages")]
    TooManyPages,
    /// An SVG or a page of a PDF is past [`MAX_NESTING`].
    #[error("the drawing is past the limit of {MAX_NESTING} levels of nesting")]
    TooDeep,
    /// An SVG or a page of a PDF is past [`MAX_PARTS`].
    #[error("the drawing is past the limit of {} million shapes, or of a million SVG elements", MAX_PARTS / 1_000_000)]
    TooManyParts,
    /// A PDF needs a password.
    #[error("the PDF is locked with a password")]
    Locked,
    /// An SVG shows no maze, but names a picture elsewhere.
    #[error("the SVG links to a picture, and links are not followed")]
    LinkedPicture,
    /// The page that was asked for is not in the file.
    #[error("there is no page {page}, as the file has {count}")]
    NoSuchPage {
        /// Counted from 1.
        page: u32,
        /// The pages that there are.
        count: u32,
    },
}

fn of_size(size: Option<Size>) -> String {
    size.map_or("as large as its header says".into(), |size| format!("of {size}"))
}

/// The files that people mistake for ones that hold a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Foreign {
    /// What phones save by default.
    #[error("HEIC and AVIF pictures and videos cannot be read")]
    Heif,
    /// A compressed file, as spreadsheets and documents are too.
    #[error("a spreadsheet or an archive cannot be read")]
    Archive,
    /// Anything else with bytes that no text has.
    #[error("this is neither a picture that can be read nor a text")]
    Binary,
}

/// Why the ends of a maze cannot be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum EndsError {
    /// Nothing marks an end.
    #[error("cannot tell the ends, as the maze has no openings and no pair of marks")]
    Unmarked,
    /// There is a way in, and nothing to go to.
    #[error("cannot tell the ends, as the maze has one opening and no central room")]
    OneOpening,
    /// Any two of the openings could be meant.
    #[error("cannot tell the ends, as the maze has {count} openings")]
    ManyOpenings {
        /// Three or more.
        count: usize,
    },
    /// This maze is in doubt, though another on the same picture is not.
    #[error(transparent)]
    Unread(picture::Error),
    /// There is no room for two ends.
    #[error("the grid has a single floor cell")]
    SingleCell,
    /// A text marks more than one start.
    #[error("line {line}: a second start, after that of line {first_line}")]
    SecondStart {
        /// Where it is, counted from 1.
        line: usize,
        /// Where the first is.
        first_line: usize,
    },
    /// A text has symbols that may mark its ends, and nothing tells which.
    #[error("cannot tell the ends, which {} may mark", text::listed(.symbols))]
    UnclearMarks {
        /// Their names.
        symbols: Vec<String>,
    },
    /// The grid of a text marks no ends, and numbers beside it may give them in some order.
    #[error("cannot tell the ends, which the numbers of line {line} may give")]
    UnreadPositions {
        /// Counted from 1.
        line: usize,
    },
    /// A given end lies beyond the grid of a text.
    #[error("the {end} {at} is off the grid, which runs from 0,0 to {last}")]
    OffGrid {
        /// Which end.
        end: End,
        /// Where it was given.
        at: Pos,
        /// The bottom-right cell.
        last: Pos,
    },
    /// A given end lies on a wall of a text.
    #[error("the {end} {at} is inside a wall")]
    InWall {
        /// Which end.
        end: End,
        /// Where it was given.
        at: Pos,
    },
}
