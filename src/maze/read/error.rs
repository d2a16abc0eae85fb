use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// Why a file is not a maze: one line that names the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(super) fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// A fault in this line of a text, counted from 1.
    pub(super) fn at(line: usize, message: impl Display) -> Self {
        Self(format!("line {line}: {message}"))
    }
}
