//! Turning a file's bytes into a maze and its ends.

mod decode;
mod document;
mod error;
mod layout;
pub mod picture;
mod reading;
pub(super) mod stamp;
mod text;

pub use decode::{MAX_MEGAPIXELS, Picture};
pub(super) use decode::{Pixels, TwoTone};
pub use document::{Document, explain, read};
pub use error::ReadError;
pub use layout::{Layout, Placement};
pub use reading::{EndsKind, FoundEnds, ReadOptions, Reading};
pub(super) use text::{MAX_LARGE_SIDE, MAX_TEXT_SIDE};
