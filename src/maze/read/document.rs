//! Telling what a file is, and opening its pages.

use std::sync::Arc;

use image::{ImageFormat, RgbImage};

use super::{Foreign, Page, Picture, ReadError, ReadOptions, Reading, decode, stamp};

/// A file that was read.
#[derive(Clone, Debug)]
pub struct Document {
    /// The maze in it.
    pub reading: Reading,
    /// Its pixels, unless it is a text.
    pub picture: Option<Picture>,
}

/// Reads the first maze of a picture or a text. The format is told by content.
///
/// ```
/// use mazesnake::grid::{Pos, Size};
/// use mazesnake::maze::read::{ReadOptions, read};
///
/// let reading = read(b"S.#\n#.G\n", &ReadOptions::default())?.reading;
/// assert_eq!(reading.maze.size(), Size::new(3, 2));
/// assert_eq!(reading.ends?.cells.goals, [Pos::new(2, 1)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Document, ReadError> {
    let mut page = OpenFile::new(bytes.into())?.page(options.page.unwrap_or(1))?;
    Ok(Document { reading: page.mazes(options)?.swap_remove(0), picture: page.picture().cloned() })
}

/// The picture in `bytes`, tinted to show what [`read`] takes as wall, outside and ends, even where it finds no maze.
pub fn explain(bytes: &[u8], options: &ReadOptions) -> Result<RgbImage, ReadError> {
    OpenFile::new(bytes.into())?.page(options.page.unwrap_or(1))?.explain(options)
}

impl Picture {
    /// The picture in `bytes`, without looking for a maze in it.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        OpenFile::new(bytes.into())?.page(1)?.picture().cloned().ok_or(ReadError::NotAPicture)
    }
}

/// A file whose kind is known. Its pages are decoded one at a time, as they are asked for.
///
/// ```
/// use mazesnake::maze::read::{OpenFile, ReadOptions};
///
/// let file = OpenFile::new(b"S.#\n#.G\n".into())?;
/// assert_eq!(file.page_count(), 1);
/// assert_eq!(file.page(1)?.mazes(&ReadOptions::default())?.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct OpenFile(Content);

enum Content {
    Text(Arc<Vec<u8>>),
    Raster(Vec<u8>, ImageFormat),
}

impl OpenFile {
    /// Tells the format by content.
    pub fn new(bytes: Vec<u8>) -> Result<Self, ReadError> {
        if let Some(format) = decode::format_of(&bytes) {
            return Ok(Self(Content::Raster(bytes, format)));
        }
        refuse_what_is_not_text(&bytes)?;
        Ok(Self(Content::Text(bytes.into())))
    }

    /// The number of pages: 1 for anything but a PDF.
    pub fn page_count(&self) -> u32 {
        1
    }

    /// Decodes the page with this number, counted from 1.
    pub fn page(&self, number: u32) -> Result<Page, ReadError> {
        if !(1..=self.page_count()).contains(&number) {
            return Err(ReadError::NoSuchPage { page: number, count: self.page_count() });
        }
        Ok(match &self.0 {
            Content::Text(text) => Page::of_text(text.clone()),
            Content::Raster(bytes, format) => {
                let stamp = (*format == ImageFormat::Png).then(|| stamp::find(bytes)).flatten();
                Page::of_picture(decode::decode(bytes, *format)?, stamp.map(Vec::from))
            }
        })
    }
}

/// Names the files that people mistake for ones that we read.
fn refuse_what_is_not_text(bytes: &[u8]) -> Result<(), ReadError> {
    let opening = &bytes[..bytes.len().min(4096)];
    Err(match opening {
        [] => ReadError::Empty,
        [b'%', b'P', b'D', b'F', ..] => ReadError::Unsupported { feature: "a PDF".into() },
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => Foreign::Heif.into(),
        [b'P', b'K', 3, 4, ..] => Foreign::Archive.into(),
        [0x89, ..] => ReadError::Damaged { format: "PNG".into() },
        _ if opening.array_windows().any(|tag| tag == b"<svg") => {
            ReadError::Unsupported { feature: "an SVG".into() }
        }
        _ if opening.contains(&0) && encoding_rs::Encoding::for_bom(opening).is_none() => {
            Foreign::Binary.into()
        }
        _ => return Ok(()),
    })
}
