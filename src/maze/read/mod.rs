//! Turning a file's bytes into a maze and its ends.

mod layout;
pub mod picture;
mod reading;

pub use layout::{Layout, Placement};
pub use reading::{EndsKind, FoundEnds, ReadOptions, Reading};
