//! Telling the files that a command wrote, which it may replace, from those that it must not.
//!
//! A picture gets a comment at its very start or end. An editor that saves it drops or moves that comment,
//! and the file is then the user's own.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use super::error::{Error, Result};
use crate::files::read_whole;
use crate::maze::export::{Drawing, Format, export};
use crate::maze::read::{ReadOptions, is_picture, read};

/// The comment lies within this many bytes of an end of the file.
const REACH: usize = 80;
/// Enough of a file's start to tell its format.
const HEAD: u64 = 4096;

/// A command that writes files.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Solve,
    Generate,
}

impl Author {
    fn signature(self) -> &'static str {
        match self {
            Self::Solve => "Written by mazesnake solve",
            Self::Generate => "Written by mazesnake generate",
        }
    }

    /// Adds the comment to `file`. A text has no place for one.
    pub fn sign(self, file: &mut Vec<u8>, format: Format) {
        let signature = self.signature().as_bytes();
        let before = |tail: &[u8]| file.windows(tail.len()).rposition(|window| window == tail);
        let (at, comment) = match format {
            Format::Text => return,
            Format::Png => (before(b"\0\0\0\0IEND"), png_comment(signature)),
            Format::Gif => (before(b";"), [&[0x21, 0xfe, signature.len() as u8], signature, &[0]].concat()),
            Format::Svg => (before(b"</svg>"), [b"<!-- ", signature, b" -->\n"].concat()),
            Format::Pdf => (before(b"startxref"), [b"% ", signature, b"\n"].concat()),
            // After the first segment, which JFIF wants to stay the first.
            Format::Jpeg => (
                Some(4 + usize::from(u16::from_be_bytes([file[4], file[5]]))),
                [&[0xff, 0xfe, 0, 2 + signature.len() as u8], signature].concat(),
            ),
        };
        let at = at.expect("a file that we wrote is whole");
        file.splice(at..at, comment);
    }
}

fn png_comment(text: &[u8]) -> Vec<u8> {
    let chunk = [b"tEXtComment\0", text].concat();
    let mut checksum = flate2::Crc::new();
    checksum.update(&chunk);
    [&(chunk.len() as u32 - 4).to_be_bytes(), &chunk[..], &checksum.sum().to_be_bytes()].concat()
}

/// What lies where a command is told to write.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// No file, an empty one, a device or a pipe.
    Nothing,
    /// What this command wrote.
    WrittenBy(Author),
    /// A picture or a maze from elsewhere.
    Original,
    /// Any other file.
    Other,
}

impl Existing {
    /// Looks at the two ends of the file only, so every text is `Other`.
    pub fn glance(path: &Path) -> Self {
        if !path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Self::Nothing;
        }
        let Ok([head, tail]) = ends_of(path) else { return Self::Other };
        let is_signed_by = |author: &Author| {
            let signature = author.signature().as_bytes();
            let ends = [&head[..head.len().min(REACH)], &tail];
            ends.iter().any(|end| end.windows(signature.len()).any(|window| window == signature))
        };
        match [Author::Solve, Author::Generate].into_iter().find(is_signed_by) {
            Some(author) => Self::WrittenBy(author),
            None if is_picture(&head) => Self::Original,
            None => Self::Other,
        }
    }

    /// Reads a text too, to see whether it is a maze.
    pub fn examine(path: &Path) -> Self {
        match Self::glance(path) {
            Self::Other => read_whole(path).ok().and_then(|text| of_maze(&text)).unwrap_or(Self::Other),
            known => known,
        }
    }
}

fn ends_of(path: &Path) -> io::Result<[Vec<u8>; 2]> {
    let (mut file, [mut head, mut tail]) = (File::open(path)?, [Vec::new(), Vec::new()]);
    (&file).take(HEAD).read_to_end(&mut head)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(REACH as u64)))?;
    file.read_to_end(&mut tail)?;
    Ok([head, tail])
}

/// A text is a solution if we would write its maze the same way, but for the route.
fn of_maze(text: &[u8]) -> Option<Existing> {
    let reading = read(text, &ReadOptions::default()).ok()?.reading;
    let bare = export(Format::Text, &Drawing::of(&reading)).ok()?;
    let differences: Vec<u8> =
        grid_of(text).zip(grid_of(&bare)).filter(|(old, new)| old != new).map(|(old, _)| old).collect();
    Some(match differences[..] {
        [] => Existing::Other,
        _ if differences.iter().all(|symbol| b"o*".contains(symbol)) => Existing::WrittenBy(Author::Solve),
        _ => Existing::Original,
    })
}

/// The symbols of a text without its notes, which say what a route covers.
fn grid_of(text: &[u8]) -> impl Iterator<Item = u8> {
    text.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.starts_with(b"@")).flatten().copied()
}

/// Refuses to write over the file at `path`, unless `is_replaceable`.
pub fn protect(path: &Path, is_replaceable: bool) -> Result<()> {
    let why = "this would overwrite a file that this command did not write; choose another name, or delete it first";
    if is_replaceable { Ok(()) } else { Err(Error::about(path, why)) }
}
