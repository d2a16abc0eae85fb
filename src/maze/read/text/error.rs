//! Why a text is not a maze. A message states the cause; a front end adds the advice.

use serde::{Deserialize, Serialize};

use super::MAX_TEXT_SIDE;
use crate::grid::Pos;
use crate::maze::Maze;
use crate::maze::read::shaped;

/// Why a text is not a maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    /// No lines look like a grid or a drawing.
    #[error("no maze in this text")]
    NoMaze,
    /// What `snake --record` writes.
    #[error("this is a record of snake games, not a maze")]
    GameRecord,
    /// The grid can be read in two ways. Naming its walls in [`ReadOptions::wall`] settles it.
    ///
    /// [`ReadOptions::wall`]: crate::maze::read::ReadOptions::wall
    #[error("cannot tell which of the symbols {} are wall", listed(.symbols))]
    UnclearLegend {
        /// The commonest first, by names that can be joined with commas and passed back.
        symbols: Vec<String>,
    },
    /// None of the symbols that were named as wall, or of those named as floor, occurs.
    #[error("the grid has no {named}, only {}", listed(.symbols))]
    NoSuchSymbol {
        /// What was named.
        named: String,
        /// What the grid holds, the commonest first.
        symbols: Vec<String>,
    },
    /// A symbol was named as both.
    #[error("{symbol} is named as both wall and floor")]
    WallAndFloor {
        /// Its name.
        symbol: String,
    },
    /// There is nowhere to walk.
    #[error("the grid is all wall")]
    AllWall,
    /// A side is longer than the limit.
    #[error("the grid is {width}x{height}, past the limit of {MAX_TEXT_SIDE} cells a side")]
    TooLarge {
        /// Its columns.
        width: usize,
        /// Its rows.
        height: usize,
    },
    /// There are more lines than any maze within the limit has.
    #[error("the text has too many lines for the limit of {MAX_TEXT_SIDE} cells a side")]
    TooManyLines,
    /// A saved shaped maze is damaged.
    #[error(transparent)]
    Shaped(#[from] shaped::Error),
    /// One line is at fault.
    #[error("line {line}: {fault}")]
    Line {
        /// Counted from 1.
        line: usize,
        /// What is wrong with it.
        fault: Fault,
    },
}

/// What is wrong with one line. Columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Fault {
    #[error("this row has bytes that are neither UTF-8 nor UTF-16")]
    Encoding,
    #[error("this print was shortened with \"...\", as numpy and pandas do to a large array")]
    Shortened,
    #[error("this row has {cells} cells where the others have {expected}")]
    RowLength { cells: usize, expected: usize },
    #[error("this is not a row, yet rows stand above and below it")]
    NotARow,
    #[error("a second maze seems to start here")]
    SecondMaze,
    #[error("this blank line may be a row of floor")]
    BlankRow,
    #[error("the list stops after this row")]
    UnclosedList,
    #[error("column {column} has no value")]
    MissingValue { column: usize },
    #[error("{number} is no cost, which is a whole number from 1 to {}", Maze::MAX_COST)]
    BadCost { number: String },
    #[error("the grid has more different symbols than a maze can")]
    TooManySymbols,
    #[error("this row of the drawing is {width} characters wide where the first is {expected}")]
    DrawingWidth { width: usize, expected: usize },
    #[error("the wall in column {column} is not in line with the others")]
    WallOutOfLine { column: usize },
    #[error("a wall runs through a cell")]
    WallInCell,
    #[error("rows of posts and rows of cells must take turns")]
    RowOutOfTurn,
    #[error("the drawing stops here, before its bottom wall")]
    UnfinishedDrawing,
    #[error("the table of walls ends here, and has no line for the cell {cell}")]
    MissingCell { cell: Pos },
    #[error("a map's header needs `height N`, `width N` and `map`")]
    MapHeader,
    #[error("the map has {rows} rows where its header says {expected}")]
    MapHeight { rows: usize, expected: usize },
    #[error("{symbol:?} is not part of a map")]
    MapSymbol { symbol: char },
    #[error("{word:?} does not belong in this note")]
    BadNote { word: String },
    #[error("this note names {cell}, which is not floor")]
    NoteOffFloor { cell: Pos },
}

impl Fault {
    pub(super) fn at(self, line: usize) -> Error {
        Error::Line { line, fault: self }
    }
}

/// The first few of `symbols`, as a message names them.
pub(in crate::maze::read) fn listed(symbols: &[String]) -> String {
    const MOST: usize = 10;
    let excerpt = |symbol: &String| {
        symbol.chars().take(20).map(|c| if c.is_control() { ' ' } else { c }).collect::<String>()
    };
    let quoted: Vec<_> = symbols.iter().take(MOST).map(|symbol| format!("`{}`", excerpt(symbol))).collect();
    match quoted.split_last() {
        _ if symbols.len() > MOST => format!("{} and {} more", quoted.join(", "), symbols.len() - MOST),
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}
