//! Any picture file is refused or decoded, page by page. A PNG has the pixels that the `image` crate gives it.

#![no_main]

use libfuzzer_sys::Corpus;
use mazesnake::maze::read::{OpenFile, ReadOptions, is_picture};

/// Larger pictures only slow the search down.
const MOST_PIXELS: usize = 1 << 16;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> Corpus {
    if !is_picture(bytes) {
        return Corpus::Reject;
    }
    let Ok(file) = OpenFile::new(bytes.into()) else { return Corpus::Keep };
    for mut page in (1..=file.page_count().min(4)).filter_map(|number| file.page(number).ok()) {
        let picture = page.picture().expect("it is no text");
        if picture.size().area() > MOST_PIXELS {
            return Corpus::Reject;
        }
        let pixels = picture.preview(u32::MAX);
        let is_upright = !bytes.windows(4).any(|name| name == b"eXIf");
        match image::load_from_memory_with_format(bytes, image::ImageFormat::Png) {
            Ok(expected) if is_upright && !expected.has_alpha() => assert!(pixels == expected.into_rgba8()),
            _ => {}
        }
        if bytes.windows(4).any(|name| name == b"mzSN") {
            drop(page.mazes(&ReadOptions::default()));
        }
    }
    Corpus::Keep
});
