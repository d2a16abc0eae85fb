use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// Why a text is not a maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Error {
    /// A fault of the whole text.
    #[error("{0}")]
    Whole(String),
    /// A fault in one line, counted from 1.
    #[error("line {0}: {1}")]
    Line(usize, String),
    /// A saved shaped maze is damaged.
    #[error(transparent)]
    Shaped(#[from] crate::maze::read::shaped::Error),
}

impl Error {
    pub(super) fn new(message: impl Display) -> Self {
        Self::Whole(message.to_string())
    }

    pub(super) fn at(line: usize, message: impl Display) -> Self {
        Self::Line(line, message.to_string())
    }
}
