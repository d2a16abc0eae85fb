//! The line that refuses a file: the cause, and what to do about it on the command line.

use crate::maze::read::{EndsError, Foreign, ReadError, picture, text};

/// Said beside a route between corners.
pub const FOR_GUESSED_ENDS: &str =
    "nothing marks the ends, so the corners are a guess; pass --start X,Y and --goal X,Y to choose others";

/// For a file none of whose pages holds a maze.
pub fn for_book_without_mazes(pages: usize) -> String {
    format!("no maze found on any of its {pages} pages; pass --page and look at --explain")
}

/// For a file that cannot be read.
pub fn for_file(error: &ReadError) -> String {
    let advice = match error {
        ReadError::Picture(error) => &for_picture(error),
        ReadError::Text(error) => return for_text(error),
        ReadError::Empty => "save the maze again",
        ReadError::Foreign(Foreign::Heif | Foreign::Binary) => "save it as PNG or JPEG",
        ReadError::Foreign(Foreign::Archive) => "save the grid as CSV, or unpack it",
        ReadError::Foreign(Foreign::GameRecord) => "leave out `solve` to watch them",
        ReadError::NotAPicture => "leave out --explain, which needs a picture",
        ReadError::Damaged { .. } | ReadError::TooFewBytes { .. } => "save or download it again",
        ReadError::Unsupported { .. } => "save the picture as PNG",
        ReadError::TooManyPixels { .. } | ReadError::OutOfMemory { .. } => "scale it down",
        ReadError::TooManyPages => "split it",
        ReadError::TooDeep | ReadError::TooManyParts => "save the maze as PNG",
        ReadError::Locked => "open it in a viewer, and print it to a new PDF",
        ReadError::LinkedPicture => "pass that picture itself",
        ReadError::NoSuchPage { .. } => "pass another --page",
    };
    format!("{error}; {advice}")
}

fn for_picture(error: &picture::Error) -> String {
    use picture::Error::*;
    match error {
        NoMaze => "if it has one, point it out with --crop, or with --start and --goal".into(),
        Unclear { .. } => "take a sharper picture, or paint those walls in the window".into(),
        Hidden { .. } => "uncover the maze, or paint its walls in the window".into(),
        CutOff { .. } => "take a picture of the whole maze".into(),
        OffPicture { end, .. } => format!("pass another --{end}"),
        OffFloor { end, .. } => format!("pass a --{end} in a corridor"),
        CropOffPicture { .. } => "pass another --crop".into(),
    }
}

fn for_text(error: &text::Error) -> String {
    error.to_string()
}

/// For a maze whose ends cannot be told.
pub fn for_ends(error: &EndsError) -> String {
    let advice = match error {
        EndsError::SingleCell => "draw more",
        EndsError::SecondStart { .. } => "keep one, or pass --start",
        EndsError::OffGrid { end, .. } => &format!("pass another --{end}"),
        EndsError::InWall { end, .. } => &format!("pass a floor cell as --{end} X,Y"),
        _ => "pass --start X,Y and --goal X,Y",
    };
    format!("{error}; {advice}")
}
