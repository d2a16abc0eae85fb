//! Drawing PDF pages and SVG files as pixels. Nothing that they link to is loaded.

mod pdf;
mod pdf_limits;
mod resolution;
mod svg;
mod svg_limits;
#[cfg(test)]
mod tests;

pub use self::svg::OneFont;
pub use pdf::Pdf;
pub use svg::render as render_svg;

use super::{Picture, ReadError};

/// The most pages of a file.
pub const MAX_PAGES: u32 = 2000;
/// The deepest that the groups of an SVG or the forms of a PDF may lie within one another.
pub const MAX_NESTING: u32 = 48;
/// The most shapes and operators on a page, counting a reused one at every use.
pub const MAX_PARTS: u64 = 10_000_000;

/// A page as pixels.
pub struct Rendering {
    pub picture: Picture,
    /// Its size on paper, in points.
    pub paper: [f32; 2],
    /// Why a picture on the page is left blank. If no maze is found, this is the likely cause.
    pub omission: Option<ReadError>,
}
