use image::{DynamicImage, ImageFormat, RgbImage};

use super::decode::{self, Picture, Pixels};
use super::{ReadError, ReadOptions, Reading, picture, stamp, text};

/// A file that was read.
#[derive(Clone, Debug)]
pub struct Document {
    /// The maze in it.
    pub reading: Reading,
    /// Its pixels, unless it is a text.
    pub picture: Option<Picture>,
}

/// Reads a picture or a text. The format is told by content.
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
    let Some(format) = decode::format_of(bytes) else {
        refuse_what_is_not_text(bytes)?;
        return Ok(Document {
            reading: text::read(&String::from_utf8_lossy(bytes), options)?,
            picture: None,
        });
    };
    let picture = decode::decode(bytes, format)?;
    let trusts_stamp = format == ImageFormat::Png && options.threshold.is_none() && !options.invert;
    let reading = match trusts_stamp.then(|| stamp::read(bytes, picture.size(), options)).flatten() {
        Some(stamped) => stamped?,
        None => match &picture.0 {
            Pixels::Full(image) => picture::from_image(image, options),
            Pixels::TwoTone(two_tone) => picture::from_bits(two_tone.light.clone(), options),
        }
        .map_err(ReadError::new)?,
    };
    Ok(Document { reading, picture: Some(picture) })
}

impl Picture {
    /// The picture in `bytes`, without looking for a maze in it.
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let not_a_picture =
            || ReadError::new("this needs a picture; pass a PNG, JPEG, GIF, BMP, WebP or TIFF");
        decode::decode(bytes, decode::format_of(bytes).ok_or_else(not_a_picture)?)
    }
}

/// The picture in `bytes`, tinted to show what [`read`] takes as wall, outside and ends, even where it finds no maze.
pub fn explain(bytes: &[u8], options: &ReadOptions) -> Result<RgbImage, ReadError> {
    let picture = Picture::decode(bytes)?;
    Ok(match &picture.0 {
        Pixels::Full(image) => picture::explain(image, options),
        Pixels::TwoTone(_) => picture::explain(&DynamicImage::from(picture.opaque(u32::MAX)), options),
    })
}

/// Names the files that people mistake for ones that we read.
fn refuse_what_is_not_text(bytes: &[u8]) -> Result<(), ReadError> {
    const AS_PICTURE: &str = "save it as PNG, JPEG, GIF, BMP, WebP or TIFF";
    let opening = &bytes[..bytes.len().min(4096)];
    let (cause, way_out) = match opening {
        [] => ("the file is empty", "save the maze again"),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => ("this text is in UTF-16", "save it as UTF-8"),
        [b'%', b'P', b'D', b'F', ..] => ("a PDF cannot be read", AS_PICTURE),
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => {
            ("HEIC and AVIF pictures and videos cannot be read", AS_PICTURE)
        }
        [b'P', b'K', 3, 4, ..] => {
            ("a spreadsheet or an archive cannot be read", "save the grid as CSV, or unpack it")
        }
        [0x89, ..] => ("the PNG is damaged or cut off", "save or download it again"),
        _ if opening.array_windows().any(|tag| tag == b"<svg") => ("an SVG cannot be read", AS_PICTURE),
        _ if opening.contains(&0) => {
            ("this is neither a picture that can be read nor UTF-8 text", AS_PICTURE)
        }
        _ => return Ok(()),
    };
    Err(ReadError::new(format_args!("{cause}; {way_out}")))
}
