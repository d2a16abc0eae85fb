//! The pages of a TIFF, each as a file that the decoder understands.

use std::borrow::Cow;
use std::io::Cursor;

use tiff::decoder::{ChunkType, Decoder};
use tiff::tags::Tag;

/// The `NewSubfileType` of a thumbnail or a mask.
const NOT_A_PAGE: u32 = 0b101;
const LOWEST_BIT_FIRST: u16 = 2;
const JPEG: u16 = 7;

/// Where the directory of each page lies, for up to `most` directories. None if the first cannot be read.
pub fn directories(bytes: &[u8], most: usize) -> Option<Vec<u64>> {
    let mut decoder = Decoder::new(Cursor::new(bytes)).ok()?;
    let (mut next, mut pages) = (decoder.ifd_pointer(), Vec::new());
    let mut seen = Vec::new();
    while let Some(pointer) = next.filter(|pointer| pages.len() < most && !seen.contains(&pointer.0)) {
        let Ok(directory) = decoder.read_directory(pointer) else {
            // It stays a page, so that its loss is reported.
            pages.push(pointer.0);
            break;
        };
        let kind = decoder.read_directory_tags(&directory).get_tag_u32(Tag::NewSubfileType).unwrap_or(0);
        pages.extend((kind & NOT_A_PAGE == 0).then_some(pointer.0));
        seen.push(pointer.0);
        next = directory.next().filter(|_| seen.len() < 2 * most);
    }
    Some(if pages.is_empty() { vec![*seen.first()?] } else { pages })
}

/// The file with the page at `directory` as its first, and that page's bits in the usual order.
pub fn page(bytes: &[u8], directory: u64) -> Option<Cow<'_, [u8]>> {
    let pointer = match bytes {
        [b'I', b'I', b'*', ..] => (directory as u32).to_le_bytes().to_vec(),
        [b'I', ..] => directory.to_le_bytes().to_vec(),
        [b'M', b'M', 0, b'*', ..] => (directory as u32).to_be_bytes().to_vec(),
        _ => directory.to_be_bytes().to_vec(),
    };
    // In both sizes of header, the pointer is the second half.
    let (mut file, place) = (Cow::Borrowed(bytes), pointer.len()..2 * pointer.len());
    if *bytes.get(place.clone())? != pointer {
        file.to_mut()[place].copy_from_slice(&pointer);
    }
    for (start, length) in reversed_chunks(&file)? {
        let chunk = file
            .to_mut()
            .get_mut(usize::try_from(start).ok()?..)?
            .get_mut(..usize::try_from(length).ok()?)?;
        chunk.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
    }
    Some(file)
}

/// The strips or tiles that fax machines and scanners store with the lowest bit first. The decoder ignores that tag.
fn reversed_chunks(file: &[u8]) -> Option<Vec<(u64, u64)>> {
    let Ok(mut decoder) = Decoder::new(Cursor::new(file)) else { return Some(Vec::new()) };
    let mut value = |tag| decoder.get_tag_unsigned::<u16>(tag).ok();
    if value(Tag::FillOrder) != Some(LOWEST_BIT_FIRST) || value(Tag::Compression) == Some(JPEG) {
        return Some(Vec::new());
    }
    let tags = match decoder.get_chunk_type() {
        ChunkType::Strip => [Tag::StripOffsets, Tag::StripByteCounts],
        ChunkType::Tile => [Tag::TileOffsets, Tag::TileByteCounts],
    };
    let [starts, lengths] = tags.map(|tag| decoder.find_tag_unsigned_vec::<u64>(tag).ok().flatten());
    let mut chunks: Vec<_> = starts?.into_iter().zip(lengths?).collect();
    chunks.sort_unstable();
    // Blank strips may share their bytes, which must be reversed only once.
    chunks.dedup();
    chunks
        .array_windows()
        .all(|[(start, length), (next, _)]| start.saturating_add(*length) <= *next)
        .then_some(chunks)
}
